"""Counting a server's finished games afresh, a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from durak_bot.stats import summary
from durak_bot.stats.summary import Summary
from durak_bot.stats.tally import Ledger
from durak_bot.storage import games, recounts, results
from durak_bot.storage.database import Database, StorageError, Transaction
from durak_bot.storage.games import PastGame
from durak_bot.storage.results import Result, Rivalry, Totals
from durak_bot.tables import codec

_GAMES_A_PAGE: Final = 1000


class Page(NamedTuple):
    """Rows to be written."""

    results: Sequence[Result] = ()
    summaries: Sequence[tuple[int, str]] = ()
    totals: Sequence[Totals] = ()
    rivalries: Sequence[Rivalry] = ()
    unreadable: Sequence[int] = ()

    async def save(self, tx: Transaction) -> None:
        # A stored name may be newer than that of the person's last game.
        await results.save(tx, self.results, self.totals, self.rivalries, keep_names=True)
        await results.save_summaries(tx, self.summaries)


class Recount:
    def __init__(self, guild_id: int, resets: Mapping[int, int]) -> None:
        self._ledger, self._resets = Ledger(guild_id), resets

    def add(self, past: Sequence[PastGame]) -> Page:
        """Count the next games, which must come in order, and return the rows to write for them."""
        found, summaries, unreadable = [], [], []
        for game in past:
            number = game.row.number or 0
            if (read := summary_of(game)) is None:
                unreadable.append(game.row.id)
            else:
                found += self._ledger.add(number, read, void=game.void)
                if game.summary is None:
                    summaries.append((game.row.id, summary.encode(read)))
            if number in self._resets:
                self._ledger.reset(self._resets[number])
        return Page(found, summaries, unreadable=unreadable)

    def take_changed(self, most: int) -> Page | None:
        """Return up to `most` rows that have changed since they were last taken, or None if none have."""
        totals, rivalries = self._ledger.changed_totals, self._ledger.changed_rivalries
        if totals:
            return Page(totals=[totals.popitem()[1] for _ in range(min(most, len(totals)))])
        if rivalries:
            return Page(rivalries=[rivalries.popitem()[1] for _ in range(min(most, len(rivalries)))])
        return None


def summary_of(game: PastGame) -> Summary | None:
    try:
        if game.summary is not None:
            return summary.decode(game.summary, codec.players(game.row.details))
        table = codec.decode_table(game.row)
    except codec.Damaged:
        return None
    return summary.summarise(table) if table.game else None


async def rebuild_stats(
    db: Database, guild_id: int, progress: Callable[[int], None], *, replay: bool = False
) -> list[int]:
    """Count a server's statistics afresh, and return the ids of the games that cannot be read.

    The work is one transaction, so that an interruption changes nothing.
    """
    wanted = True

    async def job(tx: Transaction) -> list[int]:
        await results.clear(tx, guild_id, summaries=replay)
        recount = Recount(guild_id, await recounts.resets(tx.run, guild_id))
        unreadable: list[int] = []
        last = 0
        while past := await games.finished_after(tx.run, guild_id, last, _GAMES_A_PAGE):
            if not wanted:
                raise StorageError("interrupted")
            page = recount.add(past)
            await page.save(tx)
            unreadable += page.unreadable
            last = past[-1].row.number or 0
            progress(len(past))
        while changed := recount.take_changed(100 * _GAMES_A_PAGE):
            await changed.save(tx)
        await recounts.mark_done(tx, guild_id)
        return unreadable

    try:
        return await db.write(job)
    finally:
        # A write outlives a cancelled caller, and this one can be long, so it is told to stop.
        wanted = False
