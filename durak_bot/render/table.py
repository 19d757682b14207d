"""The table during a game."""

from typing import Final

from durak_bot.render.felt import WIDTH, railed_felt
from durak_bot.render.middle import MIDDLE_HEIGHT, draw_middle
from durak_bot.render.palette import encode
from durak_bot.render.seats import PLATE_HEIGHT, draw_plate
from durak_bot.render.specs import TablePicture

_MARGIN: Final = 10
_GAP: Final = 7
_WIDEST_PLATE: Final = 320
HEIGHT: Final = MIDDLE_HEIGHT + 2 * (PLATE_HEIGHT + _MARGIN)


def draw_table(table: TablePicture) -> bytes:
    picture = railed_felt(HEIGHT, _MARGIN + PLATE_HEIGHT // 2)
    draw_middle(picture, table, HEIGHT / 2)
    for seat, (x, y, width) in zip(table.seats, plate_spots(len(table.seats)), strict=True):
        draw_plate(picture, seat, table.words, x, y, width)
    return encode(picture)


def plate_spots(seats: int) -> list[tuple[float, float, int]]:
    """Return the centre and width of each plate, clockwise from the top left."""
    spots = []
    for count, turn in (((seats + 1) // 2, 1), (seats // 2, -1)):
        pitch = (WIDTH - _GAP) // count
        y = HEIGHT / 2 - turn * (MIDDLE_HEIGHT + PLATE_HEIGHT) / 2
        width = min(pitch - _GAP, _WIDEST_PLATE)
        spots += [(WIDTH / 2 + turn * (n - (count - 1) / 2) * pitch, y, width) for n in range(count)]
    return spots
