"""Heavy work that people ask for, taken in turns so that nobody can crowd out the others."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from durak_bot.locks import Locks
from durak_bot.refused import Refused


class JobQueue:
    """A queue that runs one job at a time, and lets only one job of each person compete for the next turn.

    It holds up to `most` jobs, and up to `most_each` from one person. More are refused at once.
    """

    def __init__(self, most: int, most_each: int = 1) -> None:
        self._most, self._most_each = most, most_each
        self._held: Counter[int] = Counter()
        self._own = Locks()
        self._running = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, user_id: int) -> AsyncIterator[None]:
        if self._held[user_id] >= self._most_each:
            raise Refused("busy-with-yours")
        if self._held.total() >= self._most:
            raise Refused("busy")
        self._held[user_id] += 1
        try:
            async with self._own[user_id], self._running:
                yield
        finally:
            # Subtracting a Counter also forgets a person who has no jobs left.
            self._held -= Counter([user_id])
