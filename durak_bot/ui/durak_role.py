"""The role that a server's latest durak wears. It comes after the result, and so can never hold one up."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from enum import Enum, auto

import discord

from durak_bot import servers
from durak_bot.locks import Locks
from durak_bot.storage import boards, role_holders
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.interactions.permissions import role_fault

log = logging.getLogger(__name__)


class _Outcome(Enum):
    DONE = auto()
    REFUSED = auto()
    TRY_AGAIN = auto()


class DurakRole:
    def __init__(self, context: DeliveryContext) -> None:
        self._context, self._db = context, context.db
        self._locks = Locks()

    async def pass_on(self, guild_id: int, game_id: int) -> bool:
        """To the people who lost that game, if any did. False if it is worth trying again soon."""
        people = await boards.last_placed_duraks(self._db, guild_id, game_id)
        return not people or await self._give_only_to(guild_id, people)

    async def take_off_others(self, guild_id: int) -> None:
        """Take off every role that was handed out, but for the server's present one."""
        role_id = (await servers.load(self._db, guild_id)).role
        holders = await role_holders.on_server(self._db, guild_id)
        await self._give_only_to(guild_id, [user_id for user_id, worn in holders if worn == role_id])

    async def _give_only_to(self, guild_id: int, people: Iterable[int]) -> bool:
        db, outcomes = self._db, []
        async with self._locks[guild_id]:
            role_id = (await servers.load(db, guild_id)).role
            due = {(user_id, role_id) for user_id in people if role_id}
            for holder in await role_holders.on_server(db, guild_id) - due:
                outcomes.append(await self._set(guild_id, *holder, worn=False))
                if outcomes[-1] is _Outcome.DONE:
                    await role_holders.remove(db, guild_id, *holder)
            for holder in due:
                # Stored first: after a crash, taking off a role that was never put on is harmless.
                if await role_holders.add(db, guild_id, *holder):
                    outcomes.append(await self._set(guild_id, *holder, worn=True))
        return _Outcome.TRY_AGAIN not in outcomes

    async def take_from(self, user_id: int) -> None:
        """On every server, as far as Discord allows."""
        for guild_id, role_id in await role_holders.roles_of(self._db, user_id):
            async with self._locks[guild_id]:
                await self._set(guild_id, user_id, role_id, worn=False)

    async def _set(self, guild_id: int, user_id: int, role_id: int, *, worn: bool) -> _Outcome:
        client = self._context.client
        guild = client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return _Outcome.TRY_AGAIN if guild or not client.is_ready() else _Outcome.REFUSED
        role = guild.get_role(role_id)
        if role is None:
            return _Outcome.DONE
        # The role may have gained permissions since it was made, and losing must not be a way to get them.
        if (fault := role_fault(role)) and (worn or fault != "role-has-permissions"):
            log.warning("The durak's role in server %d cannot be used: %s", guild_id, fault)
            return _Outcome.REFUSED
        try:
            async with self._context.rate_limit.request():
                member = await guild.fetch_member(user_id)
            async with self._context.rate_limit.request():
                await (member.add_roles if worn else member.remove_roles)(role, reason="Durak")
        except errors.UNDELIVERED as error:
            log.warning("The durak's role in server %d was not changed: %s", guild_id, errors.describe(error))
            if not isinstance(error, discord.NotFound):
                return _Outcome.TRY_AGAIN if errors.is_transient(error) else _Outcome.REFUSED
        return _Outcome.DONE
