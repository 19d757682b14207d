"""Interaction tokens: the only way to edit a private message."""

from __future__ import annotations

import base64
import hmac
from typing import Final, NamedTuple, cast

import discord
from cryptography.fernet import Fernet, InvalidToken

from durak_bot.ui.layout import Layout

# Discord gives 15 minutes, and counts each use of a dead token toward a ban.
LIFETIME_S: Final = 14 * 60


class _Original:
    """Stands for a message id in a webhook route. The plain string would be URL-quoted."""

    def __str__(self) -> str:
        return "@original"


class Token(NamedTuple):
    secret: str
    message_id: int
    expires_at: float

    def __repr__(self) -> str:
        return f"<Token for message {self.message_id}>"

    async def edit(self, client: discord.Client, layout: Layout) -> None:
        await self._webhook(client).edit_message(cast(int, _Original()), **await layout.to_edit())

    async def delete(self, client: discord.Client) -> None:
        await self._webhook(client).delete_message(cast(int, _Original()))

    def _webhook(self, client: discord.Client) -> discord.Webhook:
        return discord.Webhook.partial(client.application_id or 0, self.secret, client=client)


class Vault:
    """Encrypts tokens for the database, with a key derived from the bot's own token."""

    def __init__(self, bot_token: str) -> None:
        key = hmac.digest(bot_token.encode(), b"durak-bot interaction tokens", "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(key))

    def seal(self, secret: str) -> str:
        return self._fernet.encrypt(secret.encode()).decode()

    def unseal(self, sealed: str) -> str | None:
        """None if the bot's token has changed since."""
        try:
            return self._fernet.decrypt(sealed).decode()
        except (InvalidToken, ValueError):
            return None
