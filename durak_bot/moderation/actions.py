"""Bans, voids and resets. Each is logged in the commit that makes it, and has an opposite."""

from __future__ import annotations

from typing import Final, NamedTuple

from durak_bot.refused import Refused
from durak_bot.storage import games, moderation, recounts
from durak_bot.storage.database import Database, Run, Transaction
from durak_bot.storage.moderation import Entry

_DONE: Final = ("ban", "void-game", "void-player", "reset")
OPPOSITES: Final = {kind: f"un{kind}" for kind in _DONE} | {f"un{kind}": kind for kind in _DONE}
"""These names are stored, and stand in custom ids."""
LOGGED: Final = (*OPPOSITES, "export", "tournament", "cancel-tournament")
_ON_A_PERSON: Final = ("ban", "unban", "void-player", "unvoid-player")


class Action(NamedTuple):
    kind: str
    target: int
    """A member, or a game's number: for a reset, that of the last game before it."""

    @property
    def on_a_person(self) -> bool:
        return self.kind in _ON_A_PERSON

    @property
    def recounts(self) -> bool:
        return self.kind not in ("ban", "unban")

    @property
    def opposite(self) -> Action:
        return Action(OPPOSITES[self.kind], self.target)


async def new_reset(db: Database, guild_id: int) -> Action:
    return Action("reset", await games.last_number(db.read, guild_id))


async def undo_of_last_reset(db: Database, guild_id: int) -> Action:
    return Action("unreset", max(await recounts.resets(db.read, guild_id), default=0))


async def check(run: Run, guild_id: int, action: Action) -> int:
    """How many games it concerns, if it is about games. One that would change nothing is refused."""
    if action.kind not in OPPOSITES:
        raise Refused("refused-unknown-button")
    if action.kind in ("void-game", "unvoid-game", "reset", "unreset"):
        last = await games.last_number(run, guild_id)
        if action.target > last:
            raise Refused("refused-no-such-game")
    if action.kind == "reset":
        count = int(action.target > 0 and action.target not in await recounts.resets(run, guild_id))
    else:
        count = await moderation.affected(run, guild_id, *action)
    if not count:
        raise Refused("mod-no-change", action=action.kind)
    return count


async def apply(db: Database, action: Action, entry: Entry) -> None:
    """`entry` says where, when and by whom."""
    guild_id = entry.guild_id

    async def job(tx: Transaction) -> None:
        await check(tx.run, guild_id, action)
        if action.kind == "reset":
            await moderation.add_reset(tx, guild_id, action.target, entry.done_at)
        else:
            await moderation.change(tx, guild_id, *action)
        if action.recounts:
            await recounts.note_change(tx, guild_id, due=True)
        user_id, number = (action.target, 0) if action.on_a_person else (0, action.target)
        await moderation.log(tx, entry._replace(action=action.kind, user_id=user_id, number=number))

    await db.write(job)
