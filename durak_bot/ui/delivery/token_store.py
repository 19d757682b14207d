"""Storing where one screen's messages are. If that fails the game goes on, and the next change retries."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from durak_bot.storage import messages
from durak_bot.storage.database import StorageError
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.tokens import Secret

log = logging.getLogger(__name__)

MessageKey = tuple[str, int]
"""A message's kind, with its reader's id or its ping's number."""


class TokenStore:
    def __init__(self, context: DeliveryContext, screen_id: int) -> None:
        self._db, self._clock, self._cipher = context.db, context.clock, context.cipher
        self._screen_id = screen_id
        self._unsealed: dict[str, Secret | None] = {}
        self._rows: dict[MessageKey, MessageRow] = {}
        self._unsaved: set[MessageKey] = set()
        self._next_write: asyncio.Task[None] | None = None
        self._batches = 0

    def note_stored(self, rows: Iterable[MessageRow]) -> None:
        """Take note of rows that the database holds already."""
        self._rows.update(((row.kind, row.user_id), row) for row in rows)

    def unseal(self, sealed: str, expires_at: float) -> Secret | None:
        """Return a stored token. Messages that share it get one object, so a refusal warns them all."""
        if sealed not in self._unsealed:
            self._unsealed[sealed] = self._cipher.unseal(sealed, expires_at - self._clock.offset_s)
        return self._unsealed[sealed]

    def update(self, key: MessageKey, **fields: Any) -> bool:
        """Change some fields of a message's row, and store it soon. Return False if nothing has changed."""
        old = self._rows.get(key) or MessageRow(self._screen_id, *key)
        if (new := old._replace(**fields)) == old:
            return False
        self._rows[key] = new
        self._unsaved.add(key)
        if not self._batches:
            self.save()
        return True

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Keep the updates inside for one commit, unless `save` is called sooner."""
        self._batches += 1
        try:
            yield
        finally:
            self._batches -= 1
            self.save()

    def save(self) -> None:
        if self._unsaved and self._next_write is None:
            self._next_write = self._clock.spawn(self._write())

    async def saved(self, patience_s: float | None = None) -> None:
        """Store what has changed, and wait for that to succeed or fail."""
        self.save()
        if self._next_write:
            await asyncio.wait([self._next_write], timeout=patience_s)

    async def forget(self) -> None:
        self._unsaved.clear()
        try:
            await messages.forget_screen(self._db, self._screen_id)
        except StorageError as error:
            log.warning("Screen %d could not forget its messages: %s", self._screen_id, error)

    async def _write(self) -> None:
        keys, self._unsaved, self._next_write = self._unsaved, set(), None
        rows = [self._rows[key] for key in keys]
        try:
            await self._db.write(lambda tx: messages.save(tx, rows))
        except StorageError as error:
            log.warning("Screen %d could not save where its messages are: %s", self._screen_id, error)
            self._unsaved |= keys
