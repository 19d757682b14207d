"""What can happen at a table after the deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from durak_bot.ai.simple import simple_move
from durak_bot.engine import Card, IllegalMove, Move, Reason, View
from durak_bot.engine.moves import Kind
from durak_bot.refused import Refused
from durak_bot.tables import forced
from durak_bot.tables.table import Notice, NoticeKind, Seat, Status, Table, close

LAPSES_TO_GO: Final = 2


def require_player(table: Table, player: int) -> int:
    number = table.require_seat(player)
    if table.seats[number].left:
        raise Refused("refused-left")
    return number


def attend(table: Table, player: int) -> Table:
    """Any tap shows that a player is there, and takes the seat back from the computer."""
    number = table.seat_of(player)
    if not table.open or number is None:
        return table
    seat = table.seats[number]
    if seat.left or not (seat.lapses or seat.unseen):
        return table
    back = table.with_seat(number, lapses=0, silent_since=None, gone_since=None, last_bout=None, unseen=False)
    return replace(back, last_tap=table.version)


def note_hint(table: Table, player: int) -> Table:
    return table.with_seat(table.require_seat(player), hinted=True)


def _view_at(table: Table, player: int, bout: int) -> View:
    view = table.require_game().view(require_player(table, player))
    if bout != view.bout.number:
        raise Refused("refused-old-bout")
    return view


def tap(
    table: Table,
    player: int,
    bout: int,
    kind: Kind,
    card: Card | None = None,
    target: Card | None = None,
    cards_seen: int | None = None,
    *,
    slipped: bool = False,
) -> Table:
    """A person's move, made on what the hand showed: that bout and, for a pass, that many cards."""
    view = _view_at(table, player, bout)
    made = Move(table.require_seat(player), kind, card, target)
    if cards_seen not in (None, len(view.bout.cards)):
        raise Refused("refused-new-cards")
    return _tapped(table, view, [made], slipped=slipped)


def tap_several(
    table: Table, player: int, bout: int, cards: Sequence[Card], *, slipped: bool = False
) -> Table:
    """Attack with all these cards of one rank, or with none, so that nobody can act in between."""
    view, number = _view_at(table, player, bout), table.require_seat(player)
    if len({card.rank for card in cards}) != 1:
        raise Refused("refused-unknown-button")
    if len(view.bout.attacks) + len(cards) > view.bout.limit:
        raise IllegalMove(Move(number, "attack", cards[-1]), Reason.LIMIT)
    return _tapped(table, view, [Move(number, "attack", card) for card in cards], slipped=slipped)


def _tapped(table: Table, view: View, moves: Sequence[Move], *, slipped: bool) -> Table:
    if slipped and moves[0] in view.legal_moves:
        raise Refused("refused-slip")
    number = moves[0].seat
    table = attend(table, table.seats[number].player)
    if table.seats[number].timeouts:
        table = table.with_seat(number, timeouts=0)
    return _play(replace(table, last_tap=table.version), *moves)


def pick(table: Table, player: int, bout: int, card: Card | None) -> Table:
    """Ask for a card's meanings. That changes nothing, but one that has none is refused with the reason."""
    view, number = _view_at(table, player, bout), table.require_seat(player)
    if all(move.card is not card for move in view.legal_moves):
        target = next(iter(view.bout.unbeaten or view.bout.attacks), card)
        obvious = (
            Move(number, "beat", card, target)
            if number == view.bout.defender
            else Move(number, "attack", card)
        )
        table.require_game().play(obvious)
    return table


def move(table: Table, *made: Move) -> Table:
    """Moves of one seat that no person chose."""
    return _play(_automatic(table, made, len(table.require_game().moves)), *made)


def _automatic(table: Table, moves: Sequence[Move], first: int) -> Table:
    if table.seats[moves[0].seat].computer:
        return table
    return replace(table, automatic=(*table.automatic, *range(first, first + len(moves))))


def _play(table: Table, *moves: Move) -> Table:
    game = table.require_game()
    for made in moves:
        game = game.play(made)
    while table.options.quick_pass and (passing := forced.quick_pass(game)):
        game = game.play(passing)
    # Somebody who is away loses when the game ends, so it is not hurried while a winner could still return.
    away = {number for number, seat in enumerate(table.seats) if seat.gone_since and not seat.left}
    while (last := forced.losers_move(game)) and away <= {last.seat}:
        table, game = _automatic(table, [last], len(game.moves)), game.play(last)
    table = replace(table, game=game)
    return table if game.durak is None else finish(table)


