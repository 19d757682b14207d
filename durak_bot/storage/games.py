"""Lobbies and games."""

from __future__ import annotations

from typing import Final, NamedTuple

from durak_bot.storage.database import Conflict, Database, Transaction


class GameRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    status: str
    version: int
    details: str
    record: str | None


_SELECT: Final = "SELECT id, guild_id, channel_id, status, version, details, record FROM games"
_OPEN: Final = "status IN ('lobby', 'playing')"


async def save(tx: Transaction, row: GameRow) -> None:
    """Store the next version of a game. Any other version is a `Conflict`, so nothing counts twice."""
    if row.version == 1:
        await tx.run("INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7)", *row)
    elif not await tx.run(
        """UPDATE games SET status = $2, version = $3, details = $4, record = $5
        WHERE id = $1 AND version = $3 - 1 RETURNING id""",
        row.id,
        *row[3:],
    ):
        raise Conflict(f"table {row.id} is not at version {row.version - 1}")


async def find(db: Database, game_id: int) -> GameRow | None:
    return next((GameRow(*row) for row in await db.read(f"{_SELECT} WHERE id = $1", game_id)), None)


async def open_in(db: Database, channel_id: int) -> GameRow | None:
    rows = await db.read(f"{_SELECT} WHERE channel_id = $1 AND {_OPEN}", channel_id)
    return next((GameRow(*row) for row in rows), None)


async def unfinished(db: Database) -> list[GameRow]:
    """The open tables, and the closed ones whose last state has not been shown yet."""
    shown = "id IN (SELECT game_id FROM messages)"
    rows = await db.read(f"{_SELECT} WHERE {_OPEN} UNION ALL {_SELECT} WHERE {shown} AND NOT {_OPEN}")
    return [GameRow(*row) for row in rows]


async def set_aside(db: Database, game_id: int) -> None:
    """Free the channel of a game that cannot be read, and keep the game for whoever looks into it."""

    async def job(tx: Transaction) -> None:
        await tx.run(f"UPDATE games SET status = 'unreadable' WHERE id = $1 AND {_OPEN}", game_id)
        await tx.run("DELETE FROM messages WHERE game_id = $1", game_id)

    await db.write(job)
