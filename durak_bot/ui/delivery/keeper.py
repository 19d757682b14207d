"""One hand's token in the database, so that the hand follows its game after a restart too."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from durak_bot.storage import messages
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.live import Wire
from durak_bot.ui.delivery.notes import Notes
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.tokens import LIFETIME_S, Token

# An older token edits the same message, so a newer one is stored only now and then.
_STORE_EVERY_S: Final = 120.0
# A hand waits no longer for a database that is in trouble.
_NOTING_S: Final = 0.25


class Keeper:
    def __init__(self, wire: Wire, table_id: int, player: int, notes: Notes) -> None:
        self._wire, self._table_id, self._player, self._notes = wire, table_id, player, notes
        self._row: MessageRow | None = None

    def restore(self, row: MessageRow) -> tuple[Token | None, Token | None]:
        """The hand's token, and that of an answer which the last process may have died in."""
        unseal = self._wire.vault.unseal
        held, coming = unseal(row.sealed_token), unseal(row.sealed_next)
        self._row = row._replace(sealed_next="") if held else None
        return (
            Token(held, row.message_id, row.expires_at) if held else None,
            Token(coming, 0, row.expires_at) if coming else None,
        )

    def keep(self, token: Token | None, language: str) -> None:
        row = self._row
        if token is None:
            self._row = None
        elif (
            row is None
            or (row.message_id, row.language) != (token.message_id, language)
            or token.expires_at - row.expires_at > _STORE_EVERY_S
        ):
            sealed = self._wire.vault.seal(token.secret)
            self._row = self._new_row(token.message_id, sealed, token.expires_at, language)
        else:
            return
        self.write()

    def holds(self, message_id: int | None) -> bool:
        return self._row is not None and self._row.message_id == message_id

    @asynccontextmanager
    async def noting(self, reply: Reply) -> AsyncIterator[None]:
        """Store a new hand's token before it is used, or a crash would leave that hand standing still."""
        row = self._row or self._new_row(0, "", reply.received_at + LIFETIME_S, reply.words.language)
        row = row._replace(sealed_next=self._wire.vault.seal(reply.interaction.token))
        await asyncio.wait([self._notes.write(partial(messages.save, self._wire.db, row))], timeout=_NOTING_S)
        try:
            yield
        except errors.UNDELIVERED:
            self.write()
            raise

    def write(self) -> None:
        if self._row:
            self._notes.write(partial(messages.save, self._wire.db, self._row))
        else:
            self._notes.write(partial(messages.forget, self._wire.db, self._table_id, "hand", self._player))

    def _new_row(self, message_id: int, sealed: str, expires_at: float, language: str) -> MessageRow:
        return MessageRow(self._table_id, "hand", self._player, message_id, sealed, expires_at, language)
