"""Numbered migrations. A released one is never edited: add the next file instead."""

from __future__ import annotations

from importlib.resources import files
from typing import Final

from durak_bot.storage.database import StorageError, Transaction

MIGRATIONS: Final = sorted(
    (file for file in (files("durak_bot.storage") / "migrations").iterdir() if file.name.endswith(".sql")),
    key=lambda file: file.name,
)


async def migrate(tx: Transaction) -> None:
    await tx.run("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
    [(applied,)] = await tx.run("SELECT COALESCE(MAX(number), 0) FROM migrations")
    if applied > len(MIGRATIONS):
        raise StorageError("it was written by a later release of durak-bot")
    for number, file in enumerate(MIGRATIONS[applied:], applied + 1):
        for statement in file.read_text("utf-8").split(";\n"):
            if statement.strip():
                await tx.run(statement)
        await tx.run("INSERT INTO migrations VALUES ($1)", number)
