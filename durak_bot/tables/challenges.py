"""A challenge: a lobby for two that deals when the other person accepts, and the limits on sending one."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Final

from durak_bot.refused import Refused
from durak_bot.storage import games
from durak_bot.storage.database import Database
from durak_bot.tables import codec, counting, lobby, ready
from durak_bot.tables.table import Seat, Table

# In Discord's ids, which count milliseconds above their lowest 22 bits.
_HOUR: Final = 3_600_000 << 22
_AFTER_A_NO: Final = 24 * _HOUR
_MOST_AN_HOUR: Final = 3


def challenge(table: Table, player: int) -> Table:
    """Turn a new lobby into one."""
    return replace(
        table,
        challenged=player,
        options=replace(table.options, rules=replace(table.options.rules, teams=False)),
        setup=replace(table.setup, seats=2, invite_only=True),
        call_role=0,
    )


def _require_challenged(table: Table, player: int) -> None:
    table.require_open()
    if player != table.challenged:
        raise (
            Refused("refused-own-challenge")
            if player == table.host
            else lobby.NoSeat("refused-not-challenged")
        )


def accept(table: Table, seat: Seat, now: float) -> Table:
    if table.open and not table.challenged and table.seat_of(seat.player) is not None:
        return table
    _require_challenged(table, seat.player)
    return ready.deal(replace(table, challenged=0, seats=(*table.seats, seat)), seat.last_click, now)


def decline(table: Table, seat: Seat) -> Table:
    """From the challenger, it takes the challenge back."""
    lobby.require_lobby(table)
    if seat.player != table.host or not table.challenged:
        _require_challenged(table, seat.player)
    return counting.stop(table, seat)


def declined(table: Table) -> bool:
    return any(seat.player == table.challenged for seat in table.stopped_by)


async def require_welcome(db: Database, new: Table, open_tables: Iterable[Table]) -> None:
    """Only challenges that were not accepted count, on whichever server, so friends are never held back."""
    earlier = {table.id: table for table in open_tables if table.challenged}
    for player in (new.host or 0, new.challenged):
        for row in await games.closed_holding(db, player, new.id - _AFTER_A_NO, codec.CHALLENGE_MARK):
            with suppress(codec.Damaged, codec.FromLaterRelease):
                earlier[row.id] = codec.decode_table(row)
    for table in earlier.values():
        until = table.id + (_AFTER_A_NO if declined(table) else _HOUR)
        if (table.host, table.challenged) == (new.host, new.challenged) and until > new.id:
            raise Refused("refused-challenge-declined" if declined(table) else "refused-challenge-again")
    recent = [table for table in earlier.values() if table.id + _HOUR > new.id]
    if sum(table.host == new.host for table in recent) >= _MOST_AN_HOUR:
        raise Refused("refused-challenges-sent", most=_MOST_AN_HOUR)
    if sum(table.challenged == new.challenged for table in recent) >= _MOST_AN_HOUR:
        raise Refused("refused-challenges-received")
