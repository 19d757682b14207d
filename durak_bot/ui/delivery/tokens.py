"""Interaction tokens: the only way to edit a private message."""

from __future__ import annotations

import base64
import hmac
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

import discord
from cryptography.fernet import Fernet, InvalidToken

from durak_bot.ui.delivery import errors, internals
from durak_bot.ui.layout import Layout

# Discord gives 15 minutes, and counts each use of a dead token toward a ban.
LIFETIME_S: Final = 14 * 60


@dataclass(slots=True, repr=False)
class Token:
    secret: str
    message_id: int
    expires_at: float
    """Monotonic."""

    def __repr__(self) -> str:
        return f"<Token for message {self.message_id}>"

    async def edit(self, client: discord.Client, layout: Layout) -> None:
        with self._noting_expiry():
            await internals.original_message(client, "PATCH", self.secret, layout.body())

    async def delete(self, client: discord.Client) -> None:
        with self._noting_expiry():
            await internals.original_message(client, "DELETE", self.secret)

    @contextmanager
    def _noting_expiry(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if error.code in errors.DEAD_TOKEN:
                self.expires_at = -math.inf
            raise


async def recover(client: discord.Client, secret: str, expires_at: float) -> Token | None:
    """For an answer that a crash cut short. None unless it arrived, and is private."""
    try:
        message = await internals.original_message(client, "GET", secret)
    except discord.HTTPException as error:
        if errors.is_transient(error):
            raise
        return None
    private = message.get("flags", 0) & discord.MessageFlags.ephemeral.flag
    return Token(secret, int(message["id"]), expires_at) if private else None


class TokenCipher:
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
