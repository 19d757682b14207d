"""The messages of one tournament."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final

from durak_bot.refused import Refused
from durak_bot.storage.messages import MessageRow
from durak_bot.storage.tournaments import Entrant
from durak_bot.tables.live import LiveTable
from durak_bot.tournaments.live import LiveTournament
from durak_bot.tournaments.seating import is_waiting
from durak_bot.ui import permissions
from durak_bot.ui.delivery.channel import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.ping import PingMessage
from durak_bot.ui.delivery.private import PrivateMessage
from durak_bot.ui.delivery.public import PublicMessage
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.table_messages import Hand
from durak_bot.ui.tournament_views import CallView, EntrantView, StandingsView, WatchView

_MOST_WATCHING: Final = 100


class TournamentMessages:
    def __init__(
        self,
        context: DeliveryContext,
        live: LiveTournament,
        on_gone: Callable[[], object],
        on_done: Callable[[int], None],
    ) -> None:
        """`on_done` gets the tournament's id once it has closed and all its messages say so."""
        self._context, self._live, self._on_done = context, live, on_done
        route = ChannelRoute(context, live.tournament.venue, on_gone)
        self.public = PublicMessage(context, live.id, route, StandingsView(live), self._check_done)
        self._pings: dict[int, PingMessage] = {}
        self._entrants: dict[int, tuple[EntrantView, PrivateMessage]] = {}
        self._watchers: dict[int, tuple[WatchView, PrivateMessage]] = {}
        self._shown: dict[int, tuple[Entrant, str, bool]] = {}
        self._closing = False

    def restore(self, rows: Iterable[MessageRow]) -> None:
        public = None
        for row in rows:
            if row.kind == "hand" and row.user_id in self._live.entrants:
                self._entrant(row.user_id)[1].restore(row)
            elif row.kind == "watch":
                self._watcher(row.user_id)[1].restore(row)
            elif row.kind == "ping":
                self._ping(row.user_id).restore(row)
            elif row.kind == "table":
                public = row
        self.public.restore(public)

    def touch(self) -> None:
        live, phase = self._live, self._live.phase
        self.public.touch()
        for key in {*live.calls, *self._pings}:
            self._ping(key).touch()
        for player, (_, message) in self._entrants.items():
            entrant = live.entrants[player]
            place_shown = is_waiting(entrant) and entrant.games
            state = entrant, phase, player in live.busy
            if place_shown or self._shown.get(player) != state:
                self._shown[player] = state
                message.touch()
        self._touch_watchers(None)
        self._closing = not live.tournament.open
        self._check_done()

    def touch_table(self, table: LiveTable) -> None:
        for seat in table.public.seats:
            view, message = self._entrant(seat.player)
            view.follow()
            message.touch()
        self._touch_watchers(table)

    def hand(self, table: LiveTable, player: int) -> Hand | None:
        if player not in self._live.entrants:
            return None
        view, message = self._entrant(player)
        return Hand(view.hand_at(table), message)

    async def show_entrant(self, reply: Reply) -> None:
        await self._answer(reply, self._entrant(reply.user_id)[1])

    async def show_watched(self, reply: Reply, *, next_table: bool) -> None:
        for player in [player for player, (_, message) in self._watchers.items() if not message.in_use]:
            self._watchers.pop(player)[1].sync.close()
        if reply.user_id not in self._watchers and len(self._watchers) >= _MOST_WATCHING:
            raise Refused("busy")
        view, message = self._watcher(reply.user_id)
        if next_table:
            view.next_table()
        await self._answer(reply, message)

    async def _answer(self, reply: Reply, message: PrivateMessage) -> None:
        here = reply.channel_id == self._live.tournament.venue.channel_id
        if here and self.public.route.blocked and not permissions.missing(reply.interaction, reply.words):
            self.public.route.blocked = False
            self.public.touch()
        await message.answer(reply, first=self.public.hold)

    def _touch_watchers(self, table: LiveTable | None) -> None:
        for view, message in self._watchers.values():
            if view.table is None or view.table is table or not view.table.open:
                message.touch()

    def _ping(self, key: int) -> PingMessage:
        if key not in self._pings:
            view = CallView(self._live, key)
            self._pings[key] = PingMessage(
                self._context, self._live.id, key, self.public.route, view, self._check_done
            )
        return self._pings[key]

    def _entrant(self, player: int) -> tuple[EntrantView, PrivateMessage]:
        if player not in self._entrants:
            view = EntrantView(self._context.clock, self._live, player)
            self._entrants[player] = (
                view,
                PrivateMessage(self._context, self._live.id, player, view, self._check_done),
            )
        return self._entrants[player]

    def _watcher(self, player: int) -> tuple[WatchView, PrivateMessage]:
        if player not in self._watchers:
            view = WatchView(self._live)
            message = PrivateMessage(self._context, self._live.id, player, view, self._check_done, "watch")
            self._watchers[player] = view, message
        return self._watchers[player]

    def _check_done(self) -> None:
        if not self._closing:
            return
        private = [message for _, message in (*self._entrants.values(), *self._watchers.values())]
        synced = [
            self.public.sync,
            *(each.sync for each in self._pings.values()),
            *(each.sync for each in private),
        ]
        if all(each.settled for each in synced):
            self._closing = False
            for each in synced:
                each.close()
            for message in private:
                message.cancel_expiry()
            self.public.cancel_expiry()
            self._on_done(self._live.id)
