"""Tournaments, and who has entered them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from durak_bot.storage.database import Database, Run, Transaction
from durak_bot.storage.results import upsert

State = Literal["active", "paused", "quiet", "called", "banned"]
"""Only an active entrant is seated. "quiet" is one who fell silent in a game, and "called" one who did
while waiting, and was pinged at `free_at`."""


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    status: str
    details: str


class Entrant(NamedTuple):
    """Times are times of day."""

    tournament_id: int
    user_id: int
    guild_id: int
    number: int
    """In the order of joining."""
    name: str = ""
    username: str = ""
    points: int = 0
    games: int = 0
    durak: int = 0
    streak: int = 0
    """Escapes in a row."""
    last_points: int = 0
    scored_at: float = 0.0
    state: State = "active"
    heard_at: float = 0.0
    free_at: float = 0.0
    """Not to be seated before this."""
    game_id: int = 0
    """From just before that table opens until its result is scored."""
    met: str = ""
    """The last opponents' numbers, with spaces between them."""
    medal: int = 0
    greatest_durak: int = 0


_TOURNAMENT: Final = upsert("tournaments", TournamentRow._fields, 1)
_ENTRANTS: Final = upsert("entrants", Entrant._fields, 2)


async def save(tx: Transaction, row: TournamentRow) -> None:
    """A server's second open one is a `Conflict`."""
    await tx.run(_TOURNAMENT, *row)


async def save_entrants(tx: Transaction, entrants: Iterable[Entrant]) -> None:
    await tx.run_many(_ENTRANTS, entrants)


async def find(db: Database, tournament_id: int) -> TournamentRow:
    [row] = await db.read("SELECT * FROM tournaments WHERE id = $1", tournament_id)
    return TournamentRow(*row)


async def open_on(db: Database, guild_id: int) -> TournamentRow | None:
    rows = await db.read("SELECT * FROM tournaments WHERE guild_id = $1 AND status = 'open'", guild_id)
    return next((TournamentRow(*row) for row in rows), None)


async def unfinished(db: Database) -> list[TournamentRow]:
    """The open ones, and the closed ones whose end has not been shown yet."""
    sql = "SELECT * FROM tournaments WHERE status = 'open' OR id IN (SELECT game_id FROM messages)"
    return [TournamentRow(*row) for row in await db.read(sql)]


async def set_aside(db: Database, tournament_id: int) -> None:
    await db.run("UPDATE tournaments SET status = 'unreadable' WHERE id = $1", tournament_id)


async def entrants(db: Database, tournament_id: int) -> list[Entrant]:
    sql = "SELECT * FROM entrants WHERE tournament_id = $1 ORDER BY number"
    return [Entrant(*row) for row in await db.read(sql, tournament_id)]


async def has_open_entry(run: Run, user_id: int) -> bool:
    sql = (
        "SELECT 1 FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = $1 AND status = 'open'"
    )
    return bool(await run(sql, user_id))
