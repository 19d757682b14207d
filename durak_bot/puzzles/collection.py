"""The shipped puzzles. Buttons name one by its line in the file, so lines are only ever added at the end."""

from __future__ import annotations

import json
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Final, Literal, NamedTuple

from durak_bot.engine import Game, read_record

Kind = Literal["daily", "practice"]

FIRST_DAY: Final = (date(2026, 12, 21) - date(1970, 1, 1)).days
"""The day of the first daily puzzle, a Monday. Each file cycles through the week's seven grades."""
GRADES: Final = 7


class Puzzle(NamedTuple):
    kind: Kind
    number: int
    """The day of a daily puzzle, or the line of a practice puzzle."""

    @property
    def line(self) -> int:
        return (self.number - FIRST_DAY * (self.kind == "daily")) % len(lines(self.kind))

    @property
    def grade(self) -> int:
        return self.line % GRADES + 1

    @property
    def start(self) -> Game:
        return opening(lines(self.kind)[self.line])


def day_of(timestamp: float) -> int:
    return int(timestamp // 86_400)


@cache
def lines(kind: Kind) -> list[str]:
    return (files("durak_bot.puzzles") / f"{kind}.txt").read_text("utf-8").splitlines()


def opening(line: str) -> Game:
    """Return the position that a line of a puzzle file describes.

    A line is the trump suit, the hand of seat 0, which leads, and the other hand, with commas between.
    """
    trump, *hands = line.split(", ")
    return read_record(json.dumps({"format": 1, "position": {"hands": hands, "trump": trump, "attacker": 0}}))
