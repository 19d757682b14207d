"""A challenge: a lobby for two that deals when the other person accepts, and the limits on sending one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from durak_bot.refused import Refused
from durak_bot.storage import refusals
from durak_bot.storage.database import Database, Transaction
from durak_bot.storage.refusals import ChallengeRow
from durak_bot.tables import counting, lobby, ready
from durak_bot.tables.kinds import Challenge, Hosted
from durak_bot.tables.table import Seat, Status, Table
from durak_bot.values import replace

KEPT_S: Final = 86_400
"""How long a declined challenge stops its sender from challenging that person again."""
# These two durations are in the units of Discord's ids, which count milliseconds above 22 low bits.
_HOUR: Final = 3_600_000 << 22
_DECLINE_LASTS: Final = KEPT_S * 1000 << 22
_MOST_AN_HOUR: Final = 3


def challenge(table: Table, player: int) -> Table:
    """Turn a new lobby into its host's challenge to `player`."""
    return replace(
        table,
        owner=Challenge(table.seats[0].player, player),
        options=table.options.changed("teams", "false"),
        setup=replace(table.setup, seats=2, invite_only=True),
    )


def _require_challenged(table: Table, player: int) -> None:
    table.require_open()
    if not (isinstance(table.owner, Challenge) and player == table.owner.challenged):
        raise (
            Refused("refused-own-challenge")
            if player == table.host
            else lobby.NoSeat("refused-not-challenged")
        )


def accept(table: Table, seat: Seat, now: float) -> Table:
    if table.open and not isinstance(table.owner, Challenge) and table.seat_of(seat.player) is not None:
        return table
    _require_challenged(table, seat.player)
    host = table.seats[0].player
    table = replace(table, owner=Hosted(host), seats=(*table.seats, seat))
    return ready.deal(replace(table, series=lobby.closed_series(table, host)), seat.last_click, now)


def decline(table: Table, seat: Seat) -> Table:
    """Decline the challenge, or withdraw it if the seat is the challenger's."""
    lobby.require_lobby(table)
    if not isinstance(table.owner, Challenge) and table.seat_of(seat.player) is not None:
        # The challenge was accepted, and the table is waiting for a "Ready".
        return lobby.leave(table, seat.player)
    if seat.player != table.host:
        _require_challenged(table, seat.player)
    return counting.stop(table, seat)


def ending(table: Table, challenge: Challenge) -> str:
    """Return the state of a challenge that was not accepted. The names returned are stored."""
    if table.open:
        return "open"
    if any(seat.player == challenge.challenged for seat in table.closing.stopped_by):
        return "declined"
    return "lapsed" if table.status is Status.IDLE else "withdrawn"


def _row(table: Table) -> ChallengeRow:
    challenge = table.owner
    assert isinstance(challenge, Challenge)
    return ChallengeRow(table.id, challenge.challenger, challenge.challenged, ending(table, challenge))


async def note_closed(tx: Transaction, table: Table) -> None:
    """Store a closed table's unaccepted challenge, or forget those among people who have now played."""
    if isinstance(table.owner, Challenge):
        await refusals.add_challenge(tx, _row(table))
    elif table.game and isinstance(table.owner, Hosted):
        await refusals.forget_challenges_among(tx, [seat.player for seat in table.seats if not seat.computer])


async def check_limits(db: Database, table: Table, open_tables: Iterable[Table]) -> None:
    """Refuse a new challenge if too many were sent or received, or if its target declined one lately.

    Only challenges that were not accepted count, on any server, so friends are never held back.
    """
    new = _row(table)
    earlier = [_row(each) for each in open_tables if isinstance(each.owner, Challenge)]
    earlier += await refusals.challenges(db, new.challenger_id, new.challenged_id, new.id - _DECLINE_LASTS)
    earlier = list({each.id: each for each in earlier}.values())
    recent = [each for each in earlier if each.id + _HOUR > new.id]
    pair = new.challenger_id, new.challenged_id
    if any(each[1:] == (*pair, "declined") for each in earlier):
        raise Refused("refused-challenge-declined")
    if any(each[1:3] == pair and each.ending != "withdrawn" for each in recent):
        raise Refused("refused-challenge-again")
    if sum(each.challenger_id == new.challenger_id for each in recent) >= _MOST_AN_HOUR:
        raise Refused("refused-challenges-sent", most=_MOST_AN_HOUR)
    # Senders are counted, and not challenges, so that one sender cannot use up the others' share.
    others = {each.challenger_id for each in recent if each.challenged_id == new.challenged_id}
    if len(others - {new.challenger_id}) >= _MOST_AN_HOUR:
        raise Refused("refused-challenges-received")
