"""Application emoji. Each suit sits on a light tile, since a bare black one vanishes on a dark theme."""

from io import BytesIO

from durak_bot.render.palette import BRONZE, GOLD, GREY, PAPER
from durak_bot.render.pen import Pen
from durak_bot.render.specs import Emoji
from durak_bot.render.symbols import draw_suit


def draw_emoji(emoji: Emoji) -> bytes:
    pen = Pen.blank(128, 128).at(64, 64)
    if emoji.suit is None:
        pen.box((-42, -56, 42, 56), 16, None, GREY, 8)
    elif emoji.trump:
        # Square where the others are narrower, so that colour is not the only difference.
        pen.box((-64, -64, 64, 64), 22, GOLD, BRONZE, 7)
        draw_suit(pen.at(0, 0, 1), emoji.suit)
    else:
        pen.box((-58, -64, 58, 64), 18, PAPER, GREY, 4)
        draw_suit(pen.at(0, 0, 1), emoji.suit)
    file = BytesIO()
    pen.finish().save(file, "PNG")
    return file.getvalue()
