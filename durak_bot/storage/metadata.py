"""Small facts that the bot remembers about itself."""

from __future__ import annotations

from collections.abc import Mapping

from durak_bot.storage.database import Database, Transaction


async def load(db: Database) -> dict[str, str]:
    return {row[0]: row[1] for row in await db.read("SELECT name, value FROM notes")}


async def save(db: Database, name: str, value: str) -> None:
    await db.write(lambda tx: save_all(tx, {name: value}))


async def save_all(tx: Transaction, values: Mapping[str, str]) -> None:
    sql = "INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2"
    await tx.run_many(sql, values.items())
