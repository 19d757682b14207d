"""Who played in which finished game, and how it went."""

from __future__ import annotations

from collections.abc import Iterable

from durak_bot.storage.database import Database, Row, Transaction


async def save(tx: Transaction, rows: Iterable[Row]) -> None:
    await tx.run_many("INSERT INTO results VALUES ($1, $2, $3, $4, $5)", rows)


async def leaderboard(db: Database, guild_id: int) -> list[Row]:
    return await db.read(
        """SELECT MAX(name), COUNT(*), SUM(durak) FROM results WHERE guild_id = $1
        GROUP BY user_id ORDER BY 1.0 * SUM(durak) / COUNT(*), COUNT(*) DESC LIMIT 10""",
        guild_id,
    )


async def games_played(db: Database, guild_id: int, user_id: int) -> int:
    rows = await db.read(
        "SELECT COUNT(*) FROM results WHERE guild_id = $1 AND user_id = $2", guild_id, user_id
    )
    return int(rows[0][0])
