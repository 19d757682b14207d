"""Copying whole databases, whatever tables they have: backups, restores and the move to PostgreSQL."""

from __future__ import annotations

import asyncio
import hashlib
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from durak_bot import file_owner
from durak_bot.settings import Settings, SetupError
from durak_bot.storage import backups, opening, schema
from durak_bot.storage.database import Row, StorageError, Transaction
from durak_bot.storage.sqlite import Sqlite, lock

_ROWS_A_BATCH: Final = 500
# This table need not be empty before a copy. Merely starting the bot writes to it, and the bot can work its
# rows out again.
_DISPOSABLE: Final = "notes"


@dataclass(slots=True)
class _Tally:
    """A count and a checksum of a table's rows, which do not depend on their order."""

    rows: int = 0
    digest: int = 0

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.rows += 1
            self.digest += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())


def _select(table: str, columns: list[str]) -> str:
    return f"SELECT {', '.join(columns)} FROM {table}"


def _insert(table: str, columns: list[str]) -> str:
    places = ", ".join(f"${number}" for number in range(1, len(columns) + 1))
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({places})"


async def _batches(postgres: Transaction, table: str, columns: list[str]) -> AsyncIterator[list[Row]]:
    await postgres.run(f"DECLARE all_{table} CURSOR FOR {_select(table, columns)}")
    while rows := await postgres.run(f"FETCH {_ROWS_A_BATCH} FROM all_{table}"):
        yield rows


async def back_up(settings: Settings, target: Path) -> None:
    """Write one moment of the database to a SQLite file. The bot may be running meanwhile."""
    database, applied = await opening.open_shared(settings)
    try:
        if not applied:
            raise SetupError(f"The database {settings.database_name} is empty: there is nothing to back up.")
        if isinstance(database, Sqlite):
            await database.examine()
            source = settings.sqlite_path
            await asyncio.to_thread(backups.copy_sqlite, source, target, source.parent)
            return
        with backups.new_file(target) as copy:
            for statement in schema.statements(0, applied):
                copy.execute(statement)
            async with database.snapshot() as moment:
                for table, columns in schema.tables(applied).items():
                    async for rows in _batches(moment, table, columns):
                        copy.executemany(_insert(table, columns).replace("$", "?"), rows)
    finally:
        await database.close()


def _require_file(source: Path) -> None:
    if not source.is_file():
        raise SetupError(f"There is no file {source}: name a SQLite database or a backup of durak-bot.")


async def _checked_copy(source: Path, copy: Path) -> None:
    try:
        database = await Sqlite.connect(source)
        try:
            if not await database.schema_number():
                raise StorageError("it is empty")
            await database.examine()
        finally:
            await database.close()
        await asyncio.to_thread(backups.copy_sqlite, source, copy)
    except StorageError as error:
        raise SetupError(f"{source} cannot be copied ({error}), so nothing was changed.") from None


async def restore_sqlite(settings: Settings, backup: Path) -> Path | None:
    """Put a backup in the database's place, and return the new path of the old database, if any."""
    _require_file(backup)
    path = settings.sqlite_path.resolve()
    with opening.explained(settings), lock(path):
        staged, aside = backups.unused_path(path, "restoring"), backups.unused_path(path, "before-restore")
        await _checked_copy(backup, staged)
        file_owner.match_owner(staged, path)
        # A log left by a crash moves with the old file, since replaying it would wreck the new one.
        for suffix in ("", "-wal", "-shm"):
            if (old := path.with_name(path.name + suffix)).exists():
                old.replace(aside.with_name(aside.name + suffix))
        staged.replace(path)
    return aside if aside.exists() else None


async def copy_to_postgres(settings: Settings, source: Path) -> dict[str, int]:
    """Copy everything or nothing, and return the number of rows in each table. The source is unchanged."""
    _require_file(source)
    async with AsyncExitStack() as stack:
        # Moves that a running bot made after the copy would be lost.
        with opening.explained(Settings(sqlite_path=source)):
            stack.enter_context(lock(source))
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="durak-copy-"))) / "copy.db"
        await _checked_copy(source, scratch)
        # Opening the copy brings it up to this release's schema.
        await (await Sqlite.open(scratch)).close()
        original = stack.enter_context(closing(sqlite3.connect(scratch)))
        target = await opening.open_exclusive(replace(settings, shards=None))
        stack.push_async_callback(target.close)
        try:
            return await target.write(lambda tx: _fill(tx, original))
        except StorageError as error:
            raise SetupError(f"The copy to {settings.database_name} was given up ({error}).") from None


async def _fill(postgres: Transaction, original: sqlite3.Connection) -> dict[str, int]:
    tables = schema.tables(len(schema.MIGRATIONS))
    await postgres.run(f"DELETE FROM {_DISPOSABLE}")
    for table in tables:
        if await postgres.run(f"SELECT 1 FROM {table} LIMIT 1"):
            raise StorageError(f"its table {table} is not empty, and only an empty database is filled")
    counts = {}
    for table, columns in tables.items():
        sent, arrived = _Tally(), _Tally()
        cursor = original.execute(_select(table, columns))
        while rows := cursor.fetchmany(_ROWS_A_BATCH):
            sent.add(rows)
            await postgres.run_many(_insert(table, columns), rows)
        async for rows in _batches(postgres, table, columns):
            arrived.add(rows)
        if arrived != sent:
            raise StorageError(f"the table {table} read back differently")
        counts[table] = sent.rows
    return counts
