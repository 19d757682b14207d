"""Leaderboards."""

from __future__ import annotations

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.storage import results
from durak_bot.ui.commands import described


class Stats(DurakCog):
    @app_commands.command(description=described("command-stats"))
    async def stats(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            rows = await results.leaderboard(self.bot.db, reply.guild_id)
            lines = [reply.words("stats-line", games=games, durak=durak) for _, games, durak in rows]
            await reply.say("\n".join(lines) or reply.words("stats-empty"))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Stats(bot))
