"""A player's rating, game by game."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Final

from PIL import Image

from durak_bot.render.felt import WIDTH
from durak_bot.render.palette import FELT_SHADES, GOLD, GREY, PANEL, PAPER, encode
from durak_bot.render.pen import Pen
from durak_bot.render.specs import RatingPicture
from durak_bot.render.text import SLAB, lettering, write

HEIGHT: Final = 360
_LEFT, _TOP, _RIGHT, _BOTTOM = 88, 84, WIDTH - 36, HEIGHT - 52
_OVERSAMPLING: Final = 3
_MOST_DOTS: Final = 30


def draw_rating(chart: RatingPicture) -> bytes:
    ratings = chart.ratings
    if not ratings or not all(map(math.isfinite, ratings)):
        raise ValueError("a chart needs at least one rating, and all must be finite")
    levels = axis_levels(min(ratings), max(ratings))

    def across(game: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (game / (len(ratings) - 1) if len(ratings) > 1 else 0.5)

    def down(rating: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - levels[0]) / (levels[-1] - levels[0])

    points = [(across(game), down(rating)) for game, rating in enumerate(ratings)]
    # An opaque sheet of its own: one of this size from `Pen.blank` would need four times the memory.
    pen = Pen(Image.new("RGB", (WIDTH * _OVERSAMPLING, HEIGHT * _OVERSAMPLING), PANEL), 0, 0, _OVERSAMPLING)
    pen.shape([(points[0][0], _BOTTOM), *points, (points[-1][0], _BOTTOM)], FELT_SHADES[18])
    for level in levels:
        y = round(down(level))
        pen.box((_LEFT, y - 1, _RIGHT, y + 1), 0, FELT_SHADES[24])
    pen.line(points, GOLD, 4.5 if len(points) <= 100 else 3)
    if len(points) <= _MOST_DOTS:
        for point in points:
            pen.disc(*point, 6, GOLD)
    pen.disc(*points[-1], 9, PAPER, PANEL)

    picture = pen.sheet.reduce(_OVERSAMPLING)
    for level in levels:
        write(picture, lettering(str(level), 24, _LEFT - 18), _LEFT - 14, down(level), GREY, "right")
    step = _round_step(len(ratings) / 7)
    for game in range(0, len(ratings), step):
        write(picture, lettering(str(game), 24, 68), across(game), _BOTTOM + 28, GREY)
    write(picture, lettering(chart.title, 30, 500), 24, 38, PAPER, "left")
    write(picture, lettering(str(round(ratings[-1])), 42, 150, SLAB), WIDTH - 24, 38, GOLD, "right")
    return encode(picture)


def axis_levels(lowest: float, highest: float) -> range:
    """A few round whole numbers that enclose the ratings."""
    step = _round_step((highest - lowest) / 4)
    first, last = math.floor(lowest / step), math.ceil(highest / step)
    if first == last:
        first, last = first - 1, last + 1
    return range(first * step, last * step + 1, step)


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
