"""The two roles that the bot makes: one for the latest durak, and one that is called to tables.

The bot hands out no other role, since it cannot see what a role opens in channels that are hidden from it.
"""

from __future__ import annotations

import logging
from collections.abc import Awaitable
from typing import Any, Final, TypeVar

import discord

from durak_bot.app import requests
from durak_bot.app.actor import Actor
from durak_bot.durak_role import DurakRole, Outcome
from durak_bot.i18n import Words
from durak_bot.locks import Locks
from durak_bot.refused import Refused
from durak_bot.servers import Servers
from durak_bot.throttle import Throttle
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.interactions.permissions import role_fault
from durak_bot.values import replace

log = logging.getLogger(__name__)

_T = TypeVar("_T")
SETTINGS: Final[dict[requests.Role, str]] = {"role": "role", "call-role": "call_role"}
"""The field of `ServerSettings` that holds each role."""


class Roles:
    def __init__(self, context: DeliveryContext, servers: Servers, toggles: Throttle) -> None:
        self._context, self._servers, self._toggles = context, servers, toggles
        self.durak = DurakRole(context.db, servers, self._set_worn)
        self._locks = Locks()

    async def stored_id(self, actor: Actor, role: requests.Role) -> int:
        return int(getattr(await self._servers.settings(actor.managed_server()), SETTINGS[role]))

    async def make(self, actor: Actor, request: requests.MakeRole, words: Words) -> int:
        """Make a role unless it exists, and return its id."""
        guild, name = self._managed_guild(actor), words("role-name", role=request.role)
        # A doubled tap waits here, and then finds the role made.
        async with self._locks[guild.id]:
            if (role := await self._fetch(guild, await self.stored_id(actor, request.role))) is None:
                # Without `permissions`, Discord would copy those of @everyone.
                none, called = discord.Permissions.none(), request.role == "call-role"
                making = guild.create_role(name=name, permissions=none, mentionable=called, reason="Durak")
                role = await self._or_refuse(making, "role-not-made")
                await self._store(guild, request.role, role.id)
        if request.role == "role":
            self._context.clock.spawn(self.durak.take_off_former(guild.id, role.id))
        return role.id

    async def delete(self, actor: Actor, request: requests.DeleteRole) -> None:
        guild = self._managed_guild(actor)
        async with self._locks[guild.id]:
            # A question that was left open must not delete a role that has been made since.
            if await self.stored_id(actor, request.role) == request.role_id:
                if role := await self._fetch(guild, request.role_id):
                    await self._or_refuse(role.delete(reason="Durak"), "role-not-deleted")
                await self._store(guild, request.role, 0)

    async def toggle_call_role(self, member: discord.User | discord.Member) -> discord.Role | None:
        """Give the member the role that is called, and return it, or else take it off them."""
        if not isinstance(member, discord.Member):
            raise Refused("refused-no-call-role")
        if (role := member.guild.get_role((await self._servers.settings(member.guild.id)).call_role)) is None:
            raise Refused("refused-no-call-role")
        wear = member.get_role(role.id) is None
        if _fault(role, wear=wear):
            raise Refused("refused-call-role")
        self._toggles.check(member.id)
        change = member.add_roles if wear else member.remove_roles
        await self._or_refuse(change(role, reason="Durak"), "refused-call-role")
        return role if wear else None

    def _managed_guild(self, actor: Actor) -> discord.Guild:
        guild = self._context.client.get_guild(actor.managed_server())
        if guild is None or not guild.me.guild_permissions.manage_roles:
            raise Refused("role-needs-permission")
        return guild

    async def _fetch(self, guild: discord.Guild, role_id: int) -> discord.Role | None:
        """Ask Discord for a role, since one that has only just been made may not be cached."""
        roles = await self._or_refuse(guild.fetch_roles(), "role-not-made") if role_id else []
        return discord.utils.get(roles, id=role_id)

    async def _or_refuse(self, call: Awaitable[_T], refusal: str) -> _T:
        try:
            return await self._context.rate_limit.send(call, urgent=True)
        except errors.UNDELIVERED:
            raise Refused(refusal) from None

    async def _store(self, guild: discord.Guild, role: requests.Role, role_id: int) -> None:
        change: dict[str, Any] = {SETTINGS[role]: role_id, f"former_{SETTINGS[role]}": 0}
        await self._servers.change(guild.id, lambda old: replace(old, **change))

    async def _set_worn(self, guild_id: int, user_id: int, role_id: int, *, wear: bool) -> Outcome:
        client, send = self._context.client, self._context.rate_limit.send
        guild = client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return Outcome.TRY_AGAIN if guild or not client.is_ready() else Outcome.REFUSED
        if (role := guild.get_role(role_id)) is None:
            return Outcome.DONE
        if fault := _fault(role, wear=wear):
            log.warning("The durak's role in server %d cannot be used: %s", guild_id, fault)
            return Outcome.REFUSED
        try:
            member = await send(guild.fetch_member(user_id))
            await send((member.add_roles if wear else member.remove_roles)(role, reason="Durak"))
        except errors.UNDELIVERED as error:
            log.warning("The durak's role in server %d was not changed: %s", guild_id, errors.describe(error))
            if not isinstance(error, discord.NotFound):
                return Outcome.TRY_AGAIN if errors.is_transient(error) else Outcome.REFUSED
        return Outcome.DONE


def _fault(role: discord.Role, *, wear: bool) -> str | None:
    """Return why a role cannot be changed. One that has gained permissions can only be taken off."""
    fault = role_fault(role)
    return None if fault == "role-has-permissions" and not wear else fault
