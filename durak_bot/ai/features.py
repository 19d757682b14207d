"""What the network is told about the position just after a seat's move, before anybody draws.

Of other hands, the features use only their sizes and the cards in SEEN. No feature names a plain suit, so
what is learnt about one holds for all three. Any change here calls for `make weights`.
"""

from __future__ import annotations

from typing import Final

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
from durak_bot.ai.fast_rules import NOBODY, drawer, left_of, mover, transfer_room
from durak_bot.ai.position import (
    ATTACKER,
    ATTACKS,
    DEFENDER,
    DISCARDS,
    DRAWS,
    HANDS,
    HOLDING,
    IN_GAME,
    LIMIT,
    MATCHING,
    PACK,
    PASSED,
    PILE_ON,
    REFUSED,
    SEATS,
    SEEN,
    STOCK,
    STOCK_SIZE,
    TABLE,
    TAKING,
    TEAMS,
    THROWERS,
    TRANSFERS,
    TRUMPABLE,
    UNBEATEN,
    WHO_THROWS,
    Position,
)
from durak_bot.engine.rules import HAND_SIZE

Group = tuple[int, int, int, int, int]


class Numbering:
    """A counter that gives each group of features its range of the network's inputs."""

    def __init__(self, first: int = 0) -> None:
        self.count = first

    def group(self, a: int, b: int = 1, c: int = 1, d: int = 1) -> Group:
        """Reserve a feature for each combination of up to four values, given how many choices each has."""
        first = self.count
        self.count += a * b * c * d
        return first, a - 1, b - 1, c - 1, d - 1


_numbering = Numbering()
_group = _numbering.group

FACES: Final = 2 * RANKS
_STAGES: Final = 3
_DEFENDING, _BEATEN, _PILING, _BEATEN_OFF, _TAKEN = range(5)
_PHASES: Final = 5
_PLACES: Final = 6

_PACK_AND_TRANSFERS: Final = _group(3, 3)
_ENDING_RULES: Final = _group(2, 2)
_PLAYERS: Final = _group(9, 3)
_STOCK_LEFT: Final = _group(26, 2)
_LAST_DRAW: Final = _group(RANKS + 1, 3)
_MY_DRAW: Final = _group(7, 6)
_MY_SIZE: Final = _group(_STAGES, 18, 2)
_MY_TRUMPS: Final = _group(_STAGES, 7, 4)
_MY_EXPOSED: Final = _group(5, 3)
_MY_RANK: Final = _group(_STAGES, RANKS, 4, 2)
_MY_SUIT: Final = _group(RANKS + 1, 4)
_MY_CARD: Final = _group(2, 2, 5, 4)
_SUIT_SPLIT: Final = _group(4, 4, 5)
_RANK_ELSEWHERE: Final = _group(RANKS, 4, 3)
_UNSEEN_TRUMP: Final = _group(RANKS, 2)
_SEAT_SIZE: Final = _group(_PLACES, 14, 2)
_SEAT_LEAD: Final = _group(_PLACES, 13)
_SEAT_HIDDEN: Final = _group(_PLACES, 7, 3)
_SEAT_CARD: Final = _group(4, FACES, 2)
_REFUSAL: Final = _group(3, 2, 5, 6)
_WEAK_SUIT: Final = _group(2, 2, 4, 6)
_ROLES: Final = _group(_PHASES, _PLACES + 1, _PLACES + 1)
_ROOM: Final = _group(3, 2, 6, 2)
_WAITING: Final = _group(3, 2, 4)
_ON_TABLE: Final = _group(2, FACES)
_CAN_THROW: Final = _group(2, FACES, 3)
_THREAT: Final = _group(2, FACES, 4)
_THREAT_ODDS: Final = _group(2, 7, 7)
_TO_BEAT: Final = _group(2, FACES, 3)
_SUIT_ODDS: Final = _group(6, 7, 2)
_TRUMP_ODDS: Final = _group(6, 7, 2)
_TRANSFER_ODDS: Final = _group(4, 2, 3)

FEATURES: Final = _numbering.count
MOST_FOUND: Final = 320


def note(found: list[int], group: Group, a: int, b: int = 0, c: int = 0, d: int = 0) -> None:
    """Add the group's feature for the given values to `found`. A value too high counts as the last choice."""
    first, top_a, top_b, top_c, top_d = group
    index = (a if a < top_a else top_a) * (top_b + 1) + (b if b < top_b else top_b)
    index = index * (top_c + 1) + (c if c < top_c else top_c)
    found[0] += 1
    found[found[0]] = first + index * (top_d + 1) + (d if d < top_d else top_d)


