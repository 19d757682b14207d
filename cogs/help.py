"""Learning the game."""

from __future__ import annotations

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.views.help import help_layout
from durak_bot.ui.views.options import table_options


class Help(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {"help": self._page}

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._page(reply, Press("help"))

    async def _page(self, reply: Reply, press: Press) -> None:
        try:
            options = table_options(self.own_table(reply).public)
        except Refused:
            options = (await self.server_settings(reply)).options
        await reply.show(help_layout(options, reply.words, press.number))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Help(bot))
