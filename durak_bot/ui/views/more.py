"""The commands as buttons, for a guest who has not installed the app and so cannot type them."""

from __future__ import annotations

from durak_bot.app import requests
from durak_bot.i18n import Words
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Table
from durak_bot.ui.layout import Button, Layout, text
from durak_bot.ui.views.components import button, row


def more_button(table: Table, words: Words) -> Button | None:
    return None if table.server_id else button(words("button-more"), requests.ShowMore(table.id))


def more_layout(scene: Scene, words: Words) -> Layout:
    table = scene.table
    playing = table.open and scene.seat is not None and not table.seats[scene.seat].left
    return Layout(
        text(words("more-title")),
        row(
            button(words("button-leave"), requests.AskLeave(table.id)),
            button(words("button-stop"), requests.AskStop(table.id)),
        )
        if playing
        else None,
        row(
            button(words("button-help"), requests.ShowHelp()),
            button(words("privacy-title"), requests.Privacy("about")),
        ),
    )
