"""Closed games: finding them, reading them off the event loop, and counting them all afresh."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from typing import Final, NamedTuple, TypeVar, cast

from durak_bot.refused import Refused
from durak_bot.stats import replays, tally
from durak_bot.storage import boards, games, results
from durak_bot.storage.database import Database, StorageError, Transaction
from durak_bot.storage.games import GameRow
from durak_bot.tables import store
from durak_bot.tables.table import Seat, Table
from durak_bot.workers.jobs import JobQueue
from durak_bot.workers.worker import Worker, WorkFailed

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_SUGGESTIONS: Final = 25
_SEARCHED: Final = 200
_REBUILD_BATCH: Final = 500
# Some 400 moves, which few games reach, and which take about as long to read as a tap takes to answer.
_SHORT_RECORD: Final = 6000


class Entry(NamedTuple):
    number: int
    ended_at: float
    seats: tuple[Seat, ...]


class _Reader:
    """A child process with its queue."""

    def __init__(self, name: str, jobs: JobQueue) -> None:
        self.worker, self._jobs = Worker(name, hung_after_s=30), jobs

    async def run(self, user_id: int, row: GameRow, work: Callable[..., _T], *args: object) -> _T | None:
        """`work(table, *args)`, or None if the row cannot be read."""
        async with self._jobs.turn(user_id):
            try:
                return cast(_T | None, await self.worker.call(f"{__name__}:_on_table", row, work, *args))
            except WorkFailed as error:
                log.warning("Table %d could not be looked back on: %s", row.id, error)
                raise Refused("busy") from None


def _on_table(row: GameRow, work: Callable[..., _T], *args: object) -> _T | None:
    try:
        return work(store.from_row(row), *args)
    except store.Unreadable:
        return None


def _whole(table: Table) -> Table:
    return table


class Archive:
    def __init__(self, db: Database) -> None:
        self._db = db
        # Apart, since a review takes seconds. A few quick taps on "Next" wait for one another.
        self._replays = _Reader("replays", JobQueue(most=32, most_each=3))
        self._reviews = _Reader("reviews", JobQueue(most=8))

    async def table(self, row: GameRow, user_id: int) -> Table | None:
        """None if it cannot be read."""
        if len(row.record or "") <= _SHORT_RECORD:
            return _on_table(row, _whole)
        return await self._replays.run(user_id, row, _whole)

    async def frame(self, guild_id: int, number: int, user_id: int, step: int) -> replays.Frame:
        row = await self._numbered(guild_id, number)
        return _found(await self._replays.run(user_id, row, replays.frame, step))

    async def record(self, guild_id: int, number: int, user_id: int, name: Callable[[Seat], str]) -> str:
        row = await self._numbered(guild_id, number)
        names = list(map(name, _found(_entry(row)).seats))
        return _found(await self._replays.run(user_id, row, replays.record, names))

    async def review(self, guild_id: int, number: int, user_id: int) -> replays.Review:
        row = await self._numbered(guild_id, number)
        if all(seat.player != user_id for seat in _found(_entry(row)).seats):
            raise Refused("refused-bystander")
        return _found(await self._reviews.run(user_id, row, replays.review, user_id))

    def close(self) -> None:
        self._replays.worker.close()
        self._reviews.worker.close()

    async def _numbered(self, guild_id: int, number: int) -> GameRow:
        return _found(await games.numbered(self._db, guild_id, number) if number < 2**31 else None)


def _found(value: _T | None) -> _T:
    if value is None:
        raise Refused("refused-no-such-game")
    return value


def _entry(row: GameRow) -> Entry | None:
    try:
        details = json.loads(row.details)
        return Entry(row.number or 0, details["ended_at"], tuple(Seat(**seat) for seat in details["seats"]))
    except (ValueError, TypeError, KeyError):
        return None


async def latest_number(db: Database, guild_id: int, player: int) -> int:
    """The player's last game, or failing that the server's."""
    found = await boards.recent(db, guild_id, player, 1) or await games.latest(db, guild_id, 1)
    if not found:
        raise Refused("stats-empty")
    return found[0].number or 0


async def suggest(db: Database, guild_id: int, typed: str, *, exact: bool = False) -> list[Entry]:
    """Games for autocomplete: the one with that number, and the latest with such a name at the table."""
    wanted = typed.strip().removeprefix("#").casefold()
    rows = await games.latest(db, guild_id, _SEARCHED if wanted else _SUGGESTIONS)
    if wanted.isdecimal():
        found = await games.numbered(db, guild_id, int(wanted)) if len(wanted) < 10 else None
        rows = [
            *filter(None, [found]),
            *(row for row in rows if not exact and not (found and row.id == found.id)),
        ]
    return [
        entry
        for entry in filter(None, map(_entry, rows))
        if str(entry.number).startswith(wanted) or any(wanted in seat.name.casefold() for seat in entry.seats)
    ][:_SUGGESTIONS]


async def rebuild_stats(db: Database, guild_id: int, progress: Callable[[int], None]) -> list[int]:
    """In one transaction, so that an interruption changes nothing. Returns the games that cannot be read."""
    wanted = True

    async def job(tx: Transaction) -> list[int]:
        await results.clear(tx, guild_id)
        unreadable, last = [], 0
        while rows := await games.finished_after(tx, guild_id, last, _REBUILD_BATCH):
            if not wanted:
                raise StorageError("interrupted")
            for row in rows:
                try:
                    await tally.record(tx, store.from_row(row))
                except store.Unreadable:
                    unreadable.append(row.id)
                progress(1)
            last = rows[-1].number or 0
        return unreadable

    try:
        return await db.write(job)
    finally:
        wanted = False  # a write outlives its caller, and this one can be long
