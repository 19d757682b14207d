"""`/durak check`, with which an operator proves on Discord itself what our simulators can only assume."""

from __future__ import annotations

import logging
import platform
from collections.abc import Mapping
from typing import Final

import discord
from cachetools import FIFOCache
from discord import app_commands

from cogs.base import DurakCog
from durak_bot import __version__
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.self_check import Check
from durak_bot.ui.views.check import bug_report, report_layout

log = logging.getLogger(__name__)

_MOST_UNFINISHED: Final = 256


class SelfCheck(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._checks: FIFOCache[tuple[int, int], Check] = FIFOCache(_MOST_UNFINISHED)
        """By channel and person. Never stored: after a restart it is simply run again."""

    def presses(self) -> Mapping[str, PressHandler]:
        return {"check": self._press}

    @app_commands.command(description=described("command-check"))
    async def check(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            self._require_right(reply)
            if not self.throttles.checks.allows(reply.user_id):
                raise Refused("refused-too-often")
            check = self._checks[reply.channel_id, reply.user_id] = Check(self.bot.delivery, reply.words)
            await check.ask_about_emoji(reply)

    def _require_right(self, reply: Reply) -> None:
        """Where the bot is not a member it can do no more than a reply to anybody could."""
        if reply.server_id:
            self.managed_server(reply)

    async def _press(self, reply: Reply, press: Press) -> None:
        self._require_right(reply)
        key = reply.channel_id, reply.user_id
        check = self._checks.get(key)
        if check is None or (reply.private_source is None) != (press.key == "public"):
            raise Refused("refused-check-over")
        if press.key == "public":
            await check.answer_public_press(reply)
        elif check.finishing:
            await reply.acknowledge()
        elif press.key != "run":
            await check.show_largest_hand(reply, emoji_unseen=press.key == "unseen")
        else:
            try:
                await check.finish(reply)
                await self._report(reply, check)
            finally:
                if self._checks.get(key) is check:
                    del self._checks[key]

    async def _report(self, reply: Reply, check: Check) -> None:
        setting = self._setting(reply.interaction)
        # In the log too, in case it is the answering itself that fails.
        log.info("/durak check: %s", bug_report(check.outcomes, setting).replace("\n", "; "))
        layout = report_layout(reply.words, check.outcomes, setting)
        try:
            await reply.show(layout)
        except errors.UNDELIVERED:
            await reply.send(layout)

    def _setting(self, interaction: discord.Interaction) -> str:
        """It names no person, server, host or path."""
        channel = interaction.channel.type if interaction.channel else "unknown"
        install = "server" if interaction.is_guild_integration() else "user"
        return (
            f"durak-bot {__version__}, discord.py {discord.__version__}\n"
            f"Python {platform.python_version()}, {platform.system()}, {type(self.bot.db).__name__}\n"
            f"{channel} channel, {install} install, permissions {interaction.app_permissions.value}\n"
            f"shards {self.bot.shard_count}, gateway {1000 * self.bot.latency:.0f} ms"
        )


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(SelfCheck(bot))
