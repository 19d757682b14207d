"""Finished games: stepping through one, its record as a file, and counting them all afresh."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

from durak_bot.engine import Game, Move, View, write_record
from durak_bot.engine.fair import deal_notes
from durak_bot.storage import boards, games, results
from durak_bot.storage.database import Database, StorageError, Transaction
from durak_bot.tables import stored, tally
from durak_bot.tables.refused import Refused
from durak_bot.tables.scene import Scene, Scenes
from durak_bot.tables.table import Seat, Table
from durak_bot.tables.turn import Turn

_SUGGESTIONS: Final = 25
_SEARCHED: Final = 200
_REBUILD_BATCH: Final = 500


class Frame(NamedTuple):
    """One step of a replay, with every hand open."""

    scene: Scene
    views: tuple[View, ...]
    move: Move | None
    step: int
    bouts: tuple[int, ...]
    """The bout of each step."""


class Entry(NamedTuple):
    number: int
    ended_at: float
    seats: tuple[Seat, ...]


class Archived:
    """Only a finished game gets here, so no running game can be replayed or exported."""

    def __init__(self, table: Table, game: Game) -> None:
        self._table, self._game = table, game

    @classmethod
    async def load(cls, db: Database, guild_id: int, number: int) -> Archived:
        row = await games.numbered(db, guild_id, number) if number < 2**31 else None
        try:
            table = stored.from_row(row) if row else None
        except stored.Unreadable:
            table = None
        if table is None or table.game is None:
            raise Refused("refused-no-such-game")
        return cls(table, table.game)

    def scene(self, player: int | None = None) -> Scene:
        return Scenes(self._table).of(player, Turn(0, 0), self._table.ended_at)

    def frame(self, step: int) -> Frame:
        """The deal, then every move but the passes."""
        stages = list(self._game.history())
        steps = [(stages[0], stages[0])] + [
            pair for pair in pairwise(stages) if pair[1].moves[-1].kind != "pass"
        ]
        step = min(step, len(steps) - 1)
        before, after = steps[step]
        views = tuple(_unswept(before, after, seat) for seat in range(len(self._table.seats)))
        public = self.scene()._replace(view=_unswept(before, after, None))
        return Frame(
            public,
            views,
            after.moves[-1] if step else None,
            step,
            tuple(g.view().bout.number for g, _ in steps),
        )

    def decisions(self, player: int) -> list[tuple[View, Move]]:
        """What a player saw whenever he made a choice, and what he chose."""
        number = self._table.require_seat(player)
        made = [
            (before.view(number), after.moves[-1])
            for index, (before, after) in enumerate(pairwise(self._game.history()))
            if after.moves[-1].seat == number and index not in self._table.automatic
        ]
        return [(view, move) for view, move in made if len(view.legal_moves) > 1]

    def record(self, names: list[str]) -> str:
        table = self._table
        by_lot = table.seat_of(table.evening.dealer) is None
        return write_record(
            self._game, {"players": names} | deal_notes(table.seed, table.deal_click, table.dealer, by_lot)
        )


def _unswept(before: Game, after: Game, seat: int | None) -> View:
    """The view after a move, but with a bout that it ended still on the table."""
    old, new = before.view(seat), after.view(seat)
    if new.last_bout is None or new.bout.number == old.bout.number:
        return new
    move = after.moves[-1]
    hand = tuple(card for card in old.hand if card is not move.card)
    counts = tuple(count - (n == move.seat and move.card is not None) for n, count in enumerate(old.counts))
    return replace(old, bout=new.last_bout, hand=hand, counts=counts, waiting_for=(), legal_moves=())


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
        rows = [*filter(None, [found]), *(row for row in rows if row != found and not exact)]
    entries = []
    for row in rows:
        details = json.loads(row.details)
        seats = tuple(Seat(**seat) for seat in details["seats"])
        if str(row.number).startswith(wanted) or any(wanted in seat.name.casefold() for seat in seats):
            entries.append(Entry(row.number or 0, details["ended_at"], seats))
    return entries[:_SUGGESTIONS]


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
                    await tally.record(tx, stored.from_row(row))
                except stored.Unreadable:
                    unreadable.append(row.id)
                progress(1)
            last = rows[-1].number or 0
        return unreadable

    try:
        return await db.write(job)
    finally:
        wanted = False  # a write outlives its caller, and this one can be long
