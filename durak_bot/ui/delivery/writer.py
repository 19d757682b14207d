"""Storing where one message is. If that fails the game goes on, and its next change tries again."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from durak_bot.clock import Clock
from durak_bot.storage import messages
from durak_bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

STORING_S: Final = 0.25
"""An answer waits no longer for a database that is in trouble."""


async def forget_messages(db: Database, owner_id: int) -> None:
    try:
        await messages.forget_table(db, owner_id)
    except StorageError as error:
        log.warning("Table %d could not forget its messages: %s", owner_id, error)


class RetryingWriter:
    def __init__(self, clock: Clock, table_id: int) -> None:
        self._clock, self._table_id = clock, table_id
        self._unsaved: Callable[[], Awaitable[None]] | None = None
        self._count = 0

    def write(self, save: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """Each write replaces the ones before it."""
        self._unsaved = None
        self._count += 1
        return self._clock.spawn(self._try(save, self._count))

    def retry(self) -> None:
        if self._unsaved:
            self.write(self._unsaved)

    async def _try(self, save: Callable[[], Awaitable[None]], number: int) -> None:
        try:
            await save()
        except StorageError as error:
            log.warning("Table %d could not save where its messages are: %s", self._table_id, error)
            if number == self._count:
                self._unsaved = save
