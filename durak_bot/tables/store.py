"""Committing tables."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import replace

from durak_bot.storage import games
from durak_bot.storage.database import Database, Job, Transaction
from durak_bot.tables import challenges, codec
from durak_bot.tables.clock import Turn
from durak_bot.tables.table import Ratings, Status, Table

CountResult = Callable[[Transaction, Table], Awaitable[Ratings]]
"""Adds a finished game to its server's statistics, and returns the table's `ratings`."""


class TableStore:
    """A turn's times must be times of day here."""

    def __init__(self, db: Database, count_result: CountResult) -> None:
        self.db, self._count_result = db, count_result

    async def save(
        self,
        table: Table,
        turn: Turn | None = None,
        *,
        rematch_of: int | None = None,
        also: Job | None = None,
    ) -> Table:
        """The last move and the results go in one transaction, so a game counts exactly once."""

        async def job(tx: Transaction) -> Table:
            saved = table
            if rematch_of:
                # Somebody may have been erased since that game was read, and must not come back with it.
                named = await games.lock_mentions(tx, rematch_of)
                saved = replace(table, series=table.series.without(table.people - named))
            if table.status is Status.FINISHED and table.venue.guild_id:
                number = await games.last_number(tx.run, table.venue.guild_id) + 1
                saved = replace(table, number=number)
                saved = replace(saved, ratings=await self._count_result(tx, saved))
            await games.save(tx, codec.encode_table(saved, turn))
            if not table.open:
                await games.mention(tx, table.id, table.people)
                await challenges.note_closed(tx, table)
            if also:
                await also(tx)
            return saved

        return await self.db.write(job)

    async def save_turn(self, table: Table, turn: Turn) -> None:
        clocks = [(table.id, table.version, codec.encode_turn(turn))]
        await self.db.write(lambda tx: games.save_clocks(tx, clocks))
