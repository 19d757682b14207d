"""The engine's rules on a flat position, changed in place and unchecked. Tests hold them to the engine.

Winding up a bout is a step of its own, so that a move can be valued before anybody has drawn.
The draw by sixty takes is left to the caller.
"""

from __future__ import annotations

from typing import Final

from durak_bot.ai.bits import LOWEST_TRUMP, beaters, can_beat_all, highest, lowest, of_rank, rank_of
from durak_bot.ai.position import (
    ATTACK,
    ATTACKER,
    ATTACKER_ONLY,
    ATTACKS,
    BEAT,
    BY_SHOWING,
    CARD_PART,
    DEFENDER,
    DISCARDS,
    DRAWS,
    FIVE_FIRST,
    HANDS,
    HOLDING,
    IN_GAME,
    KIND_PART,
    LATEST,
    LEADER,
    LEAVE_GIVEN,
    LIMIT,
    LOSERS,
    MATCHING,
    NEIGHBOURS,
    PASS,
    PASSED,
    PILE_ON,
    REFUSED,
    RUNNING,
    SEATS,
    SEEN,
    SHOW,
    SHOWN,
    STOCK,
    STOCK_SIZE,
    TABLE,
    TAKE,
    TAKING,
    TARGET,
    TEAMS,
    THROWERS,
    TOGETHER,
    TRANSFER,
    TRANSFERS,
    TRUMPABLE,
    UNBEATEN,
    WHO_THROWS,
    Position,
)
from durak_bot.engine.rules import HAND_SIZE

NOBODY: Final = -1
MOST_MOVES: Final = 64
_EVEN_SEATS: Final = 0b01010101


def left_of(seat: int, seats: int) -> int:
    later = seats & -(2 << seat)
    return lowest(later if later else seats)


def team_of(seat: int) -> int:
    return _EVEN_SEATS << (seat & 1)


def attack_limit(p: Position, defender: int) -> int:
    most = HAND_SIZE - 1 if p[FIVE_FIRST] and not p[DISCARDS] else HAND_SIZE
    return min(most, p[HANDS + defender].bit_count())


def next_defender(p: Position) -> int:
    if p[TEAMS]:
        return left_of(p[ATTACKER], p[IN_GAME] & team_of(p[ATTACKER]))
    return left_of(p[DEFENDER], p[IN_GAME])


def set_roles(p: Position, attacker: int, defender: int) -> None:
    p[ATTACKER], p[DEFENDER], p[LIMIT] = attacker, defender, attack_limit(p, defender)
    if p[WHO_THROWS] == ATTACKER_ONLY:
        p[THROWERS] = 1 << attacker
    elif p[WHO_THROWS] == NEIGHBOURS:
        p[THROWERS] = 1 << attacker | 1 << left_of(defender, p[IN_GAME])
    else:
        p[THROWERS] = p[IN_GAME] & (team_of(attacker) if p[TEAMS] else ~(1 << defender))


def adders(p: Position) -> int:
    """Return the set of seats that are free to play an attack card."""
    attacker = 1 << p[ATTACKER]
    if not p[ATTACKS]:
        return attacker
    if p[ATTACKS] >= p[LIMIT] or (p[TAKING] and not p[PILE_ON]):
        return 0
    seats = p[THROWERS] & p[HOLDING] & ~p[PASSED]
    return seats if p[TOGETHER] or p[LEAVE_GIVEN] or not p[HOLDING] & attacker else seats & attacker


def mover(p: Position) -> int:
    """Return the seat that the bout waits for, or NOBODY if the bout is over.

    Among several throwers, the main attacker comes first, and then the others clockwise.
    """
    if p[UNBEATEN] and not p[TAKING]:
        return p[DEFENDER]
    seats = adders(p)
    if seats >> p[ATTACKER] & 1:
        return p[ATTACKER]
    return left_of(p[ATTACKER], seats) if seats else NOBODY


def transfer_room(p: Position) -> int:
    """Return how many cards a transfer may add. The number is negative if even showing is ruled out."""
    if not p[TRANSFERS] or p[TABLE] != p[UNBEATEN]:
        return -1
    return attack_limit(p, next_defender(p)) - p[ATTACKS]


def showable(p: Position) -> int:
    """Return the trump that the defender may show, as a set."""
    if p[TRANSFERS] != BY_SHOWING or transfer_room(p) < 0:
        return 0
    return p[HANDS + p[DEFENDER]] & p[MATCHING] & ~p[SHOWN] & -(1 << LOWEST_TRUMP)


