"""A table's clock, as a value. It is never stored, so after a restart every clock starts afresh."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Final

from durak_bot.engine import View
from durak_bot.tables.table import Status, Table

COMPUTER_PAUSE_S: Final = 1.0
# Even at the slow pace, nobody is pinged about a table that he is tapping on.
_OWN_MOVE_GRACE_S: Final = 60.0
# Discord drops a connection a few times a day, so a day's clock must not start afresh each time.
_MOST_MADE_GOOD_S: Final = 300.0


class Alarm(Enum):
    IDLE = auto()
    COMPUTER = auto()
    PING = auto()
    TIMEOUT = auto()
    DESERTED = auto()


@dataclass(frozen=True, slots=True)
class Turn:
    started_at: float
    moved_at: float
    pinged: frozenset[int] = frozenset()
    deserted_at: float | None = None


def allowance_s(table: Table, public: View | None) -> float:
    if public is None:
        return table.pace.lobby_s
    return table.pace.throw_in_s if public.bout.answered else table.pace.turn_s


def next_turn(turn: Turn, table: Table, before: View | None, after: View | None, now: float) -> Turn:
    if not table.open or before is None or after is None:
        turn = Turn(now, now)
    elif moves := after.moves[len(before.moves) :]:
        # One pass among several leaves the others' time running. Anything else gives someone a new decision.
        same_wait = (
            all(move.kind == "pass" for move in moves)
            and after.bout.number == before.bout.number
            and set(after.waiting_for) <= set(before.waiting_for)
        )
        pinged = turn.pinged.intersection(after.waiting_for) - {move.seat for move in moves}
        turn = Turn(turn.started_at if same_wait else now, now, pinged, turn.deserted_at)
    anyone = any(seat.present for seat in table.seats)
    pinged = frozenset(number for number in turn.pinged if table.seats[number].present)
    return replace(turn, pinged=pinged, deserted_at=None if anyone else turn.deserted_at or now)


def extend_after_outage(turn: Turn, table: Table, public: View | None, failed_at: float) -> Turn:
    """The turn with its full time left, or five minutes of it, from the last moment that we failed it."""

    def put_off(began: float, length_s: float) -> float:
        return max(began, failed_at - max(length_s - _MOST_MADE_GOOD_S, 0))

    return replace(
        turn,
        started_at=put_off(turn.started_at, allowance_s(table, public)),
        deserted_at=turn.deserted_at and put_off(turn.deserted_at, table.pace.turn_s),
    )


def to_ping(table: Table, public: View, turn: Turn) -> frozenset[int]:
    if public.bout.answered and table.options.pace != "slow":
        return frozenset()
    return frozenset(n for n in public.waiting_for if table.seats[n].present) - turn.pinged


def computer_to_move(table: Table, public: View) -> int | None:
    return next((number for number in public.waiting_for if not table.seats[number].present), None)


def next_alarm(table: Table, public: View | None, turn: Turn) -> tuple[float, Alarm] | None:
    """What the table will do by itself unless somebody acts first, and when."""
    if table.status is Status.LOBBY:
        return turn.started_at + table.pace.lobby_s, Alarm.IDLE
    if not table.open or public is None:
        return None
    allowance = allowance_s(table, public)
    alarms = []
    if computer_to_move(table, public) is not None:
        alarms.append((turn.moved_at + COMPUTER_PAUSE_S, Alarm.COMPUTER))
    if any(table.seats[number].present for number in public.waiting_for):
        alarms.append((turn.started_at + allowance, Alarm.TIMEOUT))
    if seats := to_ping(table, public, turn):
        delay_s = allowance / 3
        if table.options.pace == "slow":
            last = next((move for move in reversed(public.moves) if move.kind != "pass"), None)
            delay_s = _OWN_MOVE_GRACE_S if last and seats == {last.seat} else 0
        alarms.append((turn.started_at + delay_s, Alarm.PING))
    if turn.deserted_at is not None:
        # The last to drift off gets one more turn's time to come back.
        alarms.append((turn.deserted_at + table.pace.turn_s, Alarm.DESERTED))
    return min(alarms, key=lambda alarm: alarm[0])
