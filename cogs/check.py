"""`/durak check`, with which an operator proves on Discord itself what our simulators can only assume."""

from __future__ import annotations

import logging
import platform

import discord
from cachetools import FIFOCache
from discord import app_commands

from cogs.base import DurakCog, handles
from durak_bot import __version__
from durak_bot.app import requests
from durak_bot.app.actor import Actor
from durak_bot.app.base import UseCases
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.self_check import Check
from durak_bot.ui.views.check import bug_report, report_layout

log = logging.getLogger(__name__)


class CheckCog(DurakCog[UseCases]):
    use_cases = UseCases

    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._checks: FIFOCache[tuple[int, int], Check] = FIFOCache(256)
        """The unfinished checks, by channel and person. After a restart one is simply run again."""

    @app_commands.command(description=described("command-check"))
    async def check(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as (reply, actor):
            _require_right(actor)
            self.bot.services.limits.checks.check(actor.id)
            check = self._checks[actor.channel.id, actor.id] = Check(self.bot.delivery, reply.words)
            await check.ask_about_emoji(reply)

    @handles
    async def _press(self, reply: Reply, actor: Actor, request: requests.CheckStep) -> None:
        _require_right(actor)
        check = self._checks.get(key := (actor.channel.id, actor.id))
        if check is None or (reply.private_source is None) != (request.step == "public"):
            raise Refused("refused-check-over")
        if request.step == "public":
            await check.answer_public_press(reply)
        elif check.finishing:
            await reply.acknowledge()
        elif request.step != "run":
            await check.show_largest_hand(reply, emoji_unseen=request.step == "unseen")
        else:
            try:
                await check.finish(reply)
                await self._report(reply, check)
            finally:
                if self._checks.get(key) is check:
                    del self._checks[key]

    async def _report(self, reply: Reply, check: Check) -> None:
        environment = self._environment(reply.interaction)
        # In the log too, in case it is the answering itself that fails.
        log.info("/durak check: %s", bug_report(check.outcomes, environment).replace("\n", "; "))
        layout = report_layout(reply.words, check.outcomes, environment)
        try:
            await reply.show(layout)
        except errors.UNDELIVERED:
            await reply.send(layout)

    def _environment(self, interaction: discord.Interaction) -> str:
        """Describe the versions and the place for a bug report, naming no person, server, host or path."""
        channel = interaction.channel.type if interaction.channel else "unknown"
        install = "server" if interaction.is_guild_integration() else "user"
        return (
            f"durak-bot {__version__}, discord.py {discord.__version__}\n"
            f"Python {platform.python_version()}, {platform.system()}, {type(self.bot.db).__name__}\n"
            f"{channel} channel, {install} install, permissions {interaction.app_permissions.value}\n"
            f"shards {self.bot.shard_count}, gateway {1000 * self.bot.latency:.0f} ms"
        )


def _require_right(actor: Actor) -> None:
    """Refuse all but a manager. Without a server a check only replies, so anybody may run one."""
    if actor.channel.server_id:
        actor.managed_server()
