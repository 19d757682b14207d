"""Players' names as text that can neither format, link nor mention."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, count, dropwhile
from typing import Final

from durak_bot.i18n import LANGUAGES, Words
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Seat, Table
from durak_bot.values import replace

_LONGEST: Final = 20
_SHORTEST: Final = 3
_LOOK_ALIKES: Final = str.maketrans("авекмнорстухіјѕαβεκμνορτχιl0", "abekmhopctyxijsabekmnoptxiio")
_MARKUP: Final = re.compile(r"[\\*_~`|<>#\[\]():./@-]")
_JOINER: Final = "\u200d"
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def plain_name(seat: Seat, words: Words) -> str:
    """For labels and pictures, where nothing is parsed. At a table, use `Names`."""
    if seat.computer:
        return words("computer-name", number=-seat.player)
    return _cleaned(seat.name) or _cleaned(seat.username) or words("nameless")


def name(seat: Seat, words: Words) -> str:
    """For message text."""
    return _escape(plain_name(seat, words))


def without_names(scene: Scene) -> Scene:
    """For when AutoMod objects to a name. The seats become "Player", "Player 2" and so on."""

    def blank(seats: Iterable[Seat]) -> tuple[Seat, ...]:
        return tuple(replace(seat, name="", username="") for seat in seats)

    table = scene.table
    closing = replace(table.closing, stopped_by=blank(table.closing.stopped_by))
    return scene._replace(table=replace(table, seats=blank(table.seats), closing=closing))


class Names:
    """The seats of one table, no two of which read alike.

    They are in the table's language for every reader, so that a computer player has one name throughout.
    """

    def __init__(self, language: str, seats: Sequence[Seat]) -> None:
        words = Words(language)
        self.plain = [plain_name(seat, words) for seat in seats]
        taken = set(_pronouns())
        # Computers keep their names, and so does the first person to sit down with one.
        for number in sorted(range(len(seats)), key=lambda number: not seats[number].computer):
            tries = _marked(self.plain[number], _LONGEST, (f" {n}" for n in count(2)))
            self.plain[number] = next(each for each in tries if _likeness(each) not in taken)
            taken.add(_likeness(self.plain[number]))
        self.text = list(map(_escape, self.plain))
        self._cuts: dict[int, list[str]] = {}
        self._fits: dict[tuple[int, ...], list[str]] = {}

    @staticmethod
    def of(table: Table) -> Names:
        return _names(table.language, tuple([(s.player, s.name, s.username) for s in table.seats]))

    def cut(self, letters: int) -> list[str]:
        """Each in at most so many characters. One that could then be another's gets its seat's number."""
        if letters not in self._cuts:
            cut = list(self.plain)
            for number, whole in enumerate(self.plain):
                if len(whole) > letters:
                    others = [
                        _likeness(each) for each in (*self.plain[:number], *cut[:number], *cut[number + 1 :])
                    ]
                    others += _pronouns()
                    tries = _marked(whole, letters, map(str, count(number + 1, len(cut))))
                    cut[number] = next(
                        t for t in tries if not any(o.startswith(_likeness(t)) for o in others)
                    )
            self._cuts[letters] = cut
        return self._cuts[letters]

    def fitted(self, numbers: Sequence[int], letters: int) -> list[str]:
        """As message text, with the longest cut until these seats take that many characters in all."""
        key = (letters, *numbers)
        if key not in self._fits:
            lengths, each = [len(self.plain[number]) for number in numbers], min(_LONGEST, letters)
            while each > _SHORTEST and sum(min(length, each) for length in lengths) > letters:
                each -= 1
            cut = self.cut(max(each, _SHORTEST))
            self._fits[key] = [_escape(cut[number]) for number in numbers]
        return self._fits[key]


@lru_cache(maxsize=1024)
def _names(language: str, seats: tuple[tuple[int, str, str], ...]) -> Names:
    return Names(language, [Seat(*seat) for seat in seats])


@cache
def _pronouns() -> frozenset[str]:
    """A hand calls its own seat "You", so nobody else may be called that."""
    return frozenset(_likeness(Words(language)("seat-you")) for language in LANGUAGES)


def _marked(whole: str, letters: int, marks: Iterable[str]) -> Iterator[str]:
    """The name in so many characters: as it is, and then with each mark in turn."""
    return (_shortened(whole, letters - len(mark)) + mark for mark in chain([""], marks))


def _shortened(whole: str, letters: int) -> str:
    if len(whole) <= letters:
        return whole
    return whole[: letters - 1].rstrip() + "…" if letters > 4 else whole[:letters].rstrip()


def _likeness(shown: str) -> str:
    """Equal for names that differ only in case, accents, decoration or the alphabet of a look-alike."""
    folded = unicodedata.normalize("NFKD", shown).casefold().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, folded)) or "".join(filter(_visible, folded))


def _visible(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS"


@lru_cache(maxsize=4096)
def _cleaned(typed: str) -> str:
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    kept = "".join(
        c for c in typed if c == _JOINER or (unicodedata.category(c) not in hidden and c not in _BLANKS)
    )
    kept = "".join(dropwhile(lambda c: not _visible(c), " ".join(kept.split()))).rstrip(_JOINER + " ")
    return _shortened(kept, _LONGEST)


@lru_cache(maxsize=4096)
def _escape(plain: str) -> str:
    # Mentions are found before escapes are read, so they are broken with an invisible space too.
    escaped = _MARKUP.sub(r"\\\g<0>", plain).replace("@", "@\u200b").replace("<", "<\u200b")
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in plain):
        return f"\u2068{escaped}\u2069"  # or it would turn the rest of its line around
    return escaped
