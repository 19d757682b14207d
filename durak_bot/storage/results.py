"""The statistics that are derived from finished games: writing them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, Final, NamedTuple

from durak_bot.storage.database import InlineSql, Transaction

ALL_TIME: Final = 0
TIER: Final = 1_000_000
"""The factor that packs two figures into one board column: the first times `TIER`, plus the second."""
RANKED: Final = 2 * TIER


class Result(NamedTuple):
    """One person's part in one game. Unless it is rated for them, it has no `rating` or `gain`."""

    guild_id: int
    user_id: int
    number: int
    ended_at: int
    seats: int
    place: int
    durak: int
    rating: int | None
    gain: int | None
    void: int = 0
    level: str = ""
    hinted: int = 0
    tournament_id: int = 0


@dataclass(slots=True)
class Totals:
    """One person's season. Unrated games count only in the two `practice` figures."""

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
    """The highest `played` among the player's rivalries. A month's row copies the all-time figure."""
    varied: int = 0
    """Games played out with an opponent who is not the most met, and who has other opponents too.

    A month's row copies the all-time figure.
    """
    merit: int = 0
    """The rating board's sort key: the rating, plus `RANKED` for a ranked player or else `TIER`."""
    shame: int = 0
    rated: int = 0
    """Games that have gone into the rating since its last reset."""
    opponents: int = 0
    """How many of the player's rivalries have any `played`. Only the all-time row counts them."""

    @property
    def ranked(self) -> bool:
        return self.merit >= RANKED


@dataclass(slots=True)
class Rivalry:
    guild_id: int
    user_id: int
    other_id: int
    games: int = 0
    won: int = 0
    """Games in which the other was the durak and this player was not."""
    lost: int = 0
    played: int = 0
    """Games since the last reset that both played to the end."""


def columns(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


def _marks(count: int, first: int = 1) -> str:
    return ", ".join(f"${number}" for number in range(first, first + count))


def upsert(table: str, names: Sequence[str], keys: int, *kept: str) -> InlineSql:
    """Return SQL that inserts or updates a row whose first `keys` columns are its key.

    An update leaves the `kept` columns as they are.
    """
    changes = ", ".join(f"{name} = excluded.{name}" for name in names[keys:] if name not in kept)
    key, values = ", ".join(names[:keys]), _marks(len(names))
    return InlineSql(f"INSERT INTO {table} VALUES ({values}) ON CONFLICT ({key}) DO UPDATE SET {changes}")


_RESULTS: Final = upsert("results", Result._fields, 3)
_TOTALS: Final = upsert("totals", columns(Totals), 3)
_TOTALS_BUT_NAME: Final = upsert("totals", columns(Totals), 3, "name")
_RIVALRIES: Final = upsert("rivalries", columns(Rivalry), 3)
_SUMMARIES: Final = upsert("summaries", ("game_id", "summary"), 1)


async def load_totals(tx: Transaction, guild_id: int, season: int, people: Sequence[int]) -> list[Totals]:
    """Return these people's totals for that season and for all time."""
    where = f"guild_id = $1 AND season IN ({ALL_TIME}, $2) AND user_id IN ({_marks(len(people), 3)})"
    rows = await tx.run(InlineSql(f"SELECT * FROM totals WHERE {where}"), guild_id, season, *people)
    return [Totals(*row) for row in rows]


async def load_rivalries(tx: Transaction, guild_id: int, people: Sequence[int]) -> list[Rivalry]:
    among = _marks(len(people), 2)
    sql = f"SELECT * FROM rivalries WHERE guild_id = $1 AND user_id IN ({among}) AND other_id IN ({among})"
    return [Rivalry(*row) for row in await tx.run(InlineSql(sql), guild_id, *people)]


async def save(
    tx: Transaction,
    results: Iterable[Result] = (),
    totals: Iterable[Totals] = (),
    rivalries: Iterable[Rivalry] = (),
    *,
    keep_names: bool = False,
) -> None:
    await tx.run_many(_RESULTS, results)
    await tx.run_many(_TOTALS_BUT_NAME if keep_names else _TOTALS, map(attrgetter(*columns(Totals)), totals))
    await tx.run_many(_RIVALRIES, map(attrgetter(*columns(Rivalry)), rivalries))


async def save_summaries(tx: Transaction, summaries: Iterable[tuple[int, str]]) -> None:
    await tx.run_many(_SUMMARIES, summaries)


async def clear(tx: Transaction, guild_id: int, *, summaries: bool) -> None:
    for table in ("results", "totals", "rivalries"):
        await tx.run(f"DELETE FROM {table} WHERE guild_id = $1", guild_id)
    if summaries:
        await tx.run(
            "DELETE FROM summaries WHERE game_id IN (SELECT id FROM games WHERE guild_id = $1)", guild_id
        )
