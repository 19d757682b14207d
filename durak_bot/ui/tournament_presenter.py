"""Showing tournaments: as the answer to an interaction, and by itself whenever one changes."""

from __future__ import annotations

from collections.abc import Sequence

from durak_bot.refused import Refused
from durak_bot.storage import messages
from durak_bot.tables.events import Event
from durak_bot.tables.live import LiveTable
from durak_bot.tables.registry import TableRegistry
from durak_bot.tournaments.live import LiveTournament
from durak_bot.tournaments.registry import TournamentRegistry
from durak_bot.ui import permissions
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.writer import forget_messages
from durak_bot.ui.table_messages import Hand
from durak_bot.ui.tournament_messages import TournamentMessages


class TournamentPresenter:
    def __init__(
        self, context: DeliveryContext, tournaments: TournamentRegistry, tables: TableRegistry
    ) -> None:
        self._context, self._tournaments = context, tournaments
        self._messages: dict[int, TournamentMessages] = {}
        tournaments.events.subscribe(Event.CHANGED, self._touch)
        tables.events.subscribe(Event.CHANGED, self._touch_table)

    async def restore(self, restored: Sequence[LiveTournament]) -> None:
        rows = await messages.load(self._context.db) if restored else []
        for live in restored:
            self._follow(live).restore(row for row in rows if row.game_id == live.id)

    async def resume(self) -> None:
        """Nobody tells us of a channel that was deleted while the bot was down."""
        for followed in list(self._messages.values()):
            followed.touch()
            await followed.public.route.check_exists()

    def on_server(self, guild_id: int | None) -> LiveTournament | None:
        return self._tournaments.on_server(guild_id)

    def hand(self, table: LiveTable, player: int) -> Hand | None:
        followed = self._messages.get(table.public.tournament)
        return followed.hand(table, player) if followed else None

    def of(self, live: LiveTournament) -> TournamentMessages:
        if live.id not in self._messages and not live.tournament.open:
            raise Refused("refused-tournament-over")
        return self._follow(live)

    async def show_standings(self, reply: Reply, live: LiveTournament) -> None:
        """At the bottom of its channel, if the interaction comes from there."""
        public = self.of(live).public
        here = reply.channel_id == live.tournament.venue.channel_id
        if public.message_id is None:
            public.pictures.may_attach = reply.interaction.app_permissions.attach_files or not here
            await public.post(reply if here else None)
        elif here:
            await public.bring_back(reply)
        if public.message_id is None and public.route.blocked:
            await live.cancel()
            raise Refused(permissions.posting_remedy(reply.interaction))

    def link(self, live: LiveTournament) -> str:
        return self.of(live).public.link(live.tournament.guild_id)

    def _follow(self, live: LiveTournament) -> TournamentMessages:
        if live.id not in self._messages:
            venue = live.tournament.venue
            self._messages[live.id] = TournamentMessages(
                self._context, live, lambda: self._tournaments.abandon(lambda each: each == venue), self._drop
            )
        return self._messages[live.id]

    def _touch(self, live: LiveTournament) -> None:
        self._follow(live).touch()

    def _touch_table(self, table: LiveTable) -> None:
        if followed := self._messages.get(table.public.tournament):
            followed.touch_table(table)

    def _drop(self, tournament_id: int) -> None:
        del self._messages[tournament_id]
        self._context.clock.spawn(forget_messages(self._context.db, tournament_id))
