"""The middle of the table: the stock, the bout and the discards."""

import math
from functools import cache
from typing import Final

from PIL import Image

from durak_bot.engine.cards import SUITS
from durak_bot.render.cards import PAIR_WIDTH, lay_backs, lay_card, lay_pair
from durak_bot.render.palette import FELT_SHADES, GOLD, PANEL, PAPER, TRUMP_PAPER
from durak_bot.render.pen import Pen, Point, panel, stamp
from durak_bot.render.specs import TablePicture
from durak_bot.render.symbols import draw_suit
from durak_bot.render.text import lettering, write

MIDDLE_HEIGHT: Final = 324

_STOCK_X: Final = 73
_BOUT_X: Final = 382
_DISCARDS_X: Final = 668
_DISCARD_POSES: Final = ((0, 0, -12), (2, -4, 14), (-2, 3, -26), (3, 2, 28), (0, -1, 4))


def draw_middle(picture: Image.Image, table: TablePicture, y: float) -> None:
    if table.stock:
        _draw_stock(picture, table, y)
    else:
        stamp(picture, _trump_medal(table.trump), _STOCK_X, y - 14)
        write(picture, lettering(table.words.trump, 24, 120), _STOCK_X, y + 56, PAPER)
    _draw_discards(picture, table, y)
    if not table.pairs:
        stamp(picture, _emblem(), _BOUT_X - 22, y)
    width, spots = pair_spots(len(table.pairs))
    for pair, (across, down) in zip(table.pairs, spots, strict=True):
        lay_pair(picture, pair, _BOUT_X + across, y + down, width, table.words.ranks, table.trump)
    if table.ending:
        # The label lies across the bottom of the cards, where it hides no index.
        label, below = lettering(table.ending, 28, 300), y + (84 if len(table.pairs) <= 3 else 138)
        stamp(picture, panel(label.width + 36, 42, 21, PANEL, GOLD), _BOUT_X, below)
        write(picture, label, _BOUT_X, below, GOLD)


def pair_spots(count: int) -> tuple[int, list[Point]]:
    """Return the width of the cards, and the centre of each pair measured from the centre of the bout."""
    width = 136 if count <= 2 else 100
    columns, rows = min(count, 3), math.ceil(count / 3)
    pitch = width * (PAIR_WIDTH + 0.08)
    return width, [
        ((n % 3 - (columns - 1) / 2) * pitch, (n // 3 - (rows - 1) / 2) * 158) for n in range(count)
    ]


def _draw_stock(picture: Image.Image, table: TablePicture, y: float) -> None:
    """Draw the stock sideways over the trump card, which is upright so that its index is easy to read."""
    if table.trump_card:
        lay_card(picture, table.trump_card, _STOCK_X, y - 26, 100, table.words.ranks, table.trump)
    else:
        stamp(picture, _trump_medal(table.trump), _STOCK_X, y - 58)
    write(picture, lettering(table.words.trump, 24, 120), _STOCK_X, y - 122, PAPER)
    layers = math.ceil((table.stock - bool(table.trump_card)) / 8)
    if layers:
        lay_backs(
            picture, _STOCK_X, y + 49, 84, tuple((0, 3 * layer, 90) for layer in reversed(range(layers)))
        )
    _draw_tally(picture, table.stock, _STOCK_X, y + 49)


def _draw_discards(picture: Image.Image, table: TablePicture, y: float) -> None:
    if not table.discards:
        return
    lay_backs(picture, _DISCARDS_X, y, 56, _DISCARD_POSES[: 2 + table.discards // 8])
    _draw_tally(picture, table.discards, _DISCARDS_X, y)
    write(picture, lettering(table.words.discards, 24, 80), _DISCARDS_X, y - 66, PAPER)


def _draw_tally(picture: Image.Image, count: int, x: float, y: float) -> None:
    stamp(picture, panel(48, 48, 24, PANEL, GOLD), x, y)
    write(picture, lettering(str(count), 30, 40), x, y, PAPER)


@cache
def _trump_medal(suit: str) -> Image.Image:
    pen = Pen.blank(96, 96).at(48, 48)
    pen.disc(0, 0, 47, GOLD)
    pen.disc(0, 0, 41, TRUMP_PAPER, PANEL)
    draw_suit(pen.at(0, 0, 0.56), suit)
    return pen.finish()


@cache
def _emblem() -> Image.Image:
    """Return the emblem of four suits that shows on the cloth between bouts."""
    pen = Pen.blank(200, 200).at(100, 100)
    shade = FELT_SHADES[25]
    pen.box((-98, -98, 98, 98), 98, None, shade, 4)
    pen.box((-89, -89, 89, 89), 89, None, shade, 1.5)
    for suit, (x, y) in zip(SUITS, ((0, -47), (47, 0), (0, 47), (-47, 0)), strict=True):
        draw_suit(pen.at(x, y, 0.5), suit, shade)
    return pen.finish()
