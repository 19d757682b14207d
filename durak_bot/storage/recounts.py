"""Which servers' statistics have to be counted again."""

from __future__ import annotations

from durak_bot.storage.database import Database, InlineSql, Run, Transaction


async def note_change(tx: Transaction, guild_id: int, *, due: bool) -> None:
    """Note that the server's past has changed, which restarts any recount that is under way.

    With `due`, the change also calls for a recount of its own.
    """
    await tx.run(
        """INSERT INTO recounts VALUES ($1, 1, $2) ON CONFLICT (guild_id)
        DO UPDATE SET version = recounts.version + 1, due = recounts.due | $2""",
        guild_id,
        int(due),
    )


async def due_servers(db: Database) -> list[int]:
    return [guild_id for (guild_id,) in await db.read("SELECT guild_id FROM recounts WHERE due = 1")]


async def due_version(db: Database, guild_id: int) -> int | None:
    rows = await db.read("SELECT version FROM recounts WHERE guild_id = $1 AND due = 1", guild_id)
    return rows[0][0] if rows else None


async def lock_version(tx: Transaction, guild_id: int, version: int) -> bool:
    """Return whether the server is still at `version`. No other process can raise it until this commit."""
    sql = InlineSql("UPDATE recounts SET due = due WHERE guild_id = $1 AND version = $2 RETURNING due")
    return bool(await tx.run(sql, guild_id, version))


async def mark_done(tx: Transaction, guild_id: int) -> None:
    await tx.run(InlineSql("UPDATE recounts SET due = 0 WHERE guild_id = $1"), guild_id)


async def resets(run: Run, guild_id: int) -> dict[int, int]:
    """Return the time of each reset of the ratings, keyed by the number of the last game before it."""
    rows = await run("SELECT number, reset_at FROM resets WHERE guild_id = $1", guild_id)
    return {row[0]: row[1] for row in rows}
