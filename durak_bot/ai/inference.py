"""What a player's moves say about their hidden cards, in a game for two.

Whoever trumps a nine probably has no higher card of its suit, and whoever passes probably has nothing cheap
to add. Each card that nobody has seen has a chance of being in the hand, and each move multiplies its odds by
two learned likelihoods. The cards are treated as independent, apart from their number.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from durak_bot.ai.bits import RANKS, beaters, highest, lowest, of_rank, rank_of
from durak_bot.ai.fast_rules import transfer_room
from durak_bot.ai.features import FACES, face
from durak_bot.ai.position import (
    ATTACK,
    ATTACKS,
    BEAT,
    CARD_PART,
    DEFENDER,
    DISCARDS,
    HANDS,
    KIND_PART,
    MATCHING,
    PACK,
    PASS,
    SEEN,
    STOCK_SIZE,
    TABLE,
    TAKE,
    TAKING,
    TARGET,
    TRUMPABLE,
    UNBEATEN,
    Position,
)

Chances = list[float]
"""Each card's chance of being in a hand, by card number. Only the chances of hidden cards mean anything."""

CARDS: Final = 4 * RANKS
_LEAD, _ADD, _PILE, _BEAT, _TRANSFER, _TAKE, _STOP, _STOP_PILING = range(8)
_DECISIONS: Final = 8
_BY_CARD_PLAYED: Final = _DECISIONS * FACES * 2 * FACES
LIKELIHOODS: Final = _BY_CARD_PLAYED + _DECISIONS * 3 * 2 * 8 * FACES
# People bluff and slip, so no move rules a card in or out.
_LEAST_CHANCE: Final = 0.001


def hidden_cards(p: Position) -> int:
    """Return the set of cards that an onlooker cannot place."""
    return p[PACK] & ~(p[SEEN] | p[TABLE] | p[DISCARDS])


def hidden_count(p: Position, seat: int) -> int:
    return (p[HANDS + seat] & ~p[SEEN]).bit_count()


def list_evidence(p: Position, seat: int, move: int, evidence: list[int]) -> None:
    """Put the indexes of each hidden card's two likelihoods into `evidence`, at `2 * card` and just after."""
    kind, card = move & KIND_PART, move & CARD_PART
    playable, related = p[MATCHING], p[MATCHING]
    if seat == p[DEFENDER]:
        target = (move - BEAT) // TARGET if kind == BEAT else highest(p[UNBEATEN])
        playable = beaters(target, p[TRUMPABLE]) | (p[MATCHING] if transfer_room(p) > 0 else 0)
        decision = _BEAT if kind == BEAT else _TAKE if kind == TAKE else _TRANSFER
        card = target if kind == TAKE else card
    elif kind == PASS:
        decision = _STOP_PILING if p[TAKING] else _STOP
    else:
        decision = _PILE if p[TAKING] else _ADD if p[ATTACKS] else _LEAD
    if kind in (ATTACK, BEAT):
        related = of_rank(rank_of(card)) | (p[MATCHING] if kind == BEAT else 0)
    stage = 0 if p[STOCK_SIZE] <= 5 else 1 if p[STOCK_SIZE] <= 12 else 2
    had_a_choice = 1 if p[HANDS + seat] & p[SEEN] & playable else 0
    by_card = (decision * FACES + face(card)) * 2
    by_situation = ((decision * 3 + stage) * 2 + had_a_choice) * 8

    cards = hidden_cards(p)
    while cards:
        other = lowest(cards)
        cards &= cards - 1
        could = playable >> other & 1
        relation = could + 2 * (related >> other & 1) + (4 if other < card else 0)
        evidence[2 * other] = (by_card + could) * FACES + face(other)
        evidence[2 * other + 1] = _BY_CARD_PLAYED + (by_situation + relation) * FACES + face(other)


def weigh(
    chances: Chances, p: Position, seat: int, evidence: list[int], likelihoods: Sequence[float]
) -> None:
    """Update `chances` with what the seat's move says about its hand.

    `evidence` is from just before the move, and `p` from just after.
    """
    cards = hidden_cards(p)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        factor = likelihoods[evidence[2 * card]] * likelihoods[evidence[2 * card + 1]]
        chances[card] = _times_odds(chances[card], factor)
    fit(chances, hidden_cards(p), hidden_count(p, seat))


def add_draw(chances: Chances, cards: int, held: int, drawn: int) -> None:
    """Update `chances` after a hand that had `held` of `cards` draws `drawn` more of them."""
    if drawn:
        fit(chances, cards, held)
        share = drawn / (cards.bit_count() - held)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            chances[card] += (1 - chances[card]) * share


def fit(chances: Chances, cards: int, held: int) -> None:
    """Scale the odds of all `cards` alike, until their chances add up to about `held`."""
    count = cards.bit_count()
    factor = 1.0
    for _ in range(4):
        total, rest = 0.0, cards
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            chance = _times_odds(chances[card], factor) if 0 < held < count else held / count
            chances[card] = min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
            total += chances[card]
        if abs(total - held) < 0.06 or not 0 < held < count:
            return
        factor = held * (count - total) / (total * (count - held))


def _times_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)
