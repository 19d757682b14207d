"""Cards as message text and as buttons: with our own suit emoji where we have them, else as `10♠`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from durak_bot import render
from durak_bot.engine import Card
from durak_bot.engine.cards import RANK_NAMES, SUIT_SIGNS, SUITS, pack
from durak_bot.i18n import Words


def _chip(face: str) -> str:
    """As code and in text style, or the sign would be drawn as an emoji that is black on the dark theme."""
    return f"`{face}\ufe0e`"


def faces(words: Words, emoji: Mapping[str, str], trump: str) -> Faces:
    return _faces(words.language, tuple(emoji.items()), trump)


@lru_cache(maxsize=32)
def _faces(language: str, emoji: tuple[tuple[str, str], ...], trump: str) -> Faces:
    return Faces(Words(language), dict(emoji), trump)


class Faces:
    """Get one from `faces`. It spells the whole pack once, since each hand names dozens of cards."""

    def __init__(self, words: Words, emoji: Mapping[str, str], trump: str) -> None:
        self._ranks = {
            n: words("rank-index", rank=name) if n > 10 else name for n, name in RANK_NAMES.items()
        }
        self._emoji = {suit: emoji.get(render.Emoji(suit, suit == trump).name) for suit in SUITS}
        self._gap = emoji.get(render.Emoji().name)
        self._pictured = bool(emoji)
        self._suit_order = sorted(SUITS, key=trump.__eq__)
        self._cards: dict[Card | None, str] = {None: "?"}
        self._labels: dict[Card, tuple[str, str | None]] = {}
        for card in pack(52):
            rank, plain, sign = self.rank(card.rank), self.plain(card), self._emoji[card.suit]
            self._cards[card] = f"**{rank}**{sign}" if sign else _chip(plain)
            self._labels[card] = (rank, sign) if sign else (plain, None)

    def rank(self, rank: int) -> str:
        return self._ranks[rank]

    def plain(self, card: Card) -> str:
        return self._ranks[card.rank] + SUIT_SIGNS[card.suit]

    def suit(self, suit: str) -> str:
        return self._emoji[suit] or _chip(SUIT_SIGNS[suit])

    def card(self, card: Card | None) -> str:
        return self._cards[card]

    def cards(self, cards: Iterable[Card]) -> str:
        listed = list(cards)
        # A phone may wrap a long list between a rank and its emoji, which would read as other cards.
        return (
            self.by_suit(listed) if self._pictured and len(listed) > 3 else " ".join(map(self.card, listed))
        )

    def by_suit(self, cards: Collection[Card]) -> str:
        """Short enough for a hand of any size: an emoji costs some 35 of a message's 4,000 characters."""
        suits = []
        for suit in self._suit_order:
            if ranks := sorted([card.rank for card in cards if card.suit == suit]):
                # A suit's ranks stay together, though a line can still break just after its emoji.
                suits.append("\xa0".join([self.suit(suit), *map(self.rank, ranks)]))
        return "\u2003".join(suits)

    def label(self, card: Card) -> tuple[str, str | None]:
        """A button's label and emoji."""
        return self._labels[card]

    def gap(self, card: Card) -> tuple[str, str | None]:
        """About as wide as the card that was there, so that its neighbours stay put."""
        return ("\u2012" * len(self.rank(card.rank)), self._gap) if self._gap else ("·", None)
