"""Points, the standings, and the titles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from durak_bot.engine import View
from durak_bot.storage.tournaments import Entrant
from durak_bot.tables.standings import standings
from durak_bot.tables.table import Status, Table

_DRAW, _ESCAPE, _FIRST_OUT = 1, 2, 3
_STREAK: Final = 2
_MEDALS: Final = 3
RESULT_S: Final = 8.0
"""How long a result stays before the next hand can replace it."""


def on_a_streak(entrant: Entrant) -> bool:
    return entrant.streak >= _STREAK


def _points(table: Table, public: View) -> dict[int, int]:
    """By seat, before any doubling. A seat whose game was no contest is left out."""
    ranked, found = standings(table, public), {}
    drawn = not any(each.durak for each in ranked)
    for each in ranked:
        if each.durak or table.seats[each.seat].forfeited:
            found[each.seat] = 0
        elif all(seat.forfeited_early for number, seat in enumerate(table.seats) if number != each.seat):
            continue  # or a second account could feed points by leaving at every deal
        elif drawn and each.place == ranked[-1].place:
            found[each.seat] = _DRAW
        else:
            first_out = len(ranked) > 2 and bool(public.out) and each.seat in public.out[0]
            found[each.seat] = _FIRST_OUT if first_out else _ESCAPE
    return found


def after_game(
    table: Table, entrants: Mapping[int, Entrant], heard: Mapping[int, float], now: float
) -> list[Entrant]:
    """Those who sat at that closed table, free again. A void game scores nothing."""
    public = table.game.view() if table.game and table.status is Status.FINISHED else None
    points = _points(table, public) if public else {}
    duraks = {each.seat for each in standings(table, public) if each.durak} if public else set()
    players, found = [entrants[seat.player] for seat in table.seats], []
    for number, (seat, entrant) in enumerate(zip(table.seats, players, strict=True)):
        won = points.get(number, 0)
        escaped = won >= _ESCAPE
        won *= 2 if escaped and on_a_streak(entrant) else 1
        gone = entrant.state == "active" and (seat.lapses or not seat.present)
        after = entrant._replace(
            game_id=0,
            last_points=won,
            state=("paused" if seat.left else "quiet") if gone else entrant.state,
            heard_at=heard.get(seat.player, table.ended_at),
            free_at=now + RESULT_S,
            met=" ".join(str(other.number) for other in players if other is not entrant),
        )
        if public:
            after = after._replace(
                points=entrant.points + won,
                games=entrant.games + 1,
                durak=entrant.durak + (number in duraks),
                streak=entrant.streak + escaped if escaped or number not in points else 0,
                scored_at=table.ended_at if won else entrant.scored_at,
            )
        found.append(after)
    return found


def ranking(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Best first, and without the banned. Whoever has not played comes last."""
    listed = (each for each in entrants if each.state != "banned")
    return sorted(listed, key=lambda e: (-e.points, not e.games, e.durak, e.scored_at, e.number))


def with_titles(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Those who get one. Of equal duraks, the greatest is the lowest in the standings."""
    ranked = ranking(entrants)
    titled = {e.user_id: e._replace(medal=n) for n, e in enumerate(ranked[:_MEDALS], 1) if e.points}
    greatest = max(reversed(ranked), key=lambda each: each.durak, default=None)
    if greatest and greatest.durak:
        titled[greatest.user_id] = titled.get(greatest.user_id, greatest)._replace(greatest_durak=1)
    return list(titled.values())
