"""The table with every hand open: the bout above, and a row for each seat."""

import math
from typing import Final

from durak_bot.render.cards import INDEX_STRIP, lay_card
from durak_bot.render.felt import WIDTH, felt
from durak_bot.render.middle import MIDDLE_HEIGHT, draw_middle
from durak_bot.render.palette import encode
from durak_bot.render.pen import Point
from durak_bot.render.seats import PLATE_HEIGHT, draw_plate
from durak_bot.render.specs import ReplayPicture

CARD_WIDTH: Final = 60
_PLATE_WIDTH: Final = 184
_MARGIN: Final = 8
_LINE_HEIGHT: Final = PLATE_HEIGHT + 8
_FIRST_X: Final = _PLATE_WIDTH + 2 * _MARGIN + CARD_WIDTH / 2
_SPAN: Final = WIDTH - _MARGIN - CARD_WIDTH / 2 - _FIRST_X
_CARDS_A_LINE: Final = int(_SPAN / int(CARD_WIDTH * INDEX_STRIP)) + 1


def draw_replay(replay: ReplayPicture) -> bytes:
    table = replay.table
    lines = sum(_lines(len(hand)) for hand in replay.hands)
    picture = felt(MIDDLE_HEIGHT + lines * _LINE_HEIGHT + 2 * _MARGIN)
    draw_middle(picture, table, _MARGIN + MIDDLE_HEIGHT / 2)
    y = _MARGIN + MIDDLE_HEIGHT + _LINE_HEIGHT / 2
    for seat, hand in zip(table.seats, replay.hands, strict=True):
        draw_plate(picture, seat, table.words, _MARGIN + _PLATE_WIDTH / 2, y, _PLATE_WIDTH)
        for card, (x, down) in zip(hand, hand_spots(len(hand)), strict=True):
            lay_card(picture, card, x, y + down, CARD_WIDTH, table.words.ranks, table.trump)
        y += _lines(len(hand)) * _LINE_HEIGHT
    return encode(picture)


def hand_spots(count: int) -> list[Point]:
    """Return the centre of each card in a hand. Its y is measured down from the hand's first line."""
    columns = math.ceil(count / _lines(count))
    pitch = min(CARD_WIDTH + 4, _SPAN / max(1, columns - 1))
    return [(_FIRST_X + n % columns * pitch, n // columns * _LINE_HEIGHT) for n in range(count)]


def _lines(count: int) -> int:
    return max(1, math.ceil(count / _CARDS_A_LINE))
