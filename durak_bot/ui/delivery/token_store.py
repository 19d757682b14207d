"""One hand's token in the database, so that the hand follows its game after a restart too."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from durak_bot.storage import messages
from durak_bot.storage.messages import Kind, MessageRow
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.tokens import Token
from durak_bot.ui.delivery.writer import STORING_S, RetryingWriter

# An older token edits the same message, so a newer one is stored only now and then.
_STORE_EVERY_S: Final = 120.0


class TokenStore:
    def __init__(self, context: DeliveryContext, table_id: int, player: int, kind: Kind) -> None:
        self._context, self._table_id, self._player, self._kind = context, table_id, player, kind
        self._writer = RetryingWriter(context.clock, table_id)
        self._held: Token | None = None
        self._pending: Token | None = None
        self._language = ""

    def restore(self, row: MessageRow) -> tuple[Token | None, Token | None]:
        """The hand's token, and that of an answer which the last process may have died in."""
        held, pending = map(self._context.cipher.unseal, (row.sealed_token, row.sealed_next))
        offset_s = self._context.clock.offset_s
        self._held = Token.restored(held, row.message_id, row.expires_at - offset_s)
        self._pending = Token.restored(pending, 0, row.next_expires_at - offset_s)
        self._language = row.language
        return self._held, self._pending

    def retry(self) -> None:
        self._writer.retry()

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
            if token and self._pending and self._pending.secret is token.secret:
                self._pending = None
            self._write()

    @asynccontextmanager
    async def storing_first(self, reply: Reply) -> AsyncIterator[None]:
        """Store a new hand's token before it is used, or a crash would leave that hand standing still."""
        pending = self._pending = Token(reply.secret, 0)
        self._language = reply.words.language
        await asyncio.wait([self._write()], timeout=STORING_S)
        try:
            yield
        finally:
            self.forget_pending(pending)

    def forget_pending(self, pending: Token) -> None:
        if self._pending is pending:
            self._pending = None
            self._write()

    def _write(self) -> asyncio.Task[None]:
        db, seal, held, pending = self._context.db, self._context.cipher.seal, self._held, self._pending
        if not (held or pending):
            return self._writer.write(partial(messages.forget, db, self._table_id, self._kind, self._player))
        row = MessageRow(self._table_id, self._kind, self._player, 0, language=self._language)
        offset_s = self._context.clock.offset_s
        if held:
            row = row._replace(
                message_id=held.message_id,
                sealed_token=seal(held.stored),
                expires_at=held.expires_at + offset_s,
            )
        if pending:
            row = row._replace(
                sealed_next=seal(pending.stored), next_expires_at=pending.expires_at + offset_s
            )
        return self._writer.write(partial(messages.save, db, row))
