"""Who sits down with whom."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from durak_bot.storage.tournaments import Entrant
from durak_bot.tables.table import Table
from durak_bot.tournaments.tournament import TABLE_SIZES, Tournament

RESULT_S: Final = 8.0
"""How long a result stays before the next hand can replace it."""
_PATIENCE_S: Final = 12.0
"""The wait after which an entrant is seated with any opponents, at a table of any size."""
# With this many games in play, one of them ends within seconds.
_MANY_GAMES: Final = 12


def is_waiting(entrant: Entrant) -> bool:
    return entrant.state == "active" and not entrant.game_id


def after_table_closed(entrant: Entrant, table: Table, met: Iterable[Entrant], now: float) -> Entrant:
    """Return the entrant after their table has closed.

    Whoever was not there at its end is not seated again until they ask.
    """
    number = table.seat_of(entrant.user_id)
    seat = None if number is None else table.seats[number]
    entrant = entrant._replace(game_id=0)
    if entrant.state == "active" and (seat is None or seat.lapses or seat.gone):
        entrant = entrant._replace(state="paused" if seat and seat.left else "quiet")
    if not table.deal:
        return entrant
    others = " ".join(str(other.number) for other in met if other.number != entrant.number)
    return entrant._replace(free_at=now + RESULT_S, met=others)


def new_tables(tournament: Tournament, ranked: Sequence[Entrant], now: float) -> list[list[Entrant]]:
    """Return the groups of entrants to seat now, starting with whoever has waited longest.

    As a wait grows, opponents may come from further up or down the standings.
    """
    place = {entrant.number: index for index, entrant in enumerate(ranked)}
    waiting = list(filter(is_waiting, ranked))
    free = sorted((each for each in waiting if each.free_at <= now), key=lambda each: each.free_at)
    games = len({each.game_id for each in ranked if each.game_id})
    more_soon = len(free) < len(waiting) or games >= _MANY_GAMES
    tables = []
    for first in list(free):
        if first not in free or len(free) < 2:
            continue
        waited_s = now - max(first.free_at, tournament.starts_at)
        size = _size(tournament.table_size, len(free), more_soon=more_soon)
        table = _nearest(first, free, size, place)
        reach = max(2 * tournament.table_size, len(ranked) * waited_s / _PATIENCE_S)
        good = len(table) == size and all(
            abs(place[each.number] - place[first.number]) <= reach and not _has_met(each, table)
            for each in table
        )
        if good or waited_s >= _PATIENCE_S or not (games or more_soon):
            tables.append(table)
            free = [each for each in free if each not in table]
    return tables


def _size(wanted: int, free: int, *, more_soon: bool) -> int:
    """Return the wanted table size, or one more or fewer if somebody would otherwise be left alone."""
    if free == wanted + 1 and not more_soon:
        return wanted + 1 if wanted + 1 in TABLE_SIZES else wanted - 1
    return wanted


def _nearest(first: Entrant, free: Sequence[Entrant], size: int, place: dict[int, int]) -> list[Entrant]:
    table, others = [first], [each for each in free if each is not first]
    while others and len(table) < size:
        table.append(
            min(others, key=lambda e: (_has_met(e, table), abs(place[e.number] - place[first.number])))
        )
        others.remove(table[-1])
    return table


def _has_met(entrant: Entrant, table: Sequence[Entrant]) -> bool:
    met = entrant.met.split()
    return any(str(other.number) in met or str(entrant.number) in other.met.split() for other in table)
