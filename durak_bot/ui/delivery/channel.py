"""Reaching a public message through its channel, which counts toward Discord's global limit."""

from __future__ import annotations

import asyncio
import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

import discord

from durak_bot.tables.table import Venue
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.layout import PublicLayout

_ASKING_S: Final = 1.0


class ChannelRoute:
    def __init__(self, context: DeliveryContext, venue: Venue, on_gone: Callable[[], object]) -> None:
        """`on_gone` is called when the channel turns out to have been deleted."""
        self._context, self.on_gone = context, on_gone
        self._channel = context.client.get_partial_messageable(venue.channel_id or 0, guild_id=venue.guild_id)
        self.channel_id = self._channel.id
        self.blocked = venue.token_only
        """Discord has refused us here, or would. Asking again and again gets a host banned."""

    async def post(self, layout: PublicLayout, occasion: str) -> int:
        """Posts for one `occasion` share a nonce, so repeating one whose answer was lost adds none."""
        fields = await layout.to_send()
        fields["nonce"] = hashlib.sha256(occasion.encode()).hexdigest()[:25]
        with self._noting_refusals():
            return int((await self._channel.send(**fields)).id)

    async def edit(self, message_id: int, layout: PublicLayout) -> None:
        with self._noting_refusals():
            await self._channel.get_partial_message(message_id).edit(**await layout.to_edit())

    async def delete(self, message_id: int) -> None:
        try:
            async with self._context.rate_limit.request():
                with self._noting_refusals():
                    await self._channel.get_partial_message(message_id).delete()
        except discord.NotFound as error:
            if error.code != errors.UNKNOWN_MESSAGE:
                raise

    async def check_exists(self) -> None:
        """Discord lists neither a deleted channel nor an archived thread, so it has to be asked."""
        if self._context.client.get_channel(self._channel.id) is None and not self.blocked:
            await self._fetch()

    async def last_message_id(self) -> int:
        """0 if Discord does not say soon. The bot is told of no messages, so it has to ask."""
        found = 0

        async def ask() -> None:
            nonlocal found
            found = getattr(await self._fetch(urgent=True), "last_message_id", None) or 0

        if not self.blocked:
            # Not cancelled when it is late: that could leave discord.py's rate limit locked.
            await asyncio.wait([self._context.clock.spawn(ask())], timeout=_ASKING_S)
        return found

    async def _fetch(self, *, urgent: bool = False) -> object:
        """The channel as Discord has it now, or None if it does not say."""
        with suppress(*errors.UNDELIVERED), self._noting_refusals():
            async with self._context.rate_limit.request(urgent=urgent):
                return await self._context.client.fetch_channel(self._channel.id)
        return None

    @contextmanager
    def _noting_refusals(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            self.blocked |= error.status == 403 or error.code == errors.UNKNOWN_CHANNEL
            if error.code == errors.UNKNOWN_CHANNEL:
                self.on_gone()
            raise
