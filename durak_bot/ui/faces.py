"""Cards as message text and as buttons: with our own suit emoji where we have them, else as `10♠`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from durak_bot import render
from durak_bot.engine import Card
from durak_bot.engine.cards import RANK_NAMES, SUIT_SIGNS, SUITS
from durak_bot.i18n import Words


def _chip(face: str) -> str:
    """As code and in text style, or the sign would be drawn as an emoji that is black on the dark theme."""
    return f"`{face}\ufe0e`"


class Faces:
    def __init__(self, words: Words, emoji: Mapping[str, str], trump: str) -> None:
        self._words = words
        self._emoji = emoji
        self._trump = trump

    def rank(self, rank: int) -> str:
        return self._words("rank-index", rank=RANK_NAMES[rank]) if rank > 10 else RANK_NAMES[rank]

    def plain(self, card: Card) -> str:
        return self.rank(card.rank) + SUIT_SIGNS[card.suit]

    def suit_emoji(self, suit: str) -> str | None:
        return self._emoji.get(render.Emoji(suit, suit == self._trump).name)

    def suit(self, suit: str) -> str:
        return self.suit_emoji(suit) or _chip(SUIT_SIGNS[suit])

    def card(self, card: Card | None) -> str:
        if card is None:
            return "?"
        emoji = self.suit_emoji(card.suit)
        return f"**{self.rank(card.rank)}**{emoji}" if emoji else _chip(self.plain(card))

    def cards(self, cards: Iterable[Card]) -> str:
        listed = list(cards)
        # A phone may wrap a long list between a rank and its emoji, which would read as other cards.
        return self.by_suit(listed) if self._emoji and len(listed) > 3 else " ".join(map(self.card, listed))

    def by_suit(self, cards: Collection[Card]) -> str:
        """Short enough for a hand of any size: an emoji costs some 35 of a message's 4,000 characters."""
        suits = []
        for suit in sorted(SUITS, key=self._trump.__eq__):
            if ranks := sorted(card.rank for card in cards if card.suit == suit):
                suits.append(f"{self.suit(suit)} {' '.join(map(self.rank, ranks))}")
        return "\u2003".join(suits)

    def label(self, card: Card) -> tuple[str, str | None]:
        """A button's label and emoji."""
        emoji = self.suit_emoji(card.suit)
        return (self.rank(card.rank), emoji) if emoji else (self.plain(card), None)

    def gap(self, card: Card) -> tuple[str, str | None]:
        """About as wide as the card that was there, so that its neighbours stay put."""
        emoji = self._emoji.get(render.Emoji().name)
        return ("\u2012" * len(self.rank(card.rank)), emoji) if emoji else ("·", None)
