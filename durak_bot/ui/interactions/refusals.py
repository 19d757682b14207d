"""A refusal stays only until its reader's next tap in that channel, so that none pile up above a hand."""

from __future__ import annotations

from contextlib import suppress
from typing import Final

import discord
from cachetools import FIFOCache

from durak_bot.clock import Clock
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.tokens import Token
from durak_bot.ui.layout import Layout, text

_MOST_KEPT: Final = 2000


class Refusals:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last: FIFOCache[tuple[int, int], Token] = FIFOCache(_MOST_KEPT)

    async def say(self, reply: Reply, line: str) -> None:
        # If a tap on a private message were deferred meanwhile, `show` would overwrite that message.
        if reply.answered or reply.private_source:
            await reply.say(line)
            return
        token = await reply.show(Layout(text(line)), in_place=False)
        self.clear(reply)  # a doubled tap is refused twice at once
        self._last[reply.channel_id, reply.user_id] = token

    def clear(self, reply: Reply) -> None:
        token = self._last.pop((reply.channel_id, reply.user_id), None)
        if token and token.expires_at > self._clock.monotonic():
            self._clock.spawn(_delete(reply.interaction.client, token))


async def _delete(client: discord.Client, token: Token) -> None:
    with suppress(*errors.UNDELIVERED):
        await token.delete(client)
