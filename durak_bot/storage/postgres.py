"""The database on a PostgreSQL server, which may be shared, and may go away for a while."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Final, NoReturn, TypeVar

from durak_bot.settings import Shards
from durak_bot.storage import leases, schema
from durak_bot.storage.database import Database, Interrupted, LeaseLost, Row, StorageError, Transaction
from durak_bot.storage.leases import ShardLease
from durak_bot.storage.pg_connection import ConnectionLost, PgConnection

log = logging.getLogger(__name__)

_T = TypeVar("_T")
# This is long enough for a server to restart. A tap that waits longer is told that it did not count.
_OUTAGE_PATIENCE_S: Final = 5.0
_RETRY_GAP_S: Final = 0.2
_WATCH_GAP_S: Final = 2.0
_MOST_READERS: Final = 3
_MOST_REPEATS: Final = 2


async def _retry_through_outage(attempt: Callable[[], Awaitable[_T]]) -> _T:
    loop = asyncio.get_running_loop()
    deadline = loop.time() + _OUTAGE_PATIENCE_S
    while True:
        try:
            return await attempt()
        except ConnectionLost:
            if loop.time() >= deadline:
                raise
        await asyncio.sleep(_RETRY_GAP_S)


async def _schema_number(connection: PgConnection) -> int:
    [(found,)] = await connection.run("SELECT to_regclass('migrations') IS NOT NULL")
    return await schema.number(connection) if found else 0


class Postgres(Database):
    def __init__(self, url: str, connection: PgConnection) -> None:
        super().__init__()
        self._url, self._connection = url, connection
        self._lease: ShardLease | None = None
        self._repeats = 0
        self._readers: list[PgConnection] = []
        self._reading = asyncio.Semaphore(_MOST_READERS)

    @classmethod
    async def connect(cls, url: str) -> Postgres:
        """Connect to the database as it is, without locking or migrating it."""
        return cls(url, await PgConnection.connect(url))

    @classmethod
    async def open(cls, url: str, shards: Shards) -> Postgres:
        """Lock the shards and migrate, or raise `Busy`."""
        database = await cls.connect(url)
        connection, lease = database._connection, ShardLease(shards)
        try:
            # A migration can take any length of time, so it runs without a timeout.
            usual_s, connection.timeout_s = connection.timeout_s, None
            await leases.begin_exclusive(connection)
            if schema.outdated(applied := await _schema_number(connection)):
                # No process of an earlier release may have the schema changed under it.
                await leases.require_free(connection, Shards())
                await schema.migrate(connection, applied)
            await schema.try_writing(connection)
            await lease.take(connection)
            await connection.script("COMMIT")
        except BaseException:
            connection.drop()
            raise
        database._lease, connection.timeout_s = lease, usual_s
        return database

    async def schema_number(self) -> int:
        async with self._reader() as connection:
            return await _schema_number(connection)

    async def examine(self) -> None:
        """Raise if the bot could not work with this database."""
        rights = """SELECT current_setting('transaction_read_only') = 'off'
            AND has_schema_privilege(current_schema(), 'CREATE')"""
        if await self.read(rights) != [(True,)]:
            raise StorageError("this user may not create tables in it")

    async def read(self, sql: str, *args: object) -> list[Row]:
        async def attempt() -> list[Row]:
            async with self._reader() as connection:
                return await connection.run(sql, *args)

        return await _retry_through_outage(attempt)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[PgConnection]:
        """Yield a connection on which every query sees the same moment."""
        connection = await PgConnection.connect(self._url)
        try:
            await connection.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield connection
        finally:
            connection.drop()

    async def watch(self) -> NoReturn:
        """Poll the connection, so that the locks are taken back after a break even if nobody is playing.

        Raise `LeaseLost` if it is too late to take them back.
        """
        failing = False
        while True:
            await asyncio.sleep(_WATCH_GAP_S)
            try:
                await self.run("SELECT 1")
                failing = False
            except LeaseLost:
                raise
            except StorageError as error:
                if not failing:
                    log.warning("No move can be saved until the database is back: %s", error)
                failing = True

    @asynccontextmanager
    async def _reader(self) -> AsyncIterator[PgConnection]:
        async with self._reading:
            self._readers = [connection for connection in self._readers if connection.alive]
            connection = self._readers.pop() if self._readers else await PgConnection.connect(self._url)
            try:
                yield connection
            finally:
                self._readers.append(connection)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Transaction]:
        await _retry_through_outage(self._begin)
        connection, lease = self._connection, self._lease
        commits, committing = lease.commits if lease else 0, False
        try:
            yield connection
            committing = True
            await connection.script(lease.commit if lease else "COMMIT")
            if lease:
                lease.commits += 1
        except ConnectionLost as error:
            if committing and lease is None:
                raise
            if committing:
                await _retry_through_outage(self._reconnect)
            if lease is None or lease.commits == commits:
                self._repeats = (self._repeats + 1) % (_MOST_REPEATS + 1)
                raise (Interrupted(str(error)) if self._repeats else error) from None
        except Exception:
            with suppress(ConnectionLost):
                await connection.script("ROLLBACK")
            raise
        self._repeats = 0

    async def _begin(self) -> None:
        if not self._connection.alive:
            await self._reconnect()
        await self._connection.script("BEGIN")

    async def _reconnect(self) -> None:
        connection = await PgConnection.connect(self._url)
        try:
            if self._lease:
                await self._lease.resume(connection)
        except BaseException:
            connection.drop()
            raise
        self._connection = connection
        log.warning("The connection to the database broke, and is back")

    async def _disconnect(self) -> None:
        for connection in self._readers:
            connection.drop()
        await self._connection.close()
