"""The pieces that every message is built from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final

import discord
from discord import ui

from durak_bot.ui.ids import Press

Item = ui.Item[Any]
Button = ui.Button[Any]

GREY: Final = discord.ButtonStyle.secondary
BLUE: Final = discord.ButtonStyle.primary
GREEN: Final = discord.ButtonStyle.success
RED: Final = discord.ButtonStyle.danger

FELT: Final = 0x1F8B4C
GOLD: Final = 0xF0B232
QUIET: Final = 0x80848E


class Layout:
    """One message. Build it on the event loop: anywhere else, a view cannot be stopped."""

    def __init__(self, *items: Item | None) -> None:
        self.view = ui.LayoutView(timeout=None)
        for item in items:
            if item is not None:
                self.view.add_item(item)
        # A stopped view is sent but never stored. Presses come back through the bot's own router.
        self.view.stop()

    @property
    def fingerprint(self) -> int:
        return hash(repr(self.view.to_components()))  # type: ignore[no-untyped-call]

    async def to_send(self) -> dict[str, Any]:
        # Edits ignore the client's default for mentions, so it is given every time.
        return {"view": self.view, "allowed_mentions": discord.AllowedMentions.none()}

    async def to_edit(self) -> dict[str, Any]:
        return await self.to_send()


def text(*lines: str | None) -> ui.TextDisplay[Any]:
    return ui.TextDisplay("\n".join(line for line in lines if line))


def small(line: str | None) -> str | None:
    return f"-# {line}" if line else None


def box(colour: int, *items: Item | None) -> Item:
    return ui.Container(*(item for item in items if item is not None), accent_colour=colour)


def button(
    label: str | None,
    press: Press,
    style: discord.ButtonStyle = GREY,
    *,
    enabled: bool = True,
    emoji: str | None = None,
) -> Button:
    return ui.Button(label=label, custom_id=str(press), style=style, disabled=not enabled, emoji=emoji)


def row(*items: Item | None) -> Item:
    return ui.ActionRow(*(item for item in items if item is not None))


def rows(buttons: Sequence[Button], widest: int) -> list[Item]:
    """As few rows as possible, evenly filled."""
    count = -(-len(buttons) // widest)
    width = -(-len(buttons) // max(count, 1))
    return [row(*buttons[start * width : (start + 1) * width]) for start in range(count)]


def menu(
    press: Press, placeholder: str, options: Iterable[discord.SelectOption], enabled: bool = True
) -> Item:
    return row(
        ui.Select(custom_id=str(press), placeholder=placeholder, options=list(options), disabled=not enabled)
    )
