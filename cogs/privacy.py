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
from durak_bot.bot import DurakBot, PressHandler
from durak_bot.clock import Timer
from durak_bot.privacy import erasure
from durak_bot.privacy.export import export
from durak_bot.refused import Refused
from durak_bot.storage import privacy
from durak_bot.storage.database import StorageError
from durak_bot.tables.live import LiveTable
from durak_bot.ui.commands import described
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.privacy import confirmation_layout, privacy_layout
from durak_bot.workers.jobs import JobQueue

log = logging.getLogger(__name__)

_KEPT_S: Final = 30 * 86_400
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
        async with self.bot.answering(interaction) as reply:
            await reply.send(privacy_layout(reply.words))

    async def _press(self, reply: Reply, press: Press) -> None:
        words = reply.words
        if press.key == "download":
            await self._download(reply)
        elif press.key == "erase":
            await privacy.ask_erasure(self.bot.db, reply.user_id)
            erased = await self._erase(reply.user_id)
            await reply.show(Layout(text(words("privacy-erased") if erased else words("privacy-waiting"))))
        else:
            await reply.show(confirmation_layout(words) if press.key == "ask" else privacy_layout(words))

    async def _download(self, reply: Reply) -> None:
        if not self.bot.throttles.downloads.allows(reply.user_id):
            raise Refused("refused-too-often")
        # The upload too, so that only one file is ever held in memory.
        async with self._downloads.turn(reply.user_id):
            await self.send_file(
                reply, reply.words("privacy-file"), *await export(self.bot.db, reply.user_id)
            )

    async def _erase(self, user_id: int) -> bool:
        roles = await erasure.erase(self.bot.db, self.bot.hall, user_id)
        for guild_id, role_id in roles or ():
            self.bot.dispatch("durak_role_lapsed", guild_id, user_id, role_id)
        return roles is not None

    @commands.Cog.listener()
    async def on_table_closed(self, room: LiveTable) -> None:
        await _or_later(self._erase_waiting())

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

    async def _erase_waiting(self) -> None:
        for user_id in await privacy.erasures(self.bot.db):
            await self._erase(user_id)

    async def _sweep(self) -> None:
        db, now = self.bot.db, self.bot.clock.now()
        await self._erase_waiting()
        for guild_id, removed_at in (await privacy.removals(db)).items():
            if not self.bot.owns(guild_id):
                continue
            # An unavailable server is still listed, and one that removed the bot while it was down is not.
            if self.bot.get_guild(guild_id):
                if removed_at is not None:
                    await privacy.mark_removed(db, [guild_id], None)
            elif removed_at is None:
                await privacy.mark_removed(db, [guild_id], now)
            elif now - removed_at >= _KEPT_S:
                await privacy.purge_server(db, guild_id)
                log.info("Deleted the data of server %d, which removed the bot", guild_id)
        await privacy.prune_void(db, discord.utils.time_snowflake(datetime.fromtimestamp(now - _KEPT_S, UTC)))


async def _or_later(work: Awaitable[None]) -> None:
    try:
        await work
    except StorageError as error:
        log.warning("Tidying stored data is left to the next sweep: %s", error)


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Privacy(bot))
