"""Finding somebody a table: those that they can see, and the way on from one that has no seat for them."""

from __future__ import annotations

from typing import Final

import discord

from durak_bot.tables.live import LiveTable
from durak_bot.tables.options import ServerSettings
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.table import Status, Venue
from durak_bot.tournaments.registry import TournamentRegistry
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions import permissions
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.screens.presenter import Presenter
from durak_bot.ui.views.directory import Listed, Viewer, elsewhere_layout, tables_layout, takes

UNSET: Final = "-"
NO_WISHES: Final = Press("open-thread", key=UNSET, value=UNSET)

# Each takes three of a message's 40 components.
_MOST_LISTED: Final = 10
_MOST_OFFERED: Final = 3


class Directory:
    def __init__(self, tables: TableRegistry, presenter: Presenter, tournaments: TournamentRegistry) -> None:
        self._tables, self._presenter, self._tournaments = tables, presenter, tournaments

    def tournament_link(self, reply: Reply) -> str | None:
        """The link to the server's tournament, if there is one that the person can see."""
        live = self._tournaments.on_server(reply.server_id)
        if live and _sees(reply, live.tournament.venue, inside=reply.user_id in live.entrants):
            return self._presenter.link(reply, live.id, live.tournament.venue.channel_id)
        return None

    async def list_tables(self, reply: Reply, settings: ServerSettings) -> None:
        found = self._visible(reply)
        listed = self._listed(reply, found[:_MOST_LISTED])
        more = len(found) - len(listed)
        tournament, call_role = self.tournament_link(reply), bool(settings.call_role)
        await reply.send(tables_layout(listed, more, _viewer(reply), tournament, call_role=call_role))

    async def lead_on(
        self, reply: Reply, line: str, settings: ServerSettings, wishes: Press = NO_WISHES
    ) -> None:
        """Say why there is no seat here, and where there is one."""
        free = [] if wishes.player else [t for t in self._visible(reply) if takes(t.public, reply.user_id)]
        offer = None
        if reply.server_id is None:
            offer = wishes._replace(verb="open-private")
        elif permissions.thread_parent(reply.interaction) and (
            settings.threads or permissions.may_open_thread(reply.interaction)
        ):
            offer = wishes
        layout = elsewhere_layout(line, self._listed(reply, free[:_MOST_OFFERED]), _viewer(reply), offer)
        # `show` also replaces a table that Discord has made private.
        await (reply.send(layout) if reply.answered else reply.show(layout, in_place=False))

    def _visible(self, reply: Reply) -> list[LiveTable]:
        """The viewer's own first, then those with a free seat, and this channel's before others."""

        def order(live: LiveTable) -> tuple[bool, ...]:
            table, here = live.public, live.venue.channel_id == reply.channel_id
            mine = table.seat_of(reply.user_id) is not None
            return not mine, not takes(table, reply.user_id), table.status is not Status.LOBBY, not here

        if reply.server_id is None:
            return list(filter(None, [self._tables.in_channel(reply.channel_id)]))
        here = (t for t in self._tables.tables if t.venue.guild_id == reply.server_id)
        seen = (t for t in here if _sees(reply, t.venue, inside=t.public.seat_of(reply.user_id) is not None))
        return sorted(seen, key=order)

    def _listed(self, reply: Reply, tables: list[LiveTable]) -> list[Listed]:
        return [
            Listed(live.public, self._presenter.link(reply, live.id, live.venue.channel_id))
            for live in tables
        ]


def _viewer(reply: Reply) -> Viewer:
    return Viewer(reply.user_id, reply.channel_id, reply.words)


def _sees(reply: Reply, venue: Venue, *, inside: bool) -> bool:
    """Whether the person can see that channel. `inside` means that they have taken part there.

    In doubt, no: the bot is not told who is in a private thread, nor of an archived one.
    """
    guild, member = reply.interaction.guild, reply.interaction.user
    if venue.channel_id == reply.channel_id:
        return True
    channel = guild.get_channel_or_thread(venue.channel_id or 0) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread):
        if channel.parent is None or (channel.is_private() and not inside):
            return False
        return channel.parent.permissions_for(member).view_channel
    return channel.permissions_for(member).view_channel
