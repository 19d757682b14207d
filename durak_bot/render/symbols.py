"""Suits and small signs. Each is drawn around the origin, about 100 units across."""

from functools import lru_cache
from typing import Final, Literal

from PIL import Image

from durak_bot.render.palette import INK, RED, Colour
from durak_bot.render.pen import Pen

Sign = Literal[
    "sword",
    "shield",
    "plus",
    "take",
    "tick",
    "cross",
    "hourglass",
    "computer",
    "away",
    "flag",
    "ring",
    "peak",
]

_SUIT_HALVES: Final = {
    "S": "M0 -52 C12 -30 44 -14 44 10 C44 34 14 38 4 20 Q6 40 18 50 L0 50",
    "H": "M0 -24 C6 -54 48 -54 48 -17 C48 8 14 26 0 50",
    "D": "M0 -52 Q17 -23 40 0 Q17 23 0 52",
    # Only the stem and stalks. Slim stalks keep the leaves apart, so that a small club is no spade.
    "C": "M0 -20 L6 -20 Q3 2 20 2 L20 18 L4 16 Q5 40 18 50 L0 50",
}

_SIGN_HALVES: Final[dict[Sign, str]] = {
    "shield": "M0 -48 Q20 -34 42 -34 C44 10 28 36 0 50",
    "take": "M0 -46 L15 -46 15 -2 42 -2 0 48",
    "hourglass": "M0 -48 L36 -48 36 -36 29 -36 Q29 -14 7 0 Q29 14 29 36 L36 36 36 48 0 48",
    "peak": "M0 -44 L50 42 0 42",
}

_SIGN_STROKES: Final[dict[Sign, tuple[str, ...]]] = {
    "plus": ("M-34 0 L34 0", "M0 -34 L0 34"),
    "tick": ("M-36 4 L-12 28 36 -28",),
    "cross": ("M-28 -28 L28 28", "M28 -28 L-28 28"),
}


def suit_colour(suit: str) -> Colour:
    return RED if suit in "HD" else INK


def draw_suit(pen: Pen, suit: str, colour: Colour | None = None) -> None:
    colour = colour or suit_colour(suit)
    pen.symmetric(_SUIT_HALVES[suit], colour)
    if suit == "C":
        for x, y in ((0, -29), (-28, 11), (28, 11)):
            pen.disc(x, y, 21.5, colour)


@lru_cache(maxsize=64)
def sign(name: Sign, size: int, colour: Colour) -> Image.Image:
    pen = Pen.blank(size, size, size / 100).at(50, 50)
    if name in _SIGN_HALVES:
        pen.symmetric(_SIGN_HALVES[name], colour)
    elif name in _SIGN_STROKES:
        for stroke in _SIGN_STROKES[name]:
            pen.line(stroke, colour, 20)
    elif name == "sword":
        pen.shape("M48 -48 L44 -20 -6 26 -26 6 20 -44", colour)
        pen.line("M-36 0 L0 36", colour, 13)
        pen.line("M-16 16 L-39 39", colour, 16)
    elif name == "flag":
        pen.line("M-32 -42 L-32 44", colour, 12)
        pen.shape("M-32 -44 L46 -44 28 -16 46 12 -32 12", colour)
    elif name == "away":
        pen.shape("M4 -46 C-58 -40 -60 44 0 46 Q34 46 46 14 C6 26 -20 -12 4 -46", colour)
    elif name == "ring":
        pen.box((-44, -44, 44, 44), 44, None, colour, 24)
    else:
        _draw_computer(pen, colour)
    return pen.finish()


def _draw_computer(pen: Pen, colour: Colour) -> None:
    pen.box((-46, -24, 46, 44), 20, None, colour, 11)
    pen.line("M0 -22 L0 -38", colour, 9)
    pen.disc(0, -40, 9, colour)
    for side in pen.both_sides():
        side.disc(17, 8, 10, colour)
