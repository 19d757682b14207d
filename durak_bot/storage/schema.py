"""Numbered migrations. A released one is never edited: add the next file instead."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib.resources import files
from typing import Final

from durak_bot.storage.database import StorageError, Transaction
from durak_bot.storage.rewrites import REWRITES

MIGRATIONS: Final = [
    file.read_text("utf-8")
    for file in sorted((files("durak_bot.storage") / "migrations").iterdir(), key=lambda file: file.name)
    if file.name.endswith(".sql")
]


class LaterRelease(StorageError):
    def __init__(self) -> None:
        super().__init__("it was written by a later release of durak-bot")


async def number(tx: Transaction) -> int:
    """Return the number of the last migration applied. The table `migrations` must exist."""
    [(applied,)] = await tx.run("SELECT COALESCE(MAX(number), 0) FROM migrations")
    if applied > len(MIGRATIONS):
        raise LaterRelease
    return int(applied)


def outdated(applied: int) -> bool:
    return applied < len(MIGRATIONS)


def statements(applied: int, last: int | None = None) -> Iterator[str]:
    yield "CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)"
    for count, script in enumerate(MIGRATIONS[applied:last], applied + 1):
        yield from filter(str.strip, script.split(";\n"))
        yield f"INSERT INTO migrations VALUES ({count})"


async def migrate(tx: Transaction, applied: int) -> None:
    for count in range(applied + 1, len(MIGRATIONS) + 1):
        for statement in statements(count - 1, count):
            await tx.run(statement)
        if count in REWRITES:
            await REWRITES[count](tx)


def tables(applied: int) -> dict[str, list[str]]:
    """Return the columns of each table that holds data, in the order of creation so that references hold."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        for statement in statements(0, applied):
            scratch.execute(statement)
        names = scratch.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        return {
            name: [column for (column,) in scratch.execute("SELECT name FROM pragma_table_info(?)", [name])]
            for (name,) in names.fetchall()
            if name != "migrations"
        }


async def try_writing(tx: Transaction) -> None:
    """Fail now if a move would fail later: on a read-only database, a full disk or a missing right."""
    for table, (column, *_) in tables(len(MIGRATIONS)).items():
        await tx.run(f"INSERT INTO {table} SELECT * FROM {table} WHERE 1 = 0")
        await tx.run(f"UPDATE {table} SET {column} = {column} WHERE 1 = 0")
        await tx.run(f"DELETE FROM {table} WHERE 1 = 0")
    await tx.run("INSERT INTO migrations VALUES (0)")
    await tx.run("DELETE FROM migrations WHERE number = 0")
