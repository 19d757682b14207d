"""The pieces that every message is built from.

They are Discord's own JSON. discord.py's objects for the same cost several times as much to build, and
their cycles keep the garbage collector busy.
"""

from __future__ import annotations

import json
import logging
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any, Final, NamedTuple, cast

import discord
from discord import ui

from durak_bot.offload.worker import Worker, WorkFailed
from durak_bot.render import Spec
from durak_bot.ui.ids import Press

log = logging.getLogger(__name__)

Button = dict[str, Any]
Item = dict[str, Any] | ui.Item[Any]

GREY: Final = discord.ButtonStyle.secondary
BLUE: Final = discord.ButtonStyle.primary
GREEN: Final = discord.ButtonStyle.success
RED: Final = discord.ButtonStyle.danger

FELT: Final = 0x1F8B4C
GOLD: Final = 0xF0B232
QUIET: Final = 0x80848E


_PICTURE_FILE: Final = "durak.png"
# Starts with the first picture, and ends with this process.
_DRAWING: Final = Worker("drawing", hung_after_s=10)
_Type: Final = discord.ComponentType
_V2: Final = discord.MessageFlags(components_v2=True).value
_NOBODY: Final = discord.AllowedMentions.none().to_dict()


class Picture(NamedTuple):
    spec: Spec
    alt: str
    instead: str = ""
    """What the message says when it has to go without the picture, if its text is not enough."""


async def draw_aside(spec: Spec) -> bytes:
    """Raises `WorkFailed`."""
    return cast(bytes, await _DRAWING.call("durak_bot.render.draw:draw", spec))


class _Ready(ui.LayoutView):
    """Carries finished components through discord.py."""

    def __init__(self, components: list[dict[str, Any]]) -> None:
        # Not the base class's: it asks for random bytes, which hands the interpreter to another thread.
        self._components = components

    def is_finished(self) -> bool:
        """A finished view is sent but never stored. Presses come back through the bot's own router."""
        return True

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class _Upload(BytesIO):
    """Stays open for a retry. discord.py's own way to that ends in a cycle, which would keep the picture."""

    def close(self) -> None: ...

    def __setattr__(self, name: str, value: object) -> None: ...


class Layout:
    """One message."""

    def __init__(self, *items: Item | None, picture: Picture | None = None) -> None:
        self.picture = picture
        self.components = _plain(items)
        self._png: bytes | None = None
        self._fingerprint: int | None = None

    @property
    def fingerprint(self) -> int:
        if self._fingerprint is None:
            self._fingerprint = hash((json.dumps(self.components), self.picture and self.picture.spec))
        return self._fingerprint

    def drop_picture(self) -> None:
        """Nothing is lost: the text then says all that the picture did."""
        instead = [text(self.picture.instead)] if self.picture and self.picture.instead else []
        self.picture = self._fingerprint = None
        for part in self.components:
            if part["type"] == _Type.container.value:
                kept = [c for c in part["components"] if c["type"] != _Type.media_gallery.value]
                part["components"] = instead + kept

    async def draw(self) -> None:
        if self.picture and self._png is None:
            try:
                self._png = await draw_aside(self.picture.spec)
            except WorkFailed as error:
                log.warning("A message goes without its picture: %s", error)
                self.drop_picture()

    def body(self) -> dict[str, Any]:
        """An edit as Discord takes it, for a layout with no picture."""
        assert self.picture is None
        return {"components": self.components, "flags": _V2, "attachments": [], "allowed_mentions": _NOBODY}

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
        return {"view": _Ready(self.components), "allowed_mentions": discord.AllowedMentions.none()}

    async def _files(self) -> list[discord.File]:
        await self.draw()
        # A file can be read only once, so each try gets its own.
        return [discord.File(_Upload(self._png), _PICTURE_FILE)] if self.picture and self._png else []


def gallery(picture: Picture | None) -> Item | None:
    """Where a layout's picture goes, inside a box."""
    if picture is None:
        return None
    item = {"media": {"url": f"attachment://{_PICTURE_FILE}"}, "description": picture.alt[:256]}
    return {"type": _Type.media_gallery.value, "items": [item]}


def text(*lines: str | None) -> Item:
    return {"type": _Type.text_display.value, "content": "\n".join(filter(None, lines))}


def small(line: str | None) -> str | None:
    return f"-# {line}" if line else None


def box(colour: int, *items: Item | None) -> Item:
    return {"type": _Type.container.value, "accent_color": colour, "components": _plain(items)}


def section(words: Item, accessory: Button) -> Item:
    return {"type": _Type.section.value, "components": _plain([words]), "accessory": accessory}


def button(
    label: str | None,
    press: Press,
    style: discord.ButtonStyle = GREY,
    *,
    enabled: bool = True,
    emoji: str | None = None,
) -> Button:
    made: Button = {
        "type": _Type.button.value,
        "style": style.value,
        "custom_id": str(press),
        "disabled": not enabled,
    }
    if label:
        made["label"] = label
    if emoji:
        made["emoji"] = _emoji(emoji)
    return made


@lru_cache(maxsize=64)
def _emoji(written: str) -> object:
    return discord.PartialEmoji.from_str(written).to_dict()


def _plain(items: Iterable[Item | None]) -> list[dict[str, Any]]:
    return [
        item if isinstance(item, dict) else item.to_component_dict() for item in items if item is not None
    ]


def row(*items: Item | None) -> Item:
    return {"type": _Type.action_row.value, "components": _plain(items)}


def rows(buttons: Sequence[Button], widest: int) -> list[Item]:
    """As few rows as possible, evenly filled."""
    count = -(-len(buttons) // widest)
    width = -(-len(buttons) // max(count, 1))
    return [row(*buttons[start * width : (start + 1) * width]) for start in range(count)]


def menu(press: Press, placeholder: str, options: Iterable[discord.SelectOption]) -> Item:
    return row(ui.Select(custom_id=str(press), placeholder=placeholder, options=list(options)))
