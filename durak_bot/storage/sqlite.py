"""The database as one SQLite file."""

from __future__ import annotations

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Final

import aiosqlite

from durak_bot.storage.database import Conflict, Database, Row, StorageError, Transaction
from durak_bot.storage.schema import migrate

# Short, so that a tap on a locked database is refused inside Discord's three seconds.
_BUSY_TIMEOUT_S: Final = 1.0


@contextmanager
def _our_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from None
    except sqlite3.Error as error:
        raise StorageError(str(error)) from None


class _Connection:
    def __init__(self, raw: aiosqlite.Connection) -> None:
        self.raw = raw

    async def run(self, sql: str, *args: object) -> list[Row]:
        with _our_errors():
            return list(await self.raw.execute_fetchall(sql.replace("$", "?"), args))

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        with _our_errors():
            await self.raw.executemany(sql.replace("$", "?"), list(rows))


class Sqlite(Database):
    def __init__(self, writer: _Connection, reader: _Connection, closing: AsyncExitStack) -> None:
        super().__init__()
        self._writing, self._reading, self._closing = writer, reader, closing

    @classmethod
    async def open(cls, path: Path) -> Sqlite:
        async with AsyncExitStack() as stack:

            async def connect() -> _Connection:
                with _our_errors():
                    opening = aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_TIMEOUT_S)
                    return _Connection(await stack.enter_async_context(opening))

            writer = await connect()
            await writer.run("PRAGMA journal_mode = WAL")
            await writer.run("PRAGMA synchronous = FULL")
            database = cls(writer, await connect(), stack)
            await database.write(migrate)
            database._closing = stack.pop_all()
            return database

    async def read(self, sql: str, *args: object) -> list[Row]:
        return await self._reading.run(sql, *args)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Transaction]:
        await self._writing.run("BEGIN IMMEDIATE")
        try:
            yield self._writing
            await self._writing.run("COMMIT")
        except Exception:
            with _our_errors():
                await self._writing.raw.rollback()
            raise

    async def _disconnect(self) -> None:
        await self._closing.aclose()
