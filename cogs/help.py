"""Learning the game."""

from __future__ import annotations

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.ui.commands import described


class Help(DurakCog):
    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            await reply.say(reply.words("lesson-aim"))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Help(bot))
