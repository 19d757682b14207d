"""Every place where the bot goes below discord.py's documented interface.

Each has a test that fails when it stops taking effect, and docs/architecture.md says what each is worth.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Any, Final

import aiohttp
import discord
from discord import app_commands
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from durak_bot.ui.delivery import errors

ENTRY_POINT: Final = 4
"""The type of the "Launch" command that an application with Activities has."""

ORIGINAL: Final = "@original"

_WEBHOOK: Final = "/webhooks/{webhook_id}/{webhook_token}"
_CALLBACK: Final = "/interactions/{webhook_id}/{webhook_token}/callback"
_COMMANDS: Final = "/applications/{application_id}/commands"
# Looks are counted and not timed, so that a stall of our own is not taken for Discord's silence.
_LOOKS, _LOOK_GAP_S = 100, 0.05
_MOST_DOUBLINGS: Final = 6


class JsonView(discord.ui.LayoutView):
    """Sends components that are already JSON. Build it on the event loop, or it cannot be stopped."""

    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__()
        self._json = components
        self.stop()  # A stopped view is sent, but never stored.

    def to_components(self) -> list[dict[str, Any]]:
        return self._json

    def has_components_v2(self) -> bool:
        return True


async def by_token(
    client: discord.Client, method: str, token: str, message: int | str | None, **body: Any
) -> Any:
    """Read, edit or delete an interaction's message, or with no message post a follow-up.

    discord.py's `Webhook` can do the same, but builds objects for every component of the answer. `body` is
    a `payload`, or a `multipart` with its `files`. The retries and errors are discord.py's own.
    """
    path = f"{_WEBHOOK}/messages/{message}" if message else _WEBHOOK
    route = Route(method, path, webhook_id=client.application_id, webhook_token=token)
    return await async_context.get().request(route, _session(client), **body)


async def upload_by_token(
    client: discord.Client, token: str, message: int | str, fields: dict[str, Any]
) -> None:
    """Edit an interaction's message with a picture. `fields` are those of `Message.edit`."""
    with handle_message_parameters(**fields) as body:
        await by_token(client, "PATCH", token, message, multipart=body.multipart, files=body.files)


async def replace_tapped(interaction: discord.Interaction, body: dict[str, Any]) -> None:
    """Do what `response.edit_message` does, without asking for the message back and parsing it.

    discord.py does not learn that we have answered, so `response.is_done()` stays false.
    """
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    payload = {"type": discord.InteractionResponseType.message_update.value, "data": body}
    await async_context.get().request(route, _session(interaction.client), payload=payload)


def limit_request_time(client: discord.Client) -> None:
    """Give up on a request that hangs. aiohttp would wait five minutes, and so would its message.

    discord.py has no setting for it, and cancelling one of its calls can leave its global rate limit locked.
    """
    if session := _session(client):
        session._timeout = aiohttp.ClientTimeout(total=errors.REQUEST_TIMEOUT_S)


def watch_requests(client: discord.Client, watcher: aiohttp.ClientMiddlewareType) -> None:
    """Pass every request through `watcher`. With `http_trace`, aiohttp would signal each of its steps."""
    if session := _session(client):
        session._middlewares = (watcher,)


def _session(client: discord.Client) -> Any:
    return client.http._HTTPClient__session  # type: ignore[attr-defined]


async def command_payloads(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """Return what `tree.sync` would send."""
    assert tree.translator
    return [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]


async def sync_keeping_entry_point(tree: app_commands.CommandTree[Any]) -> None:
    """Send the commands with an Activity's "Launch", which Discord insists on and discord.py drops."""
    http, application_id = tree.client.http, tree.client.application_id
    listed = await http.request(
        Route("GET", _COMMANDS, application_id=application_id), params={"with_localizations": "true"}
    )
    kept = [command for command in listed if command.get("type") == ENTRY_POINT]
    for command in kept:
        if permissions := command.get("default_member_permissions"):
            # Discord sends this as text, but takes it as a number.
            command["default_member_permissions"] = int(permissions)
    await http.request(
        Route("PUT", _COMMANDS, application_id=application_id), json=[*await command_payloads(tree), *kept]
    )


def skip_voice_warnings() -> None:
    """Keep discord.py from telling every operator to install two voice packages that we do not use."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def limit_backoff(client: discord.AutoShardedClient, shard_id: int) -> None:
    """Cap the wait between two tries to connect. discord.py's grows to 17 minutes."""
    shard = client.get_shard(shard_id)
    if backoff := getattr(shard and shard._parent, "_backoff", None):  # The demo's shards have none.
        backoff._max = _MOST_DOUBLINGS


class Gateway:
    """One connection of a shard. When the shard connects again, it needs a new `Gateway`."""

    def __init__(self, shard: discord.ShardInfo) -> None:
        self._socket = shard._parent.ws

    @property
    def open(self) -> bool:
        return self._socket.open

    async def answers_a_heartbeat(self) -> bool:
        """Return whether Discord answers. A connection with no heartbeat has ended, and so passes."""
        heart = getattr(self._socket, "_keep_alive", None)
        if heart is None:
            return True
        before = heart._last_recv
        with suppress(*errors.UNDELIVERED, discord.ConnectionClosed):
            await self._socket.send_heartbeat(heart.beat())
            for _ in range(_LOOKS):
                await asyncio.sleep(_LOOK_GAP_S)
                if heart._last_recv != before:
                    return True
        return False

    async def resume_afresh(self) -> None:
        """Drop the connection but keep the session. `ShardInfo.reconnect` would lose its waiting taps."""
        await self._socket.close(code=4000)
