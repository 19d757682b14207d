"""The commands as buttons, for a guest who has not installed the app and so cannot type them."""

from __future__ import annotations

from durak_bot.i18n import Words
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Table
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.layout import Button, Layout, button, row, text


def more_button(table: Table, words: Words) -> Button | None:
    return None if table.venue.guild_id else button(words("button-more"), Press("more", table.id))


def more_layout(scene: Scene, words: Words) -> Layout:
    table = scene.table
    playing = table.open and scene.seat is not None and not table.seats[scene.seat].left
    return Layout(
        text(words("more-title")),
        row(
            button(words("button-leave"), Press("ask-leave", table.id)),
            button(words("button-stop"), Press("stop", table.id)),
        )
        if playing
        else None,
        row(
            button(words("button-help"), Press("help")),
            button(words("privacy-title"), Press("privacy", key="about")),
        ),
    )
