"""Finding, swapping and deleting what is stored about a person or a server."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable
from typing import Final

from durak_bot.storage import results
from durak_bot.storage.database import Database, Row, Transaction
from durak_bot.storage.results import Result, Rivalry, Totals

_HIS_GAMES: Final = "SELECT game_id FROM mentions WHERE user_id = $1"
# Going by his servers lets the other tables' keys serve, which all begin with the server.
_HIS_SERVERS: Final = f"guild_id IN (SELECT guild_id FROM games WHERE id IN ({_HIS_GAMES}))"

# For each table, its columns and the one that orders a person's rows on a server.
EXPORTED: Final = {
    "totals": (results.columns(Totals), "season"),
    "results": (list(Result._fields), "number"),
    "rivalries": (results.columns(Rivalry), "other_id"),
    "fools": (["guild_id", "user_id", "role_id"], "role_id"),
}
ROWS_A_PAGE: Final = 100
"""So few that neither reading nor writing them holds up a move."""


async def exported(
    db: Database, table: str, guild_ids: Iterable[int], user_id: int
) -> AsyncIterator[list[dict[str, object]]]:
    columns, key = EXPORTED[table]
    sql = f"SELECT * FROM {table} WHERE guild_id = $1 AND user_id = $2 AND {key} > $3 ORDER BY {key} LIMIT $4"
    for guild_id in guild_ids:
        last = -(2**31)
        while rows := await db.read(sql, guild_id, user_id, last, ROWS_A_PAGE):
            yield [dict(zip(columns, row, strict=True)) for row in rows]
            last = rows[-1][columns.index(key)]


async def ask_erasure(db: Database, user_id: int) -> None:
    await db.run("INSERT INTO erasures VALUES ($1) ON CONFLICT DO NOTHING", user_id)


async def erasures(db: Database) -> list[int]:
    return [user_id for (user_id,) in await db.read("SELECT user_id FROM erasures")]


async def swap(tx: Transaction, user_id: int, pseudonym: int, name: str) -> list[Row]:
    """Put the pseudonym everywhere but in the games' details. Returns the servers and roles that he wore."""
    his = f"WHERE {_HIS_SERVERS} AND user_id = $1"
    await tx.run(f"UPDATE totals SET user_id = $2, name = $3 {his}", user_id, pseudonym, name)
    await tx.run(f"UPDATE results SET user_id = $2 {his}", user_id, pseudonym)
    rivals = f"SELECT guild_id, other_id FROM rivalries {his}"
    await tx.run(
        f"UPDATE rivalries SET other_id = $2 WHERE (guild_id, user_id) IN ({rivals}) AND other_id = $1",
        user_id,
        pseudonym,
    )
    await tx.run(f"UPDATE rivalries SET user_id = $2 {his}", user_id, pseudonym)
    await tx.run("UPDATE mentions SET user_id = $2 WHERE user_id = $1", user_id, pseudonym)
    await tx.run(
        "UPDATE games SET details = '{}' WHERE number IS NULL AND status = 'unreadable' AND details LIKE $1",
        f"%{user_id}%",
    )
    for table in ("messages", "erasures"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = $1", user_id)
    return await tx.run("DELETE FROM fools WHERE user_id = $1 RETURNING guild_id, role_id", user_id)


async def removals(db: Database) -> dict[int, float | None]:
    """Every server that we hold data on, and when it removed the bot."""
    return {row[0]: row[1] for row in await db.read("SELECT guild_id, removed_at FROM servers")}


async def mark_removed(db: Database, guild_ids: Iterable[int], at: float | None) -> None:
    rows = [(guild_id, at) for guild_id in guild_ids]
    await db.write(lambda tx: tx.run_many("UPDATE servers SET removed_at = $2 WHERE guild_id = $1", rows))


async def _delete_games(tx: Transaction, ids: list[Row]) -> None:
    for table, column in (("mentions", "game_id"), ("messages", "game_id"), ("games", "id")):
        await tx.run_many(f"DELETE FROM {table} WHERE {column} = $1", ids)


async def purge_server(db: Database, guild_id: int) -> None:
    """In small commits, between which other servers' moves get their turn. Its own row goes last."""
    while ids := await db.read("SELECT id FROM games WHERE guild_id = $1 LIMIT 200", guild_id):
        await db.write(lambda tx: _delete_games(tx, ids))
    for table in ("results", "rivalries", "totals", "fools"):
        for (user_id,) in await db.read(
            f"SELECT DISTINCT user_id FROM {table} WHERE guild_id = $1", guild_id
        ):
            await db.run(f"DELETE FROM {table} WHERE guild_id = $1 AND user_id = $2", guild_id, user_id)
    await db.run("DELETE FROM servers WHERE guild_id = $1", guild_id)


async def prune_void(db: Database, before_id: int) -> None:
    """Tables that closed without a result are kept only so that their old buttons can say so."""
    void = "number IS NULL AND status NOT IN ('lobby', 'playing', 'unreadable')"
    while ids := await db.read(f"SELECT id FROM games WHERE {void} AND id < $1 LIMIT 200", before_id):
        await db.write(lambda tx: _delete_games(tx, ids))
