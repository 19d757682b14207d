"""The database on a PostgreSQL server, which may be shared, and may go away for a while."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Final, NoReturn, TypeVar

from durak_bot.settings import Shards
from durak_bot.storage import claims, schema
from durak_bot.storage.claims import Claim
from durak_bot.storage.database import Database, Interrupted, Ousted, Row, StorageError, Transaction
from durak_bot.storage.link import Link, Lost

log = logging.getLogger(__name__)

_T = TypeVar("_T")
# Enough for a server to restart. A tap that has waited this long is told that it did not count.
_OUTAGE_PATIENCE_S: Final = 5.0
_RETRY_GAP_S: Final = 0.2
_WATCH_GAP_S: Final = 2.0
_MOST_READERS: Final = 3
_MOST_REPEATS: Final = 2


async def _persist(attempt: Callable[[], Awaitable[_T]]) -> _T:
    loop = asyncio.get_running_loop()
    deadline = loop.time() + _OUTAGE_PATIENCE_S
    while True:
        try:
            return await attempt()
        except Lost:
            if loop.time() >= deadline:
                raise
        await asyncio.sleep(_RETRY_GAP_S)


async def _schema_number(link: Link) -> int:
    [(found,)] = await link.run("SELECT to_regclass('migrations') IS NOT NULL")
    return await schema.number(link) if found else 0


class Postgres(Database):
    def __init__(self, url: str, link: Link) -> None:
        super().__init__()
        self._url, self._link = url, link
        self._claim: Claim | None = None
        self._repeats = 0
        self._readers: list[Link] = []
        self._reading = asyncio.Semaphore(_MOST_READERS)

    @classmethod
    async def connect(cls, url: str) -> Postgres:
        """Take the database as it is: nothing is locked or migrated."""
        return cls(url, await Link.connect(url))

    @classmethod
    async def open(cls, url: str, shards: Shards) -> Postgres:
        """Lock the shards and migrate, or raise `Busy`."""
        database = await cls.connect(url)
        link, claim = database._link, Claim(shards)
        try:
            usual_s, link.timeout_s = link.timeout_s, None  # a migration takes as long as it takes
            await claims.enter_gate(link)
            if schema.outdated(applied := await _schema_number(link)):
                # No process of an earlier release may have the schema changed under it.
                await claims.require_free(link, Shards())
                await schema.migrate(link, applied)
            await schema.try_writing(link)
            await claim.take(link)
            await link.script("COMMIT")
        except BaseException:
            link.drop()
            raise
        database._claim, link.timeout_s = claim, usual_s
        return database

    async def schema_number(self) -> int:
        async with self._reader() as link:
            return await _schema_number(link)

    async def examine(self) -> None:
        """Raise if the bot could not work with this database."""
        rights = """SELECT current_setting('transaction_read_only') = 'off'
            AND has_schema_privilege(current_schema(), 'CREATE')"""
        if await self.read(rights) != [(True,)]:
            raise StorageError("this user may not create tables in it")

    async def read(self, sql: str, *args: object) -> list[Row]:
        async def attempt() -> list[Row]:
            async with self._reader() as link:
                return await link.run(sql, *args)

        return await _persist(attempt)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Link]:
        """A connection on which every query sees the same moment."""
        link = await Link.connect(self._url)
        try:
            await link.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield link
        finally:
            link.drop()

    async def watch(self) -> NoReturn:
        """Take the locks back after a break even if nobody is playing. If too late, raise `Ousted`."""
        failing = False
        while True:
            await asyncio.sleep(_WATCH_GAP_S)
            try:
                await self.run("SELECT 1")
                failing = False
            except Ousted:
                raise
            except StorageError as error:
                if not failing:
                    log.warning("No move can be saved until the database is back: %s", error)
                failing = True

    @asynccontextmanager
    async def _reader(self) -> AsyncIterator[Link]:
        async with self._reading:
            self._readers = [link for link in self._readers if link.alive]
            link = self._readers.pop() if self._readers else await Link.connect(self._url)
            try:
                yield link
            finally:
                self._readers.append(link)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Transaction]:
        await _persist(self._begin)
        link, claim = self._link, self._claim
        commits, committing = claim.commits if claim else 0, False
        try:
            yield link
            committing = True
            await link.script(claim.commit if claim else "COMMIT")
            if claim:
                claim.commits += 1
        except Lost as error:
            if committing and claim is None:
                raise
            if committing:
                await _persist(self._reconnect)
            if claim is None or claim.commits == commits:
                self._repeats = (self._repeats + 1) % (_MOST_REPEATS + 1)
                raise (Interrupted(str(error)) if self._repeats else error) from None
        except Exception:
            with suppress(Lost):
                await link.script("ROLLBACK")
            raise
        self._repeats = 0

    async def _begin(self) -> None:
        if not self._link.alive:
            await self._reconnect()
        await self._link.script("BEGIN")

    async def _reconnect(self) -> None:
        link = await Link.connect(self._url)
        try:
            if self._claim:
                await self._claim.resume(link)
        except BaseException:
            link.drop()
            raise
        self._link = link
        log.warning("The connection to the database broke, and is back")

    async def _disconnect(self) -> None:
        for link in self._readers:
            link.drop()
        await self._link.close()
