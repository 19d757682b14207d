"""What the cogs share."""

from __future__ import annotations

from collections.abc import Mapping

from discord.ext import commands

from durak_bot.bot import DurakBot, PressHandler
from durak_bot.refused import Refused
from durak_bot.tables.live import LiveTable
from durak_bot.ui import permissions
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.views.hand import Focus, hand_layout


class DurakCog(commands.Cog):
    def __init__(self, bot: DurakBot) -> None:
        self.bot = bot
        bot.presses.update(self.presses())

    def presses(self) -> Mapping[str, PressHandler]:
        """The handlers of this cog's buttons and menus, by the verb in their custom id."""
        return {}

    def room_here(self, reply: Reply) -> LiveTable:
        return self.seen(reply, self.bot.hall.at(reply.guild_id, reply.channel_id))

    async def room_of(self, reply: Reply, press: Press) -> LiveTable:
        return self.seen(reply, await self.bot.hall.find(press.table, reply.channel_id, reply.user_id))

    def seen(self, reply: Reply, room: LiveTable) -> LiveTable:
        """Every interaction tells us what the bot may do in its channel now."""
        if room.open:
            screen = self.bot.screens.of(room)
            screen.table.may_attach = reply.interaction.app_permissions.attach_files
            if not permissions.missing(reply.interaction, reply.words):
                screen.unblock()
        return room

    def require_posting(self, reply: Reply, *needed: str) -> None:
        permissions.require_member(reply.interaction)
        self.require_permissions(reply, *needed)

    def managed_server(self, reply: Reply) -> int:
        """Checked on every press, since a panel can outlast its owner's permission."""
        guild_id = reply.guild_id
        if not reply.interaction.permissions.manage_guild:
            raise Refused("refused-not-manager")
        return guild_id

    def require_permissions(self, reply: Reply, *needed: str) -> None:
        if lacking := permissions.missing(reply.interaction, reply.words, *needed):
            raise Refused("refused-permission", permissions=lacking)

    async def show_hand(
        self, reply: Reply, room: LiveTable, note: str | None = None, *, in_place: bool = True
    ) -> None:
        if room.open:
            await self.bot.screens.of(room).hand(reply.user_id).answer(reply, note, in_place=in_place)
        else:
            layout = hand_layout(
                room.scene(reply.user_id), reply.words, self.bot.screens.wire.emoji, Focus(note)
            )
            await reply.show(layout, in_place=in_place)

    async def send_file(self, reply: Reply, line: str, name: str, data: bytes) -> None:
        self.require_permissions(reply, "attach_files")
        await reply.send_file(line, name, data)