def time_out(table: Table) -> Table:
    """Play for the people who are being waited for: the lowest lead, a take or a pass."""
    before, late = table.require_game().view(), []
    for number in before.waiting_for:
        if not table.open or not table.seats[number].present:
            continue
        view = table.require_game().view(number)
        if view.bout.number != before.bout.number or number not in view.waiting_for:
            continue
        late.append(number)
        table = table.with_seat(number, timeouts=table.seats[number].timeouts + 1)
        if view.bout.answered:
            table = move(table, Move(number, "pass"))
        else:
            default = Move(number, "take") if view.bout.attacks else simple_move(view)
            table = move(_lapse(table, number), default)
    if not late:
        return table
    return _with_notice(table, "timeout" if table.seats[late[0]].present else "away", late)


def _with_notice(table: Table, kind: NoticeKind, seats: Sequence[int]) -> Table:
    assert table.game
    return replace(table, notice=Notice(kind, tuple(seats), len(table.game.moves)))


def _lapse(table: Table, number: int) -> Table:
    seat = table.seats[number]
    return table.with_seat(
        number,
        lapses=seat.lapses + 1,
        silent_since=seat.silent_since or table.version,
        last_bout=_last_bout(table, number),
        gone_since=table.version if seat.lapses + 1 >= LAPSES_TO_GO else None,
    )


def _last_bout(table: Table, number: int) -> int:
    earlier = table.seats[number].last_bout
    return table.require_game().view().bout.number if earlier is None else earlier


def ask_leave(table: Table, player: int) -> Table:
    """It changes nothing, but refuses somebody who has nothing to leave."""
    if require_player(table, player) not in table.require_game().view().in_game:
        raise Refused("refused-already-out")
    return table


def leave(table: Table, player: int) -> Table:
    number = ask_leave(table, player).require_seat(player)
    gone_since = table.seats[number].gone_since or table.version
    table = table.with_seat(
        number, left=True, gone_since=gone_since, last_bout=_last_bout(table, number), unseen=False
    )
    table = _with_notice(table, "left", [number])
    return finish(table) if all(seat.left or seat.computer for seat in table.seats) else table


def may_claim(table: Table, number: int) -> bool:
    """Whether all the other people have left for good, so that the durak is settled.

    In teams it never is, since the seat's own team can still lose.
    """
    if table.rules.teams:
        return False

    def gone(seat: Seat) -> bool:
        # In a tournament, playing the stand-in would cost the others their next game.
        return seat.forfeited if table.tournament else seat.left

    others = [seat for n, seat in enumerate(table.seats) if n != number and not seat.computer]
    return bool(others) and all(map(gone, others)) and not table.seats[number].left


def claim(table: Table, player: int) -> Table:
    table.require_game()
    if not may_claim(table, require_player(table, player)):
        raise Refused("refused-claim")
    return finish(attend(table, player))


def finish(table: Table) -> Table:
    """Close a game that is played out, or that no person is playing any more."""
    people = [seat for seat in table.seats if not seat.computer]
    # When all fall silent at once, an outage is likelier than a forfeit. Alone, it is walking away.
    together = len(people) > 1 and all(
        not (seat.present or seat.left) and (seat.silent_since or 0) > table.last_tap for seat in people
    )
    return close(table, Status.DESERTED if together else Status.FINISHED)


def stop_votes(table: Table, now: float) -> tuple[tuple[Seat, ...], int]:
    """Who is asking to stop, and how many it takes."""
    present = [seat for seat in table.seats if seat.present]
    return tuple(seat for seat in present if seat.wants_stop_until > now), len(present) // 2 + 1


def ask_stop(table: Table, player: int, now: float) -> Table:
    table.require_open()
    if table.seat_of(player) is None:
        raise Refused("refused-stop")
    number = require_player(table, player)
    # A vote runs out, or one cast early could be used to void a game that is going badly.
    table = attend(table, player).with_seat(number, wants_stop_until=now + 2 * table.pace.turn_s)
    votes, needed = stop_votes(table, now)
    return table if len(votes) < needed else stop(table, *votes)


def moderator_stop(table: Table, by: Seat, now: float) -> Table:
    """At a rated game of their own, a moderator has a vote like any player."""
    table.require_open()
    number = table.seat_of(by.player)
    if number is not None and table.game and table.rated and not table.seats[number].left:
        return ask_stop(table, by.player, now)
    return stop(table, by)


def stop(table: Table, *by: Seat) -> Table:
    """The others can be done with a game from which somebody has gone, but that loss stands."""
    table.require_open()
    closed = finish(table) if any(seat.forfeited for seat in table.seats) else close(table, Status.STOPPED)
    return replace(closed, stopped_by=tuple(Seat(s.player, s.name) for s in by))
