"""What the cogs share."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, Final

import discord
from discord.ext import commands

from durak_bot import servers
from durak_bot.bot import DurakBot
from durak_bot.i18n import language_of
from durak_bot.refused import Refused
from durak_bot.storage import boards, moderation
from durak_bot.tables import ready
from durak_bot.tables.live import LiveTable
from durak_bot.tables.lobby import NoSeat
from durak_bot.tables.options import ServerSettings
from durak_bot.tables.registry import Occupied
from durak_bot.tables.table import Seat, Table, Venue
from durak_bot.tournaments.live import LiveTournament
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.directory import NO_WISHES
from durak_bot.ui.interactions import permissions
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler

_GAMES_AS_NOVICE: Final = 3


def without_deleted(settings: ServerSettings, reply: Reply) -> ServerSettings:
    """Deleted channels and roles count as never chosen, so that they cannot lock a server out."""
    guild = reply.interaction.guild
    if guild is None or guild.unavailable:
        return settings
    roles = ("role", "call_role", "former_role", "former_call_role")
    deleted: dict[str, Any] = {name: 0 for name in roles if not guild.get_role(getattr(settings, name))}
    return replace(settings, channels=tuple(filter(guild.get_channel, settings.channels)), **deleted)


def language_here(reply: Reply, settings: ServerSettings) -> str:
    """That of public messages."""
    return settings.language or language_of(reply.interaction.guild_locale or reply.interaction.locale)


class DurakCog(commands.Cog):
    def __init__(self, bot: DurakBot) -> None:
        self.bot, self.presenter = bot, bot.presenter
        self.answering, self.throttles = bot.router.answering, bot.router.throttles
        bot.router.handlers.update(self.presses())
        bot.router.slip_handlers.update(self.slips())

    def presses(self) -> Mapping[str, PressHandler]:
        """The handlers of this cog's buttons and menus, by the verb in their custom id."""
        return {}

    def slips(self) -> Mapping[str, PressHandler]:
        """The handlers of taps on a button that had only just arrived. Any other such tap does nothing."""
        return {}

    def table_here(self, reply: Reply) -> LiveTable:
        table = self.bot.tables.in_channel(reply.channel_id)
        if table:
            return table
        if url := self.bot.directory.tournament_link(reply):
            raise Refused("refused-only-a-tournament", url=url)
        raise Refused("refused-no-table")

    def own_tournament(self, reply: Reply) -> LiveTournament | None:
        """The one in this channel, if the person has entered it and has no seat at another table here."""
        live = self.bot.tournaments.on_server(reply.server_id)
        if not (
            live and live.tournament.venue.channel_id == reply.channel_id and reply.user_id in live.entrants
        ):
            return None
        own = self._seated_from_here(reply)
        return live if own is None or own.public.tournament else None

    async def show_entrant(self, reply: Reply, live: LiveTournament) -> None:
        await live.attend(reply.user_id, reply.interaction.id)
        await self.presenter.show_entrant(reply, live)

    def own_table(self, reply: Reply) -> LiveTable:
        """One that the person plays from this channel, or else the channel's own."""
        return self._seated_from_here(reply) or self.table_here(reply)

    def _seated_from_here(self, reply: Reply) -> LiveTable | None:
        tables, player = self.bot.tables, reply.user_id
        here = tables.in_channel(reply.channel_id)
        if here and here.public.seat_of(player) is not None:
            return here
        for live in reversed(tables.tables):
            venue = live.venue
            from_here = venue.opened_from == reply.channel_id or not (venue.channel_id or reply.server_id)
            if from_here and live.public.seat_of(player) is not None:
                return live
        return None

    async def server_settings(self, reply: Reply) -> ServerSettings:
        """The defaults where there is no server."""
        if reply.server_id is None:
            return ServerSettings()
        return without_deleted(await servers.load(self.bot.db, reply.server_id), reply)

    async def allowed_settings(self, reply: Reply) -> ServerSettings:
        """The same, if they allow play in this channel."""
        settings, channel = await self.server_settings(reply), reply.interaction.channel
        home = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id
        if settings.channels and home not in settings.channels:
            raise Refused("refused-channel", channels=" ".join(f"<#{each}>" for each in settings.channels))
        return settings

    def venue_here(self, reply: Reply, settings: ServerSettings) -> Venue:
        interaction = reply.interaction
        in_thread = isinstance(interaction.channel, discord.Thread)
        foreign = 0 if reply.server_id else interaction.guild_id or 0
        # If the server's shard is not ours, then this came on shard 0, like a DM.
        foreign = foreign if self.bot.own_shards.owns(foreign) else 0
        return Venue(
            reply.server_id,
            reply.channel_id,
            in_thread,
            language_here(reply, settings),
            parent_id=permissions.calling_channel(interaction.channel) if reply.server_id else 0,
            foreign_guild=foreign,
        )

    async def banned(self, reply: Reply, user_id: int) -> bool:
        server_id = reply.server_id
        return server_id is not None and await moderation.is_banned(self.bot.db.read, server_id, user_id)

    def log_entry(self, reply: Reply, action: str) -> moderation.Entry:
        now = int(self.bot.clock.now())
        return moderation.Entry(reply.guild_id, reply.interaction.id, now, reply.user_id, action)

    async def require_not_banned(self, reply: Reply) -> None:
        if await self.banned(reply, reply.user_id):
            raise Refused("refused-banned")

    async def new_seat(self, reply: Reply) -> Seat:
        await self.require_not_banned(reply)
        user, server_id = reply.interaction.user, reply.server_id
        totals = (
            await boards.note_name(self.bot.db, server_id, user.id, user.display_name) if server_id else None
        )
        novice = totals is None or totals.games + totals.practice < _GAMES_AS_NOVICE
        click, now = reply.interaction.id, self.bot.clock.now()
        return Seat(user.id, user.display_name, user.name, novice=novice, last_click=click, heard_at=now)

    async def change_lobby(
        self, reply: Reply, table: LiveTable, command: Callable[[Table], Table] = lambda table: table
    ) -> None:
        """Run a command on a lobby. Every press that is not refused also shows that its player is there."""
        user, click, now = reply.user_id, reply.interaction.id, self.bot.clock.now()
        await table.apply(lambda old: ready.attend(command(old), user, click, now))

    @asynccontextmanager
    async def leading_on(self, reply: Reply, wishes: Press = NO_WISHES) -> AsyncIterator[None]:
        """Whoever is refused a seat inside is shown where else to play."""
        try:
            yield
        except Occupied as occupied:
            line = reply.words("refused-occupied", url=await self.presenter.point_to(reply, occupied.table))
        except NoSeat as refused:
            line = reply.words(refused.key, **refused.details)
            # A series that has no seat for this person would have none in a thread either.
            wishes = NO_WISHES if wishes.table and refused.key != "refused-slow-in-channel" else wishes
        else:
            return
        await self.bot.directory.lead_on(reply, line, await self.server_settings(reply), wishes)

    async def table_of(self, reply: Reply, press: Press) -> LiveTable:
        return await self.bot.tables.find(press.table, reply.channel_id, reply.user_id)

    def require_posting(self, reply: Reply, *needed: str) -> None:
        """Where the bot is not a member it only replies, which takes no permission."""
        if reply.server_id:
            self.require_permissions(reply, *needed)

    def require_permissions(self, reply: Reply, *needed: str) -> None:
        if lacking := permissions.missing(reply.interaction, reply.words, *needed):
            raise Refused("refused-permission", permissions=lacking)

    def managed_server(self, reply: Reply) -> int:
        """Checked on every press, since a panel can outlast its owner's permission."""
        guild_id = reply.guild_id
        if not reply.interaction.permissions.manage_guild:
            raise Refused("refused-not-manager")
        return guild_id

    async def send_file(self, reply: Reply, line: str, name: str, data: bytes) -> None:
        self.require_permissions(reply, "attach_files")
        await reply.send_file(line, name, data)
