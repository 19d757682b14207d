import asyncio
import os
import signal

import pytest

from durak_bot.workers import worker as offloading
from durak_bot.workers.worker import Worker, WorkFailed


@pytest.fixture
def worker():
    worker = Worker("test", hung_after_s=60)
    yield worker
    worker.close()


async def test_a_fault_is_named_by_its_kind_and_place_and_never_quoted(worker):
    child = await worker.call("os:getpid")
    with pytest.raises(WorkFailed, match=r"^ValueError in parse, line \d+$"):
        await worker.call("durak_bot.engine:Card.parse", "AS KH")
    assert await worker.call("os:getpid") == child


async def test_a_child_that_dies_in_mid_call_is_replaced(worker):
    child = await worker.call("os:getpid")
    with pytest.raises(WorkFailed, match="its process ended"):
        await worker.call("os:_exit", 1)
    assert await worker.call("os:getpid") != child


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a way to freeze a process")
async def test_a_frozen_child_is_ended_and_those_who_waited_too_long_are_turned_away(worker, monkeypatch):
    os.kill(await worker.call("os:getpid"), signal.SIGSTOP)
    monkeypatch.setattr(worker, "_hung_after_s", 0.3)
    frozen = asyncio.create_task(worker.call("os:getpid"))
    await asyncio.sleep(0)
    monkeypatch.setattr(offloading, "_LONGEST_QUEUE_S", 0.01)
    with pytest.raises(WorkFailed, match="too many are waiting"):
        await worker.call("os:getpid")
    with pytest.raises(WorkFailed, match="its process ended"):
        await frozen
