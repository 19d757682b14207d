"""A server's own settings."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field, fields

from durak_bot.storage import servers
from durak_bot.storage.database import Database
from durak_bot.tables.options import Options


@dataclass(frozen=True, slots=True)
class ServerSettings:
    options: Options = field(default_factory=Options)
    channels: tuple[int, ...] = ()
    """Where tables may open, their threads included. Empty means anywhere."""
    language: str = ""
    """Empty means the server's own locale."""
    role: int = 0
    """What the latest durak wears, if anything."""


def _read(text: str) -> ServerSettings:
    found = json.loads(text)
    options = Options.from_changes(found.pop("options", {}))
    return ServerSettings(options, tuple(found.pop("channels", ())), **found)


def _write(settings: ServerSettings) -> str:
    plain = {f.name: getattr(settings, f.name) for f in fields(settings)}
    return json.dumps(plain | {"options": settings.options.changes()})


async def load(db: Database, guild_id: int) -> ServerSettings:
    return _read(await servers.load(db, guild_id))


async def change(
    db: Database, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    return _read(await servers.change(db, guild_id, lambda text: _write(edit(_read(text)))))
