"""Bans, void games, resets, and the log of who made them."""

from __future__ import annotations

from collections.abc import Iterable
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


class Change(NamedTuple):
    """A void or a reset that an action added or lifted."""

    number: int
    """The game's number, or for a reset the number of the last game before it."""
    user_id: int = 0
    """The player whose games were all voided, or 0 if the game was voided by its number."""
    reset_at: int = 0


async def log(tx: Transaction, entry: Entry, changes: Iterable[Change] = ()) -> None:
    await games.note_server(tx, entry.guild_id)
    await tx.run("INSERT INTO mod_log VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING", *entry)
    rows = [(entry.id, number, user_id, entry.guild_id, at) for number, user_id, at in changes]
    await tx.run_many("INSERT INTO mod_changes VALUES ($1, $2, $3, $4, $5)", rows)


async def find_entry(run: Run, guild_id: int, entry_id: int) -> Entry | None:
    rows = await run("SELECT * FROM mod_log WHERE guild_id = $1 AND id = $2", guild_id, entry_id)
    return next((Entry(*row) for row in rows), None)


async def changes_of(run: Run, entry: Entry) -> set[Change]:
    sql = "SELECT number, user_id, reset_at FROM mod_changes WHERE entry_id = $1"
    return {Change(*row) for row in await run(sql, entry.id)}


async def log_page(db: Database, guild_id: int, page: int) -> list[Entry]:
    """Return a page of the log, latest first, with one extra entry if another page follows."""
    sql = "SELECT * FROM mod_log WHERE guild_id = $1 ORDER BY id DESC LIMIT $2 OFFSET $3"
    return [Entry(*row) for row in await db.read(sql, guild_id, LOG_PAGE + 1, page * LOG_PAGE)]


async def is_banned(run: Run, guild_id: int, user_id: int) -> bool:
    return bool(await run("SELECT 1 FROM bans WHERE guild_id = $1 AND user_id = $2", guild_id, user_id))


async def banned(db: Database, guild_id: int) -> set[int]:
    return {user_id for (user_id,) in await db.read("SELECT user_id FROM bans WHERE guild_id = $1", guild_id)}


async def set_ban(tx: Transaction, guild_id: int, user_id: int, *, banned: bool) -> None:
    lift = "DELETE FROM bans WHERE guild_id = $1 AND user_id = $2"
    await tx.run("INSERT INTO bans VALUES ($1, $2)" if banned else lift, guild_id, user_id)


async def voids(run: Run, guild_id: int, first: int, last: int) -> set[Change]:
    """Return the voids of the games numbered from `first` to `last`, inclusive."""
    sql = "SELECT number, user_id FROM voids WHERE guild_id = $1 AND number BETWEEN $2 AND $3"
    return {Change(*row) for row in await run(sql, guild_id, first, last)}


async def games_of(run: Run, guild_id: int, user_id: int) -> list[int]:
    sql = "SELECT number FROM results WHERE guild_id = $1 AND user_id = $2"
    return [number for (number,) in await run(sql, guild_id, user_id)]


async def set_voids(tx: Transaction, guild_id: int, changes: Iterable[Change], *, void: bool) -> None:
    lift = "DELETE FROM voids WHERE guild_id = $1 AND number = $2 AND user_id = $3"
    rows = [(guild_id, change.number, change.user_id) for change in changes]
    await tx.run_many("INSERT INTO voids VALUES ($1, $2, $3)" if void else lift, rows)


async def set_reset(tx: Transaction, guild_id: int, change: Change, *, reset: bool) -> None:
    if reset:
        await tx.run("INSERT INTO resets VALUES ($1, $2, $3)", guild_id, change.number, change.reset_at)
    else:
        await tx.run("DELETE FROM resets WHERE guild_id = $1 AND number = $2", guild_id, change.number)


async def erased_players(db: Database, guild_id: int, number: int) -> list[tuple[int, str]]:
    """Return the pseudonym and the name of each erased player in that game."""
    sql = f"""SELECT user_id, name FROM results JOIN totals USING (guild_id, user_id)
        WHERE guild_id = $1 AND number = $2 AND season = 0 AND NOT ({not_erased("user_id")})"""
    return [(row[0], row[1]) for row in await db.read(sql, guild_id, number)]
