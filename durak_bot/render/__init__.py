"""Pictures, each described by a frozen spec. See docs/pictures.md.

The bot's own process uses only the specs below. Pillow is loaded with `draw`, in the drawing process.
"""

from durak_bot.render.specs import (
    CardEmoji,
    ClosingPicture,
    Emoji,
    Finalist,
    Group,
    LessonPicture,
    Pair,
    Player,
    PodiumPicture,
    Ranks,
    RatingPicture,
    ReplayPicture,
    Seat,
    SlotEmoji,
    Spec,
    Standing,
    SuitEmoji,
    TablePicture,
    Words,
)

__all__ = [
    "CardEmoji",
    "ClosingPicture",
    "Emoji",
    "Finalist",
    "Group",
    "LessonPicture",
    "Pair",
    "Player",
    "PodiumPicture",
    "Ranks",
    "RatingPicture",
    "ReplayPicture",
    "Seat",
    "SlotEmoji",
    "Spec",
    "Standing",
    "SuitEmoji",
    "TablePicture",
    "Words",
]
