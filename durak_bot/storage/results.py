"""The statistics that are derived from finished games: writing them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, Final, NamedTuple

from durak_bot.storage.database import InlineSql, Transaction

ALL_TIME: Final = 0


class Result(NamedTuple):
    """One person's part in one game. An unrated game has no `rating` or `gain`."""

    guild_id: int
    user_id: int
    number: int
    ended_at: int
    seats: int
    place: int
    durak: int
    rating: int | None
    gain: int | None


@dataclass(slots=True)
class Totals:
    """One person's season. Games with a computer count only in the two `practice` figures."""

    guild_id: int
    season: int
    user_id: int
    name: str = ""
    games: int = 0
    durak: int = 0
    chance: float = 0.0
    """How often luck alone would have made this player the durak."""
    worn: int = 0
    given: int = 0
    streak: int = 0
    """Escapes in a row, or losses in a row if negative."""
    best_streak: int = 0
    worst_streak: int = 0
    practice: int = 0
    practice_durak: int = 0
    mu: float = 0.0
    sigma: float = 0.0
    most_met: int = 0
    """Games against the most frequent opponent. This and `varied` are always of all time."""
    varied: int = 0
    """Games that had another opponent than that."""
    merit: int = 0
    shame: int = 0


@dataclass(slots=True)
class Rivalry:
    guild_id: int
    user_id: int
    other_id: int
    games: int = 0
    won: int = 0
    """Games in which the other was the durak and this player was not."""
    lost: int = 0
    taken: float = 0.0
    """The skill (OpenSkill's mu) gained from the other, less that lost to the other."""


def columns(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


def _marks(count: int, first: int = 1) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))


def _upsert(table: str, kind: Any) -> InlineSql:
    names = columns(kind)
    changes = ", ".join(f"{name} = excluded.{name}" for name in names[3:])
    key = ", ".join(names[:3])
    values = _marks(len(names))
    return InlineSql(f"INSERT INTO {table} VALUES ({values}) ON CONFLICT ({key}) DO UPDATE SET {changes}")


async def load_totals(tx: Transaction, guild_id: int, season: int, people: Sequence[int]) -> list[Totals]:
    """For that season and for all time."""
    where = f"guild_id = $1 AND season IN ({ALL_TIME}, $2) AND user_id IN ({_marks(len(people), 3)})"
    rows = await tx.run(InlineSql(f"SELECT * FROM totals WHERE {where}"), guild_id, season, *people)
    return [Totals(*row) for row in rows]


async def load_rivalries(tx: Transaction, guild_id: int, people: Sequence[int]) -> list[Rivalry]:
    among = _marks(len(people), 2)
    sql = f"SELECT * FROM rivalries WHERE guild_id = $1 AND user_id IN ({among}) AND other_id IN ({among})"
    return [Rivalry(*row) for row in await tx.run(InlineSql(sql), guild_id, *people)]


async def save(
    tx: Transaction, results: Iterable[Result], totals: Iterable[Totals], rivalries: Iterable[Rivalry]
) -> None:
    await tx.run_many(InlineSql(f"INSERT INTO results VALUES ({_marks(len(Result._fields))})"), results)
    await tx.run_many(_upsert("totals", Totals), map(attrgetter(*columns(Totals)), totals))
    await tx.run_many(_upsert("rivalries", Rivalry), map(attrgetter(*columns(Rivalry)), rivalries))


async def clear(tx: Transaction, guild_id: int) -> None:
    for table in ("results", "totals", "rivalries"):
        await tx.run(f"DELETE FROM {table} WHERE guild_id = $1", guild_id)
