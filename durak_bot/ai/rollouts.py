"""Playing sampled deals to the end with the simple player's moves."""

from __future__ import annotations

from typing import Final

from durak_bot.ai.bits import PLAIN, beaters, can_beat_all, highest, lowest
from durak_bot.ai.fast_rules import advance, is_decided, mover, score, showable, transfer_room
from durak_bot.ai.position import (
    ATTACK,
    ATTACKS,
    BEAT,
    DEFENDER,
    DISCARDS,
    HANDS,
    MATCHING,
    PACK,
    PASS,
    SEATS,
    SEEN,
    SHOW,
    STOCK,
    STOCK_SIZE,
    TABLE,
    TAKE,
    TAKING,
    TARGET,
    TRANSFER,
    TRUMPABLE,
    UNBEATEN,
    Position,
)

# Lehmer's generator fits in 64 bits, so it gives the same deals compiled or not.
MODULUS: Final = 2**31 - 1
_MULTIPLIER: Final = 48271
_LONGEST_ROLLOUT: Final = 1000


def greedy_move(p: Position, seat: int) -> int:
    """Return the move that `simple_move` would make, but on a flat position."""
    hand = p[HANDS + seat]
    matching = hand & p[MATCHING]
    if seat != p[DEFENDER]:
        if not p[ATTACKS]:
            return ATTACK + lowest(hand)
        keeps_trumps = p[STOCK_SIZE] and (p[TAKING] or not p[UNBEATEN])
        return ATTACK + lowest(matching) if matching & PLAIN or (matching and not keeps_trumps) else PASS
    transfers = matching if transfer_room(p) > 0 else 0
    if transfers & PLAIN:
        return TRANSFER + lowest(transfers)
    if showable(p):
        return SHOW + highest(matching)
    if can_beat_all(hand, p[UNBEATEN], p[TRUMPABLE]):
        target = highest(p[UNBEATEN])
        return BEAT + target * TARGET + lowest(hand & beaters(target, p[TRUMPABLE]))
    return TRANSFER + lowest(transfers) if transfers else TAKE


def shuffle_unseen(p: Position, seat: int, cards: list[int], chance: int) -> int:
    """Redeal the cards that the seat has not seen, and return the next `chance`. `cards` is scratch space."""
    unseen = p[PACK] & ~(p[HANDS + seat] | p[SEEN] | p[TABLE] | p[DISCARDS])
    count = 0
    while unseen:
        chance = chance * _MULTIPLIER % MODULUS
        place = chance * (count + 1) >> 31
        cards[count] = cards[place]
        cards[place] = lowest(unseen)
        unseen &= unseen - 1
        count += 1
    for other in range(p[SEATS]):
        if other != seat:
            hidden = (p[HANDS + other] & ~p[SEEN]).bit_count()
            p[HANDS + other] &= p[SEEN]
            for _ in range(hidden):
                count -= 1
                p[HANDS + other] |= 1 << cards[count]
    for place in range(count):
        p[STOCK + p[STOCK_SIZE] - 1 - place] = cards[place]
    return chance


def rollout_score(start: Position, seat: int, move: int, deals: int, chance: int) -> float:
    """Return the seat's total score after `move`, over `deals` sampled deals.

    `chance` is a seed from 1 to MODULUS - 1. The same seed gives the same deals.
    """
    total = 0.0
    cards = start.copy()
    for _ in range(deals):
        p = start.copy()
        chance = shuffle_unseen(p, seat, cards, chance)
        advance(p, seat, move)
        total += _play_out(p, seat)
    return total


def _play_out(p: Position, seat: int) -> float:
    for _ in range(_LONGEST_ROLLOUT):
        if is_decided(p, seat):
            return score(p, seat)
        turn = mover(p)
        advance(p, turn, greedy_move(p, turn))
    return 0.5
