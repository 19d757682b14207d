"""Playing from a hand, and the commands for a table in play."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.engine import Card, IllegalMove
from durak_bot.engine.moves import Kind
from durak_bot.refused import Refused
from durak_bot.storage.database import StorageError
from durak_bot.tables import lobby, play
from durak_bot.tables.live import LiveTable
from durak_bot.tables.table import Seat, Status
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions import ids, permissions
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.screens.presenter import is_at
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.more import more_layout
from durak_bot.ui.views.story import Story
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
_CARD_VERBS: Final = (*_MOVES, "attacks", "card")
_SEAT_VERBS: Final = ("hand", "ready", "page", "back", "claim", "forfeit")


class Gameplay(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        # One at a time, so that the computers' moves get their turn in between.
        self._hints = JobQueue(most=16)

    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "hint": self._hint,
            "play": self._choose,
            "more": self._more,
            "ask-leave": self._press_leave,
            "stop": self._press_stop,
            **dict.fromkeys((*_CARD_VERBS, *_SEAT_VERBS), self._tap),
        }

    def slips(self) -> Mapping[str, PressHandler]:
        # A tap that only shows the hand, or says that its player is there, can do no harm.
        return dict.fromkeys(_CARD_VERBS, self._slip) | dict.fromkeys(("hand", "ready"), self._tap)

    @app_commands.command(description=described("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            if tournament := self.own_tournament(reply):
                await self.show_entrant(reply, tournament)
            else:
                await self._play(reply, self.own_table(reply), Press("hand"))

    @app_commands.command(description=described("command-table"))
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            table = self.table_here(reply)
            self.require_posting(reply)
            await self.presenter.bring_back(reply, table)
            seat = table.public.seat_of(reply.user_id)
            if seat is not None and not table.public.seats[seat].left:
                await self._play(reply, table, Press("hand"))
            elif not reply.answered:
                await reply.say(
                    reply.words(
                        "table-is-here", url=self.presenter.link(reply, table.id, table.venue.channel_id)
                    )
                )

    @app_commands.command(description=described("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            tournament = self.own_tournament(reply)
            if tournament is None:
                await self._ask_leave(reply, self.own_table(reply))
            elif table := tournament.game_of(reply.user_id):
                await self._ask_leave(reply, table)
            else:
                await tournament.pause(reply.user_id)
                await self.show_entrant(reply, tournament)

    @app_commands.command(description=described("command-stop"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            moderator = interaction.permissions.manage_messages
            await self._stop(reply, self.own_table(reply), moderator=moderator)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.bot.abandon(lambda venue: venue.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, payload: discord.RawThreadDeleteEvent) -> None:
        self.bot.abandon(lambda venue: venue.channel_id == payload.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.bot.abandon(lambda venue: venue.guild_id == guild.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Nobody tells us of a server that removed the bot while it was down."""
        self.bot.abandon(lambda venue: bool(venue.guild_id and not self.bot.get_guild(venue.guild_id)))
        await self.bot.groups.check_channels()

    async def _more(self, reply: Reply, press: Press) -> None:
        await reply.send(more_layout((await self.table_of(reply, press)).scene(reply.user_id), reply.words))

    async def _press_leave(self, reply: Reply, press: Press) -> None:
        await self._ask_leave(reply, await self.table_of(reply, press))

    async def _press_stop(self, reply: Reply, press: Press) -> None:
        await self._stop(reply, await self.table_of(reply, press), moderator=False)

    async def _ask_leave(self, reply: Reply, table: LiveTable) -> None:
        await table.apply(play.attend, reply.user_id)
        # In a game this only checks that the player could leave, since the hand asks first.
        await table.apply(lambda now: (play.ask_leave if now.game else lobby.leave)(now, reply.user_id))
        await self.presenter.show_hand(reply, table, Focus(panel="leave"))

    async def _stop(self, reply: Reply, table: LiveTable, *, moderator: bool) -> None:
        by = Seat(reply.user_id, reply.interaction.user.display_name)
        await table.apply(play.ask_stop, by, self.bot.clock.now(), moderator=moderator)
        if table.public.seat_of(reply.user_id) is None:
            await reply.say(reply.words("stop-done"))
        else:
            await self.presenter.show_hand(reply, table)

    async def _tap(self, reply: Reply, press: Press) -> None:
        await self._play(reply, await self.table_of(reply, press), press)

    async def _slip(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        play.require_player(table.public, reply.user_id)
        await table.apply(play.attend, reply.user_id)
        await self.presenter.show_hand(reply, table, Focus(reply.words("refused-slip")), keep_picked=True)

    async def _choose(self, reply: Reply, press: Press) -> None:
        """A menu's value is the custom id of a button that found no room."""
        chosen = ids.parse("".join(reply.chosen))
        if chosen is None or chosen.verb not in _CARD_VERBS:
            raise Refused("refused-unknown-button")
        await self._tap(reply, chosen)

    async def _hint(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        scene = table.scene(reply.user_id)
        play.require_player(scene.table, reply.user_id)
        if not scene.table.practice:
            raise Refused("refused-rated-hint")
        await table.apply(play.attend, reply.user_id)
        focus = Focus(reply.words("coach-moved-on"))
        if table.open and scene.view and scene.view.legal_moves:
            try:
                async with self._hints.turn(reply.user_id):
                    hint = await self.bot.thinker.hint(scene.view)
                if table.open and table.scene(reply.user_id).view == scene.view:
                    await table.apply(play.note_hint, reply.user_id)
                    focus = Focus(hint=hint)
            except Refused as busy:
                focus = Focus(reply.words(busy.key))
            except WorkFailed as error:
                log.warning("Table %d got no hint: %s", table.id, error)
                focus = Focus(reply.words("coach-busy"))
        await self.presenter.show_hand(reply, table, focus, keep_picked=True)

    async def _play(self, reply: Reply, table: LiveTable, press: Press) -> None:
        user, error = reply.user_id, None
        play.require_player(table.scene().table, user)
        if table.public.tournament and (tournament := self.bot.tournaments.on_server(reply.server_id)):
            tournament.heard(user)
        try:
            if table.public.status is Status.LOBBY:
                await self.change_lobby(reply, table)
            await table.apply(play.attend, user)
            if press.verb == "card":
                await table.apply(play.pick, user, press.bout, press.card)
            elif press.verb == "attacks":
                cards = list(map(Card.parse, press.cards.split("-")))
                await table.apply(play.tap_several, user, press.bout, cards)
            elif press.verb in ("claim", "forfeit"):
                await table.apply(play.claim if press.verb == "claim" else play.leave, user)
            elif kind := _MOVES.get(press.verb):
                seen = press.number if kind == "pass" else None
                await table.apply(play.tap, user, press.bout, kind, press.card, press.target, seen)
        except (Refused, IllegalMove, StorageError) as refusal:
            error = refusal.with_traceback(None)
        note = None
        if isinstance(error, Refused):
            note = reply.words(error.key, **error.details)
        elif isinstance(error, IllegalMove):
            story = Story(table.scene(user), reply.words, self.bot.delivery.emoji.uploaded)
            note = story.refusal(error.reason, error.move)
        elif error:
            log.warning("Table %d could not save a move: %s", table.id, error)
            note = reply.words("error-storage")
        elif is_at(reply, table) and (lacking := permissions.missing(reply.interaction, reply.words)):
            note = reply.words("refused-permission", permissions=lacking)
        show = self.presenter.fetch_hand if press.verb == "hand" else self.presenter.show_hand
        await show(reply, table, Focus(note, press.card if press.verb == "card" and not note else None))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Gameplay(bot))
