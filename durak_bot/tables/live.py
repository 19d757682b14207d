"""A live table. Taps, timeouts and computer turns all take one path: check, commit, then show."""

from __future__ import annotations

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Concatenate, Final, ParamSpec

from durak_bot.ai.players import Level
from durak_bot.ai.simple import simple_move
from durak_bot.clock import Clock, Timer
from durak_bot.engine import Move, View
from durak_bot.storage import games
from durak_bot.storage.database import Database, StorageError
from durak_bot.tables import play, store
from durak_bot.tables.clock import (
    Alarm,
    Turn,
    computer_to_move,
    extend_after_outage,
    next_alarm,
    next_turn,
    to_ping,
)
from durak_bot.tables.scene import Scene, Scenes
from durak_bot.tables.table import Status, Table, close

log = logging.getLogger(__name__)

_P = ParamSpec("_P")
_LONGEST_RETRY_S: Final = 30.0


@dataclass(slots=True)
class TableServices:
    """What all rooms share."""

    db: Database
    clock: Clock
    think: Callable[[View, Level], Awaitable[Move]]
    changed: Callable[[LiveTable], None]
    failed_at: Callable[[LiveTable, list[int]], Awaitable[float]]
    """The last moment at which one of those players could not have seen the game or tapped."""
    running: bool = True


class LiveTable:
    def __init__(self, house: TableServices, table: Table) -> None:
        self.id = table.id
        self.venue = table.venue
        self._house = house
        self._table = table
        self._scenes = Scenes(table)
        self._turn = self._fresh_turn()
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        self._failures = 0
        self._in_doubt = False
        self._refused_at = -math.inf

    @property
    def open(self) -> bool:
        return self._table.open

    @property
    def pinged(self) -> set[int]:
        """The players who are overdue for a move."""
        return {self._table.seats[number].player for number in self._turn.pinged}

    def scene(self, player: int | None = None) -> Scene:
        return self._scenes.of(player, self._turn, self._house.clock.now())

    async def change(
        self, step: Callable[Concatenate[Table, _P], Table], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> None:
        """Apply a step to the table. If this raises, the step did not happen."""
        async with self._lock:
            await self._commit(lambda table: step(table, *args, **kwargs))

    def restart_clock(self) -> None:
        self._turn = self._fresh_turn()
        self._announce()

    def stop_clock(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    @property
    def _public(self) -> View | None:
        return self._scenes.public

    def _fresh_turn(self) -> Turn:
        now = self._house.clock.now()
        return next_turn(Turn(now, now), self._table, None, None, now)

    async def _commit(self, step: Callable[[Table], Table]) -> None:
        try:
            if self._in_doubt:
                await self._catch_up()
            table = step(self._table)
            # A closed table is final, or saving it again would count its result twice.
            if table != self._table and self._table.open:
                ended_at = 0.0 if table.open else self._house.clock.now()
                await self._save(replace(table, version=table.version + 1, ended_at=ended_at))
        except StorageError:
            self._refused_at = self._house.clock.now()
            raise

    async def _save(self, table: Table) -> None:
        try:
            saved = await store.save(self._house.db, table)
        except StorageError:
            # A commit can succeed although its answer is lost, and then the database has the last word.
            self._in_doubt = True
            await self._catch_up()
            if self._table != table:
                raise
        else:
            self._adopt(saved)

    async def _catch_up(self) -> None:
        row = await games.find(self._house.db, self.id)
        self._in_doubt = False
        if row and row.version > self._table.version:
            self._adopt(store.from_row(row))

    def _adopt(self, table: Table) -> None:
        scenes = Scenes(table)
        self._turn = next_turn(self._turn, table, self._public, scenes.public, self._house.clock.now())
        if table.status is not self._table.status:
            log.info("Table %d is now %s", self.id, table.status)
        self._table, self._scenes, self._failures = table, scenes, 0
        self._announce()

    def _announce(self) -> None:
        self._arm()
        self._house.changed(self)

    def _arm(self, at_least_s: float = 0.0) -> None:
        self.stop_clock()
        clock = self._house.clock
        if self._house.running and (coming := next_alarm(self._table, self._public, self._turn)):
            due, alarm = coming
            ring = partial(self._ring, alarm, self._turn)
            self._timer = clock.call_later(max(due - clock.now(), at_least_s), lambda: clock.spawn(ring()))

    async def _ring(self, alarm: Alarm, turn: Turn) -> None:
        """Whatever changes the table replaces its turn and sets a new alarm, which voids this one."""
        try:
            if self._turn is not turn:
                return
            if alarm is Alarm.PING and self._public:
                self._turn = replace(turn, pinged=turn.pinged | to_ping(self._table, self._public, turn))
                self._announce()
                return
            step = await self._step_for(alarm)
            failed_at = None if alarm is Alarm.COMPUTER else await self._failed_at()
            async with self._lock:
                if self._turn is turn and (failed_at is None or not self._put_off(failed_at)):
                    await self._commit(lambda table: step(table) if self._turn is turn else table)
        except Exception as error:
            if isinstance(error, StorageError):
                log.warning("Table %d could not save a move of its own: %s", self.id, error)
            else:
                log.exception("Table %d failed to move by itself", self.id)
            self._failures += 1
            self._arm(min(2.0 ** min(self._failures, 10), _LONGEST_RETRY_S))

    async def _failed_at(self) -> float:
        seats, waiting = self._table.seats, self._public.waiting_for if self._public else ()
        return await self._house.failed_at(self, [seats[n].player for n in waiting if seats[n].present])

    def _put_off(self, failed_at: float) -> bool:
        """Nobody runs out of time because of us. True if the clock has been given more."""
        turn = extend_after_outage(self._turn, self._table, self._public, max(self._refused_at, failed_at))
        if turn == self._turn:
            return False
        self._turn = turn
        self._announce()
        return True

    async def _step_for(self, alarm: Alarm) -> Callable[[Table], Table]:
        if alarm is Alarm.IDLE:
            return partial(close, status=Status.IDLE)
        if alarm is Alarm.DESERTED:
            return play.finish
        if alarm is Alarm.TIMEOUT:
            return play.time_out
        table = self._table
        assert self._public is not None
        number = computer_to_move(table, self._public)
        assert number is not None
        view = table.require_game().view(number)
        # The stand-in for a person is the simple player, so that walking away never pays.
        move = (
            await self._house.think(view, table.options.level)
            if table.seats[number].computer
            else simple_move(view)
        )
        return partial(play.move, made=move)
