"""Deleting what is no longer needed."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Final

from durak_bot.storage import privacy
from durak_bot.storage.database import Database

log = logging.getLogger(__name__)

KEPT_S: Final = 30 * 86_400


async def purge_removed_servers(
    db: Database, now: float, owns: Callable[[int], bool], has_bot: Callable[[int], bool]
) -> None:
    """Also notes the servers that removed the bot while it was down, and those that took it back."""
    for guild_id, removed_at in (await privacy.removals(db)).items():
        if not owns(guild_id):
            continue
        if has_bot(guild_id):
            if removed_at is not None:
                await privacy.mark_removed(db, [guild_id], None)
        elif removed_at is None:
            await privacy.mark_removed(db, [guild_id], now)
        elif now - removed_at >= KEPT_S:
            await privacy.purge_server(db, guild_id)
            log.info("Deleted the data of server %d, which removed the bot", guild_id)
