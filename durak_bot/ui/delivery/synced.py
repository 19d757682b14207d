"""A message that follows a table. Changes are coalesced, and the last word is always the newest state."""

from __future__ import annotations

import asyncio
import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar, Final

import discord

from durak_bot.clock import Clock, Timer
from durak_bot.storage.database import Database
from durak_bot.tables.live import LiveTable
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.pacing import GlobalRateLimit, UpdateQueue
from durak_bot.ui.delivery.tokens import TokenCipher
from durak_bot.ui.delivery.writer import RetryingWriter
from durak_bot.ui.layout import Layout

log = logging.getLogger(__name__)

_LONGEST_PAUSE_S: Final = 30.0
_MOST_TRIES: Final = 240  # two hours at the least
_LATE_S: Final = 3.0
_STRAGGLER_S: Final = 30.0


class DeliveryContext:
    """What all live messages share."""

    def __init__(
        self, client: discord.Client, clock: Clock, db: Database, cipher: TokenCipher, share: float
    ) -> None:
        self.client, self.clock, self.db, self.cipher = client, clock, db, cipher
        self.emoji: dict[str, str] = {}
        self.emoji_checked_at = -math.inf
        # Discord serves these two apart, and either can fail alone.
        self.by_token = UpdateQueue("hands", clock)
        self.by_channel = UpdateQueue("tables", clock)
        self.budget = GlobalRateLimit(clock, self.by_token, share)
        self.running = True


class Live(ABC):
    gap_s: ClassVar[float] = 0.0
    """The least time between two writes."""

    def __init__(
        self, wire: DeliveryContext, lane: UpdateQueue, room: LiveTable, on_idle: Callable[[], None]
    ) -> None:
        self.wire = wire
        self.room = room
        self._lane = lane
        self._on_idle = on_idle
        self._shown: int | None = None
        self._stale = False
        self._failures = 0
        self._queued = False
        self._task: asyncio.Task[None] | None = None
        self._pause: Timer | None = None
        self._recheck: Timer | None = None
        self._answers = 0
        self._writes = 0
        self._crossed = False
        self._behind_since = math.inf
        self._caught_up_at = -math.inf
        self._notes = RetryingWriter(wire.clock, room.id)

    @abstractmethod
    async def _sync(self) -> bool:
        """Bring the message up to date. True if that took a write."""

    @property
    def idle(self) -> bool:
        return not (self._stale or self._task or self._answers or self._recheck)

    @property
    def late_at(self) -> float:
        """The last moment at which the message was well behind the game."""
        now = self.wire.clock.now()
        return now if now - self._behind_since > _LATE_S else self._caught_up_at

    def touch(self) -> None:
        self._stale = True
        self._behind_since = min(self._behind_since, self.wire.clock.now())
        self._notes.retry()
        self._start()

    def retire(self) -> None:
        """The table's last state has been shown. Letting go of its screen frees both at once."""
        self._on_idle = lambda: None

    def check(self) -> None:
        """Write even though nothing has changed. Only that reveals a deleted message."""
        self._shown = None
        self.touch()

    async def flush(self) -> None:
        """Try at once, and wait for that one try."""
        for _ in range(2):  # the first round only waits out a try that is under way
            under_way = self._task
            self._cancel_pause()
            self._launch()
            if self._task:
                await asyncio.wait([self._task])
            if under_way is None or not self._stale:
                return

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Hold back edits while an interaction is handled whose answer may make them needless."""
        self._answers += 1
        try:
            yield
        finally:
            self._answers -= 1
            self._stale |= self._shown is None
            self._start()

    @contextmanager
    def _writing(self, layout: Layout) -> Iterator[None]:
        """Two writes in flight can land in either order, so neither counts as shown."""
        self._writes += 1
        self._crossed |= self._writes > 1
        self._shown = None
        try:
            yield
            if not self._crossed:
                self._shown = layout.fingerprint
        except TimeoutError:
            # The write that we gave up on may yet land, on top of a newer one.
            if self._recheck:
                self._recheck.cancel()
            self._recheck = self.wire.clock.call_later(_STRAGGLER_S, self._check_again)
            raise
        finally:
            self._writes -= 1
            self._crossed &= self._writes > 0

    def _check_again(self) -> None:
        self._recheck = None
        self.check()

    def _caught_up(self) -> None:
        self._caught_up_at, self._failures = self.late_at, 0
        self._behind_since = self.wire.clock.now() if self._stale else math.inf

    @property
    def _due(self) -> bool:
        return self.wire.running and self._stale and not (self._task or self._pause or self._answers)

    def _start(self) -> None:
        if self.idle:
            self._on_idle()
        elif self._due and not self._queued:
            self._queued = True
            self._lane.enter(self._admitted, has_failed=self._failures > 0)

    def _admitted(self) -> None:
        self._queued = False
        if not self._launch():
            self._lane.unused()

    def _launch(self) -> bool:
        if due := self._due:
            self._task = self.wire.clock.spawn(self._run())
        return due

    def _cancel_pause(self) -> None:
        if self._pause:
            self._pause.cancel()
            self._pause = None

    def _end_pause(self) -> None:
        self._pause = None
        self._start()

    async def _run(self) -> None:
        self._stale = False
        pause_s = 0.0
        try:
            if await self._sync():
                pause_s = self.gap_s
                self._lane.succeeded()
            else:
                self._lane.unused()
            self._caught_up()
        except errors.UNDELIVERED as error:
            log.warning("Table %d: %s failed: %s", self.room.id, type(self).__name__, errors.describe(error))
            pause_s = self._failed(error)
        finally:
            self._task = None
            if pause_s:
                self._pause = self.wire.clock.call_later(pause_s, self._end_pause)
            self._start()

    def _failed(self, error: Exception) -> float:
        """Returns how long to leave the message alone."""
        self._failures += 1
        if errors.is_transient(error) and self._failures < _MOST_TRIES:
            self._stale = True
            self._lane.failed()
        else:
            # Nothing more is coming, so nobody's clock may wait for it.
            self._caught_up_at, self._behind_since = self.late_at, math.inf
        if isinstance(error, discord.Forbidden):
            return _LONGEST_PAUSE_S
        return max(self.gap_s, min(2.0 ** (self._failures - 1), _LONGEST_PAUSE_S))
