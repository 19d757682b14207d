"""Opening a table and everything up to the deal."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot import servers
from durak_bot.bot import DurakBot, PressHandler
from durak_bot.i18n import Words, language_of
from durak_bot.refused import Refused
from durak_bot.storage import boards
from durak_bot.tables import lobby
from durak_bot.tables.live import LiveTable
from durak_bot.tables.options import PACES, PRESETS, Options
from durak_bot.tables.registry import Occupied
from durak_bot.tables.table import Seat, Status, Venue
from durak_bot.ui import permissions
from durak_bot.ui.commands import described
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.views.lobby import rules_layout, thread_offer
from durak_bot.ui.views.names import plain_name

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
        async with self.bot.answering(interaction) as reply:
            in_thread = Press("thread", key=preset or _UNSET, value=pace or _UNSET)
            options, language = await self._house_options(reply, in_thread)
            self.require_posting(reply)
            venue = _venue(reply, language)
            try:
                room = await self.bot.hall.open(interaction.id, venue, options, await self._seat(reply))
            except Occupied as occupied:
                await self._point_to(reply, occupied.room, in_thread)
            except Refused as refused:
                await reply.send(
                    thread_offer(reply.words(refused.key), reply.words, self._offer(reply, in_thread))
                )
            else:
                await self._welcome(reply, room)

    async def _thread(self, reply: Reply, press: Press) -> None:
        options, language = await self._house_options(reply, press)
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
        room = await self.bot.hall.open(reply.interaction.id, venue, options, host)
        await self._posted(reply, room)
        await reply.show(thread_offer(reply.words("thread-opened", thread=thread.mention), reply.words, None))

    async def _rematch(self, reply: Reply, press: Press) -> None:
        _, language = await self._house_options(reply, _NO_WISHES)
        self.require_posting(reply)
        seat = await self._seat(reply)
        try:
            room = await self.bot.hall.rematch(
                press.table, reply.interaction.id, _venue(reply, language), seat
            )
        except Occupied as occupied:
            await self._point_to(reply, occupied.room, _NO_WISHES)
        else:
            await self._welcome(reply, room)

    async def _join(self, reply: Reply, press: Press) -> None:
        seat, room = await self._seat(reply), await self.room_of(reply, press)
        table = room.scene().table
        lobby.require_lobby(table)
        hand = self.bot.screens.of(room).hand
        # A host who opened the table from another channel has a seat here, but no message for it yet.
        if table.seat_of(seat.player) is None or hand(seat.player).live:
            await room.change(lobby.join, seat)
        await self.show_hand(reply, room, in_place=False)

    async def _deal(self, reply: Reply, press: Press) -> None:
        room = await self.room_of(reply, press)
        lobby.require_host(room.scene().table, reply.user_id)
        hand = self.bot.screens.of(room).hand(reply.user_id)
        with hand.answering():
            await room.change(lobby.deal, reply.user_id, reply.interaction.id)
            await hand.answer(reply)

    async def _reseat(self, reply: Reply, press: Press) -> None:
        room, user = await self.room_of(reply, press), reply.user_id
        lobby.require_lobby(room.scene().table)
        message = self.bot.screens.of(room).table
        with message.answering():
            if press.verb == "leave":
                await room.change(lobby.leave, user)
            elif press.verb == "add-bot":
                await room.change(lobby.add_computer, user)
            elif press.verb == "team":
                await room.change(lobby.pick_team, user, press.number % 2)
            elif press.verb == "shuffle":
                await room.change(lobby.shuffle_teams, user, reply.interaction.id)
            else:
                await room.change(lobby.set_option, user, *reply.chosen_option)
            await message.answer(reply)

    async def _remove(self, reply: Reply, press: Press) -> None:
        room = await self.room_of(reply, press)
        lobby.require_host(room.scene().table, reply.user_id)
        hand = self.bot.screens.of(room).hand(reply.user_id)
        with hand.answering():
            if press.verb == "unseat":
                await room.change(lobby.remove, reply.user_id, press.player)
            await hand.answer(reply, panel="remove")

    async def _rules(self, reply: Reply, press: Press) -> None:
        room = await self.room_of(reply, press)
        table = room.scene().table
        if table.status is Status.LOBBY and table.seat_of(reply.user_id) is not None:
            await self.bot.screens.of(room).hand(reply.user_id).answer(reply, panel="rules")
        else:
            await reply.send(rules_layout(table, reply.words, editable=False))

    async def _rule(self, reply: Reply, press: Press) -> None:
        if not reply.private_source:
            await self._reseat(reply, press)
            return
        room = await self.room_of(reply, press)
        lobby.require_host(room.scene().table, reply.user_id)
        hand = self.bot.screens.of(room).hand(reply.user_id)
        with hand.answering():
            await room.change(lobby.set_option, reply.user_id, *reply.chosen_option)
            await hand.answer(reply, panel="rules")

    async def _seat(self, reply: Reply) -> Seat:
        user = reply.interaction.user
        totals = await boards.totals(self.bot.db, reply.guild_id, user.id)
        played = totals.games + totals.practice if totals else 0
        return Seat(user.id, user.display_name, user.name, novice=played < _GAMES_AS_NOVICE)

    async def _house_options(self, reply: Reply, wishes: Press) -> tuple[Options, str]:
        """The options and language for a new table here, if one may open here at all."""
        if not self.bot.throttles.tables.allows(reply.user_id):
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
        return options, settings.language or language_of(reply.interaction.guild_locale)

    def _offer(self, reply: Reply, press: Press) -> Press | None:
        return press if permissions.thread_parent(reply.interaction) else None

    async def _point_to(self, reply: Reply, room: LiveTable, in_thread: Press) -> None:
        message = self.bot.screens.of(self.seen(reply, room)).table
        message.check()
        line = reply.words("refused-occupied", url=message.url)
        await reply.send(thread_offer(line, reply.words, self._offer(reply, in_thread)))

    async def _posted(self, reply: Reply, room: LiveTable) -> None:
        message = self.bot.screens.of(room).table
        if message.message_id is None:
            await message.flush()
        if message.message_id is None and message.blocked:
            await message.abandon()
            here = room.venue.channel_id == reply.channel_id
            raise Refused(permissions.posting_remedy(reply.interaction) if here else "refused-cannot-post")

    async def _welcome(self, reply: Reply, room: LiveTable) -> None:
        """The table first, so that the seat message, and later the hand, sits below it."""
        await self._posted(reply, room)
        await self.show_hand(reply, room, in_place=False)


def _venue(reply: Reply, language: str) -> Venue:
    in_thread = isinstance(reply.interaction.channel, discord.Thread)
    return Venue(reply.guild_id, reply.channel_id, in_thread, language)


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Lobby(bot))
