"""What a message says about a game, in a form that can be compared with the game itself."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from durak_bot.engine import View
from fake_discord.world import Message

_CARD_VERBS: Final = ("card", "attack", "beat", "transfer", "show")
_SUITS: Final = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
_FACE: Final = re.compile(r"(10|[2-9JQKA])(?:([♠♥♦♣])|\*\*<:(?:trump_)?([shdc]))")
_COUNT: Final = re.compile(r"\*\*(\d+)\*\*(?!<)")


class Hand(NamedTuple):
    bout: int
    cards_in_bout: int
    held: frozenset[str] | None
    """None for a hand of several pages."""
    may_take: bool
    may_pass: bool


class Table(NamedTuple):
    counts: tuple[int, ...]
    """The stock, the discards and the hands."""
    cards_in_bout: frozenset[str]


Observation = Hand | Table | str
RESULT: Final = "result"
_PAGE: Final = 20


def of_message(message: Message) -> tuple[int, Observation] | None:
    """The table's id, and what is shown of it. None for lobbies, pings and the like."""
    buttons = [(button, button["custom_id"].split(":")[1:]) for button in message.buttons]
    by_verb = {parts[0]: (button, parts[1:]) for button, parts in buttons}
    if "rematch" in by_verb:
        return int(by_verb["rematch"][1][0]), RESULT
    if "done" in by_verb:
        done, numbers = by_verb["done"]
        table_id, bout, cards = map(int, numbers)
        held = frozenset(
            p[3] for button, p in buttons if p[0] in _CARD_VERBS and button["label"][0].isalnum()
        )
        may_take, may_pass = not by_verb["take"][0].get("disabled"), not done.get("disabled")
        return table_id, Hand(bout, cards, None if "page" in by_verb else held, may_take, may_pass)
    if "hand" in by_verb and not message.viewer and not message.text.startswith("<@"):
        text = message.text
        in_bout = "".join(line for line in text.split("\n") if "←" in line)
        faces = frozenset(
            rank + _SUITS.get(sign, name.upper()) for rank, sign, name in _FACE.findall(in_bout)
        )
        return int(by_verb["hand"][1][0]), Table(tuple(map(int, _COUNT.findall(text))), faces)
    return None


def of_view(view: View) -> Observation:
    if view.outcome:
        return RESULT
    bout = view.bout
    if view.seat is None:
        counts = (view.stock, len(view.discards), *(view.counts[seat] for seat in sorted(view.in_game)))
        return Table(counts, frozenset(map(str, bout.cards)))
    kinds = {move.kind for move in view.legal_moves}
    places = len(view.hand) + sum(move.seat == view.seat and move.card is not None for move in bout.moves)
    held = None if places > _PAGE else frozenset(map(str, view.hand))
    return Hand(bout.number, len(bout.cards), held, "take" in kinds, "pass" in kinds)
