"""The panels behind `/durak privacy`."""

from __future__ import annotations

from durak_bot.app import requests
from durak_bot.i18n import Words
from durak_bot.privacy.erasure import Progress
from durak_bot.ui.layout import Button, Layout, text
from durak_bot.ui.views.components import QUIET, RED, box, button, row


def privacy_layout(words: Words, *, waiting: bool, note: str | None = None) -> Layout:
    """`waiting` means that an erasure has been asked for, and has not begun."""
    erase = button(words("button-erase"), requests.Privacy("ask"), RED)
    return Layout(
        box(QUIET, text(f"## {words('privacy-title')}", words("privacy-about"))),
        text(f"**{words('privacy-waiting')}**") if waiting else text(note) if note else None,
        row(
            button(words("button-download"), requests.Privacy("download")),
            _keep(words) if waiting else erase,
        ),
    )


def progress_layout(progress: Progress, words: Words) -> Layout:
    return Layout(
        text(words(f"privacy-{progress}")), row(_keep(words)) if progress is Progress.WAITING else None
    )


def _keep(words: Words) -> Button:
    return button(words("button-keep-data"), requests.Privacy("keep"))


def confirmation_layout(words: Words) -> Layout:
    # The button is inside the box and above its text, where a doubled tap on "Erase" cannot land.
    return Layout(
        box(
            QUIET,
            row(button(words("button-erase-confirm"), requests.Privacy("erase"), RED)),
            text(words("privacy-confirm")),
        ),
        row(button(words("button-cancel"), requests.Privacy("about"))),
    )
