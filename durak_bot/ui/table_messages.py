"""The messages of one table, each put together from a view and a way to reach it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from durak_bot.i18n import Words
from durak_bot.storage.messages import MessageRow
from durak_bot.tables.clock import GRACE_S
from durak_bot.tables.live import LiveTable
from durak_bot.tables.table import Status
from durak_bot.ui.delivery.channel import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.emoji import EmojiUploader
from durak_bot.ui.delivery.ping import PingMessage
from durak_bot.ui.delivery.private import PrivateMessage
from durak_bot.ui.delivery.public import PublicMessage
from durak_bot.ui.hand_view import HandView
from durak_bot.ui.layout import PublicLayout
from durak_bot.ui.views.table import ping_layout, table_layout


class Hand(NamedTuple):
    view: HandView
    message: PrivateMessage


class _TableView(NamedTuple):
    table: LiveTable
    words: Words
    emoji: EmojiUploader

    def render(self) -> PublicLayout:
        return table_layout(self.table.scene(), self.words, self.emoji.uploaded)

    def revision(self) -> str:
        scene = self.table.scene()
        # A restart moves a deadline that is near, so storing its revision would save nothing.
        lasts = scene.table.open and scene.deadline - scene.now > GRACE_S
        return f"{scene.table.version} {scene.deadline:.0f}" if lasts else ""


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
            message = PrivateMessage(self._context, self.table, player, view, self._check_done)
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
        for player in self.table.pinged if self.public else ():
            self._ping(player)
        if not self.table.open and self.table.scene().table.status is Status.UNREACHABLE:
            for posted in self._in_channel:
                posted.route.blocked = True
        for message in self._all:
            message.touch()
        self._closing = not self.table.open
        self._check_done()

    def unblock(self) -> None:
        """Try the channel again after a refusal."""
        for message in self._in_channel:
            if message.route.blocked:
                message.route.blocked = False
                message.touch()

    @property
    def _in_channel(self) -> list[PublicMessage | PingMessage]:
        return [self.public, *self._pings.values()] if self.public else []

    @property
    def _all(self) -> list[PrivateMessage | PublicMessage | PingMessage]:
        return [*(hand.message for hand in self._hands.values()), *self._in_channel]

    def _route(self) -> ChannelRoute:
        clock, table = self._context.clock, self.table
        return ChannelRoute(self._context, table.venue, on_gone=lambda: clock.spawn(table.abandon()))

    def _ping(self, player: int) -> PingMessage:
        if player not in self._pings:
            render = partial(ping_layout, self.table.id, player, self._words)
            ping = PingMessage(self._context, self.table, player, self._route(), render, self._check_done)
            self._pings[player] = ping
        return self._pings[player]

    def _check_done(self) -> None:
        if self._closing and all(message.sync.settled for message in self._all):
            for message in self._all:
                message.sync.close()
            for hand in self._hands.values():
                hand.message.cancel_expiry()
            self._closing, self._hands, self._pings, self.public = False, {}, {}, None
            self._on_done(self.table.id)
