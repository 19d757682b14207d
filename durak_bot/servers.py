"""A server's own settings."""

from __future__ import annotations

from collections.abc import Callable

from durak_bot.storage import servers
from durak_bot.storage.database import Database
from durak_bot.tables import codec
from durak_bot.tables.options import ServerSettings


async def load(db: Database, guild_id: int) -> ServerSettings:
    return codec.decode_settings(await servers.load(db, guild_id))


async def change(
    db: Database, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    def rewrite(stored: str) -> str:
        return codec.encode_settings(edit(codec.decode_settings(stored)), over=stored)

    return codec.decode_settings(await servers.change(db, guild_id, rewrite))
