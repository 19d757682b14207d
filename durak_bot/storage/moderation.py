"""Bans, void games, resets, and the log of who made them."""

from __future__ import annotations

from typing import Final, NamedTuple

from durak_bot.storage import games
from durak_bot.storage.database import Database, Run, Transaction
from durak_bot.storage.pseudonyms import not_erased

LOG_PAGE: Final = 10


class Entry(NamedTuple):
    guild_id: int
    id: int
    done_at: int
    moderator_id: int
    action: str
    user_id: int = 0
    number: int = 0


async def log(tx: Transaction, entry: Entry) -> None:
    await games.note_server(tx, entry.guild_id)
    await tx.run("INSERT INTO mod_log VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING", *entry)


async def log_page(db: Database, guild_id: int, page: int) -> list[Entry]:
    """Latest first, and with one entry more if another page follows."""
    sql = "SELECT * FROM mod_log WHERE guild_id = $1 ORDER BY id DESC LIMIT $2 OFFSET $3"
    return [Entry(*row) for row in await db.read(sql, guild_id, LOG_PAGE + 1, page * LOG_PAGE)]


async def is_banned(run: Run, guild_id: int, user_id: int) -> bool:
    return bool(await run("SELECT 1 FROM bans WHERE guild_id = $1 AND user_id = $2", guild_id, user_id))


async def banned(db: Database, guild_id: int) -> set[int]:
    return {user_id for (user_id,) in await db.read("SELECT user_id FROM bans WHERE guild_id = $1", guild_id)}


# What each action would change: the rows that it adds to its table, or that it deletes.
# $1 is the server, and $2 the member or the game's number.
_NOT_YET: Final = "NOT EXISTS (SELECT 1 FROM {} WHERE guild_id = $1 AND {})"
_ADDS: Final = {
    "ban": (
        "bans",
        f"SELECT CAST($1 AS BIGINT), CAST($2 AS BIGINT) WHERE {_NOT_YET.format('bans', 'user_id = $2')}",
    ),
    "void-game": (
        "voids",
        f"""SELECT guild_id, number, 0 FROM games WHERE guild_id = $1 AND number = $2
        AND {_NOT_YET.format("voids", "number = $2 AND user_id = 0")}""",
    ),
    "void-player": (
        "voids",
        f"""SELECT guild_id, number, user_id FROM results WHERE guild_id = $1 AND user_id = $2
        AND {_NOT_YET.format("voids", "number = results.number AND user_id = $2")}""",
    ),
}
_DELETES: Final = {
    "unban": "bans WHERE guild_id = $1 AND user_id = $2",
    "unvoid-game": "voids WHERE guild_id = $1 AND number = $2",
    "unvoid-player": "voids WHERE guild_id = $1 AND user_id = $2",
    "unreset": "resets WHERE guild_id = $1 AND number = $2",
}


async def affected(run: Run, guild_id: int, action: str, target: int) -> int:
    """How many rows `change` would add or delete."""
    source = f"({_ADDS[action][1]}) AS added" if action in _ADDS else _DELETES[action]
    [(count,)] = await run(f"SELECT COUNT(*) FROM {source}", guild_id, target)
    return int(count)


async def change(tx: Transaction, guild_id: int, action: str, target: int) -> None:
    sql = "INSERT INTO {} {}".format(*_ADDS[action]) if action in _ADDS else f"DELETE FROM {_DELETES[action]}"
    await tx.run(sql, guild_id, target)


async def add_reset(tx: Transaction, guild_id: int, number: int, now: int) -> None:
    """One that is put back after later games takes the time of the first of them."""
    later = "SELECT MIN(ended_at) FROM results WHERE guild_id = $1 AND number = $2"
    [(at,)] = await tx.run(later, guild_id, number + 1)
    await tx.run("INSERT INTO resets VALUES ($1, $2, $3)", guild_id, number, at or now)


async def erased_players(db: Database, guild_id: int, number: int) -> list[tuple[int, str]]:
    """The pseudonyms in that game, each with its name."""
    sql = f"""SELECT user_id, name FROM results JOIN totals USING (guild_id, user_id)
        WHERE guild_id = $1 AND number = $2 AND season = 0 AND NOT ({not_erased("user_id")})"""
    return [(row[0], row[1]) for row in await db.read(sql, guild_id, number)]
