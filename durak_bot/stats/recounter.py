"""Recounting while the bot plays. A child process counts, and its rows are written in small commits.

Games that end meanwhile are counted as usual, and then again here, so the last write of each row is right.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Final

from durak_bot.clock import Clock, Retries
from durak_bot.stats.recount import Page, Recount
from durak_bot.storage import games, privacy, recounts
from durak_bot.storage.database import Database, StorageError, Transaction
from durak_bot.storage.games import PastGame
from durak_bot.workers.worker import Worker, WorkFailed

log = logging.getLogger(__name__)

_GAMES_A_COMMIT: Final = 50
_ROWS_A_COMMIT: Final = 200
_FEW_GAMES: Final = 2000
_ERASING_S: Final = 2.0


class _Outdated(Exception):
    """The server's past has changed since this recount began."""


class _SharedWorker:
    """Serves one recount at a time, and gives its memory back when none is waiting."""

    def __init__(self) -> None:
        self._lock, self._users = asyncio.Lock(), 0
        self._worker: Worker | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Worker]:
        self._users += 1
        try:
            async with self._lock:
                self._worker = self._worker or Worker("recount", hung_after_s=120)
                yield self._worker
        finally:
            self._users -= 1
            if not self._users:
                self.close()

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()


class Recounter:
    def __init__(self, db: Database, clock: Clock, afterwards: Callable[[int], Awaitable[None]]) -> None:
        """`afterwards(guild_id)` updates what rests on the results, before the recount counts as done."""
        self._db, self._clock, self._afterwards = db, clock, afterwards
        # There are two workers, so that a small server never waits for a large one.
        self._small, self._large = _SharedWorker(), _SharedWorker()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._asked: set[int] = set()
        self._retries = Retries(clock)
        self._running = True

    async def resume(self, owns: Callable[[int], bool]) -> None:
        """Start the recounts that the last process, or an upgrade, left due."""
        try:
            for guild_id in filter(owns, await recounts.due_servers(self._db)):
                self.start(guild_id)
        except StorageError as error:
            log.warning("Recounts wait for the next start: %s", error)

    def start(self, guild_id: int) -> None:
        """Start recounting the server in the background, if a recount is due."""
        self._asked.add(guild_id)
        if self._running and guild_id not in self._tasks:
            self._tasks[guild_id] = self._clock.spawn(self._until_done(guild_id))

    def stop(self) -> None:
        self._running = False
        for task in self._tasks.values():
            task.cancel()
        self._small.close()
        self._large.close()

    async def _until_done(self, guild_id: int) -> None:
        try:
            while guild_id in self._asked:
                self._asked.remove(guild_id)
                try:
                    await self._if_due(guild_id)
                except _Outdated:
                    self._asked.add(guild_id)
        except (StorageError, WorkFailed) as error:
            log.warning("Server %d is recounted in a minute: %s", guild_id, error)
            self._retries.schedule(lambda: self.start(guild_id), guild_id)
        finally:
            del self._tasks[guild_id]

    async def _if_due(self, guild_id: int) -> None:
        if (version := await recounts.due_version(self._db, guild_id)) is None:
            return
        if await privacy.begun_erasures(self._db):
            # An erased user's games still hold the old id. An erasure that begins later raises the version.
            self._clock.call_later(_ERASING_S, lambda: self.start(guild_id))
            return
        few = await games.last_number(self._db.read, guild_id) <= _FEW_GAMES
        async with (self._small if few else self._large).turn() as worker:
            await self._count(worker, guild_id, version)
        log.info("Server %d is recounted", guild_id)

    async def _count(self, worker: Worker, guild_id: int, version: int) -> None:
        db, last, caught_up = self._db, 0, False
        page: Page | None

        async def save(tx: Transaction) -> bool:
            """Write the current page, and return whether the recount is done."""
            if not await recounts.lock_version(tx, guild_id, version):
                raise _Outdated
            if page:
                await page.save(tx)
            elif await games.last_number(tx.run, guild_id) == last:
                await recounts.mark_done(tx, guild_id)
                return True
            return False

        await worker.call(f"{__name__}:_begin", guild_id, await recounts.resets(db.read, guild_id))
        while True:
            past = await games.finished_after(db.read, guild_id, last, _GAMES_A_COMMIT)
            page = await worker.call(f"{__name__}:_step", past)
            if page and past:
                last = past[-1].row.number or 0
                for game_id in page.unreadable:
                    log.warning("Game %d cannot be read, and is left out of a recount", game_id)
            if not (page or caught_up):
                caught_up = True
                await self._afterwards(guild_id)
            if await db.write(save):
                return


# The rest of this module runs in the child. A restarted child has no recount, so its next step fails.
_current: list[Recount] = []


def _begin(guild_id: int, resets: Mapping[int, int]) -> None:
    _current[:] = [Recount(guild_id, resets)]


def _step(past: Sequence[PastGame]) -> Page | None:
    [recount] = _current
    return recount.add(past) if past else recount.take_changed(_ROWS_A_COMMIT)
