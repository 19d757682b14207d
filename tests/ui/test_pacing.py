"""Discord's 50 requests a second and the bot's own time, shared among more tables than they can serve."""

import asyncio
from collections import Counter
from functools import partial

from durak_bot.ui.delivery.pacing import GlobalRateLimit, Load, UpdateQueue
from tests.tables.world import FakeClock


class Crowd:
    """Tables that always have something new to show."""

    def __init__(self):
        self.clock, self.sent, self.drawn = FakeClock(0), [], asyncio.Event()
        self.drawn.set()
        self.rate_limit = GlobalRateLimit(self.clock, share=1)

    async def table(self, number):
        while True:
            async with self.rate_limit.slot() as sending:
                await self.drawn.wait()
                sending()
                self.sent.append((self.clock.time, number))
                await asyncio.sleep(0)

    async def run(self, tables, seconds):
        tasks = [asyncio.create_task(self.table(number)) for number in range(tables)]
        while self.clock.time < seconds:
            for _ in range(5):
                await asyncio.sleep(0)
            self.clock.advance(1)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    @property
    def busiest_second(self):
        return max(Counter(int(at) for at, _ in self.sent).values())


async def test_every_table_gets_the_same_share_of_the_limit():
    crowd = Crowd()
    await crowd.run(tables=300, seconds=20)
    assert crowd.busiest_second == 45
    assert list(Counter(number for _, number in crowd.sent).values()) == [3] * 300


async def started_by_queue(round_s, seconds=3):
    """How many updates two queues that are never empty start, if each round of the loop takes that long."""
    clock, started = FakeClock(0), Counter()
    load = Load(clock)
    hands = UpdateQueue("hands", clock, load)

    def start(name, queue):
        started[name] += 1
        if clock.time < seconds:
            queue.enter(partial(start, name, queue), has_failed=False)

    for name, queue in (("hands", hands), ("tables", UpdateQueue("tables", clock, load, behind=hands))):
        for _ in range(50):
            queue.enter(partial(start, name, queue), has_failed=False)
    while (until := clock.time + round_s) < seconds:
        while clock.advance(until - clock.time):
            pass
        await asyncio.sleep(0)
    clock.time = seconds
    return started


async def test_a_bot_that_keeps_up_treats_tables_like_hands():
    started = await started_by_queue(round_s=0.001)
    assert started["tables"] == started["hands"]


async def test_on_a_busy_bot_tables_slow_down_first_but_never_stop():
    started = await started_by_queue(round_s=0.02)
    assert 25 < started["tables"] < started["hands"] / 5


def test_the_load_forgives_one_stall_and_ends_with_the_work():
    load = Load(clock := FakeClock(100))
    load.note_round(clock.time - 5)
    assert 0 < load.factor < 0.5
    for _ in range(100):
        load.note_round(clock.time - 0.01)
    assert load.factor > 3
    clock.advance(1)
    assert load.factor == 0


async def test_a_stall_in_drawing_does_not_end_in_a_burst():
    crowd = Crowd()
    crowd.drawn.clear()
    crowd.clock.call_later(12, crowd.drawn.set)
    await crowd.run(tables=300, seconds=15)
    assert crowd.busiest_second == 45
