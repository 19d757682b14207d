"""Finished games that a `ResultReader` has yet to act on."""

from __future__ import annotations

from collections.abc import Iterable

from durak_bot.storage.database import Database, InlineSql, Transaction


async def add(tx: Transaction, readers: Iterable[str], guild_id: int, number: int, game_id: int) -> None:
    rows = [(reader, guild_id, number, game_id) for reader in readers]
    await tx.run_many(InlineSql("INSERT INTO unread_results VALUES ($1, $2, $3, $4)"), rows)


async def servers(db: Database, reader: str) -> list[int]:
    rows = await db.read("SELECT DISTINCT guild_id FROM unread_results WHERE reader = $1", reader)
    return [guild_id for (guild_id,) in rows]


async def oldest_first(db: Database, reader: str, guild_id: int) -> list[int]:
    sql = "SELECT game_id FROM unread_results WHERE reader = $1 AND guild_id = $2 ORDER BY number"
    return [game_id for (game_id,) in await db.read(sql, reader, guild_id)]


async def mark_read(db: Database, reader: str, guild_id: int, game_id: int) -> None:
    sql = InlineSql("DELETE FROM unread_results WHERE reader = $1 AND guild_id = $2 AND game_id = $3")
    await db.run(sql, reader, guild_id, game_id)
