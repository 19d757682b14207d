"""Cards as numbers from 0 to 51, cheapest first, and sets of cards or seats as the bits of an int.

The three plain suits are interleaved by rank and the trumps follow, so a set's lowest bit is its cheapest
card. Ranks here run from 0 (the two) to 12 (the ace).
"""

from __future__ import annotations

from typing import Final

RANKS: Final = 13
LOWEST_TRUMP: Final = 3 * RANKS
PLAIN: Final = (1 << LOWEST_TRUMP) - 1
TRUMPS: Final = (1 << RANKS) - 1 << LOWEST_TRUMP
FIRST_SUIT: Final = PLAIN // 7


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def rank_of(card: int) -> int:
    return card // 3 if card < LOWEST_TRUMP else card - LOWEST_TRUMP


def of_rank(rank: int) -> int:
    return 7 << 3 * rank | 1 << LOWEST_TRUMP + rank


def higher_in_suit(card: int) -> int:
    return FIRST_SUIT << card + 3 & PLAIN if card < LOWEST_TRUMP else TRUMPS & -(2 << card)


def beaters(card: int, trumpable: int) -> int:
    """Return the set of cards that beat `card`. `trumpable` is the set of cards that any trump beats."""
    return higher_in_suit(card) | (TRUMPS if trumpable >> card & 1 else 0)


def can_beat_all(hand: int, attacks: int, trumpable: int) -> bool:
    """Return whether the hand can beat all the attacks.

    The dearest attack has the fewest answers, so it is served first, with its cheapest cover.
    """
    while attacks:
        attack = highest(attacks)
        attacks ^= 1 << attack
        covers = hand & beaters(attack, trumpable)
        if not covers:
            return False
        hand ^= covers & -covers
    return True
