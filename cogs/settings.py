"""A server's house rules, channels and language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from cogs.base import DurakCog, without_deleted
from durak_bot import servers
from durak_bot.bot import DurakBot
from durak_bot.i18n import LANGUAGES
from durak_bot.refused import Refused
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.views.settings import house_rules_layout, settings_layout


class Settings(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "settings": self._panel,
            "house-rules": self._house_rules,
            "house-rule": self._house_rule,
            "setting": self._setting,
        }

    @app_commands.command(description=described("command-settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._panel(reply, Press("settings"))

    async def _panel(self, reply: Reply, press: Press) -> None:
        self.managed_server(reply)
        await reply.show(
            settings_layout(await self.server_settings(reply), reply.words, reply.interaction.guild)
        )

    async def _house_rules(self, reply: Reply, press: Press) -> None:
        await reply.show(
            house_rules_layout(await servers.load(self.bot.db, self.managed_server(reply)), reply.words)
        )

    async def _house_rule(self, reply: Reply, press: Press) -> None:
        changed = await servers.change(
            self.bot.db,
            self.managed_server(reply),
            lambda old: replace(old, options=old.options.changed(*reply.chosen_option)),
        )
        await reply.show(house_rules_layout(changed, reply.words))

    async def _setting(self, reply: Reply, press: Press) -> None:
        guild_id, chosen = self.managed_server(reply), reply.chosen
        change: dict[str, Any]
        if press.key == "channels":
            change = {"channels": tuple(int(value) for value in chosen if value.isdecimal())}
        elif press.key == "language":
            change = {"language": next((code for code in LANGUAGES if [code.lower()] == chosen), "")}
        elif press.key in ("threads-on", "threads-off"):
            change = {"threads": press.key == "threads-on"}
            if change["threads"]:
                self.require_permissions(reply, "create_public_threads")
        else:
            raise Refused("refused-unknown-button")
        changed = await servers.change(self.bot.db, guild_id, lambda old: replace(old, **change))
        await reply.show(
            settings_layout(without_deleted(changed, reply), reply.words, reply.interaction.guild)
        )


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Settings(bot))
