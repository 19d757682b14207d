"""Pictures: each `draw_` function turns a frozen spec into PNG bytes, on any thread. See docs/pictures.md.

The rest of the bot uses only the names below.
"""

from durak_bot.render.chart import draw_rating
from durak_bot.render.closing import draw_closing
from durak_bot.render.emoji import EMOJI, Emoji, draw_emoji
from durak_bot.render.lesson import draw_lesson
from durak_bot.render.replay import draw_replay, spare_lines
from durak_bot.render.specs import (
    ClosingPicture,
    Group,
    LessonPicture,
    Pair,
    Player,
    Ranks,
    RatingPicture,
    ReplayPicture,
    Seat,
    Standing,
    TablePicture,
    Words,
)
from durak_bot.render.table import draw_table

__all__ = [
    "EMOJI",
    "ClosingPicture",
    "Emoji",
    "Group",
    "LessonPicture",
    "Pair",
    "Player",
    "Ranks",
    "RatingPicture",
    "ReplayPicture",
    "Seat",
    "Standing",
    "TablePicture",
    "Words",
    "draw_closing",
    "draw_emoji",
    "draw_lesson",
    "draw_rating",
    "draw_replay",
    "draw_table",
    "spare_lines",
]
