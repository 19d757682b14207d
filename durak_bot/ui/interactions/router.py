"""The one path that every interaction takes: the guards, its handler, and the one error handler."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from durak_bot.metrics import Metrics
from durak_bot.refused import Refused
from durak_bot.storage.database import StorageError
from durak_bot.throttle import Throttles
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions import ids
from durak_bot.ui.interactions.refusals import Refusals

log = logging.getLogger(__name__)

PressHandler = Callable[[Reply, ids.Press], Awaitable[None]]


class Router:
    def __init__(self, context: DeliveryContext, metrics: Metrics) -> None:
        self._context, self._clock, self._metrics = context, context.clock, metrics
        self._refusals = Refusals(context.clock)
        self.throttles = Throttles(context.clock)
        self.handlers: dict[str, PressHandler] = {}
        """By the verb in a custom id."""
        self.slip_handlers: dict[str, PressHandler] = {}
        self.observers: list[Callable[[Reply], None]] = []
        """They see every interaction before its handler does."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Not DynamicItem: that drops a tap unanswered when its button has just left the message.
        if interaction.type is discord.InteractionType.component and await self.admit(interaction):
            async with self.answering(interaction) as reply:
                press = ids.parse(interaction.custom_id or "")
                if press is None:
                    raise Refused("refused-unknown-button")
                tapped = reply.private_source or reply.public_source or 0
                if not self._context.slips.is_slip(tapped, interaction.custom_id or "", reply.received_at):
                    await self.handlers[press.verb](reply, press)
                elif handler := self.slip_handlers.get(press.verb):
                    await handler(reply, press)
                else:
                    # Without a word, since a new message would move the others under the thumb again.
                    await reply.acknowledge()

    async def admit(self, interaction: discord.Interaction, /) -> bool:
        """Someone who taps too fast is told so now and then. The other taps are only acknowledged."""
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
        reply, arrived = Reply(interaction, self._context), time.perf_counter()
        if task := asyncio.current_task():
            self._clock.track(task)  # so that a shutdown waits for the answer
        try:
            try:
                self._refusals.clear(reply)
                for observer in self.observers:
                    observer(reply)
                yield reply
            except Refused as refused:
                await self._refusals.say(reply, reply.words(refused.key, **refused.details))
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
            self._metrics.tapped(time.perf_counter() - arrived)

    async def on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Our commands catch their own errors, so this is one from a client's outdated list."""
        log.warning("A command could not be run: %s", type(error).__name__)
        async with self.answering(interaction) as reply:
            await reply.say(reply.words("refused-unknown-command"))
