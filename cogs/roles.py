"""The two roles that the bot makes: the durak's, and the one that is called to tables.

It hands out no other, since it cannot see what a role opens in channels that are hidden from it.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

import discord

from cogs.base import DurakCog, language_here, without_deleted
from durak_bot import servers
from durak_bot.bot import DurakBot
from durak_bot.i18n import Words
from durak_bot.locks import Locks
from durak_bot.refused import Refused
from durak_bot.storage.database import StorageError
from durak_bot.tables.options import ServerSettings
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.permissions import role_fault
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.views.settings import deleting_role_layout, settings_layout

_SETTINGS: Final = {"role": "role", "call-role": "call_role"}
"""Each role's setting, by its key in custom ids."""


class Roles(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._locks = Locks()

    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "call-role": self._toggle,
            "role-make": self._make,
            "role-ask-delete": self._ask_delete,
            "role-delete": self._delete,
        }

    async def _make(self, reply: Reply, press: Press) -> None:
        guild, setting = self._managed(reply, press)
        # A doubled tap waits here, and then finds the role made.
        async with self._locks[guild.id]:
            settings = await servers.load(self.bot.db, guild.id)
            role = await self._fetch(guild, getattr(settings, setting))
            if role is None:
                name = Words(language_here(reply, settings))("role-name", role=press.key)
                role = await self._create(guild, name, mentionable=setting == "call_role")
                settings = await self._store(guild, setting, role.id)
        # The gateway may not have told of the new role yet.
        made: dict[str, Any] = {setting: role.id}
        await reply.show(
            settings_layout(
                replace(without_deleted(settings, reply), **made), reply.words, reply.interaction.guild
            )
        )
        if setting == "role":
            # This takes off a role that a manager chose. If it fails, the next result does so.
            with suppress(StorageError):
                await self.bot.role.take_off_others(guild.id)

    async def _ask_delete(self, reply: Reply, press: Press) -> None:
        guild, setting = self._managed(reply, press)
        role_id = getattr(await servers.load(self.bot.db, guild.id), setting)
        await reply.show(deleting_role_layout(press.key, role_id, reply.words))

    async def _delete(self, reply: Reply, press: Press) -> None:
        guild, setting = self._managed(reply, press)
        async with self._locks[guild.id]:
            settings = await servers.load(self.bot.db, guild.id)
            # A question that was left open must not delete a role that has been made since.
            if getattr(settings, setting) == press.number:
                if role := await self._fetch(guild, press.number):
                    try:
                        async with self.bot.delivery.rate_limit.request(urgent=True):
                            await role.delete(reason="Durak")
                    except errors.UNDELIVERED:
                        raise Refused("role-not-deleted") from None
                settings = await self._store(guild, setting, 0)
        await reply.show(
            settings_layout(without_deleted(settings, reply), reply.words, reply.interaction.guild)
        )

    def _managed(self, reply: Reply, press: Press) -> tuple[discord.Guild, str]:
        guild = self.bot.get_guild(self.managed_server(reply))
        if guild is None or press.key not in _SETTINGS:
            raise Refused("refused-unknown-button")
        if not guild.me.guild_permissions.manage_roles:
            raise Refused("role-needs-permission")
        return guild, _SETTINGS[press.key]

    async def _fetch(self, guild: discord.Guild, role_id: int) -> discord.Role | None:
        """Discord is asked, since a role that has only just been made may not be cached."""
        if not role_id:
            return None
        try:
            async with self.bot.delivery.rate_limit.request(urgent=True):
                return discord.utils.get(await guild.fetch_roles(), id=role_id)
        except errors.UNDELIVERED:
            raise Refused("role-not-made") from None

    async def _create(self, guild: discord.Guild, name: str, *, mentionable: bool) -> discord.Role:
        try:
            async with self.bot.delivery.rate_limit.request(urgent=True):
                # Without `permissions`, Discord would copy those of @everyone.
                return await guild.create_role(
                    name=name, permissions=discord.Permissions.none(), mentionable=mentionable, reason="Durak"
                )
        except errors.UNDELIVERED:
            raise Refused("role-not-made") from None

    async def _store(self, guild: discord.Guild, setting: str, role_id: int) -> ServerSettings:
        change: dict[str, Any] = {setting: role_id, f"former_{setting}": 0}
        return await servers.change(self.bot.db, guild.id, lambda old: replace(old, **change))

    async def _toggle(self, reply: Reply, press: Press) -> None:
        member, settings = reply.interaction.user, await self.server_settings(reply)
        if not isinstance(member, discord.Member) or not (role := member.guild.get_role(settings.call_role)):
            raise Refused("refused-no-call-role")
        had = member.get_role(role.id) is not None
        # The role may have gained permissions since it was made, and this must not be a way to get them.
        if (fault := role_fault(role)) and not (had and fault == "role-has-permissions"):
            raise Refused("refused-call-role")
        if not self.throttles.roles.allows(member.id):
            raise Refused("refused-too-often")
        try:
            async with self.bot.delivery.rate_limit.request(urgent=True):
                await (member.remove_roles if had else member.add_roles)(role, reason="Durak")
        except errors.UNDELIVERED:
            raise Refused("refused-call-role") from None
        await reply.say(
            reply.words("call-role-off") if had else reply.words("call-role-on", role=role.mention)
        )


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Roles(bot))
