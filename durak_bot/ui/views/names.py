"""Players' names as text that can neither format, link nor mention."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import Final

from durak_bot.i18n import Words
from durak_bot.tables.table import Seat

_LONGEST: Final = 20
_MARKUP: Final = re.compile(r"[\\*_~`|<>#\[\]():./@-]")
_JOINER: Final = "\u200d"
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"


def plain_name(seat: Seat, words: Words) -> str:
    """For labels and pictures, where nothing is parsed."""
    if seat.computer:
        return words("computer-name", number=-seat.player)
    return _cleaned(seat.name) or _cleaned(seat.username) or words("nameless")


def name(seat: Seat, words: Words) -> str:
    """For message text."""
    return _escape(plain_name(seat, words))


def listed(seat: Seat, words: Words) -> str:
    """For a list of seats, where a computer is marked as one."""
    return ("🤖\u202f" if seat.computer else "") + name(seat, words)


@lru_cache(maxsize=4096)
def _cleaned(typed: str) -> str:
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    kept = "".join(
        c for c in typed if c == _JOINER or (unicodedata.category(c) not in hidden and c not in _BLANKS)
    )
    kept = " ".join(kept.split()).strip(_JOINER)
    return kept if len(kept) <= _LONGEST else kept[: _LONGEST - 1] + "…"


@lru_cache(maxsize=4096)
def _escape(plain: str) -> str:
    # Mentions are found before escapes are read, so they are broken with an invisible space too.
    escaped = _MARKUP.sub(r"\\\g<0>", plain).replace("@", "@\u200b").replace("<", "<\u200b")
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in plain):
        return f"\u2068{escaped}\u2069"  # or it would turn the rest of its line around
    return escaped
