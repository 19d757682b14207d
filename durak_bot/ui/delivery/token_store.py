"""One hand's token in the database, so that the hand follows its game after a restart too."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from durak_bot.storage import messages
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.synced import DeliveryContext
from durak_bot.ui.delivery.tokens import LIFETIME_S, Token
from durak_bot.ui.delivery.writer import RetryingWriter

# An older token edits the same message, so a newer one is stored only now and then.
_STORE_EVERY_S: Final = 120.0
# A hand waits no longer for a database that is in trouble.
_NOTING_S: Final = 0.25


class TokenStore:
    def __init__(self, wire: DeliveryContext, table_id: int, player: int, notes: RetryingWriter) -> None:
        self._wire, self._table_id, self._player, self._notes = wire, table_id, player, notes
        self._held: Token | None = None
        self._coming: Token | None = None
        self._language = ""

    def restore(self, row: MessageRow) -> tuple[Token | None, Token | None]:
        """The hand's token, and that of an answer which the last process may have died in."""
        held, coming = map(self._wire.cipher.unseal, (row.sealed_token, row.sealed_next))
        self._held = Token(held, row.message_id, row.expires_at) if held else None
        self._coming = Token(coming, 0, row.next_expires_at) if coming else None
        self._language = row.language
        return self._held, self._coming

    def holds(self, message_id: int | None) -> bool:
        return self._held is not None and self._held.message_id == message_id

    def keep(self, token: Token | None, language: str) -> None:
        held = self._held
        if (
            token is None
            or held is None
            or (held.message_id, self._language) != (token.message_id, language)
            or token.expires_at - held.expires_at > _STORE_EVERY_S
        ):
            self._held, self._language = token, language
            if token and self._coming and self._coming.secret == token.secret:
                self._coming = None
            self._write()

    @asynccontextmanager
    async def noting(self, reply: Reply) -> AsyncIterator[None]:
        """Store a new hand's token before it is used, or a crash would leave that hand standing still."""
        coming = self._coming = Token(reply.interaction.token, 0, reply.received_at + LIFETIME_S)
        self._language = reply.words.language
        await asyncio.wait([self._write()], timeout=_NOTING_S)
        try:
            yield
        finally:
            self.settled(coming)

    def settled(self, coming: Token) -> None:
        """Unless it has been kept by now, it is of no use."""
        if self._coming is coming:
            self._coming = None
            self._write()

    def _write(self) -> asyncio.Task[None]:
        db, seal, held, coming = self._wire.db, self._wire.cipher.seal, self._held, self._coming
        if not (held or coming):
            return self._notes.write(partial(messages.forget, db, self._table_id, "hand", self._player))
        row = MessageRow(self._table_id, "hand", self._player, 0, language=self._language)
        if held:
            row = row._replace(
                message_id=held.message_id, sealed_token=seal(held.secret), expires_at=held.expires_at
            )
        if coming:
            row = row._replace(sealed_next=seal(coming.secret), next_expires_at=coming.expires_at)
        return self._notes.write(partial(messages.save, db, row))
