"""The listener that the tables report to: it keeps every message of every table following its game."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable, Iterable

from durak_bot.storage import messages
from durak_bot.storage.database import StorageError
from durak_bot.tables.live import LiveTable
from durak_bot.ui.delivery.channel import PingMessage, TableMessage
from durak_bot.ui.delivery.hand import HandMessage
from durak_bot.ui.delivery.synced import DeliveryContext, Live

log = logging.getLogger(__name__)


class Screen:
    """The messages of one table."""

    def __init__(self, wire: DeliveryContext, room: LiveTable, on_done: Callable[[Screen], None]) -> None:
        self.room = room
        self._wire = wire
        self._on_done = on_done
        self._hands: dict[int, HandMessage] = {}
        self._pings: dict[int, PingMessage] = {}
        self._up_to_date = False
        self.table = TableMessage(wire, room, self._check_done)

    def hand(self, player: int) -> HandMessage:
        if player not in self._hands:
            self._hands[player] = HandMessage(self._wire, self.room, self._check_done, player)
        return self._hands[player]

    def ping(self, player: int) -> PingMessage:
        if player not in self._pings:
            self._pings[player] = PingMessage(self._wire, self.room, self._check_done, player)
        return self._pings[player]

    def touch(self) -> None:
        for player in self.room.pinged:
            self.ping(player)
        pings = (ping for ping in self._pings.values() if ping.in_use)
        for message in (*self._hands.values(), self.table, *pings):
            message.touch()
        self._up_to_date = not self.room.open

    def late_at(self, players: Iterable[int]) -> float:
        return max((self._hands[p].late_at for p in players if p in self._hands), default=-math.inf)

    def unblock(self) -> None:
        for message in (self.table, *self._pings.values()):
            message.unblock()

    def _check_done(self) -> None:
        lives: Iterable[Live] = (self.table, *self._hands.values(), *self._pings.values())
        if self._up_to_date and all(live.idle for live in lives):
            self._up_to_date = False
            for live in lives:
                live.retire()
            self._on_done(self)


class Screens:
    def __init__(self, wire: DeliveryContext) -> None:
        self.wire = wire
        self._screens: dict[int, Screen] = {}

    def of(self, room: LiveTable) -> Screen:
        """For an open room."""
        if room.id not in self._screens:
            self._screens[room.id] = Screen(self.wire, room, self._drop)
        return self._screens[room.id]

    def changed(self, room: LiveTable) -> None:
        self.of(room).touch()

    async def restore(self, rooms: Iterable[LiveTable]) -> None:
        screens = {room.id: self.of(room) for room in rooms}
        for restored in screens.values():
            restored.table.post_in_doubt = True  # the last process may have died between a post and its note
        for row in await messages.load(self.wire.db):
            if screen := screens.get(row.game_id):
                if row.kind == "table":
                    screen.table.restore(row)
                else:
                    (screen.hand if row.kind == "hand" else screen.ping)(row.user_id).restore(row)

    def _drop(self, screen: Screen) -> None:
        del self._screens[screen.room.id]
        self.wire.clock.spawn(self._forget(screen.room.id))

    async def _forget(self, table_id: int) -> None:
        try:
            await messages.forget_table(self.wire.db, table_id)
        except StorageError as error:
            log.warning("Table %d could not forget its messages: %s", table_id, error)
