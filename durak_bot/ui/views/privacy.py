"""The panels behind `/durak privacy`."""

from __future__ import annotations

from durak_bot.i18n import Words
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import QUIET, RED, Layout, box, button, row, text


def privacy_layout(words: Words) -> Layout:
    return Layout(
        box(QUIET, text(f"## {words('privacy-title')}", words("privacy-about"))),
        row(
            button(words("button-download"), Press("privacy", key="download")),
            button(words("button-erase"), Press("privacy", key="ask"), RED),
        ),
    )


def confirmation_layout(words: Words) -> Layout:
    # Inside the box and above its text, where a doubled tap on "Erase" cannot land.
    return Layout(
        box(
            QUIET,
            row(button(words("button-erase-confirm"), Press("privacy", key="erase"), RED)),
            text(words("privacy-confirm")),
        ),
        row(button(words("button-cancel"), Press("privacy", key="about"))),
    )
