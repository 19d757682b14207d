"""Card faces and backs, designed on a card of 100 by 140 units.

The index fills the top of a strip down the left side, which is all that a covered card shows.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final

from PIL import Image, ImageFilter

from durak_bot.engine import Card
from durak_bot.render.figures import draw_court
from durak_bot.render.palette import BLACK, BRONZE, GOLD, INK, PAPER, TRUMP_PAPER, WINE, Colour, blend
from durak_bot.render.pen import Pen, stamp
from durak_bot.render.specs import Pair, Ranks
from durak_bot.render.symbols import draw_suit, suit_colour
from durak_bot.render.text import SLAB, lettering

Pose = tuple[int, int, int]
"""How a card lies: its offset in pixels across and down, and its tilt in degrees clockwise."""

ASPECT: Final = 1.4
INDEX_STRIP: Final = 0.47
"""The share of a card's width that must stay uncovered for it to be read."""
PAIR_WIDTH: Final = 1.54
"""The width of an attack card with its cover, in card widths."""

_COVER_TILT: Final = 6


def lay_card(
    picture: Image.Image,
    card: Card,
    x: float,
    y: float,
    width: int,
    ranks: Ranks,
    trump: str | None,
    tilt: int = 0,
) -> None:
    """Draw a card centred on the point. It is built from sprites that many cards share, to save memory."""
    stamp(picture, _paper(width, tilt, TRUMP_PAPER if card.suit == trump else PAPER), x, y)
    index = ranks[card.rank - 11] if card.rank > 10 else str(card.rank)
    if card.rank == 14:
        figure = _sprite(width, tilt, _draw_ace, card.suit)
    elif card.rank > 10:
        figure = _sprite(width, tilt, _draw_court, card.rank, card.suit in "HD")
    else:
        figure = _sprite(width, tilt, _draw_large_pip, card.suit)
    for sprite, across, down in (
        figure,
        _sprite(width, tilt, _draw_index, index, suit_colour(card.suit)),
        _sprite(width, tilt, _draw_small_pip, card.suit),
    ):
        picture.paste(sprite, (math.floor(x + across), math.floor(y + down)), sprite)


def lay_pair(
    picture: Image.Image, pair: Pair, x: float, y: float, width: int, ranks: Ranks, trump: str | None
) -> None:
    """Draw an attack card and its cover, if any. The attack card lies in the same place either way."""
    lay_card(picture, pair.attack, x - width * 0.26, y - width * 0.04, width, ranks, trump)
    if pair.cover:
        lay_card(picture, pair.cover, x + width * 0.22, y + width * 0.05, width, ranks, trump, _COVER_TILT)


def lay_backs(picture: Image.Image, x: float, y: float, width: int, poses: tuple[Pose, ...]) -> None:
    """Draw a face-down card in each pose around the point, the bottom card first."""
    stamp(picture, _pile(width, poses), x, y)


def _card_pen(width: int) -> Pen:
    return Pen.blank(width, round(width * ASPECT), width / 100)


@lru_cache(maxsize=48)
def _paper(width: int, tilt: int, colour: Colour) -> Image.Image:
    pen = _card_pen(width)
    pen.box((0, 0, 100, 140), 9, colour, blend(colour, INK, 0.38), 100 / width)
    card = pen.finish(tilt)
    blur = width / 40
    margin = math.ceil(3 * blur)
    shadow = Image.new("L", (card.width + 2 * margin, card.height + 2 * margin))
    shadow.paste(120, (margin, margin + round(blur * 0.7)), card)
    sprite = Image.new("RGBA", shadow.size, BLACK)
    sprite.putalpha(shadow.filter(ImageFilter.GaussianBlur(blur)))
    sprite.alpha_composite(card, (margin, margin))
    return sprite


# The cache is big enough for a replay, and for the table's two sizes and two tilts with both kinds of index.
@lru_cache(maxsize=340)
def _sprite(
    width: int, tilt: int, draw: Callable[..., None], *args: Hashable
) -> tuple[Image.Image, float, float]:
    """Return what `draw` puts on a card, cropped, and its top left corner's offset from the card's centre."""
    pen = _card_pen(width)
    draw(pen, *args)
    whole = pen.finish(tilt)
    box = whole.getbbox() or (0, 0, 1, 1)
    return whole.crop(box), box[0] - whole.width / 2, box[1] - whole.height / 2


def _draw_court(pen: Pen, rank: int, red: bool) -> None:
    draw_court(pen.at(66, 84, 0.98), rank, red)


def _draw_large_pip(pen: Pen, suit: str) -> None:
    draw_suit(pen.at(65, 103, 0.52), suit)


def _draw_small_pip(pen: Pen, suit: str) -> None:
    draw_suit(pen.at(22.5, 68, 0.33), suit)


def _draw_index(pen: Pen, index: str, colour: Colour) -> None:
    mask = lettering(index, 138, 400, SLAB)
    # Wide indices (10, Д) are narrowed and keep their height.
    half_width, half_height = min(mask.width / 6, 20), mask.height / 6
    if half_width:
        pen.stencil(mask, (24 - half_width, 25 - half_height, 24 + half_width, 25 + half_height), colour)


def _draw_ace(card: Pen, suit: str) -> None:
    pen = card.at(65, 105, 0.94)
    rays = [(32 - 6 * (step % 2), step * math.pi / 16) for step in range(32)]
    pen.shape([(reach * math.sin(turn), reach * math.cos(turn)) for reach, turn in rays], GOLD, BRONZE)
    pen.disc(0, 0, 22, PAPER, BRONZE)
    draw_suit(pen.at(0, -1 if suit in "SC" else 1, 0.32), suit)


@lru_cache(maxsize=32)
def _pile(width: int, poses: tuple[Pose, ...]) -> Image.Image:
    layers = [
        (x, y, part) for x, y, tilt in poses for part in (_paper(width, tilt, PAPER), _back(width, tilt))
    ]
    across = max(abs(x) + part.width // 2 + 1 for x, _, part in layers)
    down = max(abs(y) + part.height // 2 + 1 for _, y, part in layers)
    pile = Image.new("RGBA", (2 * across, 2 * down))
    for x, y, part in layers:
        pile.alpha_composite(part, (across + x - part.width // 2, down + y - part.height // 2))
    return pile


def _back(width: int, tilt: int) -> Image.Image:
    pen = _card_pen(width)
    pen.box((6, 6, 94, 134), 5, WINE)
    if width > 50:
        pen.box((11, 11, 89, 129), 3, None, GOLD, 1.4)
        for row in range(9):
            for column in range(4 - row % 2):
                spot = pen.at(23 + 18 * column + 9 * (row % 2), 24 + 11.5 * row, 0.15)
                draw_suit(spot, "D", blend(WINE, GOLD, 0.29 if row % 2 else 0.71))
    return pen.finish(tilt)
