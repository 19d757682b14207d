"""Discord's 50 requests a second, shared among more tables than they can serve."""

import asyncio
from collections import Counter
from functools import partial

from durak_bot.ui.delivery.pacing import GlobalRateLimit, UpdateQueue
from tests.tables.world import FakeClock


class Crowd:
    """Tables that always have something new to show."""

    def __init__(self, backlog=0):
        self.clock, self.sent, self.drawn = FakeClock(0), [], asyncio.Event()
        self.drawn.set()
        hands = UpdateQueue("hands", self.clock)

        def wait_again():
            hands.enter(partial(wait_again), has_failed=False)

        for _ in range(backlog):
            wait_again()
        self.rate_limit = GlobalRateLimit(self.clock, hands, share=1)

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


async def test_while_hands_pile_up_tables_keep_a_third_of_their_rate():
    crowd = Crowd(backlog=500)
    await crowd.run(tables=300, seconds=21)
    assert len(crowd.sent) == 21 * 45 // 3


async def test_a_stall_in_drawing_does_not_end_in_a_burst():
    crowd = Crowd()
    crowd.drawn.clear()
    crowd.clock.call_later(12, crowd.drawn.set)
    await crowd.run(tables=300, seconds=15)
    assert crowd.busiest_second == 45
