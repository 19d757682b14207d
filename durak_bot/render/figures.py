"""The people: the court, in old Russian dress, and the fool. The origin is the middle of the face."""

from durak_bot.render.palette import (
    BLUE,
    BRONZE,
    GOLD,
    GREY,
    INK,
    NAVY,
    PAPER,
    RED,
    SKIN,
    WINE,
    Colour,
    blend,
)
from durak_bot.render.pen import Pen

_BLUSH = blend(SKIN, RED, 0.25)


def draw_court(pen: Pen, rank: int, red: bool) -> None:
    """Draw a jack, queen or king. Robes follow the suit's colour, so that they help to read the card."""
    robe, lining = (RED, WINE) if red else (BLUE, NAVY)
    {11: _draw_jack, 12: _draw_queen, 13: _draw_king}[rank](pen, robe, lining)


def _draw_bust(pen: Pen, robe: Colour) -> None:
    pen.symmetric("M0 17 L9 19 C24 22 29 30 29 50 L0 50", robe, INK)


def _draw_face(pen: Pen) -> None:
    pen.symmetric("M0 -15 L13 -15 L13 2 C13 12 6 18 0 18", SKIN, INK)
    for side in pen.both_sides():
        side.disc(8, 6, 2.8, _BLUSH)
        side.disc(5.5, -1, 1.7, INK)


def _draw_king(pen: Pen, robe: Colour, lining: Colour) -> None:
    _draw_bust(pen, robe)
    pen.symmetric("M0 17 L9 18 Q21 20 25 28 Q16 40 0 42", GOLD, INK)
    pen.symmetric("M0 -12 L15 -12 Q22 4 17 16 L0 16", GREY, INK)
    _draw_face(pen)
    pen.symmetric("M0 7 Q8 8 13 2 C18 18 9 29 0 36", PAPER, INK)
    pen.symmetric("M0 6 Q6 3 12 11 Q4 14 0 9", GREY, INK)
    pen.symmetric("M0 -33 Q14 -32 15 -14 L0 -14", lining)
    pen.symmetric("M0 -38 L8 -23 20 -33 16 -9 0 -9", GOLD, INK)
    pen.line("M-16 -15 L16 -15", BRONZE, 1.4)
    pen.disc(0, -22, 2.8, robe)
    for x, y in ((0, -39), (-20, -34), (20, -34)):
        pen.disc(x, y, 2.2, GOLD, INK)


def _draw_queen(pen: Pen, robe: Colour, lining: Colour) -> None:
    kokoshnik = "M0 -41 C8 -32 25 -30 25 -10 Q25 0 14 6 L0 6"
    pen.symmetric("M0 0 L17 0 Q21 16 26 30 L0 30", PAPER, INK)
    pen.symmetric(kokoshnik, GOLD, INK)
    pen.at(0, -2, 0.82).symmetric(kokoshnik, lining)
    for side in pen.both_sides():
        for x, y in ((0, -28), (8, -24), (14.5, -18.5), (17, -11)):
            side.disc(x, y, 1.9, PAPER)
    _draw_bust(pen, robe)
    pen.symmetric("M0 17 L13 20 Q12 35 0 38", GOLD, INK)
    pen.symmetric("M0 14 L5 14 7 20 Q6 28 0 29", SKIN, INK)
    _draw_face(pen)
    pen.symmetric("M0 -18 C12 -18 16 -10 14 2 Q10 -7 0 -11", BRONZE, INK)
    pen.symmetric("M0 9.5 Q2 8 4 10.5 Q2 13.5 0 13", RED)
    for side in pen.both_sides():
        side.disc(15, 9, 1.8, GOLD, INK)
    pen.disc(0, 44, 2.2, GOLD)


def _draw_jack(pen: Pen, robe: Colour, lining: Colour) -> None:
    _draw_bust(pen, robe)
    pen.symmetric("M0 14 L12 12 14 22 0 28", lining, INK)
    for y in (33, 39, 45):
        pen.line([(-10, y), (10, y)], GOLD, 2.6)
    pen.symmetric("M0 -12 L15 -12 Q21 0 16 9 L0 9", BRONZE, INK)
    _draw_face(pen)
    pen.line("M-4 10 Q1 13 5 9", INK, 1.3)
    pen.shape("M-14 -16 C-20 -36 6 -38 15 -16", robe, INK)
    pen.shape("M6 -16 C2 -32 12 -42 25 -42 C25 -30 18 -20 6 -16", GOLD, INK)
    pen.shape("M-17 -18 Q0 -22 17 -18 L17 -9 Q0 -12 -17 -9", lining, INK)
    pen.disc(7, -15, 2.4, GOLD)


def draw_cap(pen: Pen) -> None:
    for side, colour in zip(pen.both_sides(), (BLUE, RED), strict=True):
        side.shape("M2 -12 C6 -34 30 -42 38 -17 C28 -25 18 -22 15 -10", colour, INK)
        side.disc(38, -14, 3.2, GOLD, INK)
    pen.shape("M-9 -12 C-12 -30 -4 -46 12 -48 C5 -38 8 -26 9 -12", GOLD, INK)
    pen.disc(14, -48, 3.2, RED, INK)
    pen.symmetric("M0 -17 Q9 -17 17 -14 L16 -7 Q8 -10 0 -10", PAPER, INK)
    for x, y in ((-10, -12.4), (0, -13.5), (10, -12.4)):
        pen.disc(x, y, 1.5, RED)


def draw_fool(pen: Pen) -> None:
    for side, colour in zip(pen.both_sides(), (RED, BLUE), strict=True):
        side.shape("M0 16 L10 18 C30 20 37 26 38 46 L0 46", colour, INK)
        side.disc(15, 2, 3, SKIN, INK)
    pen.symmetric("M0 14 L11 15 20 27 9 25 0 35", GOLD, INK)
    pen.disc(0, 37, 2.2, PAPER, INK)
    pen.symmetric("M0 -13 L15 -13 15 3 C15 14 7 20 0 20", SKIN, INK)
    for side in pen.both_sides():
        side.disc(9.5, 8, 3, _BLUSH)
        side.disc(6, 0.5, 3.4, PAPER)
        side.disc(5.4, -0.6, 1.7, INK)
        side.line("M3 -6.5 Q6 -5 10 -4.4", INK, 1.1)
    pen.disc(0, 6, 2.9, RED)
    pen.line("M-5 14 Q0 11 5 13.4", INK, 1.2)
    draw_cap(pen)
