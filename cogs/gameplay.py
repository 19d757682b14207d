"""Playing from a hand, and the commands for a table in play."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot, PressHandler
from durak_bot.engine import IllegalMove
from durak_bot.engine.moves import Kind
from durak_bot.i18n import Words
from durak_bot.refused import Refused
from durak_bot.storage.database import StorageError
from durak_bot.tables import lobby, play
from durak_bot.tables.live import LiveTable
from durak_bot.tables.table import Seat, Status, Venue
from durak_bot.ui import permissions
from durak_bot.ui.commands import described
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.result import closing_line
from durak_bot.ui.views.story import Story, stop_request
from durak_bot.workers.jobs import JobQueue
from durak_bot.workers.worker import WorkFailed

log = logging.getLogger(__name__)

_MOVES: Final[dict[str, Kind]] = {
    "attack": "attack",
    "beat": "beat",
    "transfer": "transfer",
    "show": "show",
    "take": "take",
    "done": "pass",
}


class Gameplay(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        # One at a time, so that the computers' moves get their turn in between.
        self._hints = JobQueue(most=16)

    def presses(self) -> Mapping[str, PressHandler]:
        return {"hint": self._hint, **dict.fromkeys((*_MOVES, "card", "page", "hand"), self._tap)}

    @app_commands.command(description=described("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            await self._play(reply, self.room_here(reply), Press("hand"))

    @app_commands.command(description=described("command-table"))
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            room = self.room_here(reply)
            self.require_posting(reply)
            message = self.bot.screens.of(room).table
            await message.bring_back()
            if message.blocked:
                raise Refused(permissions.posting_remedy(interaction))
            scene = room.scene(reply.user_id)
            if scene.seat is None or scene.table.seats[scene.seat].left:
                await reply.say(reply.words("table-is-here", url=message.url))
            else:
                await self._play(reply, room, Press("hand"))

    @app_commands.command(description=described("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            room = self.room_here(reply)
            await room.change(lambda table: (play if table.game else lobby).leave(table, reply.user_id))
            await self.show_hand(reply, room)

    @app_commands.command(description=described("command-stop"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            room = self.room_here(reply)
            if interaction.permissions.manage_messages:
                await room.change(play.stop, Seat(reply.user_id, interaction.user.display_name))
            else:
                await room.change(play.ask_stop, reply.user_id, self.bot.clock.now())
            scene = room.scene()
            if room.open:
                await reply.say(stop_request(scene, reply.words) or "")
            else:
                await reply.announce(Layout(text(closing_line(scene.table, Words(room.venue.language)))))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._void(lambda venue: venue.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, payload: discord.RawThreadDeleteEvent) -> None:
        self._void(lambda venue: venue.channel_id == payload.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._void(lambda venue: venue.guild_id == guild.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Nobody tells us of a server that removed the bot while it was down."""
        self._void(lambda venue: self.bot.get_guild(venue.guild_id) is None)

    def _void(self, lost: Callable[[Venue], bool]) -> None:
        for room in self.bot.hall.rooms:
            if lost(room.venue):
                self.bot.clock.spawn(self.bot.screens.of(room).table.abandon())

    async def _tap(self, reply: Reply, press: Press) -> None:
        await self._play(reply, await self.room_of(reply, press), press)

    async def _hint(self, reply: Reply, press: Press) -> None:
        room = await self.room_of(reply, press)
        scene = room.scene(reply.user_id)
        play.require_player(scene.table, reply.user_id)
        if scene.table.rated:
            raise Refused("refused-rated-hint")
        await room.change(play.attend, reply.user_id)
        hint, note = None, None
        if room.open and scene.view and scene.view.legal_moves:
            try:
                async with self._hints.turn(reply.user_id):
                    hint = await self.bot.thinker.hint(scene.view)
            except Refused as busy:
                note = reply.words(busy.key)
            except WorkFailed as error:
                log.warning("Table %d got no hint: %s", room.id, error)
                note = reply.words("coach-busy")
        if hint and room.open and room.scene(reply.user_id).view == scene.view:
            await self.bot.screens.of(room).hand(reply.user_id).answer(reply, hint=hint)
        else:
            await self.show_hand(reply, room, note or reply.words("coach-moved-on"))

    async def _play(self, reply: Reply, room: LiveTable, press: Press) -> None:
        table = room.scene().table
        play.require_player(table, reply.user_id)
        if not room.open:
            note = None if press.verb == "hand" else reply.words("refused-game-over")
            await self.show_hand(reply, room, note)
            return

        screen = self.bot.screens.of(room)
        hand = screen.hand(reply.user_id)
        with hand.answering():
            note = None
            try:
                await self._move(reply, room, press, slipped=hand.slipped(reply, press.bout))
            except Refused as refused:
                note = reply.words(refused.key, **refused.details)
            except IllegalMove as illegal:
                story = Story(room.scene(reply.user_id), reply.words, self.bot.screens.wire.emoji)
                note = story.refusal(illegal.reason, illegal.move)
            except StorageError as error:
                log.warning("Table %d could not save a move: %s", room.id, error)
                note = reply.words("error-storage")
            if not note and (lacking := permissions.missing(reply.interaction, reply.words)):
                note = reply.words("refused-permission", permissions=lacking)
            if press.verb == "hand" and table.status is Status.LOBBY:
                screen.table.check()
            await hand.answer(
                reply,
                note,
                picked=press.card if press.verb == "card" and not note else None,
                page=press.number if press.verb == "page" else None,
            )

    async def _move(self, reply: Reply, room: LiveTable, press: Press, *, slipped: bool) -> None:
        await room.change(play.attend, reply.user_id)
        if press.verb == "card":
            await room.change(play.pick, reply.user_id, press.bout, press.card)
        elif kind := _MOVES.get(press.verb):
            seen = press.number if kind == "pass" else None
            await room.change(
                play.tap, reply.user_id, press.bout, kind, press.card, press.target, seen, slipped=slipped
            )


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Gameplay(bot))
