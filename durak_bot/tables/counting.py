"""How a game ends, and how it counts for each seat. Only this module decides: see docs/playing.md."""

from __future__ import annotations

from collections import Counter
from enum import StrEnum
from typing import Final, NamedTuple

from durak_bot.engine import View
from durak_bot.tables.table import Closing, Seat, Status, Table
from durak_bot.values import replace

FIRST_BOUTS: Final = 3


class Counts(StrEnum):
    """How a game counts for one seat. Summaries store these values."""

    RATED = "rated"
    UNRATED = "unrated"
    VOID = "void"


class Standing(NamedTuple):
    seat: int
    place: int
    durak: bool
    gone: bool
    counts: Counts
    epaulettes_worn: int
    epaulettes_given: int
    beaten: bool
    """This seat, or its team, lost by the cards."""


def standings(table: Table, public: View) -> list[Standing]:
    """Return a finished game's standings, best first. Those who are gone rank below all who stayed."""
    seats, teams = table.seats, table.rules.teams
    beaten = public.outcome.durak if public.outcome else ()
    duraks = {number for number, seat in enumerate(seats) if seat.gone}
    if not table.closing.cut_short and (teams or not duraks):
        duraks.update(beaten)

    def merit(number: int) -> tuple[int, int, int]:
        if gone_since := seats[number].gone_since:
            return 1, -gone_since, 0
        went_out = next((rank for rank, group in enumerate(public.out) if number in group), len(public.out))
        return 0, number in beaten, 0 if teams else went_out

    worn: Counter[int] = Counter()
    given: Counter[int] = Counter()
    if public.outcome and public.last_bout and public.last_bout.defender in duraks:
        cards = public.outcome.epaulettes
        worn[public.last_bout.defender] = len(cards)
        given.update({move.card: move.seat for move in public.last_bout.moves}[card] for card in cards)
    return [
        Standing(
            seat=n,
            place=1 + sum(merit(other) < merit(n) for other in range(len(seats))),
            durak=n in duraks,
            gone=seats[n].gone,
            counts=_counts(table, seats[n]),
            epaulettes_worn=worn[n],
            epaulettes_given=given[n],
            beaten=n in beaten,
        )
        for n in sorted(range(len(seats)), key=merit)
    ]


def _counts(table: Table, seat: Seat) -> Counts:
    if table.closing.cut_short and not seat.gone:
        return Counts.VOID
    if table.practice or (left_early(table) and not seat.gone):
        return Counts.UNRATED
    return Counts.RATED


def left_early(table: Table) -> list[int]:
    """Return the seats that left in the first bouts, which makes a rated game unrated for those who stay.

    Being away does not count, or an absent player could decide for everybody by coming back or not.
    """
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.left and 0 < (seat.left_in_bout or 0) <= FIRST_BOUTS and not table.practice
    ]


def finish(table: Table) -> Table:
    """Close a game that is played out, is claimed, or has no person left to play it."""
    if _silent_together(table):
        return cut_short(table, Status.DESERTED)
    return replace(table, status=Status.FINISHED)


def cut_short(table: Table, why: Status) -> Table:
    """Close a table so that it is void for those who stayed. The loss of whoever is gone stands."""
    if not table.open:
        return table
    for number in _silent_together(table):
        table = table.with_seat(number, gone_since=None)
    if any(seat.gone for seat in table.seats):
        return replace(table, status=Status.FINISHED, closing=Closing(cut_short=why))
    return replace(table, status=why)


def _silent_together(table: Table) -> list[int]:
    """Return the last people's seats if two or more fell silent at once, which is taken for an outage."""
    silent = [
        number
        for number, seat in enumerate(table.seats)
        if not seat.left and (seat.silent_since or 0) > table.last_tap
    ]
    # The clock may have played somebody's last card before the stand-in was due.
    nobody_heard = all(number in silent for number, seat in enumerate(table.seats) if seat.present)
    return silent if len(silent) > 1 and nobody_heard and any(table.seats[n].gone for n in silent) else []


def may_claim(table: Table, number: int) -> bool:
    """Return whether the seat may end the game now, because all the other people have left.

    Playing on could then change nothing for the seat. In teams it always could, so nobody may claim.
    """
    others = [seat for n, seat in enumerate(table.seats) if n != number and not seat.computer]
    # A tournament does not wait for those who are away, since that would cost the others their next game.
    settled = all(seat.gone if table.tournament_id else seat.left for seat in others)
    return bool(others) and settled and not (table.rules.teams or table.seats[number].left)


def stop_votes(table: Table, now: float) -> tuple[tuple[Seat, ...], int]:
    """Return the seats that are voting to stop, and the votes needed: one from everybody who is present."""
    present = [seat for seat in table.seats if seat.present]
    return tuple(seat for seat in present if seat.wants_stop_until > now), len(present)


def vote_to_stop(table: Table, number: int, now: float) -> Table:
    # A vote runs out, or one cast early could be used to void a game that is going badly.
    table = table.with_seat(number, wants_stop_until=now + 2 * table.pace.turn_s)
    votes, needed = stop_votes(table, now)
    return table if len(votes) < needed else stop(table, *votes)


def stop(table: Table, *by: Seat) -> Table:
    table.require_open()
    table, stopped_by = cut_short(table, Status.STOPPED), tuple(Seat(seat.player, seat.name) for seat in by)
    return replace(table, closing=replace(table.closing, stopped_by=stopped_by))
