"""Custom ids: `durak:VERB:PART:...`. They outlive a release in old messages, so a shape never changes."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from durak_bot.engine import Card

_CARD: Final = ("table", "bout", "card")
_WISHES: Final = ("key", "value", "seats", "rated")
"""For a new table: the preset, the pace, and so on."""

SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "join": ("table",),
    "leave": ("table",),
    "add-bot": ("table",),
    "remove": ("table",),
    "unseat": ("table", "player"),
    "rules": ("table",),
    "rule": ("table", "key"),
    "team": ("table", "number"),
    "shuffle": ("table",),
    "deal": ("table",),
    "ready": ("table",),
    "table-panel": ("table",),
    "set-up": ("table", "key", "value"),
    "invite": ("table",),
    "accept": ("table",),
    "decline": ("table",),
    "thread": ("key", "value"),  # only in offers that an earlier release sent
    "open-thread": (*_WISHES, "player"),
    "open-private": _WISHES,
    "call-role": (),
    "more": ("table",),
    "ask-leave": ("table",),
    "stop": ("table",),
    "rematch": ("table",),
    "rematch-thread": ("table",),
    "hand": ("table",),
    "hint": ("table",),
    "page": ("table", "number"),  # only in hands that an earlier release sent
    "card": _CARD,
    "attack": _CARD,
    "beat": (*_CARD, "target"),
    "transfer": _CARD,
    "show": _CARD,
    "attacks": ("table", "bout", "cards"),
    "play": ("table", "key"),
    "back": ("table",),
    "claim": ("table",),
    "forfeit": ("table",),
    "fair": ("table", "seal"),
    "take": ("table", "bout"),
    "done": ("table", "bout", "number"),
    "help": ("number",),
    "board": ("key", "season", "number"),
    "board-menu": ("key", "season", "value"),
    "replay": ("number", "step", "key"),
    "record": ("number",),
    "review": ("number",),
    "line": ("number", "moves", "choice", "step", "key"),
    "own-line": ("table", "moves", "choice", "step", "key"),
    "own-replay": ("table", "step", "key"),
    "own-record": ("table",),
    "own-review": ("table",),
    "privacy": ("key",),
    "puzzle": ("key", "number", "path"),
    "puzzle-today": (),
    "puzzle-another": (),
    "puzzle-share": ("number",),
    "mod-ask": ("key", "number"),
    "mod-do": ("key", "number"),
    "mod-cancel": (),
    "mod-log": ("number",),
    "tournament": ("table", "key"),
    "watch": ("table", "key"),
    "house-rules": (),
    "house-rule": ("key",),
    "settings": (),
    "setting": ("key",),
    "role-make": ("key",),
    "role-ask-delete": ("key",),
    "role-delete": ("key", "number"),
    "check": ("key", "number"),
}

_NUMBER: Final = re.compile(r"0|[1-9][0-9]{0,18}")
_WORD: Final = re.compile(r"[a-z0-9_-]{1,24}")
_FACE: Final = re.compile(r"(10|[2-9JQKA])[SHCD]")
_PARTS: Final[dict[str, tuple[re.Pattern[str], Callable[[str], Any]]]] = {
    "table": (_NUMBER, int),
    "bout": (_NUMBER, int),
    "number": (_NUMBER, int),
    "step": (_NUMBER, int),
    "moves": (_NUMBER, int),
    "choice": (_NUMBER, int),
    "seats": (re.compile(r"[02-8]"), int),
    "rated": (re.compile(r"[01]"), int),
    "season": (re.compile(r"0|[1-9][0-9]{3}(0[1-9]|1[0-2])"), int),
    "player": (re.compile(rf"-[1-9]|{_NUMBER.pattern}"), int),
    "card": (_FACE, Card.parse),
    "target": (_FACE, Card.parse),
    "cards": (re.compile(rf"{_FACE.pattern}(-{_FACE.pattern}){{1,3}}"), str),
    "seal": (re.compile(r"[0-9a-f]{64}"), str),
    "path": (re.compile(r"[0-9a-z]{0,50}"), str),
    "key": (_WORD, str),
    "value": (_WORD, str),
}


class Press(NamedTuple):
    """What a control asks for. It never says who is asking: that comes from the interaction."""

    verb: str
    table: int = 0
    bout: int = 0
    card: Card | None = None
    target: Card | None = None
    number: int = 0
    player: int = 0
    key: str = ""
    value: str = ""
    step: int = 0
    season: int = 0
    cards: str = ""
    """Such as `8S-8D`."""
    seal: str = ""
    seats: int = 0
    rated: int = 1
    moves: int = 0
    choice: int = 0
    path: str = ""

    def __str__(self) -> str:
        return _TEMPLATES[self.verb].format(*self)


_TEMPLATES: Final = {
    verb: ":".join(["durak", verb, *(f"{{{Press._fields.index(part)}!s}}" for part in parts)])
    for verb, parts in SHAPES.items()
}


def parse(custom_id: str) -> Press | None:
    prefix, _, rest = custom_id.partition(":")
    verb, *texts = rest.split(":")
    if prefix != "durak" or verb not in SHAPES or len(texts) != len(SHAPES[verb]):
        return None
    parts = {}
    for name, text in zip(SHAPES[verb], texts, strict=True):
        pattern, read = _PARTS[name]
        if not pattern.fullmatch(text):
            return None
        value = parts[name] = read(text)
        if isinstance(value, int) and value >= 2**63:  # more than a database column holds
            return None
    return Press(verb, **parts)
