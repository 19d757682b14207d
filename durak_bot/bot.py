"""Wiring, start-up and shutdown, and the one path that every interaction takes."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from durak_bot.ai.thinker import Thinker
from durak_bot.clock import Clock
from durak_bot.metrics import Metrics
from durak_bot.refused import Refused
from durak_bot.settings import Shards
from durak_bot.storage.database import Database, StorageError
from durak_bot.tables.live import LiveTable
from durak_bot.tables.registry import TableRegistry
from durak_bot.ui import ids, permissions
from durak_bot.ui.commands import CatalogueTranslator, described, sync_commands
from durak_bot.ui.delivery import emoji, errors, internals
from durak_bot.ui.delivery.gateway import GatewayMonitor
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.screens import Screens
from durak_bot.ui.delivery.synced import DeliveryContext
from durak_bot.ui.delivery.tokens import TokenCipher
from durak_bot.ui.throttle import Throttles

log = logging.getLogger(__name__)

COGS: Final = (
    "cogs.lobby",
    "cogs.gameplay",
    "cogs.stats",
    "cogs.help",
    "cogs.settings",
    "cogs.replays",
    "cogs.privacy",
    "cogs.fool_role",
    "cogs.check",
)
START_PATIENCE_S: Final = 60.0
_SHUTDOWN_PATIENCE_S: Final = 5.0

PressHandler = Callable[[Reply, ids.Press], Awaitable[None]]


class _Tree(app_commands.CommandTree["DurakBot"]):
    async def interaction_check(self, interaction: discord.Interaction[DurakBot]) -> bool:
        return await self.client.admit(interaction)

    async def on_error(self, interaction: discord.Interaction[DurakBot], error: Exception) -> None:
        """Our commands catch their own errors, so this is one from a client's outdated list."""
        log.warning("A command could not be run: %s", type(error).__name__)
        async with self.client.answering(interaction) as reply:
            await reply.say(reply.words("refused-unknown-command"))


class DurakBot(commands.AutoShardedBot):
    """The database is the caller's to open and close. `token` only keys the stored interaction tokens."""

    def __init__(
        self,
        db: Database,
        token: str,
        *,
        shards: Shards | None = None,
        clock: Clock | None = None,
        thinker: Thinker | None = None,
        new_seed: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self.metrics = Metrics()
        internals.skip_voice_warnings()
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            http_trace=self.metrics.trace(),
            intents=discord.Intents(guilds=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            shard_count=shards.count if shards else None,
        )
        self.shard_ids = list(shards.ids) if shards else None
        self._own_shards = shards or Shards()
        self.db = db
        self.clock = clock or Clock(time.time)
        self.thinker = thinker or Thinker()
        share = len(self._own_shards.ids) / self._own_shards.count
        self.screens = Screens(DeliveryContext(self, self.clock, db, TokenCipher(token), share))
        self.hall = TableRegistry(
            db, self.clock, self.thinker.move, self._table_changed, new_seed, self._failed_at
        )
        self.throttles = Throttles(self.clock)
        self._outages = GatewayMonitor(self, self.clock)
        self.presses: dict[str, PressHandler] = {}
        self._restored: list[LiveTable] = []

    def owns(self, guild_id: int) -> bool:
        """Whether this process runs that server's tables. Others may share its database."""
        return self._own_shards.owns(guild_id)

    async def login(self, token: str) -> None:
        # discord.py would sit out a silent server for minutes, and a rate limit for hours.
        async with asyncio.timeout(START_PATIENCE_S):
            await super().login(token)
        await self.restore_tables()

    async def setup_hook(self) -> None:
        await self.load_commands()
        await sync_commands(self.tree, self.db)

    async def restore_tables(self) -> None:
        internals.limit_request_time(self)
        self._restored = await self.hall.restore(self.owns)
        await self.screens.restore(self._restored)
        self.clock.spawn(emoji.upload(self.screens.wire))
        invite = permissions.invite_link(self.application_id or 0)
        log.info("Restored %d tables. Add the bot to a server with %s", len(self.hall.rooms), invite)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._outages.ended(shard_id)
        internals.limit_backoff(self, shard_id)
        # Only now can these players' taps reach us, so only now do their clocks start.
        rooms, self._restored = self._restored, []
        for room in rooms:
            if self._outages.shard_of(room.venue.guild_id) == shard_id:
                room.restart_clock()
            else:
                self._restored.append(room)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._outages.ended(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._outages.began(shard_id)

    async def _failed_at(self, room: LiveTable, players: list[int]) -> float:
        late_at = self.screens.of(room).late_at(players)
        return max(late_at, await self._outages.cut_off_at(room.venue.guild_id))

    def _table_changed(self, room: LiveTable) -> None:
        self.screens.changed(room)
        if not room.open:
            self.dispatch("table_closed", room)

    async def stop_tables(self) -> None:
        """Stop the clocks and let the work in flight finish. The rest is shown after a restart."""
        self.hall.stop()
        self.screens.wire.running = False
        await self.clock.drain(_SHUTDOWN_PATIENCE_S)
        self.thinker.close()
        self.hall.archive.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Not DynamicItem: that drops a tap unanswered when its button has just left the message.
        if interaction.type is discord.InteractionType.component and await self.admit(interaction):
            async with self.answering(interaction) as reply:
                press = ids.parse(interaction.custom_id or "")
                if press is None:
                    raise Refused("refused-unknown-button")
                await self.presses[press.verb](reply, press)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Someone who hammers is told so now and then. His other taps are only acknowledged."""
        user_id = interaction.user.id
        # Suggestions come with each key that is typed, and cannot be answered with a message.
        if interaction.type is discord.InteractionType.autocomplete or self.throttles.taps.allows(user_id):
            return True
        async with self.answering(interaction) as reply:
            if interaction.message is None or self.throttles.warnings.allows(user_id):
                raise Refused("refused-too-fast")
            await reply.acknowledge()
        return False

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """The one error handler. Whatever goes wrong inside, the user is told, privately."""
        reply, arrived = Reply(interaction, self.clock), time.perf_counter()
        self._outages.heard(interaction.guild_id or 0)
        if task := asyncio.current_task():
            self.clock.track(task)  # so that a shutdown waits for the answer
        try:
            try:
                yield reply
            except Refused as refused:
                await reply.say(reply.words(refused.key, **refused.details))
            except StorageError as error:
                log.warning("The database failed in channel %d: %s", reply.channel_id, error)
                await reply.say(reply.words("error-storage"))
            except errors.UNDELIVERED as error:
                if reply.answered or not errors.body_refused(error):
                    raise
                log.warning(
                    "An answer was refused in channel %d: %s", reply.channel_id, errors.describe(error)
                )
                await reply.say(reply.words("error-refused"))
            except Exception:
                log.exception("An interaction failed in channel %d", reply.channel_id)
                await reply.say(reply.words("error-bug"))
        except errors.UNDELIVERED as error:
            log.warning("Could not answer in channel %d: %s", reply.channel_id, errors.describe(error))
        finally:
            reply.close()
            self.metrics.tapped(time.perf_counter() - arrived)

    async def load_commands(self) -> None:
        # Several cogs cannot declare one group, so their commands are moved into it once they are bound.
        group = app_commands.Group(
            name="durak",
            description=described("command-durak"),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for name in COGS:
            await self.load_extension(name)
        for cog in self.cogs.values():
            for command in cog.get_app_commands():
                self.tree.remove_command(command.name)
                group.add_command(command)
        self.tree.add_command(group)
        await self.tree.set_translator(CatalogueTranslator())
