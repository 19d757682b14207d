"""Interaction tokens: the only way to edit a private message, and the cheapest way to edit a public one.

A `Token` names a private message, and a `PublicToken` takes nothing but a `PublicLayout`.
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
LAST_EDIT_S: Final = 10.0
"""How long before its end a token is spent on saying that its message will stand still."""

_EPHEMERAL: Final = discord.MessageFlags.ephemeral.flag
_FOLLOW_UP_MARK: Final = " follow-up"


@dataclass(slots=True, repr=False, eq=False)
class Secret:
    """One interaction's token. It may reach several messages, and once refused it is dead for them all."""

    text: str
    expires_at: float
    """Monotonic."""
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

    def __repr__(self) -> str:
        return f"<Token for message {self.message_id}>"

    @property
    def expires_at(self) -> float:
        return self.secret.expires_at

    @property
    def stored(self) -> str:
        """A release that knows no follow-ups finds a marked secret dead, and so edits no original."""
        return self.secret.text + _FOLLOW_UP_MARK * self.follow_up

    @classmethod
    def restored(cls, stored: str | None, message_id: int, expires_at: float) -> Self | None:
        if not stored:
            return None
        secret = Secret(stored.removesuffix(_FOLLOW_UP_MARK), expires_at)
        return cls(secret, message_id, stored.endswith(_FOLLOW_UP_MARK))

    async def delete(self, client: discord.Client) -> None:
        with self.secret.in_use() as secret:
            await internals.by_token(client, "DELETE", secret, self._message)

    async def read(self, client: discord.Client) -> dict[str, Any]:
        with self.secret.in_use() as secret:
            return dict(await internals.by_token(client, "GET", secret, self._message))

    @property
    def _message(self) -> int | str:
        return self.message_id if self.follow_up else internals.ORIGINAL

    async def _edit(self, client: discord.Client, layout: Layout) -> None:
        await layout.draw()
        with self.secret.in_use() as secret:
            if layout.picture:
                await internals.upload_by_token(client, secret, self._message, await layout.to_edit())
            else:
                await internals.by_token(client, "PATCH", secret, self._message, layout.body())

    async def _post(self, client: discord.Client, body: dict[str, Any]) -> int:
        with self.secret.in_use() as secret:
            return int((await internals.by_token(client, "POST", secret, None, body))["id"])


class Token(_MessageToken):
    __slots__ = ()

    async def edit(self, client: discord.Client, layout: Layout) -> None:
        await self._edit(client, layout)

    async def send(self, client: discord.Client, layout: Layout) -> Token:
        """A new private message."""
        body = layout.body()
        message_id = await self._post(client, body | {"flags": body["flags"] | _EPHEMERAL})
        return Token(self.secret, message_id, follow_up=True)


class PublicToken(_MessageToken):
    __slots__ = ()

    async def edit(self, client: discord.Client, layout: PublicLayout) -> None:
        await self._edit(client, require_public(layout))

    async def send(self, client: discord.Client, layout: PublicLayout) -> PublicToken:
        """A new public message."""
        body = require_public(layout).body() | {"allowed_mentions": layout.mentions.to_dict()}
        return PublicToken(self.secret, await self._post(client, body), follow_up=True)


def require_public(layout: Layout) -> PublicLayout:
    if not isinstance(layout, PublicLayout):
        raise TypeError("only a PublicLayout can go into a public message")
    return layout


async def recover(client: discord.Client, doubted: _MessageToken) -> Token | PublicToken | None:
    """The interaction's original, for an answer that a crash cut short. None unless it arrived."""
    try:
        message = await doubted.read(client)
    except discord.HTTPException as error:
        if errors.is_transient(error):
            raise
        return None
    kind = Token if message.get("flags", 0) & _EPHEMERAL else PublicToken
    return kind(doubted.secret, int(message["id"]))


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
