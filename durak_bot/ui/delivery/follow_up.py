"""Posting a ping where the bot cannot reach the channel: as a follow-up, with the table's token."""

from __future__ import annotations

from dataclasses import replace

import discord

from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.public import PublicMessage
from durak_bot.ui.delivery.tokens import PublicToken
from durak_bot.ui.layout import PublicLayout


class FollowUpRoute:
    def __init__(self, context: DeliveryContext, table: PublicMessage) -> None:
        self._context, self._table = context, table
        self._posted: PublicToken | None = None
        self._spent: PublicToken | None = None
        """Under a user install, a token gives five follow-ups."""

    @property
    def blocked(self) -> bool:
        token = self._table.token
        return self._posted is None and (token is None or token is self._spent)

    async def post(self, layout: PublicLayout, occasion: str) -> int:
        """0 if there is no token to post it with."""
        if (token := self._table.token) is None:
            return 0
        try:
            self._posted = await token.send(self._context.client, layout)
        except TimeoutError:
            # It may have landed, and a follow-up has no nonce that would keep a second one out.
            self._spent = token
            return 0
        except discord.HTTPException as error:
            if not errors.is_transient(error):
                self._spent = token
            if error.code != errors.TOO_MANY_FOLLOW_UPS:
                raise
            return 0
        return self._posted.message_id

    async def delete(self, message_id: int) -> None:
        """After a restart the table's token is the best guess. A ping that outlives its token stays."""
        token = self._posted or self._table.token
        try:
            if token and token.expires_at > self._context.clock.monotonic():
                await replace(token, message_id=message_id, follow_up=True).delete(self._context.client)
        except discord.HTTPException as error:
            if errors.is_transient(error):
                raise
        self._posted = None
