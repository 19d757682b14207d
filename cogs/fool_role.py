"""The role that a server's latest durak wears. It comes after the result, and so can never hold one up."""

from __future__ import annotations

import asyncio
import logging
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from cogs.base import DurakCog
from durak_bot import servers
from durak_bot.bot import DurakBot
from durak_bot.storage import role_holders
from durak_bot.storage.database import StorageError
from durak_bot.tables.live import LiveTable
from durak_bot.tables.standings import standings
from durak_bot.tables.table import Status
from durak_bot.ui.delivery import errors
from durak_bot.ui.permissions import role_fault

log = logging.getLogger(__name__)


class FoolRole(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @commands.Cog.listener()
    async def on_table_closed(self, room: LiveTable) -> None:
        scene = room.scene()
        if scene.table.status is Status.FINISHED and scene.view:
            seats = [scene.table.seats[s.seat] for s in standings(scene.table, scene.view) if s.durak]
            if people := [seat.player for seat in seats if not seat.computer]:
                await self.on_duraks_changed(room.venue.guild_id, people)

    @commands.Cog.listener()
    async def on_duraks_changed(self, guild_id: int, people: list[int]) -> None:
        db = self.bot.db
        try:
            async with self._locks.setdefault(guild_id, asyncio.Lock()):
                role_id = (await servers.load(db, guild_id)).role
                due = {(user_id, role_id) for user_id in people if role_id}
                for wearer in await role_holders.wearers(db, guild_id) - due:
                    if await self._set(guild_id, *wearer, worn=False):
                        await role_holders.remove(db, guild_id, *wearer)
                for wearer in due:
                    # Noted first: after a crash, taking off a role that was never put on is harmless.
                    if await role_holders.add(db, guild_id, *wearer):
                        await self._set(guild_id, *wearer, worn=True)
        except StorageError as error:
            log.warning("The durak's role in server %d was not passed on: %s", guild_id, error)

    @commands.Cog.listener()
    async def on_durak_role_lapsed(self, guild_id: int, user_id: int, role_id: int) -> None:
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            await self._set(guild_id, user_id, role_id, worn=False)

    async def _set(self, guild_id: int, user_id: int, role_id: int, *, worn: bool) -> bool:
        """False if it is worth trying again another time."""
        guild = self.bot.get_guild(guild_id)
        role = guild.get_role(role_id) if guild else None
        if guild is None or role is None:
            return guild is not None
        # The role may have gained permissions since it was chosen, and losing must not be a way to get them.
        if (fault := role_fault(role)) and (worn or fault != "role-has-permissions"):
            log.warning("The durak's role in server %d cannot be used: %s", guild_id, fault)
            return False
        try:
            async with self.bot.screens.wire.budget.request():
                member = await guild.fetch_member(user_id)
            async with self.bot.screens.wire.budget.request():
                await (member.add_roles if worn else member.remove_roles)(role, reason="Durak")
        except errors.UNDELIVERED as error:
            log.warning("The durak's role in server %d was not changed: %s", guild_id, errors.describe(error))
            return isinstance(error, discord.NotFound)
        return True


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(FoolRole(bot))
