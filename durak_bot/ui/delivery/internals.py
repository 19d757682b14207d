"""Where we reach below discord.py's public interface. Check these when its version changes."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Any, Final

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from durak_bot.ui.delivery import errors

_ORIGINAL: Final = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
_CALLBACK: Final = "/interactions/{webhook_id}/{webhook_token}/callback"
_UPDATE: Final = discord.InteractionResponseType.message_update.value
# Counted and not timed, so that a stall of our own is not taken for Discord's silence.
_LOOKS, _LOOK_GAP_S = 100, 0.05
_MOST_DOUBLINGS: Final = 6


def watch_requests(client: discord.Client, watcher: aiohttp.ClientMiddlewareType) -> None:
    """Also give up on one that hangs. A message has one edit in flight, and aiohttp waits five minutes.

    discord.py has no setting for it, and cancelling one of its calls can leave its global gate shut.
    """
    if session := _session(client):
        session._timeout = aiohttp.ClientTimeout(total=errors.REQUEST_TIMEOUT_S)
        session._middlewares = (watcher,)


# These four keep discord.py's retries, rate limits and errors. They skip the objects that it builds
# for the request and from the reply, which cost more than the hand that is sent.


async def replace_tapped(interaction: discord.Interaction, body: dict[str, Any]) -> None:
    """discord.py does not learn that the interaction has been answered."""
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    await _request(interaction.client, route, {"type": _UPDATE, "data": body})


async def edit_original(client: discord.Client, token: str, body: dict[str, Any]) -> None:
    route = Route("PATCH", _ORIGINAL, webhook_id=client.application_id, webhook_token=token)
    await _request(client, route, body)


async def read_original(client: discord.Client, token: str) -> Any:
    route = Route("GET", _ORIGINAL, webhook_id=client.application_id, webhook_token=token)
    return await _request(client, route)


async def delete_original(client: discord.Client, token: str) -> None:
    await _request(client, Route("DELETE", _ORIGINAL, webhook_id=client.application_id, webhook_token=token))


def limit_backoff(client: discord.AutoShardedClient, shard_id: int) -> None:
    """discord.py's wait between two tries to connect grows to 17 minutes, which outlasts most outages."""
    shard = client.get_shard(shard_id)
    if backoff := getattr(shard and shard._parent, "_backoff", None):
        backoff._max = _MOST_DOUBLINGS


def gateway_of(client: discord.AutoShardedClient, shard_id: int) -> discord.gateway.DiscordWebSocket | None:
    shard = client.get_shard(shard_id)
    return shard._parent.ws if shard else None


async def answers_a_heartbeat(gateway: discord.gateway.DiscordWebSocket | None) -> bool:
    """One that keeps no heartbeat passes, since it has reported its own end."""
    heart = getattr(gateway, "_keep_alive", None)
    if gateway is None or heart is None:
        return True
    before = heart._last_recv
    with suppress(*errors.UNDELIVERED, discord.ConnectionClosed):
        await gateway.send_heartbeat(heart.beat())
        for _ in range(_LOOKS):
            await asyncio.sleep(_LOOK_GAP_S)
            if heart._last_recv != before:
                return True
    return False


async def _request(client: discord.Client, route: Route, payload: dict[str, Any] | None = None) -> Any:
    return await async_context.get().request(route, _session(client), payload=payload)


def _session(client: discord.Client) -> Any:
    return getattr(client.http, "_HTTPClient__session", None)
