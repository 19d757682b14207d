"""When the bot was last known to be running, so that the next process can tell how long it was down."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Final

from durak_bot.clock import Clock, Timer
from durak_bot.settings import Shards
from durak_bot.storage import metadata
from durak_bot.storage.database import Database, StorageError, Transaction

log = logging.getLogger(__name__)

# After a kill, up to this many seconds of running time are mistaken for downtime.
_MARK_EVERY_S: Final = 300.0
_KEY: Final = "alive "


class Uptime:
    """Marks the time in the database. Marks are kept by shard, since the next process may run others."""

    def __init__(self, db: Database, clock: Clock, shards: Shards, needed: Callable[[], bool]) -> None:
        self._db, self._clock, self._shards, self._needed = db, clock, shards, needed
        self._timer: Timer | None = None

    async def downtime(self) -> Callable[[int], float]:
        """Return a function from a server's id to the seconds since any process last ran its tables."""
        now, marks = self._clock.now(), []
        for key, value in (await metadata.load(self._db)).items():
            if key.startswith(_KEY):
                shard, count = map(int, key.removeprefix(_KEY).split("/"))
                marks.append((Shards(count, (shard,)), float(value)))
        return lambda guild_id: max(now - max((at for s, at in marks if s.owns(guild_id)), default=now), 0)

    async def mark(self, tx: Transaction) -> None:
        shards, now = self._shards, str(self._clock.now())
        await metadata.save_all(tx, {f"{_KEY}{shard}/{shards.count}": now for shard in shards.ids})

    def keep_marking(self) -> None:
        """Mark the time now and every few minutes, for as long as `needed` returns True."""
        if self._timer is None:
            self._timer = self._clock.call_later(_MARK_EVERY_S, self._again)
            self._clock.spawn(self._try_marking())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._clock.spawn(self._try_marking())

    def _again(self) -> None:
        self._timer = None
        if self._needed():
            self.keep_marking()

    async def _try_marking(self) -> None:
        try:
            await self._db.write(self.mark)
        except StorageError as error:
            log.warning("The time could not be noted: %s", error)
