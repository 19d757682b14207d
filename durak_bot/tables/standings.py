"""How a finished game ranks its seats, and what a rematch inherits from it."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from durak_bot.engine import View
from durak_bot.refused import Refused
from durak_bot.tables import lobby
from durak_bot.tables.table import Series, Status, Table


class Standing(NamedTuple):
    seat: int
    place: int
    durak: bool
    epaulettes_worn: int
    epaulettes_given: int
    beaten: bool = False
    """This seat lost by the cards, whoever left."""


def standings(table: Table, public: View) -> list[Standing]:
    """Best first. Those who are gone rank below all who stayed, and the first to go is the durak."""
    numbers = range(len(table.seats))
    beaten = public.outcome.durak if public.outcome else ()
    gone = {n: seat.gone_since or 0 for n, seat in enumerate(table.seats) if seat.forfeited}
    duraks = set(beaten) if table.rules.teams or not gone else set()
    if gone:
        duraks.add(min(gone, key=gone.__getitem__))

    def merit(number: int) -> tuple[int, int, int]:
        if number in gone:
            return 1, -gone[number], 0
        went_out = next((rank for rank, group in enumerate(public.out) if number in group), len(public.out))
        return 0, number in beaten, 0 if table.rules.teams else went_out

    worn: Counter[int] = Counter()
    given: Counter[int] = Counter()
    if public.outcome and public.last_bout and public.last_bout.defender in duraks:
        cards = public.outcome.epaulettes
        worn[public.last_bout.defender] = len(cards)
        given.update({move.card: move.seat for move in public.last_bout.moves}[card] for card in cards)
    return [
        Standing(
            n,
            1 + sum(merit(other) < merit(n) for other in numbers),
            n in duraks,
            worn[n],
            given[n],
            n in beaten,
        )
        for n in sorted(numbers, key=merit)
    ]


def series_after(table: Table, public: View) -> Series:
    duraks = [standing.seat for standing in standings(table, public) if standing.durak]
    losses = Counter(dict(table.series.losses))
    losses.update(table.seats[number].player for number in duraks if not table.seats[number].unseen)
    # Of a losing team, the one who was left holding cards deals.
    dealer = max(reversed(duraks), key=lambda n: public.counts[n] > 0, default=table.dealer)
    return replace(
        table.series,
        first=table.series.first or table.id,
        games=table.series.games + 1,
        losses=tuple(losses.items()),
        seating=tuple((seat.player, seat.team) for seat in table.seats),
        dealer=table.seats[dealer].player,
    )


def rematch(finished: Table, latest: Table, new: Table) -> Table:
    """A new lobby, made over with the finished game's options and computers.

    `latest` is the last table of the series, which knows of removals even if it was never dealt.
    """
    if finished.status is not Status.FINISHED or finished.game is None or finished.tournament:
        raise Refused("refused-no-result")
    series = series_after(finished, finished.game.view())
    series = replace(series, invited=latest.series.invited, removed=latest.series.removed)
    table = replace(
        new,
        options=finished.options,
        setup=finished.setup,
        seats=tuple(seat for seat in finished.seats if seat.computer),
        series=series,
        old_rules=series.house_rules != new.series.house_rules and finished.options != new.options,
    )
    return lobby.join(table, new.seats[0])
