"""Small facts that the bot remembers about itself."""

from __future__ import annotations

from durak_bot.storage.database import Database


async def load(db: Database, name: str) -> str | None:
    rows = await db.read("SELECT value FROM notes WHERE name = $1", name)
    return str(rows[0][0]) if rows else None


async def save(db: Database, name: str, value: str) -> None:
    await db.run("INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name, value)
