"""The stand-in as a whole, with what users and moderators can do on it."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Final

from aiohttp import web
from discord import ChannelType

from standin import payloads
from standin.clock import SharedClock, until
from standin.gateway import Gateway
from standin.rest import Rest
from standin.schema import Schema, configured
from standin.weather import Call, Weather
from standin.world import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    TOKEN_LIFE_S,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    User,
)

_DISCORD_EPOCH_MS: Final = 1_420_070_400_000
_SKIP_STEP_S: Final = 5.0
_OPTION_TYPES: Final = {str: 3, int: 4, bool: 5}


class Discord:
    """Get one from `serving`."""

    def __init__(self, clock: SharedClock, port: int, seed: int, shards: int, schema: Schema | None) -> None:
        self.clock = clock
        self.port = port
        self.gateway_url = f"ws://127.0.0.1:{port}/"
        self.shards = shards
        """What `/gateway/bot` recommends."""
        self.schema = schema or configured()
        self.weather = Weather(Random(seed))
        self.answer_within_s = 3.0
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.watchers: list[Callable[[Message], None]] = []
        """Called whenever a message is written."""
        self.listeners: list[Callable[[Call], None]] = []
        """Called whenever a request arrives."""
        self.onlookers: list[Callable[[Interaction], None]] = []
        """Called whenever a user does something."""
        self.complaints: list[str] = []
        """What the bot must never do: a bad body, an unknown route, a dead token used again."""
        self.commands: list[Json] = []
        self.emoji: list[Json] = []
        self.gateway = Gateway(self)
        self.rest = Rest(self)
        self._last_id = 0

    def new_id(self) -> int:
        self._last_id = max(self._last_id + 1, int(self.clock.now() * 1000 - _DISCORD_EPOCH_MS) << 22)
        return self._last_id

    async def skip(self, seconds: float) -> None:
        """Let time pass quickly, in steps short enough for a request to survive one."""
        ends = self.clock.now() + seconds
        while (left_s := ends - self.clock.now()) > 0:
            if not self.rest.in_flight:
                self.clock.skip(min(left_s, _SKIP_STEP_S))
                self.gateway.wake()
            await asyncio.sleep(0.015)

    def add_guild(self, *, with_bot: bool = True) -> Guild:
        """Servers fall on the shards in turn, however many there are."""
        guild = Guild((1_000_000 * 720 + len(self.guilds)) << 22, has_bot=with_bot)
        self.guilds.append(guild)
        if with_bot:
            self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild))
        return guild

    def add_channel(
        self, guild: Guild | None = None, parent: Channel | None = None, kind: ChannelType | None = None
    ) -> Channel:
        """In a new server unless one is given. With a parent, it is a thread."""
        kind = kind or (ChannelType.public_thread if parent else ChannelType.text)
        channel = Channel(self.new_id(), parent.guild if parent else guild or self.add_guild(), parent, kind)
        channel.guild.channels.append(channel)
        self.channels[channel.id] = channel
        if channel.guild.has_bot and kind is not ChannelType.private_thread:
            event = "THREAD_CREATE" if parent else "CHANNEL_CREATE"
            self.gateway.dispatch(channel.guild, event, payloads.channel(channel))
        return channel

    def add_user(self, name: str, *, moderator: bool = False) -> User:
        return User(self.new_id(), name, moderator)

    def delete_message(self, message: Message) -> None:
        """The bot has no intent for message events, so it is not told."""
        message.channel.messages.pop(message.id, None)

    def delete_channel(self, channel: Channel) -> None:
        for each in channel.guild.channels:
            if channel in (each, each.parent):
                each.deleted = True
                each.messages.clear()
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(channel.guild, event, payloads.channel(channel))

    def lock(self, thread: Channel) -> None:
        thread.locked = True
        self.gateway.dispatch(thread.guild, "THREAD_UPDATE", payloads.channel(thread))

    def kick_bot(self, guild: Guild) -> None:
        guild.has_bot = guild.has_commands = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def revoke_tokens(self, channel: Channel) -> None:
        for interaction in self.interactions.values():
            interaction.revoked |= interaction.channel is channel

    def slash(self, user: User, channel: Channel, command: str, **options: str | int) -> Interaction:
        """`/durak COMMAND`."""
        return self._interact(COMMAND, user, channel, None, _command(command, options))

    def type_option(self, user: User, channel: Channel, command: str, **option: str) -> Interaction:
        """Asks for suggestions."""
        return self._interact(AUTOCOMPLETE, user, channel, None, _command(command, option, focused=True))

    def click(self, user: User, message: Message, custom_id: str, *values: str) -> Interaction:
        """With values, it is a choice in a menu."""
        assert message.viewer in (None, user)
        data: Json = {"component_type": 3, "values": values} if values else {"component_type": 2}
        return self._interact(COMPONENT, user, message.channel, message, data | {"custom_id": custom_id})

    def _interact(
        self, kind: int, user: User, channel: Channel, source: Message | None, data: Json
    ) -> Interaction:
        now = self.clock.now()
        interaction = Interaction(self.new_id(), kind, user, channel, source, data, now)
        known = self.interactions
        known[interaction.token] = interaction
        while known[oldest := next(iter(known))].created_at < now - 2 * TOKEN_LIFE_S:
            del known[oldest]
        if channel.guild.has_commands and not channel.deleted:
            payload = payloads.interaction(interaction)
            interaction.simulated_s = self.gateway.dispatch(channel.guild, "INTERACTION_CREATE", payload)
        for onlooker in self.onlookers:
            onlooker(interaction)
        return interaction

    async def answer(self, interaction: Interaction) -> Message | None:
        """What the user gets to see for it, or None if the interaction fails."""
        try:
            async with asyncio.timeout((self.answer_within_s + 0.1) / self.clock.speed):
                await interaction.acknowledged.wait()
        except TimeoutError:
            return None
        gives_up = self.clock.now() + 5 * self.answer_within_s
        while not interaction.answer and self.clock.now() < gives_up:
            if not (interaction.original and interaction.original.exists):
                break
            await self.clock.sleep(0.1)
        return interaction.answer

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        return await (self.gateway if request.path == "/" else self.rest).serve(request)


def _command(name: str, options: Mapping[str, str | int], **more: bool) -> Json:
    given = [{"name": k, "type": _OPTION_TYPES[type(v)], "value": v, **more} for k, v in options.items()]
    return {"id": "1", "name": "durak", "type": 1, "options": [{"name": name, "type": 1, "options": given}]}


@asynccontextmanager
async def serving(
    *, seed: int = 0, speed: float = 1.0, shards: int = 1, schema: Schema | None = None
) -> AsyncIterator[Discord]:
    """`speed` makes time run that much faster, for the stand-in and for every bot run against it."""
    with TemporaryDirectory(prefix="standin") as folder, socket.create_server(("127.0.0.1", 0)) as listening:
        clock = SharedClock.create(Path(folder, "clock"), speed)
        discord = Discord(clock, listening.getsockname()[1], seed, shards, schema)
        runner = web.ServerRunner(web.Server(discord._serve, access_log=None), shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listening, backlog=4096).start()
        try:
            yield discord
        finally:
            discord.gateway.stalled = False
            # aiohttp logs a traceback for each request that is under way when it shuts down.
            await until(lambda: not discord.rest.in_flight, "the last requests")
            await runner.cleanup()
