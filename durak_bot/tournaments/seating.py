"""Who sits down with whom."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from durak_bot.storage.tournaments import Entrant
from durak_bot.tournaments.tournament import TABLE_SIZES, Tournament

_CALLING_S: Final = 120.0
_MOST_IN_A_PING: Final = 100  # as many as Discord lets one message notify
_SILENT_S: Final = 300.0
"""Whoever has not been heard for longer may have gone, and is not dealt in."""
_PATIENCE_S: Final = 12.0
"""After so long, any opponent and any table size will do."""
# With so many in play, one of them ends within seconds.
_MANY_GAMES: Final = 12


def is_waiting(entrant: Entrant) -> bool:
    return entrant.state == "active" and not entrant.game_id


def is_silent(entrant: Entrant, now: float) -> bool:
    return now - entrant.heard_at > _SILENT_S


def calls(ranked: Sequence[Entrant], now: float) -> dict[int, list[int]]:
    """Who is being asked to show that they are there. Those with one key share a ping."""
    found: dict[int, list[int]] = {}
    for each in ranked:
        if each.state == "called" and now < each.free_at + _CALLING_S:
            found.setdefault(int(each.free_at) * 10 + each.number // _MOST_IN_A_PING, []).append(each.user_id)
    return found


def new_tables(tournament: Tournament, ranked: Sequence[Entrant], now: float) -> list[list[Entrant]]:
    """The longest wait goes first. As it grows, opponents may come from further down or up the standings."""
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
    """One more or fewer than is wanted, if otherwise somebody would be left alone."""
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
