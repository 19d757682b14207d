"""A message that follows a table. Changes are coalesced, and the last word is always the newest state."""

from __future__ import annotations

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import ClassVar, Final

import discord
from aiolimiter import AsyncLimiter

from durak_bot.clock import Clock, Timer
from durak_bot.storage.database import Database, StorageError
from durak_bot.tables.room import Room
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.tokens import Vault
from durak_bot.ui.layout import Layout

log = logging.getLogger(__name__)

_RETRY_AFTER_S: Final = (1, 2, 4, 8, 15, 30, 60, 60, 60, 60)


@dataclass(slots=True)
class Wire:
    """What all live messages share."""

    client: discord.Client
    clock: Clock
    db: Database
    vault: Vault
    emoji: dict[str, str] = field(default_factory=dict)
    # First come, first served, and with its burst still under Discord's 50 requests a second.
    budget: AsyncLimiter = field(default_factory=lambda: AsyncLimiter(5, 5 / 44))
    running: bool = True


class Live(ABC):
    gap_s: ClassVar[float] = 0.0
    """The least time between two writes."""

    def __init__(self, wire: Wire, room: Room, on_idle: Callable[[], None]) -> None:
        self.wire = wire
        self.room = room
        self._on_idle = on_idle
        self._shown: int | None = None
        self._stale = False
        self._failures = 0
        self._task: asyncio.Task[None] | None = None
        self._pause: Timer | None = None
        self._answers = 0
        self._writes = 0
        self._crossed = False

    @abstractmethod
    async def _sync(self) -> bool:
        """Bring the message up to date. True if that took a write."""

    @property
    def idle(self) -> bool:
        return not (self._stale or self._task or self._answers)

    def touch(self) -> None:
        self._stale = True
        self._start()

    async def flush(self) -> None:
        """Try at once, and wait for that one try."""
        for _ in range(2):  # the first round only waits out a try that is under way
            under_way = self._task
            self._end_pause()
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
        finally:
            self._writes -= 1
            self._crossed &= self._writes > 0

    async def _remember(self, write: Awaitable[None]) -> None:
        """Losing this only costs a stale message after a restart, so the game goes on."""
        try:
            await write
        except StorageError as error:
            log.warning("Table %d could not save where its messages are: %s", self.room.id, error)

    def _start(self) -> None:
        if self.idle:
            self._on_idle()
        elif self.wire.running and self._stale and not (self._task or self._pause or self._answers):
            self._task = self.wire.clock.spawn(self._run())

    def _end_pause(self) -> None:
        if self._pause:
            self._pause.cancel()
            self._pause = None
        self._start()

    async def _run(self) -> None:
        self._stale = False
        pause_s = 0.0
        try:
            pause_s = self.gap_s if await self._sync() else 0.0
            self._failures = 0
        except errors.UNDELIVERED as error:
            log.warning("Table %d: %s failed: %s", self.room.id, type(self).__name__, errors.describe(error))
            pause_s = max(self.gap_s, _RETRY_AFTER_S[min(self._failures, len(_RETRY_AFTER_S) - 1)])
            self._failures += 1
            self._stale |= errors.passing(error) and self._failures <= len(_RETRY_AFTER_S)
        finally:
            self._task = None
            if pause_s:
                self._pause = self.wire.clock.call_later(pause_s, self._end_pause)
        self._start()
