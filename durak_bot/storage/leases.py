"""Which process runs which shards on PostgreSQL.

A process holds an advisory lock for each of its shards, on the one connection that it writes with, so it
cannot write without them. Its row in `processes` outlives that connection: after a break, the row tells
whether another process took over meanwhile, and whether the last commit went through.
"""

from __future__ import annotations

import secrets
from typing import Final

from durak_bot.settings import Shards
from durak_bot.storage.database import Busy, LeaseLost, Transaction
from durak_bot.storage.pg_connection import ConnectionLost

# This is the first key of all the bot's locks, and spells "Durk".
# The second key is 0 for `begin_exclusive`, or else encodes a shard count and a shard id.
_LOCK_CLASS: Final = 0x4475726B
_SPAN: Final = 1 << 16


async def begin_exclusive(tx: Transaction) -> None:
    """Begin a transaction in which only this process can look at the locks, take its own and migrate."""
    await tx.run("BEGIN")
    await tx.run("SELECT pg_advisory_xact_lock($1, 0)", _LOCK_CLASS)


async def require_free(tx: Transaction, shards: Shards) -> None:
    held = await tx.run(
        """SELECT objid::bigint FROM pg_locks
        WHERE locktype = 'advisory' AND classid = $1 AND objsubid = 2 AND objid <> 0 AND granted
        AND pid <> pg_backend_pid()
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""",
        _LOCK_CLASS,
    )
    if any(shards.overlap(Shards(key // _SPAN, (key % _SPAN,))) for (key,) in held):
        raise Busy("another process is using it")


class ShardLease:
    def __init__(self, shards: Shards) -> None:
        self.shards = shards
        self.commits = 0
        """How many of this process's commits are known to have gone through."""
        self._name = secrets.token_hex(8)
        self._session: tuple[object, ...] = ()

    @property
    def commit(self) -> str:
        """The SQL that counts a commit in `processes` and commits, in one round trip."""
        return f"UPDATE processes SET commits = commits + 1 WHERE name = '{self._name}'; COMMIT"

    async def take(self, tx: Transaction) -> None:
        """Lock the shards and enter this process in `processes`. Call `begin_exclusive` first."""
        await self._lock(tx)
        await tx.run(
            """CREATE TABLE IF NOT EXISTS processes (
            name TEXT PRIMARY KEY, shard_count INTEGER NOT NULL, shard_ids INTEGER[] NOT NULL,
            commits BIGINT NOT NULL)"""
        )
        for name, count, ids in await tx.run("SELECT name, shard_count, shard_ids FROM processes"):
            if self.shards.overlap(Shards(count, tuple(ids))):
                await tx.run("DELETE FROM processes WHERE name = $1", name)
        await tx.run(
            "INSERT INTO processes VALUES ($1, $2, $3, 0)", self._name, self.shards.count, self.shards.ids
        )

    async def resume(self, tx: Transaction) -> None:
        """Take the locks back on a new connection, or raise `LeaseLost`. Call this outside a transaction."""
        # The server may not have noticed the break. Until it has, the last commit could still land.
        if await tx.run(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = $1 AND backend_start = $2",
            *self._session,
        ):
            raise ConnectionLost("the last connection is still closing")
        await begin_exclusive(tx)
        rows = await tx.run("SELECT commits FROM processes WHERE name = $1", self._name)
        if not rows:
            raise LeaseLost("another process took over its tables while the connection was down")
        if rows[0][0] < self.commits:
            raise LeaseLost("it came back in an earlier state")
        await self._lock(tx)
        await tx.run("COMMIT")
        self.commits = rows[0][0]

    async def _lock(self, tx: Transaction) -> None:
        await require_free(tx, self.shards)
        [session] = await tx.run(
            "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
        )
        self._session = tuple(session)
        keys = [self.shards.count * _SPAN + shard for shard in self.shards.ids]
        await tx.run("SELECT pg_advisory_lock($1, key) FROM unnest($2::integer[]) AS key", _LOCK_CLASS, keys)
