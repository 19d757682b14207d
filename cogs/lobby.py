"""Opening a table and everything up to the deal."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot import servers
from durak_bot.bot import DurakBot
from durak_bot.i18n import Words, language_of
from durak_bot.refused import Refused
from durak_bot.storage import boards
from durak_bot.tables import lobby
from durak_bot.tables.options import PACES, PRESETS, Options
from durak_bot.tables.registry import Occupied
from durak_bot.tables.table import Seat, Status, Venue
from durak_bot.ui import permissions
from durak_bot.ui.commands import described
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import Layout, small, text
from durak_bot.ui.router import PressHandler
from durak_bot.ui.views.fair_deal import fair_layout
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.lobby import rules_layout, thread_offer
from durak_bot.ui.views.names import plain_name
from durak_bot.ui.views.options import replaced_by

_UNSET: Final = "-"
_NO_WISHES: Final = Press("thread", key=_UNSET, value=_UNSET)
_GAMES_AS_NOVICE: Final = 3


class Lobby(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._offers_taken: deque[int | None] = deque(maxlen=256)

    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "thread": self._thread,
            "rematch": self._rematch,
            "join": self._join,
            "deal": self._deal,
            "remove": self._remove,
            "unseat": self._remove,
            "rules": self._rules,
            "rule": self._rule,
            "fair": self._fair,
            **dict.fromkeys(("leave", "add-bot", "team", "shuffle"), self._reseat),
        }

    @app_commands.command(description=described("command-start"))
    @app_commands.describe(preset=described("command-start-preset"), pace=described("command-start-pace"))
    @app_commands.choices(
        preset=[app_commands.Choice(name=described(f"preset-{name}"), value=name) for name in PRESETS],
        pace=[app_commands.Choice(name=described(f"pace-{name}"), value=name) for name in PACES],
    )
    async def start(
        self, interaction: discord.Interaction, preset: str | None = None, pace: str | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            wishes = Press("thread", key=preset or _UNSET, value=pace or _UNSET)
            options, language, replaced = await self._new_table_options(reply, wishes)
            self.require_posting(reply)
            venue, host = _venue(reply, language), await self._seat(reply)
            try:
                table = await self.bot.tables.open_lobby(interaction.id, venue, options, host)
            except Occupied as occupied:
                await self.presenter.point_to(reply, occupied.table, _offer(reply, wishes))
            except Refused as refused:
                await reply.send(thread_offer(reply.words(refused.key), reply.words, _offer(reply, wishes)))
            else:
                await self.presenter.show_new_table(reply, table, replaced)

    async def _thread(self, reply: Reply, press: Press) -> None:
        options, language, replaced = await self._new_table_options(reply, press)
        self.require_posting(reply, "view_channel", "create_public_threads", "send_messages_in_threads")
        parent, host = permissions.thread_parent(reply.interaction), await self._seat(reply)
        if parent is None:
            raise Refused("refused-no-threads")
        if reply.private_source in self._offers_taken:
            raise Refused("refused-thread-opened")
        self._offers_taken.append(reply.private_source)
        title = Words(language)("thread-title", name=plain_name(host, reply.words))
        try:
            thread = await parent.create_thread(name=title, type=discord.ChannelType.public_thread)
        except errors.UNDELIVERED:
            self._offers_taken.remove(reply.private_source)
            raise Refused("refused-no-threads") from None
        venue = Venue(reply.guild_id, thread.id, True, language)
        table = await self.bot.tables.open_lobby(reply.interaction.id, venue, options, host)
        await self.presenter.post(reply, table)
        await reply.show(Layout(text(reply.words("thread-opened", thread=thread.mention), small(replaced))))

    async def _rematch(self, reply: Reply, press: Press) -> None:
        _, language, _ = await self._new_table_options(reply, _NO_WISHES)
        self.require_posting(reply)
        venue, seat = _venue(reply, language), await self._seat(reply)
        try:
            table = await self.bot.tables.rematch(press.table, reply.interaction.id, venue, seat)
        except Occupied as occupied:
            await self.presenter.point_to(reply, occupied.table, _offer(reply, _NO_WISHES))
        else:
            await self.presenter.show_new_table(reply, table)

    async def _join(self, reply: Reply, press: Press) -> None:
        seat, table = await self._seat(reply), await self.table_of(reply, press)
        lobby.require_lobby(table.scene().table)
        # A host who opened the table from another channel has a seat here, but no message for it yet.
        if table.scene(seat.player).seat is None or self.presenter.has_hand(table, seat.player):
            await table.apply(lobby.join, seat)
        await self.presenter.show_hand(reply, table, in_place=False)

    async def _deal(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        await table.apply(lobby.deal, reply.user_id, reply.interaction.id)
        await self.presenter.show_hand(reply, table)

    async def _reseat(self, reply: Reply, press: Press) -> None:
        table, user = await self.table_of(reply, press), reply.user_id
        if press.verb == "leave":
            await table.apply(lobby.leave, user)
        elif press.verb == "add-bot":
            await table.apply(lobby.add_computer, user)
        elif press.verb == "team":
            await table.apply(lobby.pick_team, user, press.number % 2)
        else:
            await table.apply(lobby.shuffle_teams, user, reply.interaction.id)
        await self.presenter.show_table(reply, table)

    async def _remove(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        if press.verb == "unseat":
            await table.apply(lobby.remove, reply.user_id, press.player)
        else:
            lobby.require_host(table.scene().table, reply.user_id)
        await self.presenter.show_hand(reply, table, Focus(panel="remove"))

    async def _rules(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        scene = table.scene(reply.user_id)
        if scene.table.status is Status.LOBBY and scene.seat is not None:
            await self.presenter.show_hand(reply, table, Focus(panel="rules"))
        else:
            await reply.send(rules_layout(scene.table, reply.words, editable=False))

    async def _fair(self, reply: Reply, press: Press) -> None:
        await reply.send(fair_layout((await self.table_of(reply, press)).scene(), reply.words))

    async def _rule(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        await table.apply(lobby.set_option, reply.user_id, *reply.chosen_option)
        if reply.private_source:
            await self.presenter.show_hand(reply, table, Focus(panel="rules"))
        else:
            await self.presenter.show_table(reply, table)

    async def _seat(self, reply: Reply) -> Seat:
        user = reply.interaction.user
        totals = await boards.note_name(self.bot.db, reply.guild_id, user.id, user.display_name)
        played = totals.games + totals.practice if totals else 0
        return Seat(user.id, user.display_name, user.name, novice=played < _GAMES_AS_NOVICE)

    async def _new_table_options(self, reply: Reply, wishes: Press) -> tuple[Options, str, str | None]:
        """A new table's options, its language, and a line on the house rules that it does without."""
        if not self.throttles.tables.allows(reply.user_id):
            raise Refused("refused-too-many-tables")
        settings = await servers.load(self.bot.db, reply.guild_id)
        channel = reply.interaction.channel
        home = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id
        if settings.channels and home not in settings.channels:
            raise Refused(
                "refused-channel", channels=" ".join(f"<#{allowed}>" for allowed in settings.channels)
            )
        options = settings.options
        for key, value in (("preset", wishes.key), ("pace", wishes.value)):
            if value != _UNSET:
                options = options.changed(key, value)
        replaced = None if wishes.key == _UNSET else replaced_by(wishes.key, settings.options, reply.words)
        return options, settings.language or language_of(reply.interaction.guild_locale), replaced


def _offer(reply: Reply, wishes: Press) -> Press | None:
    """The button that opens the wished-for table in a thread, if one can be opened from here."""
    return wishes if permissions.thread_parent(reply.interaction) else None


def _venue(reply: Reply, language: str) -> Venue:
    in_thread = isinstance(reply.interaction.channel, discord.Thread)
    return Venue(reply.guild_id, reply.channel_id, in_thread, language)


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Lobby(bot))
