"""What keeps one person from pestering another: challenges that were not accepted, and removals from tables.

An erasure leaves these rows alone, or it would be a way round them. They expire instead.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from durak_bot.storage.database import Database, InlineSql, Transaction


class ChallengeRow(NamedTuple):
    id: int
    challenger_id: int
    challenged_id: int
    ending: str


async def add_challenge(tx: Transaction, challenge: ChallengeRow) -> None:
    await tx.run(InlineSql("INSERT INTO challenges VALUES ($1, $2, $3, $4)"), *challenge)


async def forget_challenges_among(tx: Transaction, people: Iterable[int]) -> None:
    sql = InlineSql("DELETE FROM challenges WHERE challenger_id = $1 AND challenged_id = $2")
    await tx.run_many(sql, list(permutations(people, 2)))


async def challenges(
    db: Database, challenger_id: int, challenged_id: int, after_id: int
) -> list[ChallengeRow]:
    """Return the challenges after `after_id` that the challenger sent or the challenged player received."""
    sql = """SELECT * FROM challenges WHERE challenger_id = $1 AND id > $3
        UNION SELECT * FROM challenges WHERE challenged_id = $2 AND id > $3"""
    return [ChallengeRow(*row) for row in await db.read(sql, challenger_id, challenged_id, after_id)]


async def keep_removals(db: Database, user_id: int, series_ids: Iterable[int], now: int) -> None:
    if rows := [(user_id, series_id, now) for series_id in series_ids]:
        sql = "INSERT INTO removals VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
        await db.write(lambda tx: tx.run_many(sql, rows))


async def is_removed(db: Database, user_id: int, series_id: int) -> bool:
    sql = "SELECT 1 FROM removals WHERE user_id = $1 AND series_id = $2"
    return bool(await db.read(sql, user_id, series_id))


async def prune(db: Database, challenges_before_id: int, erased_before: int) -> None:
    await db.run("DELETE FROM challenges WHERE id < $1", challenges_before_id)
    await db.run("DELETE FROM removals WHERE erased_at < $1", erased_before)
