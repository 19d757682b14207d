"""Which Discord messages show a table, so that they can be edited after a restart."""

from __future__ import annotations

from typing import Literal, NamedTuple

from durak_bot.storage.database import Database, InlineSql

Kind = Literal["table", "hand", "ping", "watch"]


class MessageRow(NamedTuple):
    game_id: int
    """A table's id, or a tournament's."""
    kind: Kind
    user_id: int
    message_id: int
    sealed_token: str = ""
    expires_at: float = 0.0
    """For a ping that is about to be posted, and so has no id yet, the deadline that it is about."""
    language: str = ""
    sealed_next: str = ""
    next_expires_at: float = 0.0
    revision: str = ""
    replaced: str = ""
    """Message ids, with spaces between them."""


async def save(db: Database, row: MessageRow) -> None:
    await db.run(
        InlineSql("""INSERT INTO messages VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
        ON CONFLICT (game_id, kind, user_id) DO UPDATE SET message_id = $4, sealed_token = $5,
        expires_at = $6, language = $7, sealed_next = $8, next_expires_at = $9,
        revision = $10, replaced = $11"""),
        *row,
    )


async def forget(db: Database, game_id: int, kind: Kind, user_id: int) -> None:
    await db.run(
        InlineSql("DELETE FROM messages WHERE game_id = $1 AND kind = $2 AND user_id = $3"),
        game_id,
        kind,
        user_id,
    )


async def forget_table(db: Database, game_id: int) -> None:
    await db.run(InlineSql("DELETE FROM messages WHERE game_id = $1"), game_id)


async def load(db: Database) -> list[MessageRow]:
    return [
        MessageRow(*row) for row in await db.read(f"SELECT {', '.join(MessageRow._fields)} FROM messages")
    ]
