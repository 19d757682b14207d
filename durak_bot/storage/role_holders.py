"""Who holds a server's role for the latest durak. The bot has no member list, so it keeps track."""

from __future__ import annotations

from durak_bot.storage.database import Database, Transaction


async def on_server(db: Database, guild_id: int) -> set[tuple[int, int]]:
    """Return the server's role holders, as pairs of a user and a role."""
    rows = await db.read("SELECT user_id, role_id FROM fools WHERE guild_id = $1", guild_id)
    return {(user_id, role_id) for user_id, role_id in rows}


async def roles_of(db: Database, user_id: int) -> list[tuple[int, int]]:
    """Return the roles that the user holds, as pairs of a server and a role."""
    rows = await db.read("SELECT guild_id, role_id FROM fools WHERE user_id = $1", user_id)
    return [(guild_id, role_id) for guild_id, role_id in rows]


async def add(db: Database, guild_id: int, user_id: int, role_id: int) -> bool:
    """Note that the user holds the role, and return True.

    Return False for a user who is being erased or just has been, whose id must not be stored again.
    """

    async def job(tx: Transaction) -> bool:
        known = await tx.run("SELECT 1 FROM mentions WHERE user_id = $1 LIMIT 1", user_id)
        if not known or await tx.run("SELECT 1 FROM erasures WHERE user_id = $1", user_id):
            return False
        await tx.run(
            "INSERT INTO fools VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", guild_id, user_id, role_id
        )
        return True

    return await db.write(job)


async def remove(db: Database, guild_id: int, user_id: int, role_id: int) -> None:
    await db.run(
        "DELETE FROM fools WHERE guild_id = $1 AND user_id = $2 AND role_id = $3", guild_id, user_id, role_id
    )
