"""All the tables of this process: at most one open in each channel."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from durak_bot.ai.players import Level
from durak_bot.clock import Clock
from durak_bot.engine import Move, View
from durak_bot.refused import Refused
from durak_bot.stats.archive import Archive
from durak_bot.storage import games
from durak_bot.storage.database import Conflict, Database, StorageError
from durak_bot.storage.games import GameRow
from durak_bot.tables import lobby, standings, store
from durak_bot.tables.live import LiveTable, TableServices
from durak_bot.tables.options import Options
from durak_bot.tables.table import Seat, Table, Venue

log = logging.getLogger(__name__)


class Occupied(Refused):
    def __init__(self, room: LiveTable) -> None:
        super().__init__("refused-occupied")
        self.room = room


class TableRegistry:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        think: Callable[[View, Level], Awaitable[Move]],
        listener: Callable[[LiveTable], None],
        new_seed: Callable[[], str],
        failed_at: Callable[[LiveTable, list[int]], Awaitable[float]],
    ) -> None:
        self._house = TableServices(db, clock, think, self._changed, failed_at)
        self.archive = Archive(db)
        self._listener = listener
        self._new_seed = new_seed
        self._by_channel: dict[int, LiveTable] = {}
        self._doors: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def rooms(self) -> list[LiveTable]:
        return list(self._by_channel.values())

    def at(self, guild_id: int, channel_id: int) -> LiveTable:
        room = self._by_channel.get(channel_id)
        if room is None or room.venue.guild_id != guild_id:
            raise Refused("refused-no-table")
        return room

    async def find(self, table_id: int, channel_id: int, user_id: int) -> LiveTable:
        """The table that a button names, open or closed. Only its own channel can reach it."""
        room = self._by_channel.get(channel_id)
        if room and room.id == table_id:
            return room
        return LiveTable(self._house, await self._closed(table_id, channel_id, user_id))

    async def open(self, table_id: int, venue: Venue, options: Options, host: Seat) -> LiveTable:
        if room := self._by_channel.get(venue.channel_id):
            raise Occupied(room)
        lobby.require_pace(options, venue)
        return await self._open(Table(table_id, venue, host.player, options, (host,), self._new_seed()))

    async def rematch(self, finished_id: int, table_id: int, venue: Venue, player: Seat) -> LiveTable:
        """Open the next game of that game's series, or join it if somebody was quicker."""
        finished = await self._closed(finished_id, venue.channel_id, player.player)
        series = finished.series.first or finished.id
        room = self._by_channel.get(venue.channel_id)
        if room is None:
            if finished.seat_of(player.player) is None:
                raise Refused("refused-rematch-bystander")
            # An older result's button must not turn the score back.
            row = await games.later_in_channel(
                self._house.db, venue.guild_id, venue.channel_id, finished.number
            )
            latest = await self._closed(row.id, venue.channel_id, player.player) if row else None
            if latest and latest.series.first == series:
                finished = latest
            try:
                return await self._open(
                    standings.rematch(finished, table_id, self._new_seed(), player, venue)
                )
            except Occupied as occupied:
                room = occupied.room
        if room.scene().table.series.first != series:
            raise Occupied(room)
        await room.change(lobby.join, player)
        return room

    async def restore(self, owns: Callable[[int], bool]) -> list[LiveTable]:
        """Load what the last process left. The clocks stand still until `restart_clock` or a move."""
        rows = [row for row in await games.unfinished(self._house.db) if owns(row.guild_id)]
        rooms = [room for row in rows if (room := await self._load(row))]
        self._by_channel = {room.venue.channel_id: room for room in rooms if room.open}
        return rooms

    def stop(self) -> None:
        self._house.running = False
        for room in self.rooms:
            room.stop_clock()

    async def _open(self, table: Table) -> LiveTable:
        channel_id = table.venue.channel_id
        async with self._doors.setdefault(channel_id, asyncio.Lock()):
            if room := self._by_channel.get(channel_id):
                raise Occupied(room)
            try:
                await store.save(self._house.db, table)
                room = LiveTable(self._house, table)
            except Conflict:
                # An earlier opening was committed although its answer was lost.
                row = await games.open_in(self._house.db, channel_id)
                if row is None or (room := await self._load(row)) is None:
                    raise
            self._by_channel[channel_id] = room
        log.info("Table %d opened in channel %d", room.id, channel_id)
        room.restart_clock()
        if room.id != table.id:
            raise Occupied(room)
        return room

    async def _load(self, row: GameRow) -> LiveTable | None:
        try:
            return LiveTable(self._house, store.from_row(row))
        except store.Unreadable as error:
            log.error("Table %d is set aside: %s", row.id, error)
        try:
            await games.set_aside(self._house.db, row.id)
        except StorageError as error:
            # The others must still load. The next table to open in its channel comes by here again.
            log.warning("Table %d could not be marked as set aside: %s", row.id, error)
        return None

    async def _closed(self, table_id: int, channel_id: int, user_id: int) -> Table:
        row = await games.find(self._house.db, table_id)
        table = await self.archive.table(row, user_id) if row and row.channel_id == channel_id else None
        if table is None or table.open:
            raise Refused("refused-unknown-table")
        return table

    def _changed(self, room: LiveTable) -> None:
        if not room.open and self._by_channel.get(room.venue.channel_id) is room:
            del self._by_channel[room.venue.channel_id]
        self._listener(room)
