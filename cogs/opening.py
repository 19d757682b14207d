"""Opening a table: here, in a thread or in private, and as a challenge or a rematch."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.i18n import Words
from durak_bot.locks import Locks
from durak_bot.refused import Refused
from durak_bot.tables import challenges, codec, lobby
from durak_bot.tables.options import ServerSettings, Setup
from durak_bot.tables.table import TABLE_SEATS, Series, Table
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.directory import NO_WISHES, UNSET
from durak_bot.ui.interactions import permissions
from durak_bot.ui.interactions.commands import PACE_CHOICES, PRESET_CHOICES, SOLO_PRESET_CHOICES, described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.views.names import plain_name
from durak_bot.ui.views.options import replaced_by

_FOR_THREADS: Final = ("view_channel", "create_public_threads", "send_messages_in_threads")


class Opening(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._offers_taken: deque[int | None] = deque(maxlen=256)
        self._locks = Locks()

    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "thread": self._thread,
            "open-thread": self._thread,
            "open-private": self._private,
            "rematch": self._rematch,
            "rematch-thread": self._rematch,
        }

    @app_commands.command(description=described("command-start"))
    @app_commands.describe(
        preset=described("command-start-preset"),
        pace=described("command-start-pace"),
        seats=described("command-start-seats"),
        rated=described("command-start-rated"),
    )
    @app_commands.choices(preset=PRESET_CHOICES, pace=PACE_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        preset: str | None = None,
        pace: str | None = None,
        seats: app_commands.Range[int, 2, TABLE_SEATS] | None = None,
        rated: bool = True,
    ) -> None:
        async with self.answering(interaction) as reply:
            await self._start(reply, _wishes(preset, pace, rated)._replace(seats=seats or 0))

    @app_commands.command(description=described("command-challenge"))
    @app_commands.describe(
        player=described("command-challenge-player"),
        preset=described("command-start-preset"),
        pace=described("command-start-pace"),
        rated=described("command-start-rated"),
    )
    @app_commands.choices(preset=SOLO_PRESET_CHOICES, pace=PACE_CHOICES)
    async def challenge(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        preset: str | None = None,
        pace: str | None = None,
        rated: bool = True,
    ) -> None:
        async with self.answering(interaction) as reply:
            if player.bot:
                raise Refused("refused-challenge-bot")
            # Discord tells the bot nothing true about a channel that it cannot view.
            self.require_posting(reply, "view_channel")
            if not _can_answer(reply, player) or await self.banned(reply, player.id):
                raise Refused("refused-cannot-come")
            await self._start(reply, _wishes(preset, pace, rated)._replace(player=player.id))

    async def _start(self, reply: Reply, wishes: Press) -> None:
        async with self.leading_on(reply, wishes):
            async with self._opening(reply, wishes) as (table, settings):
                # A thread's own table stays in it, and without the permission the channel will do.
                parent = permissions.thread_parent(reply.interaction)
                in_thread = settings.threads and parent is not None and not table.venue.in_thread
                if in_thread and not permissions.missing(reply.interaction, reply.words, *_FOR_THREADS):
                    table = await self._in_new_thread(reply, table, or_here=True)
                else:
                    self.require_posting(reply)
                lobby.require_pace(table.options, table.venue)
                alone = reply.interaction.context.dm_channel
                live = await self.bot.tables.open(lobby.with_computers(table) if alone else table)
            await self.presenter.show_new_table(reply, live, _replaced(reply, wishes, settings))

    async def _thread(self, reply: Reply, wishes: Press) -> None:
        async with self._opening(reply, wishes) as (table, settings):
            self._require_threads(reply, settings)
            if reply.private_source in self._offers_taken:
                raise Refused("refused-thread-opened")
            table = await self._in_new_thread(reply, table)
            self._offers_taken.append(reply.private_source)
            live = await self.bot.tables.open(table)
        await self.presenter.show_new_table(reply, live, _replaced(reply, wishes, settings))

    def _require_threads(self, reply: Reply, settings: ServerSettings) -> None:
        self.require_posting(reply, *_FOR_THREADS)
        if not (settings.threads or permissions.may_open_thread(reply.interaction)):
            raise Refused("refused-thread-permission")

    async def _private(self, reply: Reply, wishes: Press) -> None:
        """Against computers, in the one message that Discord leaves us."""
        async with self._opening(reply, wishes) as (table, _):
            if reply.server_id:
                raise Refused("refused-unknown-button")
            lobby.require_pace(table.options, table.venue)
            table = replace(table, venue=replace(table.venue, channel_id=None))
            # Nobody else is coming, so there is no reason to deal before the host has chosen a level.
            table = replace(lobby.with_computers(table), setup=Setup())
            live = self.bot.tables.private_table(reply.user_id) or await self.bot.tables.open(table)
        await self.presenter.show_new_table(reply, live)

    async def _rematch(self, reply: Reply, press: Press) -> None:
        channel, moving = (
            reply.interaction.channel,
            NO_WISHES._replace(verb="rematch-thread", table=press.table),
        )
        # The bot's threads are public, so a private thread's series does not move to one.
        private = isinstance(channel, discord.Thread) and channel.is_private()
        async with self.leading_on(reply, NO_WISHES if private else moving):
            async with self._turn(reply):
                settings, move = await self.allowed_settings(reply), None
                table = await self._new_lobby(reply, NO_WISHES, settings)
                if press.verb == "rematch-thread":
                    self._require_threads(reply, settings)
                    move = partial(self._in_new_thread, reply)
                else:
                    self.require_posting(reply)
                here = self.bot.tables.in_channel(reply.channel_id)
                seated = here is not None and here.public.seat_of(reply.user_id) is not None
                live = await self.bot.tables.rematch(press.table, table, move)
            note = (
                reply.words("refused-already-seated")
                if seated and live is here and not live.public.deal_click
                else None
            )
            await self.presenter.show_new_table(reply, live, note)

    def _turn(self, reply: Reply) -> asyncio.Lock:
        """One opening at a time for each person, or several at once would all pass the limits."""
        if not self.throttles.tables.allows(reply.user_id):
            raise Refused("refused-too-many-tables")
        return self._locks[reply.user_id]

    @asynccontextmanager
    async def _opening(self, reply: Reply, wishes: Press) -> AsyncIterator[tuple[Table, ServerSettings]]:
        """The wished-for lobby in this channel, not open yet."""
        async with self._turn(reply):
            settings = await self.allowed_settings(reply)
            self.bot.tables.require_few(reply.user_id)
            table = await self._new_lobby(reply, wishes, settings)
            if wishes.player == reply.user_id:
                raise Refused("refused-challenge-self")
            if wishes.player:
                table = challenges.challenge(table, wishes.player)
                await challenges.require_welcome(
                    self.bot.db, table, [t.public for t in self.bot.tables.tables]
                )
            lobby.require_playable(table.options, table.setup)
            yield table, settings

    async def _new_lobby(self, reply: Reply, wishes: Press, settings: ServerSettings) -> Table:
        options = settings.options
        for key, value in (("preset", wishes.key), ("pace", wishes.value)):
            if value != UNSET:
                options = options.changed(key, value)
        venue, host = self.venue_here(reply, settings), await self.new_seat(reply)
        return replace(
            self.bot.tables.new_lobby(reply.interaction.id, venue, options, host),
            setup=Setup(seats=wishes.seats, rated=bool(wishes.rated)),
            series=Series(house_rules=codec.house_rules(settings.options)),
            call_role=settings.call_role,
        )

    async def _in_new_thread(self, reply: Reply, table: Table, *, or_here: bool = False) -> Table:
        """With `or_here`, the table stays in this channel if no thread is to be had."""
        parent = permissions.thread_parent(reply.interaction) if reply.server_id else None
        if parent is None:
            raise Refused("refused-no-threads")
        if not self.throttles.threads.allows(reply.user_id):
            refused = Refused("refused-too-many-threads")
        else:
            host = table.seats[table.require_seat(reply.user_id)]
            title = Words(table.venue.language)("thread-title", name=plain_name(host, reply.words))
            try:
                async with self.bot.delivery.rate_limit.request(urgent=True):
                    thread = await parent.create_thread(name=title, type=discord.ChannelType.public_thread)
            except errors.UNDELIVERED:
                refused = Refused("refused-no-threads")
            else:
                venue = replace(
                    table.venue,
                    channel_id=thread.id,
                    in_thread=True,
                    opened_from=reply.channel_id,
                    parent_id=permissions.calling_channel(thread),
                )
                return replace(table, venue=venue)
        if not or_here or self.bot.tables.in_channel(reply.channel_id) or table.options.pace == "slow":
            raise refused
        self.require_posting(reply)
        return table


def _wishes(preset: str | None, pace: str | None, rated: bool) -> Press:
    """As the button that would open the same table in a thread."""
    return NO_WISHES._replace(key=preset or UNSET, value=pace or UNSET, rated=int(rated))


def _replaced(reply: Reply, wishes: Press, settings: ServerSettings) -> str | None:
    """A line on the house rules that the table does without."""
    return None if wishes.key == UNSET else replaced_by(wishes.key, settings.options, reply.words)


def _can_answer(reply: Reply, player: discord.User | discord.Member) -> bool:
    """As far as Discord says. It does not list the people in a DM."""
    interaction = reply.interaction
    if interaction.guild_id is None:
        return not interaction.context.dm_channel
    if not isinstance(player, discord.Member):
        return False
    channel = interaction.channel
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    return not (reply.server_id and home) or home.permissions_for(player).view_channel


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Opening(bot))
