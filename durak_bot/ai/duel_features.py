"""Extra features for the hard level's network for two: the other hand's chances, and who has the top cards.

Any change here calls for `make weights`.
"""

from __future__ import annotations

from typing import Final

from durak_bot.ai import features
from durak_bot.ai.bits import (
    FIRST_SUIT,
    LOWEST_TRUMP,
    PLAIN,
    RANKS,
    TRUMPS,
    beaters,
    higher_in_suit,
    highest,
    lowest,
    of_rank,
    rank_of,
)
from durak_bot.ai.fast_rules import NOBODY, left_of, mover, transfer_room
from durak_bot.ai.features import FACES, Numbering, answer, face, held, note
from durak_bot.ai.inference import Chances
from durak_bot.ai.position import (
    ATTACKS,
    DEFENDER,
    DISCARDS,
    HANDS,
    IN_GAME,
    LIMIT,
    MATCHING,
    PACK,
    PASSED,
    SEEN,
    STOCK,
    STOCK_SIZE,
    TABLE,
    TAKING,
    TRUMPABLE,
    UNBEATEN,
    Position,
)
from durak_bot.engine.rules import HAND_SIZE

_LEVELS: Final = 8
_numbering = Numbering(features.FEATURES)
_group = _numbering.group

_TRUMP_HELD: Final = _group(RANKS, 5, 2)
_TRUMPS_HELD: Final = _group(3, 16)
_HEIGHT_HELD: Final = _group(2 * RANKS, 3)
_TRUMPS_DRAWN: Final = _group(2, 5, 10)
_HEIGHT_DRAWN: Final = _group(7, 2 * RANKS)
_COVERED: Final = _group(FACES, _LEVELS)
_ATTACK_COVERED: Final = _group(FACES, _LEVELS)
_ATTACK_BEATEN: Final = _group(3, _LEVELS, _LEVELS)
_RANK_HELD: Final = _group(2, _LEVELS, 3)
_THROW_COVERED: Final = _group(2, _LEVELS, 4)
_THREAT: Final = _group(4, _LEVELS, 3)
_THREAT_CARD: Final = _group(FACES, 4, 3)
_TOP_TRUMPS: Final = _group(4**4, 2)
_TOP_OF_SUIT: Final = _group(4**3, 2)
_RANKS_HELD: Final = _group(3, 10, 5, 2)
_SHARED_RANK: Final = _group(4, 4, 4, 3)
_UNANSWERED: Final = _group(2, 2, 6, 5)

FEATURES: Final = _numbering.count


def describe_duel(p: Position, seat: int, chances: Chances, found: list[int]) -> None:
    """Fill `found` as `features.describe` does, and add the features for two players.

    `chances` covers the cards that the seat has not seen.
    """
    features.describe(p, seat, found)
    other = left_of(seat, p[IN_GAME])
    mine, theirs = held(p, seat), held(p, other)
    bottom = 1 << p[STOCK] & p[SEEN] if p[STOCK_SIZE] else 0
    unseen = p[PACK] & ~(mine | p[SEEN] | p[TABLE] | p[DISCARDS]) if p[STOCK_SIZE] > bottom.bit_count() else 0
    known = theirs & ~unseen

    my_need, their_need = max(0, HAND_SIZE - mine.bit_count()), max(0, HAND_SIZE - theirs.bit_count())
    left = p[STOCK_SIZE] - my_need - their_need
    stage = 0 if left <= 0 else 1 if left <= 8 else 2
    if unseen:
        stock = p[STOCK_SIZE] - bottom.bit_count()
        my_draw = min(my_need, max(0, stock - their_need) if seat == p[DEFENDER] else stock)
        their_draw = min(their_need, stock - my_draw)
        _describe_unseen(chances, unseen, known, stage, my_draw, their_draw, found)
        cards = mine
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            note(found, _COVERED, face(card), _holds(chances, unseen, known, higher_in_suit(card)))
        if mover(p) != NOBODY and seat == p[DEFENDER]:
            _describe_threats(p, seat, chances, unseen, known, stage, found)
        elif mover(p) != NOBODY and not p[TAKING]:
            _describe_attack(p, seat, chances, unseen, known, stage, found)

    note(found, _TOP_TRUMPS, _owners(mine, known, (mine | known | unseen | bottom) & TRUMPS, 4), stage)
    if stage < 2:
        for suit in range(3):
            live = (mine | known | unseen) & FIRST_SUIT << suit
            note(found, _TOP_OF_SUIT, _owners(mine, known, live, 3), unseen)
    note(found, _RANKS_HELD, stage, mine.bit_count(), _duplicates(mine), 0)
    if not stage:
        _describe_ending(p, seat, mine, known | _likely(chances, unseen), found)


def _holds(chances: Chances, unseen: int, known: int, cards: int) -> int:
    """Return how likely the other hand is to hold any of `cards`, from 0 (impossible) to 7 (certain)."""
    if cards & known:
        return _LEVELS - 1
    cards &= unseen
    if not cards:
        return 0
    none = 1.0
    while cards:
        none *= 1 - chances[lowest(cards)]
        cards &= cards - 1
    return _LEVELS - 2 - int(none * (_LEVELS - 2))


def _likely(chances: Chances, cards: int) -> int:
    likely = 0
    while cards:
        if chances[lowest(cards)] > 0.5:
            likely |= cards & -cards
        cards &= cards - 1
    return likely


