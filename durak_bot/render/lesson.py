"""Captioned examples for the help pages."""

from typing import Final

from PIL import Image

from durak_bot.render.cards import INDEX_STRIP, PAIR_WIDTH, lay_card, lay_pair
from durak_bot.render.felt import WIDTH, felt
from durak_bot.render.palette import GREEN, PANEL, PAPER, RED, encode
from durak_bot.render.pen import panel, stamp
from durak_bot.render.specs import Group, LessonPicture
from durak_bot.render.symbols import sign
from durak_bot.render.text import lettering, wrapped, write

_CARD_WIDTH: Final = 100
_MARGIN: Final = 10
_GUTTER: Final = 24
_CARDS_HEIGHT: Final = 186
_TEXT_SIZE: Final = 26
_LINE_HEIGHT: Final = 30
_ROOM: Final = WIDTH - 2 * _MARGIN
_PAIR_PITCH: Final = PAIR_WIDTH + 0.08
_APART_PITCH: Final = 1.06
_LOOSE_PITCH: Final = 0.56


def draw_lesson(lesson: LessonPicture) -> bytes:
    cells = []
    top = _MARGIN
    for row in _rows(lesson.groups):
        spare = (_ROOM - sum(map(_room_for, row))) / len(row)
        left, most_lines = float(_MARGIN), 0
        for group in row:
            width = _room_for(group) + spare
            lines = wrapped(group.caption, _TEXT_SIZE, round(width) - 32, 3)
            cells.append((group, lines, left + width / 2, top, round(width)))
            left += width
            most_lines = max(most_lines, len(lines))
        top += _CARDS_HEIGHT + most_lines * _LINE_HEIGHT + 20
    picture = felt(top + _MARGIN)
    for group, lines, x, top, width in cells:
        _draw_cards(picture, group, lesson, x, top + _CARDS_HEIGHT / 2, width - _GUTTER)
        _draw_caption(picture, lines, x, top + _CARDS_HEIGHT, width - 32)
    return encode(picture)


def _span(group: Group, pitch: float = _LOOSE_PITCH) -> float:
    """Return the width of the group, in card widths."""
    return len(group.pairs) * _PAIR_PITCH + (1 + (len(group.cards) - 1) * pitch if group.cards else 0)


def _room_for(group: Group) -> float:
    return min(_ROOM, max(_ROOM // 3, _span(group) * _CARD_WIDTH + _GUTTER))


def _rows(groups: tuple[Group, ...]) -> list[list[Group]]:
    rows: list[list[Group]] = []
    # Four examples look better as two and two than as three and one.
    most = 2 if len(groups) == 4 else 3
    for group in groups:
        if rows and len(rows[-1]) < most and sum(map(_room_for, [*rows[-1], group])) <= _ROOM:
            rows[-1].append(group)
        else:
            rows.append([group])
    return rows


def _draw_cards(
    picture: Image.Image, group: Group, lesson: LessonPicture, x: float, y: float, room: int
) -> None:
    fitting = (pitch for pitch in (_APART_PITCH, _LOOSE_PITCH) if _span(group, pitch) * _CARD_WIDTH <= room)
    pitch = next(fitting, INDEX_STRIP)
    span = _span(group, pitch)
    width = min(_CARD_WIDTH, int(room / max(1, span)))
    left = x - span * width / 2
    for pair in group.pairs:
        lay_pair(picture, pair, left + width * _PAIR_PITCH / 2, y, width, lesson.ranks, lesson.trump)
        left += width * _PAIR_PITCH
    for number, card in enumerate(group.cards):
        lay_card(picture, card, left + width * (0.5 + number * pitch), y, width, lesson.ranks, lesson.trump)
    if group.mark:
        right = group.mark == "right"
        spot = min(x + span * width / 2 - 10, x + room / 2 - 12), y - width * 0.64
        stamp(picture, panel(48, 48, 24, GREEN if right else RED, PAPER, 3), *spot)
        stamp(picture, sign("tick" if right else "cross", 28, PAPER), *spot)


def _draw_caption(picture: Image.Image, lines: list[str], x: float, top: int, room: int) -> None:
    masks = [lettering(line, _TEXT_SIZE, room) for line in lines]
    if masks:
        height = len(masks) * _LINE_HEIGHT + 12
        stamp(picture, panel(max(mask.width for mask in masks) + 24, height, 12, PANEL), x, top + height / 2)
    for number, mask in enumerate(masks):
        write(picture, mask, x, top + 5 + (number + 0.5) * _LINE_HEIGHT, PAPER)
