"""Who wears the role of a server's latest durak. It follows the result, and so can never hold one up."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol

from durak_bot.locks import Locks
from durak_bot.servers import Servers
from durak_bot.storage import boards, role_holders
from durak_bot.storage.database import Database, StorageError


class Outcome(Enum):
    DONE = auto()
    REFUSED = auto()
    TRY_AGAIN = auto()


class SetWorn(Protocol):
    async def __call__(self, guild_id: int, user_id: int, role_id: int, *, wear: bool) -> Outcome:
        """Put a role on a member in Discord, or take it off."""


class DurakRole:
    def __init__(self, db: Database, servers: Servers, set_worn: SetWorn) -> None:
        self._db, self._servers, self._set_worn, self._locks = db, servers, set_worn, Locks()

    async def pass_on(self, guild_id: int, game_id: int) -> bool:
        """Give the role to the people who lost that game. Return False to be asked again soon."""
        people = await boards.last_placed_duraks(self._db, guild_id, game_id)
        return not people or await self._give_only_to(guild_id, people)

    async def take_from(self, user_id: int) -> None:
        """Take the role off a person on every server, as far as Discord allows."""
        for guild_id, role_id in await role_holders.roles_of(self._db, user_id):
            async with self._locks[guild_id]:
                await self._set_worn(guild_id, user_id, role_id, wear=False)

    async def take_off_former(self, guild_id: int, role_id: int) -> None:
        """Take off every durak's role but that one. If this fails, the next result does it."""
        with suppress(StorageError):
            holders = await role_holders.on_server(self._db, guild_id)
            await self._give_only_to(guild_id, [user_id for user_id, worn in holders if worn == role_id])

    async def _give_only_to(self, guild_id: int, people: Iterable[int]) -> bool:
        db, outcomes = self._db, []
        async with self._locks[guild_id]:
            role_id = (await self._servers.settings(guild_id)).role
            due = {(user_id, role_id) for user_id in people if role_id}
            for holder in await role_holders.on_server(db, guild_id) - due:
                outcomes.append(await self._set_worn(guild_id, *holder, wear=False))
                if outcomes[-1] is Outcome.DONE:
                    await role_holders.remove(db, guild_id, *holder)
            for holder in due:
                # The holder is stored first: after a crash, taking off a role that is not worn is harmless.
                if await role_holders.add(db, guild_id, *holder):
                    outcomes.append(await self._set_worn(guild_id, *holder, wear=True))
        return Outcome.TRY_AGAIN not in outcomes