def sensible_moves(p: Position, seat: int, moves: list[int]) -> int:
    """Fill `moves` with the sensible moves of a seat that can move, and return their number.

    These are the legal moves, except that a defender covers the dearest attack first, and only with a card
    that leaves it able to beat the rest: a defence that must fail only gives ranks to pile on.
    """
    hand = p[HANDS + seat]
    if seat != p[DEFENDER]:
        count = _list(moves, 0, ATTACK, hand & p[MATCHING] if p[ATTACKS] else hand)
        return _list(moves, count, PASS, 1) if p[ATTACKS] and (p[TAKING] or not p[UNBEATEN]) else count

    count = _list(moves, 0, SHOW, showable(p))
    if transfer_room(p) > 0:
        count = _list(moves, count, TRANSFER, hand & p[MATCHING])
    target = highest(p[UNBEATEN])
    covers = hand & beaters(target, p[TRUMPABLE])
    while covers:
        cover = covers & -covers
        covers ^= cover
        if can_beat_all(hand ^ cover, p[UNBEATEN] ^ 1 << target, p[TRUMPABLE]):
            count = _list(moves, count, BEAT + target * TARGET, cover)
    return _list(moves, count, TAKE, 1)


def _list(moves: list[int], count: int, kind: int, cards: int) -> int:
    while cards:
        moves[count] = kind + lowest(cards)
        cards &= cards - 1
        count += 1
    return count


def play(p: Position, seat: int, move: int) -> None:
    kind, card = move & KIND_PART, move & CARD_PART
    if kind == PASS:
        p[PASSED] |= 1 << seat
        if seat == p[ATTACKER]:
            p[LEAVE_GIVEN] = 1
        return
    if not p[TAKING]:
        p[PASSED] = 0
    if kind == TAKE:
        p[TAKING] = 1
        p[REFUSED] |= p[LATEST]
    elif kind == SHOW:
        p[SHOWN] |= 1 << card
        p[SEEN] |= 1 << card
    else:
        p[HANDS + seat] ^= 1 << card
        if not p[HANDS + seat]:
            p[HOLDING] ^= 1 << seat
        p[TABLE] |= 1 << card
        p[REFUSED] &= ~(1 << card)
        p[MATCHING] |= of_rank(rank_of(card))
        if kind == BEAT:
            p[UNBEATEN] ^= 1 << (move - BEAT) // TARGET
        else:
            p[UNBEATEN] |= 1 << card
            p[LATEST] = 1 << card
            p[ATTACKS] += 1
    if kind in (TRANSFER, SHOW):
        set_roles(p, seat, next_defender(p))


def drawer(p: Position, turn: int) -> int:
    """Return the seat that draws at `turn`, or NOBODY if the turn is skipped.

    Turns run from 0 to `p[SEATS]`: clockwise from the leader, with the defender last.
    """
    if turn == p[SEATS]:
        return p[DEFENDER]
    seat = p[LEADER] + turn
    if seat >= p[SEATS]:
        seat -= p[SEATS]
    return seat if seat != p[DEFENDER] and p[IN_GAME] >> seat & 1 else NOBODY


def end_bout(p: Position) -> None:
    if p[TAKING]:
        p[HANDS + p[DEFENDER]] |= p[TABLE]
        p[SEEN] |= p[TABLE]
    else:
        p[DISCARDS] |= p[TABLE]
    holding = 0
    for turn in range(p[SEATS] + 1):
        seat = drawer(p, turn)
        if seat != NOBODY:
            while p[STOCK_SIZE] and p[HANDS + seat].bit_count() < HAND_SIZE:
                p[STOCK_SIZE] -= 1
                p[HANDS + seat] |= 1 << p[STOCK + p[STOCK_SIZE]]
            if p[HANDS + seat]:
                holding |= 1 << seat
    p[IN_GAME] = p[HOLDING] = holding

    loser = lowest(holding) if holding else p[DEFENDER]
    side = team_of(loser) & (1 << p[SEATS]) - 1 if p[TEAMS] else 1 << loser
    if holding & ~side:
        _next_bout(p)
    else:
        p[LOSERS] = side if holding or not p[DRAWS] else 0


def _next_bout(p: Position) -> None:
    in_game, attacker = p[IN_GAME], p[DEFENDER]
    if not p[TEAMS]:
        if p[TAKING] or not in_game >> attacker & 1:
            attacker = left_of(attacker, in_game)
        defender = left_of(attacker, in_game)
    elif p[TAKING]:
        attacker = next_defender(p)
        defender = left_of(p[DEFENDER], in_game & team_of(p[DEFENDER]))
    else:
        if not in_game >> attacker & 1:
            attacker = left_of(attacker, in_game & team_of(attacker))
        defender = next_defender(p)
    p[TABLE] = p[UNBEATEN] = p[MATCHING] = p[ATTACKS] = p[TAKING] = p[PASSED] = p[LEAVE_GIVEN] = 0
    p[LEADER] = attacker
    set_roles(p, attacker, defender)


def advance(p: Position, seat: int, move: int) -> None:
    """Play the move and, as the engine does, wind up the bout if that ends it."""
    play(p, seat, move)
    if mover(p) == NOBODY:
        end_bout(p)


def is_decided(p: Position, seat: int) -> bool:
    return p[LOSERS] != RUNNING or not (p[TEAMS] or p[IN_GAME] >> seat & 1)


def score(p: Position, seat: int) -> float:
    """Return 1 if the seat is safe, 0 if it is the durak, or a half for a draw. `is_decided` must hold."""
    if p[LOSERS] == RUNNING:
        return 1.0
    return 1.0 - (p[LOSERS] >> seat & 1) if p[LOSERS] else 0.5
