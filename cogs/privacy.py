"""People's data on request, and the sweep that deletes what is no longer needed."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Mapping
from datetime import UTC, datetime
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.clock import Timer
from durak_bot.privacy.export import export
from durak_bot.privacy.retention import KEPT_S, purge_removed_servers
from durak_bot.refused import Refused
from durak_bot.storage import privacy, refusals
from durak_bot.storage.database import StorageError
from durak_bot.tables import challenges
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.layout import Layout
from durak_bot.ui.views.privacy import confirmation_layout, privacy_layout, progress_layout
from durak_bot.workers.jobs import JobQueue

log = logging.getLogger(__name__)

_SWEEP_EVERY_S: Final = 6 * 3600


class Privacy(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._timer: Timer | None = None
        self._downloads = JobQueue(most=4)

    def presses(self) -> Mapping[str, PressHandler]:
        return {"privacy": self._press}

    @app_commands.command(description=described("command-privacy"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.send(await self._panel(reply))

    async def _press(self, reply: Reply, press: Press) -> None:
        words = reply.words
        if press.key == "download":
            await self._download(reply)
        elif press.key == "erase":
            progress = await self.bot.erasures.request(reply.user_id)
            await reply.show(progress_layout(progress, words))
        elif press.key == "keep":
            cancelled = await self.bot.erasures.cancel(reply.user_id)
            note = words("privacy-kept") if cancelled else words("privacy-none-waiting")
            await reply.show(await self._panel(reply, note))
        else:
            await reply.show(confirmation_layout(words) if press.key == "ask" else await self._panel(reply))

    async def _panel(self, reply: Reply, note: str | None = None) -> Layout:
        return privacy_layout(
            reply.words, waiting=await self.bot.erasures.is_waiting(reply.user_id), note=note
        )

    async def _download(self, reply: Reply) -> None:
        if not self.throttles.downloads.allows(reply.user_id):
            raise Refused("refused-too-often")
        # The upload too, so that only one file is ever held in memory.
        async with self._downloads.turn(reply.user_id):
            await self.send_file(
                reply, reply.words("privacy-file"), *await export(self.bot.db, reply.user_id)
            )

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Never sent for an outage, which makes a server unavailable instead."""
        await _or_later(privacy.mark_removed(self.bot.db, [guild.id], self.bot.clock.now()))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await _or_later(privacy.mark_removed(self.bot.db, [guild.id], None))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.bot.clock.call_later(_SWEEP_EVERY_S, lambda: self.bot.clock.spawn(self.on_ready()))
        await _or_later(self._sweep())

    async def cog_unload(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _sweep(self) -> None:
        bot, now = self.bot, self.bot.clock.now()
        await bot.erasures.finish_all()
        # An unavailable server is still listed, and one that removed the bot while it was down is not.
        await purge_removed_servers(bot.db, now, bot.own_shards.owns, lambda id: bool(bot.get_guild(id)))
        await privacy.prune_unnumbered(bot.db, _id_at(now - KEPT_S))
        await refusals.prune(bot.db, _id_at(now - challenges.KEPT_S), int(now - KEPT_S))


def _id_at(time: float) -> int:
    return discord.utils.time_snowflake(datetime.fromtimestamp(time, UTC))


async def _or_later(work: Awaitable[None]) -> None:
    try:
        await work
    except StorageError as error:
        log.warning("Deleting old data is left to the next sweep: %s", error)


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Privacy(bot))
