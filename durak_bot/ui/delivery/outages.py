"""When each shard was cut off from Discord, so that its players' clocks can wait."""

from __future__ import annotations

import logging
import math

import aiohttp
import discord

from durak_bot.clock import Clock
from durak_bot.ui.delivery import errors


class Outages:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client, self._clock = client, clock
        self._ended_at: dict[int, float] = {}

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def began(self, shard_id: int) -> None:
        self._ended_at[shard_id] = math.inf

    def ended(self, shard_id: int) -> None:
        self._ended_at[shard_id] = self._clock.now()

    def cut_off_at(self, guild_id: int) -> float:
        """The last moment at which a tap in that server could not reach us."""
        return min(self._ended_at.get(self.shard_of(guild_id), -math.inf), self._clock.now())


def limit_requests(client: discord.Client) -> None:
    """Give up on a request that hangs. A message has one edit in flight, and aiohttp waits five minutes.

    discord.py has no setting for it, and cancelling one of its calls can leave its global gate shut.
    """
    if session := getattr(client.http, "_HTTPClient__session", None):
        session._timeout = aiohttp.ClientTimeout(total=errors.REQUEST_TIMEOUT_S)


def _one_line(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    if error and isinstance(error, (*errors.UNDELIVERED, discord.ConnectionClosed)):
        record.msg, record.exc_info = f"{record.msg} ({errors.describe(error)})", None
    return True


# discord.py logs a traceback for each reconnection that fails, and in our log a traceback means a bug.
logging.getLogger("discord.shard").addFilter(_one_line)
