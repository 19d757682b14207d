"""Interaction tokens: the only way to edit a private message, and the cheapest way to edit a public one.

A `Token` names a private message, and a `PublicToken` refuses anything but a `PublicLayout`.
"""

from __future__ import annotations

import base64
import hmac
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final, Self

import discord
from cryptography.fernet import Fernet, InvalidToken

from durak_bot.ui.delivery import errors, internals
from durak_bot.ui.layout import Layout, PublicLayout

# Discord gives 15 minutes, and counts each use of a dead token toward a ban.
LIFETIME_S: Final = 14 * 60
_EPHEMERAL: Final = discord.MessageFlags.ephemeral.flag


@dataclass(slots=True, repr=False, eq=False)
class Secret:
    """One interaction's token. It may reach several messages, and once refused it is dead for them all."""

    text: str
    expires_at: float
    """A time on the monotonic clock."""
    sealed: str = ""
    """The text as it is stored, once it has been encrypted."""
    refusal: discord.HTTPException | None = None

    @contextmanager
    def in_use(self) -> Iterator[str]:
        if self.refusal:
            raise self.refusal
        try:
            yield self.text
        except discord.HTTPException as error:
            if error.code in errors.DEAD_TOKEN:
                self.refusal, self.expires_at = error, -math.inf
            raise


@dataclass(slots=True, repr=False)
class _MessageToken:
    secret: Secret
    message_id: int
    follow_up: bool = False
    """The interaction's original is another message, perhaps a public one, so this one goes by its id."""

    @property
    def expires_at(self) -> float:
        return self.secret.expires_at

    async def read(self, client: discord.Client) -> dict[str, Any]:
        return dict(await self._request(client, "GET", self._message))

    async def delete(self, client: discord.Client) -> None:
        await self._request(client, "DELETE", self._message)

    async def discard(self, client: discord.Client, now: float) -> bool:
        """Delete the message if the token still allows it. Return False if the message is still there."""
        try:
            if now < self.expires_at:
                await self.delete(client)
        except errors.UNDELIVERED as error:
            return errors.code(error) == errors.UNKNOWN_MESSAGE
        return now < self.expires_at

    async def edit(self, client: discord.Client, layout: Layout) -> None:
        await layout.draw()
        if layout.picture:
            with self.secret.in_use() as secret:
                await internals.upload_by_token(client, secret, self._message, await layout.to_edit())
        else:
            await self._request(client, "PATCH", self._message, layout.body())

    @property
    def _message(self) -> int | str:
        return self.message_id if self.follow_up else internals.ORIGINAL

    async def _post(self, client: discord.Client, body: dict[str, Any]) -> Self:
        return type(self)(self.secret, int((await self._request(client, "POST", None, body))["id"]), True)

    async def _request(
        self, client: discord.Client, method: str, message: int | str | None, body: Any = None
    ) -> Any:
        with self.secret.in_use() as secret:
            return await internals.by_token(client, method, secret, message, payload=body)


class Token(_MessageToken):
    __slots__ = ()

    async def send(self, client: discord.Client, layout: Layout) -> Token:
        """Post a new private message."""
        body = layout.body()
        return await self._post(client, body | {"flags": body["flags"] | _EPHEMERAL})


class PublicToken(_MessageToken):
    __slots__ = ()

    async def edit(self, client: discord.Client, layout: Layout) -> None:
        await super().edit(client, require_public(layout))

    async def send(self, client: discord.Client, layout: Layout) -> PublicToken:
        """Post a new public message."""
        mentions = require_public(layout).mentions.to_dict()
        return await self._post(client, layout.body() | {"allowed_mentions": mentions})


def require_public(layout: Layout) -> PublicLayout:
    if not isinstance(layout, PublicLayout):
        raise TypeError("only a PublicLayout can go into a public message")
    return layout


async def find_original(client: discord.Client, secret: Secret) -> Token | PublicToken | None:
    """Return a token for the message with which an interaction was answered, or None if it never was."""
    try:
        message = await Token(secret, 0).read(client)
    except discord.HTTPException as error:
        if errors.is_transient(error):
            raise
        return None
    kind = Token if message.get("flags", 0) & _EPHEMERAL else PublicToken
    return kind(secret, int(message["id"]))


class TokenCipher:
    """Encrypts tokens for the database, with a key derived from the bot's own token."""

    def __init__(self, bot_token: str) -> None:
        key = hmac.digest(bot_token.encode(), b"durak-bot interaction tokens", "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(key))

    def seal(self, secret: Secret) -> str:
        secret.sealed = secret.sealed or self._fernet.encrypt(secret.text.encode()).decode()
        return secret.sealed

    def unseal(self, sealed: str, expires_at: float) -> Secret | None:
        """Return None if nothing was stored, or if the bot's token has changed since."""
        try:
            return Secret(self._fernet.decrypt(sealed).decode(), expires_at, sealed)
        except (InvalidToken, ValueError):
            return None
