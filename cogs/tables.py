"""`/durak tables`, and the role for those who want to be called to one."""

from __future__ import annotations

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.ui.commands import described
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.permissions import role_fault
from durak_bot.ui.router import PressHandler


class Tables(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {"call-role": self._toggle_role}

    @app_commands.command(description=described("command-tables"))
    async def tables(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.bot.directory.list_tables(reply, await self.server_settings(reply))

    async def _toggle_role(self, reply: Reply, press: Press) -> None:
        member, settings = reply.interaction.user, await self.server_settings(reply)
        if not isinstance(member, discord.Member) or not (role := member.guild.get_role(settings.call_role)):
            raise Refused("refused-no-call-role")
        had = member.get_role(role.id) is not None
        # The role may have gained permissions since it was chosen, and this must not be a way to get them.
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
    await bot.add_cog(Tables(bot))
