import pytest

from durak_bot.offload.worker import Worker, WorkFailed


@pytest.fixture
def worker():
    worker = Worker("test")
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
