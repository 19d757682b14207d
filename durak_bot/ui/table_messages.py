"""The messages of one table, each put together from a view and a way to reach it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from durak_bot.i18n import Words
from durak_bot.storage.messages import MessageRow
from durak_bot.tables import ready
from durak_bot.tables.clock import GRACE_S
from durak_bot.tables.live import LiveTable
from durak_bot.tables.lobby import MOST_INVITED
from durak_bot.tables.table import Status, Table
from durak_bot.ui.delivery.channel import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.emoji import EmojiUploader
from durak_bot.ui.delivery.follow_up import FollowUpRoute
from durak_bot.ui.delivery.ping import PingMessage
from durak_bot.ui.delivery.private import PrivateMessage
from durak_bot.ui.delivery.public import PublicMessage
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.hand_view import HandView
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import PublicLayout
from durak_bot.ui.views import pings
from durak_bot.ui.views.names import without_names
from durak_bot.ui.views.table import table_layout


class Hand(NamedTuple):
    view: HandView
    message: PrivateMessage


@dataclass(slots=True)
class _TableView:
    table: LiveTable
    words: Words
    emoji: EmojiUploader
    nameless: bool = False

    @property
    def final(self) -> bool:
        return not self.table.open

    def render(self, *, expiring: bool) -> PublicLayout:
        scene = without_names(self.table.scene()) if self.nameless else self.table.scene()
        return table_layout(scene, self.words, self.emoji.uploaded, expiring=expiring)

    def revision(self) -> str:
        scene = self.table.scene()
        # A restart moves a deadline that is near, so storing its revision would save nothing.
        lasts = scene.table.open and scene.deadline - scene.now > GRACE_S
        return f"{scene.table.version} {scene.deadline:.0f}" if lasts else ""


def _ready_key(table: Table) -> int:
    """Each check has its own, since only a new message notifies."""
    return int(table.ready_check.asked_at) if table.ready_check else 0


def _pings_due(table: LiveTable) -> set[int]:
    """Their keys: a player who is overdue, the role that is called, an invitation, and a "Ready" check."""
    due, public = table.pinged, table.public
    if public.open and public.calling:
        due.add(public.call_role)
    if public.open:
        due.update(number for _, number in public.series.held if number)
    if ready.awaited(public):
        due.add(_ready_key(public))
    return due


class _PingView(NamedTuple):
    table: LiveTable
    key: int
    words: Words

    @property
    def wanted(self) -> bool:
        return self.key in _pings_due(self.table)

    @property
    def deadline(self) -> float:
        return self.table.scene().deadline

    def render(self) -> PublicLayout:
        table = self.table.public
        if self.key == _ready_key(table):
            players = [seat.player for seat in ready.awaited(table)]
            return pings.ready_ping(players, Press("ready", table.id), self.words)
        if self.key == table.call_role:
            return pings.role_ping(table, self.words)
        if self.key <= MOST_INVITED:
            return pings.invitation_ping(
                table, [p for p, n in table.series.held if n == self.key], self.words
            )
        return pings.turn_ping(table, self.key, self.words)


class TableMessages:
    def __init__(self, context: DeliveryContext, table: LiveTable, on_done: Callable[[int], None]) -> None:
        """`on_done` gets the table's id once it has closed and all its messages say so."""
        self.table, self._context, self._on_done = table, context, on_done
        self._words = Words(table.venue.language)
        self._hands: dict[int, Hand] = {}
        self._pings: dict[int, PingMessage] = {}
        self._closing = False
        self.public: PublicMessage | None = None
        if table.venue.channel_id:
            view = _TableView(table, self._words, context.emoji)
            self.public = PublicMessage(context, table.id, self._route(), view, self._check_done)

    def hand(self, player: int) -> Hand:
        if player not in self._hands:
            view = HandView(self._context.clock, self.table, player)
            message = PrivateMessage(self._context, self.table.id, player, view, self._check_done)
            self._hands[player] = Hand(view, message)
        return self._hands[player]

    def restore(self, rows: Iterable[MessageRow]) -> None:
        public = None
        for row in rows:
            if row.kind == "hand":
                self.hand(row.user_id).message.restore(row)
            elif row.kind == "ping":
                self._ping(row.user_id).restore(row)
            elif row.kind == "table":
                public = row
        if self.public:
            self.public.restore(public)

    def touch(self) -> None:
        for key in _pings_due(self.table) if self.public else ():
            self._ping(key)
        if self.public and self.table.public.ending is Status.UNREACHABLE:
            self.public.drop_token()
            for posted in self._in_channel:
                if isinstance(posted.route, ChannelRoute):
                    posted.route.blocked = True
        for message in self._all:
            message.touch()
        self._closing = not self.table.open
        self._check_done()

    async def hold_table(self, reply: Reply) -> None:
        """A press on the table gives a token, which a ping may have been waiting for."""
        if self.public and reply.public_source:
            await self.public.hold(reply)
            for ping in self._pings.values():
                ping.touch()

    def unblock(self) -> None:
        """Try the channel again after a refusal."""
        for message in self._in_channel:
            if isinstance(message.route, ChannelRoute) and message.route.blocked:
                message.route.blocked = False
                message.touch()

    @property
    def _in_channel(self) -> list[PublicMessage | PingMessage]:
        return [self.public, *self._pings.values()] if self.public else []

    @property
    def _all(self) -> list[PrivateMessage | PublicMessage | PingMessage]:
        return [*(hand.message for hand in self._hands.values()), *self._in_channel]

    def _route(self, *, in_parent: bool = False) -> ChannelRoute:
        clock, table, venue = self._context.clock, self.table, self.table.venue
        if in_parent and venue.parent_id:
            venue = replace(venue, channel_id=venue.parent_id)
        return ChannelRoute(self._context, venue, on_gone=lambda: clock.spawn(table.abandon()))

    def _ping(self, key: int) -> PingMessage:
        if key not in self._pings:
            context, table, public = self._context, self.table, self.public
            route: ChannelRoute | FollowUpRoute = self._route(in_parent=key == table.public.call_role)
            if public and table.venue.token_only:
                route = FollowUpRoute(context, public)
            view = _PingView(table, key, self._words)
            self._pings[key] = PingMessage(context, table.id, key, route, view, self._check_done)
        return self._pings[key]

    def _check_done(self) -> None:
        if self._closing and all(message.sync.settled for message in self._all):
            for message in self._all:
                message.sync.close()
            for hand in self._hands.values():
                hand.message.cancel_expiry()
            if self.public:
                self.public.cancel_expiry()
            self._closing, self._hands, self._pings, self.public = False, {}, {}, None
            self._on_done(self.table.id)
