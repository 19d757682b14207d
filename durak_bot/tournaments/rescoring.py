"""Working a stored tournament's points and titles out again, after its results or the bans have changed."""

from __future__ import annotations

from durak_bot.storage import moderation, tournaments
from durak_bot.storage.database import Database
from durak_bot.storage.tournaments import TournamentRow
from durak_bot.tables.codec import Damaged
from durak_bot.tournaments import codec, scoring


async def rescore(db: Database, row: TournamentRow) -> None:
    """Work out and store the points and titles of a tournament that no process is running."""
    try:
        tournament = codec.decode(row)
    except Damaged:
        return
    banned, stored = await moderation.banned(db, row.guild_id), await tournaments.entrants(db, row.id)
    new = [scoring.scored(scoring.under_bans(e, banned), await tournaments.played(db, e)) for e in stored]
    if not (tournament.open or tournament.cancelled):
        new = scoring.with_titles(new)
    if changed := [after for before, after in zip(stored, new, strict=True) if after != before]:
        await db.write(lambda tx: tournaments.save_scores(tx, changed))
