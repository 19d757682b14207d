"""`/durak tables`."""

from __future__ import annotations

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.ui.interactions.commands import described


class Tables(DurakCog):
    @app_commands.command(description=described("command-tables"))
    async def tables(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.bot.directory.list_tables(reply, await self.server_settings(reply))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Tables(bot))