def _describe_unseen(
    chances: Chances, unseen: int, known: int, stage: int, my_draw: int, their_draw: int, found: list[int]
) -> None:
    """Note how good the hidden part of the other hand is, and so how good the stock is."""
    trumps = plain = height = 0.0
    all_height, cards = 0, unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if card >= LOWEST_TRUMP:
            trumps += chances[card]
            if stage < 2:
                note(found, _TRUMP_HELD, rank_of(card), int(5 * chances[card]), stage)
        else:
            plain += chances[card]
            height += chances[card] * rank_of(card)
            all_height += rank_of(card)
    note(found, _TRUMPS_HELD, stage, int(3 * (trumps + (known & TRUMPS).bit_count()) + 0.5))
    if plain > 0.5:
        note(found, _HEIGHT_HELD, int(2 * height / plain), int(plain / 2))

    stock_trumps, stock_plain = (unseen & TRUMPS).bit_count() - trumps, (unseen & PLAIN).bit_count() - plain
    share = int(16 * stock_trumps / (stock_trumps + stock_plain))
    note(found, _TRUMPS_DRAWN, 0, my_draw, share if my_draw else 0)
    note(found, _TRUMPS_DRAWN, 1, their_draw, share if their_draw else 0)
    if stock_plain > 0.2 and my_draw != their_draw:
        note(
            found,
            _HEIGHT_DRAWN,
            max(0, my_draw - their_draw + 3),
            int(2 * (all_height - height) / stock_plain),
        )


def _describe_attack(
    p: Position, seat: int, chances: Chances, unseen: int, known: int, stage: int, found: list[int]
) -> None:
    card = highest(p[UNBEATEN])
    in_suit = _holds(chances, unseen, known, higher_in_suit(card))
    note(found, _ATTACK_COVERED, face(card), in_suit)
    note(found, _ATTACK_BEATEN, stage, in_suit, _holds(chances, unseen, known, beaters(card, p[TRUMPABLE])))
    note(
        found, _RANK_HELD, transfer_room(p) > 0, _holds(chances, unseen, known, of_rank(rank_of(card))), stage
    )
    cards = p[HANDS + seat] & p[MATCHING] & PLAIN if p[ATTACKS] < p[LIMIT] else 0
    while cards:
        covers = higher_in_suit(lowest(cards))
        cards &= cards - 1
        note(found, _THROW_COVERED, stage, _holds(chances, unseen, known, covers), in_suit // 2)


def _describe_threats(
    p: Position, seat: int, chances: Chances, unseen: int, known: int, stage: int, found: list[int]
) -> None:
    """Note the cards that the attacker may yet throw in, by what it would take to beat them."""
    cards = (unseen | known) & p[MATCHING] if p[ATTACKS] < p[LIMIT] and not p[PASSED] else 0
    if p[TAKING]:
        note(found, _THREAT, 3, _holds(chances, unseen, known, cards & PLAIN), stage)
        return
    note(found, _THREAT, 2, _holds(chances, unseen, known, cards & PLAIN), stage)
    unbeatable = by_trump = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        reply = answer(p, p[HANDS + seat], card)
        unbeatable |= (reply == 0 and card < LOWEST_TRUMP) << card
        by_trump |= (reply == 1) << card
        if unseen >> card & 1:
            note(found, _THREAT_CARD, face(card), int(5 * chances[card] + 0.4), reply)
    note(found, _THREAT, 0, _holds(chances, unseen, known, unbeatable), stage)
    note(found, _THREAT, 1, _holds(chances, unseen, known, by_trump), stage)


def _owners(mine: int, known: int, cards: int, count: int) -> int:
    """Return who has each top card, in base four: 0 for no card, 1 the seat, 2 the other, and 3 unknown."""
    digits = 0
    for _ in range(count):
        top = 1 << highest(cards) if cards else 0
        cards ^= top
        digits = 4 * digits + (1 if top & mine else 2 if top & known else 3 if top else 0)
    return digits


def _duplicates(hand: int) -> int:
    """Return the number of cards in the hand, less the number of their ranks."""
    count = 0
    while hand:
        same = hand & of_rank(rank_of(lowest(hand)))
        hand ^= same
        count += same.bit_count() - 1
    return count


def _describe_ending(p: Position, seat: int, mine: int, theirs: int, found: list[int]) -> None:
    leads_next = (seat == p[DEFENDER]) == (p[TAKING] == 0)
    note(found, _RANKS_HELD, leads_next, theirs.bit_count(), _duplicates(theirs), 1)
    note(found, _UNANSWERED, 0, leads_next, _unanswered(mine, theirs), (theirs & TRUMPS).bit_count())
    note(found, _UNANSWERED, 1, leads_next, _unanswered(theirs, mine), (mine & TRUMPS).bit_count())
    cards = mine | theirs
    while cards:
        rank = rank_of(lowest(cards))
        same = cards & of_rank(rank)
        cards ^= same
        if same & same - 1:
            trump = 1 if same & mine & TRUMPS else 2 if same & TRUMPS else 0
            height = max(0, rank - 5) // 2
            note(found, _SHARED_RANK, height, (same & mine).bit_count(), (same & theirs).bit_count(), trump)


def _unanswered(attacks: int, defence: int) -> int:
    """Return how many plain attacks would be left once the defence had beaten all it could in suit."""
    count, attacks = 0, attacks & PLAIN
    while attacks:
        covers = defence & higher_in_suit(lowest(attacks))
        attacks &= attacks - 1
        defence ^= covers & -covers
        count += not covers
    return count
