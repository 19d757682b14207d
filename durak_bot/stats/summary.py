"""All that the statistics need of a finished game. It is stored, so that a recount need not replay."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from durak_bot.tables.counting import Counts, standings
from durak_bot.tables.table import Table


class Part(NamedTuple):
    """One seat's part in a game. The fields after `name` are stored by position."""

    player: int
    name: str
    place: int
    durak: bool
    worn: int = 0
    given: int = 0
    beaten: bool = False
    gone: bool = False
    counts: Counts = Counts.RATED
    hinted: bool = False


class Summary(NamedTuple):
    parts: Sequence[Part]
    """Each seat's part, in the order of the seats. The fields after `parts` are stored by position."""
    ended_at: float
    teams: bool = False
    played_out: bool = True
    level: str = ""
    """The level of the game's computer players, or empty if it had none."""
    tournament: int = 0

    @property
    def rated(self) -> bool:
        """Whether the game is rated for anybody. A rated game has no computer players."""
        return any(part.counts == Counts.RATED for part in self.parts)


def summarise(table: Table) -> Summary:
    assert table.game is not None
    public = table.game.view()
    parts = [
        Part(
            seat.player,
            seat.name,
            standing.place,
            standing.durak,
            standing.epaulettes_worn,
            standing.epaulettes_given,
            standing.beaten,
            standing.gone,
            standing.counts,
            seat.hinted,
        )
        for seat, standing in zip(table.seats, sorted(standings(table, public)), strict=True)
    ]
    played_out, level = public.outcome is not None, table.options.level if table.has_computers else ""
    return Summary(parts, table.closing.at, table.rules.teams, played_out, level, table.tournament_id or 0)


def encode(summary: Summary) -> str:
    """Return the summary as JSON, without ids and names, so that an erasure need not rewrite it."""
    return json.dumps([[part[2:] for part in summary.parts], *summary[1:]], separators=(",", ":"))


def decode(text: str, players: Sequence[tuple[int, str]]) -> Summary | None:
    """Return a stored summary with the players' ids and names put back, or None if it is damaged."""
    try:
        parts, *rest = json.loads(text)
        return Summary([Part(*who, *part) for who, part in zip(players, parts, strict=True)], *rest)
    except (ValueError, TypeError):
        return None
