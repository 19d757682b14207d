"""Cards and packs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Final, NoReturn, final

SUITS: Final = ("S", "H", "C", "D")
SUIT_SIGNS: Final = dict(zip(SUITS, "♠♥♣♦", strict=True))
RANK_NAMES: Final = {rank: str(rank) for rank in range(2, 11)} | {11: "J", 12: "Q", 13: "K", 14: "A"}
LOWEST_RANK: Final = {24: 9, 36: 6, 52: 2}

# Phones add a variation selector after a suit sign, and some keyboards offer only the outlines.
_TYPED_SUITS: Final = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0e\ufe0f")


@final
class Card:
    """A card: `rank` runs from 2 to 14 (the ace) and `suit` is one of "SHCD". Get one with `Card.parse`.

    Each of the 52 cards exists once, so that comparing and hashing cards is as cheap as it can be.
    """

    __slots__ = ("rank", "suit")
    rank: int
    suit: str

    def __new__(cls, rank: int, suit: str) -> Card:
        return cls.parse(f"{RANK_NAMES.get(rank, '?')}{suit}")

    @staticmethod
    def parse(text: str) -> Card:
        """Return the card written as `10S`, `10s` or `10♠`."""
        card = _BY_NAME.get(text) or _BY_NAME.get(text.strip().translate(_TYPED_SUITS).upper())
        if card is None:
            raise ValueError(f"{quoted(text)} is not a card: write a rank and a suit, like 10S or Q♥")
        return card

    def beats(self, other: Card, trump: str) -> bool:
        return self.rank > other.rank if self.suit == other.suit else self.suit == trump

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit

    __repr__ = __str__

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[int, str]]:
        return Card, (self.rank, self.suit)


def _make(rank: int, suit: str) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    return card


_BY_NAME: Final = {name + suit: _make(rank, suit) for rank, name in RANK_NAMES.items() for suit in SUITS}


def pack(size: int) -> tuple[Card, ...]:
    """Return the pack of 24, 36 or 52 cards, lowest rank first."""
    return tuple(card for card in _BY_NAME.values() if card.rank >= LOWEST_RANK[size])


@cache
def cheapness(trump: str) -> Callable[[Card], int]:
    """Return a sort key that puts plain cards first, by rank, and then the trumps."""
    return {card: place + 52 * (card.suit == trump) for place, card in enumerate(pack(52))}.__getitem__


def parse_suit(text: str) -> str:
    suit = text.strip().translate(_TYPED_SUITS).upper()
    if suit not in SUITS:
        raise ValueError(f"{quoted(text)} is not a suit: write S, H, D or C")
    return suit


def words(text: str) -> list[str]:
    """Split typed text into words, keeping a suit that stands apart (`10 ♠`) with its rank."""
    found: list[str] = []
    for word in text.translate(_TYPED_SUITS).split():
        if found and word.upper() in SUITS and found[-1].upper() in RANK_NAMES.values():
            found[-1] += word
        else:
            found.append(word)
    return found


def face(card: Card) -> str:
    """Return the card as people write it, such as `10♠`."""
    return RANK_NAMES[card.rank] + SUIT_SIGNS[card.suit]


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def quoted(value: object) -> str:
    """Return someone's input, shortened and escaped for an error message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = repr(value[:41] if isinstance(value, str) else value)
    return text if len(text) <= 42 else text[:40] + "…"
