"""Where each screen's messages are in Discord, so that they can be edited after a restart."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

from durak_bot.storage.database import Database, InlineSql, Transaction
from durak_bot.storage.results import upsert

# These kinds are stored. Any other kind is a private message, and its screen names it.
PUBLIC: Final = "table"
PING: Final = "ping"
HAND: Final = "hand"


class MessageRow(NamedTuple):
    """A row of the table `messages`, with a field for each column."""

    game_id: int
    """The screen's id, which is that of its table or tournament."""
    kind: str
    user_id: int
    """The reader of a private message, the number of a ping, or 0."""
    message_id: int = 0
    sealed_token: str = ""
    expires_at: float = 0.0
    """When the token expires. A ping that is about to be posted keeps its deadline here instead."""
    language: str = ""
    sealed_next: str = ""
    """The token of an answer that may not have landed."""
    next_expires_at: float = 0.0
    revision: str = ""
    replaced: str = ""
    """The ids of earlier posts that are still to be deleted, with spaces between them."""
    follow_up: int = 0

    @property
    def reaches_a_message(self) -> bool:
        by_channel = self.kind in (PUBLIC, PING) and (self.message_id or self.expires_at)
        return bool(by_channel or self.sealed_token or self.sealed_next)


_SAVE: Final = InlineSql(upsert("messages", MessageRow._fields, 3))
_DELETE: Final = InlineSql("DELETE FROM messages WHERE game_id = $1 AND kind = $2 AND user_id = $3")


async def save(tx: Transaction, rows: Iterable[MessageRow]) -> None:
    """Store the rows that reach a message, and delete those that no longer do."""
    for row in rows:
        await (tx.run(_SAVE, *row) if row.reaches_a_message else tx.run(_DELETE, *row[:3]))


async def forget_screen(db: Database, screen_id: int) -> None:
    await db.run(InlineSql("DELETE FROM messages WHERE game_id = $1"), screen_id)


async def load(db: Database) -> list[MessageRow]:
    rows = await db.read(f"SELECT {', '.join(MessageRow._fields)} FROM messages")
    return [MessageRow(*row) for row in rows]