def describe(p: Position, seat: int, found: list[int]) -> None:
    """Put the position's features into `found`, after their number in `found[0]`. A feature may repeat."""
    found[0] = 0
    hand = held(p, seat)
    bottom = 1 << p[STOCK] & p[SEEN] if p[STOCK_SIZE] else 0
    elsewhere = p[PACK] & ~(p[HANDS + seat] | p[TABLE] | p[DISCARDS] | bottom)
    players = p[IN_GAME].bit_count()
    # With one opponent and no hidden stock, whatever is unseen is in that hand.
    unseen = 0 if players == 2 and p[STOCK_SIZE] == bottom.bit_count() else elsewhere & ~p[SEEN]
    known = (elsewhere | (p[TABLE] if p[TAKING] else 0)) & ~(unseen | hand)

    note(found, _PACK_AND_TRANSFERS, (p[PACK].bit_count() - 24) // 12, p[TRANSFERS])
    note(found, _ENDING_RULES, p[PILE_ON], p[DRAWS])
    note(found, _PLAYERS, players, p[WHO_THROWS] if players > 2 else 0)
    stage = _describe_draw(p, seat, bottom, unseen, found)
    _describe_hand(p, seat, stage, known, unseen, found)
    _describe_others(p, seat, stage, unseen, found)

    if mover(p) == NOBODY:
        phase = _TAKEN if p[TAKING] else _BEATEN_OFF
    else:
        phase = _PILING if p[TAKING] else _DEFENDING if p[UNBEATEN] else _BEATEN
        _describe_bout(p, seat, phase, unseen, found)
    note(found, _ROLES, phase, _place(p, seat, p[ATTACKER]), _place(p, seat, p[DEFENDER]))


def held(p: Position, seat: int) -> int:
    return p[HANDS + seat] | (p[TABLE] if p[TAKING] and seat == p[DEFENDER] else 0)


def face(card: int) -> int:
    return rank_of(card) + (RANKS if card >= LOWEST_TRUMP else 0)


def answer(p: Position, hand: int, card: int) -> int:
    """Return 0 if the hand cannot beat the card, 1 if it can only by trumping, and 2 if it can in suit."""
    return 2 if hand & higher_in_suit(card) else 1 if hand & beaters(card, p[TRUMPABLE]) else 0


def _up_to(card: int) -> int:
    return (TRUMPS if card >= LOWEST_TRUMP else FIRST_SUIT << card % 3) & ~higher_in_suit(card)


def _place(p: Position, seat: int, other: int) -> int:
    """Return where `other` sits as seen from `seat`, as a number from 0 to 6.

    The places are left, right, second left, second right, a partner, anybody else, and the seat itself.
    """
    if other == seat:
        return _PLACES
    if p[TEAMS] and not (seat ^ other) & 1:
        return 4
    between = (1 << other) - (2 << seat) if other > seat else ~((2 << seat) - (1 << other))
    to_left = (p[IN_GAME] & between).bit_count()
    to_right = p[IN_GAME].bit_count() - 2 - to_left
    return min(2 * to_left, 2 * to_right + 1) if min(to_left, to_right) < 2 else 5


def _describe_draw(p: Position, seat: int, bottom: int, unseen: int, found: list[int]) -> int:
    """Note the draw that would follow if the bout ended now, and return the stage of the game.

    The stage is 0 if the draw would empty the stock, 1 if it would leave at most 8 cards, and otherwise 2.
    """
    left, mine, last_draw = p[STOCK_SIZE], 0, 0
    for turn in range(p[SEATS] + 1 if left else 0):
        other = drawer(p, turn)
        if other != NOBODY and left:
            drawn = min(left, max(0, HAND_SIZE - held(p, other).bit_count()))
            left -= drawn
            if other == seat:
                mine = drawn
            if not left:
                last_draw = 1 if other == seat else 2
    stage = 0 if not left else 1 if left <= 8 else 2
    note(found, _STOCK_LEFT, left, (p[DEFENDER] == seat) == (p[TAKING] == 0))
    note(found, _LAST_DRAW, rank_of(lowest(bottom)) + 1 if bottom else 0, last_draw)
    note(found, _MY_DRAW, mine, 12 * (unseen & TRUMPS).bit_count() // max(1, unseen.bit_count()))
    note(found, _MY_SIZE, stage, held(p, seat).bit_count() + mine, p[STOCK_SIZE])
    return stage


def _describe_hand(p: Position, seat: int, stage: int, known: int, unseen: int, found: list[int]) -> None:
    hand = held(p, seat)
    exposed = hand & (p[SEEN] | p[TABLE])
    note(found, _MY_TRUMPS, stage, (hand & TRUMPS).bit_count(), ((known | unseen) & TRUMPS).bit_count())
    note(found, _MY_EXPOSED, (hand & ~exposed).bit_count(), (exposed & TRUMPS).bit_count())
    for rank in range(rank_of(lowest(p[PACK])), RANKS):
        cards = of_rank(rank)
        if hand & cards:
            note(found, _MY_RANK, stage, rank, (hand & cards & PLAIN).bit_count(), hand & cards & TRUMPS)
        if (known | unseen) & cards:
            note(
                found,
                _RANK_ELSEWHERE,
                rank,
                (unseen & cards & PLAIN).bit_count(),
                (known & cards).bit_count(),
            )
        if unseen & cards & TRUMPS:
            note(found, _UNSEEN_TRUMP, rank, stage)
    for suit in range(3):
        cards = FIRST_SUIT << suit
        length = (hand & cards).bit_count()
        note(found, _MY_SUIT, rank_of(highest(hand & cards)) + 1 if length else 0, max(0, length - 1))
        note(found, _SUIT_SPLIT, length, (known & cards).bit_count(), (unseen & cards).bit_count())

    target = held(p, left_of(seat, p[IN_GAME]))
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        higher, lower = higher_in_suit(card), _up_to(card)
        above, below = ((known | unseen) & higher).bit_count(), ((known | unseen) & lower).bit_count()
        note(found, _MY_CARD, card >= LOWEST_TRUMP, target & known & higher, above, below)
        _note_weak_suit(p, card, target, False, unseen, found)


def _note_weak_suit(
    p: Position, card: int, defence: int, played: bool, unseen: int, found: list[int]
) -> None:
    """Note if `defence` gave up at a lower card of the same suit, and so probably cannot beat `card`."""
    if defence & p[REFUSED] & _up_to(card) and defence & unseen:
        higher = (unseen & higher_in_suit(card)).bit_count()
        note(found, _WEAK_SUIT, played, card >= LOWEST_TRUMP, higher, (defence & unseen).bit_count() - 1)


def _describe_others(p: Position, seat: int, stage: int, unseen: int, found: list[int]) -> None:
    hand = held(p, seat)
    others = p[IN_GAME] & ~(1 << seat)
    while others:
        other = lowest(others)
        others &= others - 1
        place, cards = _place(p, seat, other), held(p, other)
        known = cards & ~unseen
        note(found, _SEAT_SIZE, place, cards.bit_count(), stage)
        note(found, _SEAT_HIDDEN, place, (cards & unseen).bit_count(), (known & TRUMPS).bit_count())
        if not stage:
            note(found, _SEAT_LEAD, place, max(0, cards.bit_count() - hand.bit_count() + 6))
        if known & p[REFUSED] and cards & unseen:
            trumps, hidden = (unseen & TRUMPS).bit_count(), (cards & unseen).bit_count()
            note(found, _REFUSAL, place, known & p[REFUSED] & PLAIN, trumps, hidden - 1)
        kind = place if place < 2 else 2 if place == 4 else 3
        while known:
            card = lowest(known)
            known &= known - 1
            note(found, _SEAT_CARD, kind, face(card), hand & higher_in_suit(card))


def _describe_bout(p: Position, seat: int, phase: int, unseen: int, found: list[int]) -> None:
    defending, room = seat == p[DEFENDER], p[LIMIT] - p[ATTACKS]
    defence = p[HANDS + p[DEFENDER]] & ~unseen
    hidden = (p[HANDS + p[DEFENDER]] & unseen).bit_count()
    note(found, _ROOM, phase, defending, room, p[STOCK_SIZE])
    waiting = p[THROWERS] & p[HOLDING] & ~p[PASSED]
    note(found, _WAITING, phase, waiting >> seat & 1, (waiting & ~(1 << seat)).bit_count())

    cards = 0 if p[TAKING] else p[TABLE] & ~p[UNBEATEN]
    while cards:
        note(found, _ON_TABLE, defending, face(lowest(cards)))
        cards &= cards - 1
    cards = p[UNBEATEN] if phase == _DEFENDING else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        note(found, _TO_BEAT, defending, face(card), answer(p, defence, card))
        note(found, _SUIT_ODDS, (unseen & higher_in_suit(card)).bit_count(), hidden, unseen.bit_count() // 14)
        _note_weak_suit(p, card, p[HANDS + p[DEFENDER]], True, unseen, found)
        note(found, _TRUMP_ODDS, (unseen & TRUMPS).bit_count(), hidden, unseen.bit_count() // 14)
    if phase == _DEFENDING and transfer_room(p) > 0:
        matching = p[MATCHING]
        odds = (unseen & matching).bit_count() if hidden else 0
        note(found, _TRANSFER_ODDS, odds, defence & matching, (p[HANDS + seat] & matching).bit_count())

    cards = p[HANDS + seat] & p[MATCHING] if room and waiting >> seat & 1 else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        note(found, _CAN_THROW, p[TAKING], face(card), answer(p, defence, card))
    if room:
        _describe_threats(p, seat, waiting & ~(1 << seat), unseen, found)


def _describe_threats(p: Position, seat: int, throwers: int, unseen: int, found: list[int]) -> None:
    """Note the cards that the other throwers may yet throw in."""
    theirs = 0
    while throwers:
        theirs |= p[HANDS + lowest(throwers)]
        throwers &= throwers - 1
    if not theirs:
        return
    hidden = (theirs & unseen).bit_count()
    share = 6 * hidden // max(1, unseen.bit_count())
    note(found, _THREAT_ODDS, seat == p[DEFENDER], (unseen & p[MATCHING]).bit_count(), share)
    cards = (theirs & ~unseen | (unseen if hidden else 0)) & p[MATCHING] if seat == p[DEFENDER] else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        reply = 3 if p[TAKING] else answer(p, p[HANDS + seat], card)
        note(found, _THREAT, unseen >> card & 1, face(card), reply)
