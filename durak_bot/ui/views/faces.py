"""Cards as message text and as buttons: with our own emoji where we have them, else as `10♠`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from durak_bot import render
from durak_bot.engine import Card
from durak_bot.engine.cards import RANK_NAMES, SUIT_SIGNS, SUITS, cheapness, pack
from durak_bot.engine.state import Bout
from durak_bot.i18n import Words
from durak_bot.render.emoji_set import (
    BLANK,
    BUTTON_EMOJI,
    GAP,
    UNBEATEN,
    EmojiSet,
    card_emoji,
    pack_emoji,
    rank_index,
)

# Discord drops a line of nothing but spaces.
EMPTY_LINE: Final = "\u2800"
_TEXT_STYLE: Final = {ord(sign): sign + "\ufe0e" for sign in SUIT_SIGNS.values()}


def text_style(written: str) -> str:
    """Mark suits as text, or they would be drawn as emoji that are black on the dark theme."""
    return written.translate(_TEXT_STYLE)


def _chip(written: str) -> str:
    return f"`{text_style(written)}`"


class Faces:
    """A whole pack, spelt once since each hand names dozens of cards. Get one from `faces`."""

    def __init__(self, words: Words, emoji: EmojiSet, trump: str, deck: int) -> None:
        self._price = cheapness(trump)
        self._ranks = {rank: rank_index(rank, words) for rank in RANK_NAMES}
        have = emoji.by_name
        self._emoji = have if all(each.name in have for each in BUTTON_EMOJI) else {}
        self.pictured = all(each.name in have for each in pack_emoji(deck, words))
        self._suits = {suit: self._emoji.get(render.SuitEmoji(suit, suit == trump).name) for suit in SUITS}
        # A forged tap can name a card that is not in the pack.
        self._cards: dict[Card | None, str] = {None: "?", **{c: _chip(self.plain(c)) for c in pack(52)}}
        for card in pack(deck) if self.pictured else ():
            self._cards[card] = have[card_emoji(card, words, trump=card.suit == trump).name]

    def rank(self, rank: int) -> str:
        return self._ranks[rank]

    def plain(self, card: Card) -> str:
        return self._ranks[card.rank] + SUIT_SIGNS[card.suit]

    def suit(self, suit: str) -> str:
        return self._suits[suit] or _chip(SUIT_SIGNS[suit])

    def card(self, card: Card | None) -> str:
        return self._cards[card]

    def cards(self, cards: Iterable[Card]) -> str:
        """Spell those cards, the cheapest first."""
        return ("" if self.pictured else " ").join(map(self.card, sorted(cards, key=self._price)))

    def rows(self, bout: Bout, *, over: bool = False) -> tuple[str, str]:
        """Spell a bout as two lines: each cover below its attack, or in text three pairs to a line."""
        given_up = over or bout.taking
        if not self.pictured:
            pairs = [
                _chip(f"{self.plain(attack)}/{self.plain(cover) if cover else '–' if given_up else '?'}")
                for attack, cover in zip(bout.attacks, bout.covers, strict=True)
            ]
            return " ".join(pairs[:3]) or "—", " ".join(pairs[3:]) or EMPTY_LINE
        if not bout.attacks:
            return f"# {self._emoji[GAP.name]}", f"# {self._emoji[BLANK.name]}"
        missing = self._emoji[(GAP if given_up else UNBEATEN).name]
        covers = [self._cards[cover] if cover else missing for cover in bout.covers]
        return "# " + "".join(map(self.card, bout.attacks)), "# " + "".join(covers)

    def label(self, card: Card, *, narrow: bool = False) -> tuple[str, str | None]:
        """Return a button's label and emoji. A narrow button has only the whole card's emoji."""
        if narrow:
            return ("", self._cards[card]) if self.pictured else (self.plain(card), None)
        sign = self._suits[card.suit]
        return (self._ranks[card.rank], sign) if sign else (self.plain(card), None)

    def gap(self, card: Card, *, narrow: bool = False) -> tuple[str, str | None]:
        """Return the label and emoji of a played card's gap, as wide so that its neighbours stay put."""
        label, emoji = self.label(card, narrow=narrow)
        return "\u2012" * len(label), emoji and self._emoji[GAP.name]


faces: Final = lru_cache(maxsize=64)(Faces)
