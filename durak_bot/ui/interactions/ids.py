"""Custom ids, which spell a request as `durak:TAG:FIELD:...`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Final

import msgspec

from durak_bot.app import requests
from durak_bot.app.requests import Request
from durak_bot.engine import Card

REQUESTS: Final = {
    kind.__struct_config__.tag: kind
    for kind in vars(requests).values()
    if isinstance(kind, type) and issubclass(kind, Request) and kind.__struct_config__.tag
}
"""The requests that a button can make, by their tags."""


def custom_id(request: Request) -> str:
    return _template(type(request)).format(request)


def parse(text: str, chosen: Sequence[str] = ()) -> Request | None:
    """Return the request that an id spells exactly, with a menu's picks, or None if there is none."""
    parts = text.removeprefix("durak:").split(":")
    if (kind := REQUESTS.get(parts[0])) is None:
        return None
    try:
        fields = [*parts, chosen] if "chosen" in kind.__struct_fields__ else parts
        request = msgspec.convert(fields, kind, strict=False, dec_hook=lambda _, card: Card.parse(card))
    except msgspec.ValidationError:
        return None
    return request if custom_id(request) == text else None


@cache
def _template(kind: type[Request]) -> str:
    fields = (field for field in msgspec.structs.fields(kind) if field.name != "chosen")
    parts = (f"{{0.{field.name}{':d' if field.type is bool else '!s'}}}" for field in fields)
    return ":".join(["durak", str(kind.__struct_config__.tag), *parts])
