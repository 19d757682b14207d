"""The pieces that every message is built from."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, Final, NamedTuple, TypeVar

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


_PICTURE_FILE: Final = "durak.png"
# One thread: each further one costs memory, and they would only take turns at the interpreter.
_DRAWING: Final = ThreadPoolExecutor(1, "drawing")
_Spec = TypeVar("_Spec")


class Picture(NamedTuple):
    draw: Callable[[Any], bytes]
    spec: Hashable
    alt: str


async def draw_aside(draw: Callable[[_Spec], bytes], spec: _Spec) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_DRAWING, draw, spec)


class Layout:
    """One message. Build it on the event loop: anywhere else, a view cannot be stopped."""

    def __init__(self, *items: Item | None, picture: Picture | None = None) -> None:
        self.picture = picture
        self.view = ui.LayoutView(timeout=None)
        for item in items:
            if item is not None:
                self.view.add_item(item)
        # A stopped view is sent but never stored. Presses come back through the bot's own router.
        self.view.stop()
        self._png: bytes | None = None

    @property
    def fingerprint(self) -> int:
        components = self.view.to_components()  # type: ignore[no-untyped-call]
        return hash((repr(components), self.picture and self.picture.spec))

    def drop_picture(self) -> None:
        """Nothing is lost: the text says all that a picture does."""
        self.picture = None
        for item in list(self.view.walk_children()):
            if isinstance(item, ui.MediaGallery) and isinstance(item.parent, ui.Container):
                item.parent.remove_item(item)

    async def draw(self) -> None:
        if self.picture and self._png is None:
            self._png = await draw_aside(self.picture.draw, self.picture.spec)

    async def to_send(self) -> dict[str, Any]:
        files = await self._files()
        return self._fields() | ({"files": files} if files else {})

    async def to_edit(self, attached: Hashable = None) -> dict[str, Any]:
        """`attached` is the spec of the picture that the message has now, which need not be sent again."""
        if self.picture and self.picture.spec == attached:
            return self._fields()
        return self._fields() | {"attachments": await self._files()}

    def _fields(self) -> dict[str, Any]:
        # Edits ignore the client's default for mentions, so it is given every time.
        return {"view": self.view, "allowed_mentions": discord.AllowedMentions.none()}

    async def _files(self) -> list[discord.File]:
        await self.draw()
        # A file can be read only once, so each try gets its own.
        return [discord.File(BytesIO(self._png), _PICTURE_FILE)] if self.picture and self._png else []


def gallery(picture: Picture | None) -> Item | None:
    """Where a layout's picture goes, inside a box."""
    if picture is None:
        return None
    return ui.MediaGallery(
        discord.MediaGalleryItem(f"attachment://{_PICTURE_FILE}", description=picture.alt[:256])
    )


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
