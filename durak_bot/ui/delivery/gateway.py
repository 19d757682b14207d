"""When each shard was cut off from Discord, so that its players' clocks can wait."""

from __future__ import annotations

import asyncio
import logging
import math
from typing import Final

import discord

from durak_bot.clock import Clock
from durak_bot.ui.delivery import internals

log = logging.getLogger(__name__)

# This also keeps the probes to a quarter of the 120 messages a minute that a shard may send.
_FRESH_S: Final = 2.0


class GatewayMonitor:
    def __init__(self, client: discord.AutoShardedClient, clock: Clock) -> None:
        self._client, self._clock = client, clock
        self._ended_at: dict[int, float] = {}
        self._heard_at: dict[int, float] = {}
        self._probes: dict[int, asyncio.Task[None]] = {}

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def began(self, shard_id: int) -> None:
        self._ended_at[shard_id] = math.inf

    def ended(self, shard_id: int) -> None:
        self._ended_at[shard_id] = self._clock.now()

    def heard(self, guild_id: int) -> None:
        self._heard_at[self.shard_of(guild_id)] = self._clock.now()

    async def cut_off_at(self, guild_id: int) -> float:
        """The last moment at which a tap in that server could not reach us."""
        shard_id = self.shard_of(guild_id)
        if self._clock.now() - self._heard_at.get(shard_id, -math.inf) > _FRESH_S:
            if shard_id not in self._probes:
                self._probes[shard_id] = self._clock.spawn(self._probe(shard_id))
            await asyncio.wait([self._probes[shard_id]])
        return min(self._ended_at.get(shard_id, -math.inf), self._clock.now())

    async def _probe(self, shard_id: int) -> None:
        """A connection can die without closing, and discord.py would take a minute to notice."""
        try:
            shard = self._client.get_shard(shard_id)
            gateway = internals.Gateway(shard) if shard else None
            if gateway is None or await gateway.answers_a_heartbeat():
                self._heard_at[shard_id] = self._clock.now()
            elif gateway.open:
                log.warning("Shard %d has fallen silent, and connects again", shard_id)
                self.began(shard_id)
                self._clock.spawn(gateway.resume_afresh())
            else:
                # It has closed meanwhile, and discord.py may not have said so yet.
                self._ended_at[shard_id] = max(self._ended_at.get(shard_id, -math.inf), self._clock.now())
        finally:
            del self._probes[shard_id]
