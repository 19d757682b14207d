"""What the cogs share."""

from __future__ import annotations

from collections.abc import Mapping

from discord.ext import commands

from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.tables.live import LiveTable
from durak_bot.ui import permissions
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.router import PressHandler


class DurakCog(commands.Cog):
    def __init__(self, bot: DurakBot) -> None:
        self.bot, self.presenter = bot, bot.presenter
        self.answering, self.throttles = bot.router.answering, bot.router.throttles
        bot.router.handlers.update(self.presses())

    def presses(self) -> Mapping[str, PressHandler]:
        """The handlers of this cog's buttons and menus, by the verb in their custom id."""
        return {}

    def table_here(self, reply: Reply) -> LiveTable:
        guild_id, table = reply.guild_id, self.bot.tables.in_channel(reply.channel_id)
        if table is None or table.venue.guild_id != guild_id:
            raise Refused("refused-no-table")
        return table

    async def table_of(self, reply: Reply, press: Press) -> LiveTable:
        return await self.bot.tables.find(press.table, reply.channel_id, reply.user_id)

    def require_posting(self, reply: Reply, *needed: str) -> None:
        permissions.require_member(reply.interaction)
        self.require_permissions(reply, *needed)

    def require_permissions(self, reply: Reply, *needed: str) -> None:
        if lacking := permissions.missing(reply.interaction, reply.words, *needed):
            raise Refused("refused-permission", permissions=lacking)

    def managed_server(self, reply: Reply) -> int:
        """Checked on every press, since a panel can outlast its owner's permission."""
        guild_id = reply.guild_id
        if not reply.interaction.permissions.manage_guild:
            raise Refused("refused-not-manager")
        return guild_id

    async def send_file(self, reply: Reply, line: str, name: str, data: bytes) -> None:
        self.require_permissions(reply, "attach_files")
        await reply.send_file(line, name, data)
