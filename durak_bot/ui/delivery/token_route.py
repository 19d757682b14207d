"""Reaching a message with the token of the latest press on it, for as long as that token lasts."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Final, Generic, TypeVar

import discord

from durak_bot.clock import Timer
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.channel_route import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.token_store import MessageKey, TokenStore
from durak_bot.ui.delivery.tokens import PublicToken, Secret, Token, find_original
from durak_bot.ui.layout import Layout

_Token = TypeVar("_Token", Token, PublicToken)

# A token's last moments are spent on saying that its message will stand still.
_LAST_EDIT_S: Final = 10.0
# An older token edits the same message, so a private message's newer ones are stored only now and then.
# Presses on a public message are few, and a ping that follows up on one needs just that token.
_STORE_EVERY_S: Final = 120.0
# An answer waits no longer than this for a database that is in trouble.
_STORING_S: Final = 0.25


class TokenRoute(Generic[_Token]):
    def __init__(
        self,
        context: DeliveryContext,
        store: TokenStore,
        key: MessageKey,
        on_change: Callable[[], None],
        fallback: ChannelRoute | None = None,
    ) -> None:
        """`on_change` is called when the token comes, goes or begins `expiring`."""
        self._context, self._clock, self._store, self._key = context, context.clock, store, key
        self._on_change, self._fallback = on_change, fallback
        self._token: _Token | None = None
        self._stored: _Token | None = None
        self._expiry: Timer | None = None
        self._answering: Secret | None = None
        self.in_doubt: Secret | None = None
        """The token of an answer that may not have landed, because Discord failed or the process died."""
        self.expiring = False
        """The token is about to expire, and there is no fallback."""

    @property
    def token(self) -> _Token | None:
        """The token, unless it has expired or Discord has refused it."""
        return self._token if self._token and self._lives(self._token.secret) else None

    def restore(self, row: MessageRow, kind: type[_Token]) -> None:
        self.in_doubt = self._store.unseal(row.sealed_next, row.next_expires_at)
        secret = self._store.unseal(row.sealed_token, row.expires_at)
        self._stored = kind(secret, row.message_id, bool(row.follow_up)) if secret else None
        self.use(self._stored)

    def use(self, token: _Token | None) -> None:
        """Reach the message with that token from now on."""
        if self._expiry:
            self._expiry.cancel()
        self._token, self.expiring = token, False
        token, stored = self.token, self._stored
        if token:
            left_s = token.expires_at - _LAST_EDIT_S - self._clock.monotonic()
            self._expiry = self._clock.call_later(max(left_s, 0), self._expire)
            if token.secret is self._answering:
                self._answering = stored = None
        same_message = token and stored and not self._fallback and token.message_id == stored.message_id
        if not (token and stored and same_message and token.expires_at - stored.expires_at <= _STORE_EVERY_S):
            self._stored = token
            self._update_row()
        self._on_change()

    def drop_dead_token(self) -> None:
        if self._token and not self.token:
            self.use(None)

    def close(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        # The callback leads back to the message, and breaking that cycle frees both at once.
        self._on_change = lambda: None

    @asynccontextmanager
    async def answering(self, secret: Secret) -> AsyncIterator[None]:
        """Wrap an answer that makes a new message. Its token is stored first, so a restart can find it."""
        self._answering = secret
        if self._update_row():
            await self._store.saved(_STORING_S)
        try:
            yield
        except (*errors.UNDELIVERED, asyncio.CancelledError) as error:
            if errors.is_transient(error):
                self.in_doubt = secret
            raise
        finally:
            if self._answering is secret:
                self._answering = None
                self._update_row()
            self._store.save()

    @asynccontextmanager
    async def resolving(self, secret: Secret) -> AsyncIterator[Token | PublicToken | None]:
        """Yield the original message of the answer that is `in_doubt`, if it landed, and end the doubt."""
        # Two messages can doubt one answer, and only the first of them should find its token dead.
        async with self._context.lookups[secret]:
            found = await find_original(self._context.client, secret) if self._lives(secret) else None
        yield found
        if self.in_doubt is secret:
            self.in_doubt = None
            self._update_row()

    async def edit(self, layout: Layout, simplify: Callable[[BaseException], bool]) -> None:
        """Edit the message. A refusal costs the token, unless `simplify` makes the next try plainer."""
        token = self._token
        assert token
        try:
            with self._context.slips.replacing(token.message_id, layout):
                await token.edit(self._context.client, layout)
        except errors.UNDELIVERED as error:
            if not (simplify(error) or errors.is_transient(error)) and self._token is token:
                self.use(None)
            if self._fallback:
                self._fallback.note_if_deleted(error)
            raise

    def _lives(self, secret: Secret) -> bool:
        return self._clock.monotonic() < secret.expires_at

    def _expire(self) -> None:
        if self._fallback and not self._fallback.blocked:
            self.use(None)
        else:
            self.expiring = True
            self._expiry = self._clock.call_later(_LAST_EDIT_S, lambda: self.use(None))
            self._on_change()

    def _update_row(self) -> bool:
        token = self._stored
        fields: dict[str, Any] = {}
        fields["sealed_token"], fields["expires_at"] = self._sealed(token.secret if token else None)
        fields["sealed_next"], fields["next_expires_at"] = self._sealed(self._answering or self.in_doubt)
        if token:
            fields |= {"message_id": token.message_id, "follow_up": int(token.follow_up)}
        return self._store.update(self._key, **fields)

    def _sealed(self, secret: Secret | None) -> tuple[str, float]:
        if secret is None or not self._lives(secret):
            return "", 0.0
        return self._context.cipher.seal(secret), secret.expires_at + self._clock.offset_s


class FollowUpRoute:
    """Posts a ping with the public message's token, where the bot cannot reach the channel."""

    def __init__(self, context: DeliveryContext, public: TokenRoute[PublicToken]) -> None:
        self._context, self._public = context, public
        self._posted: PublicToken | None = None
        self._spent: PublicToken | None = None
        """The token that can post no more. Under a user install, a token gives five follow-ups."""

    @property
    def blocked(self) -> bool:
        token = self._public.token
        return self._posted is None and (token is None or token is self._spent)

    async def post(self, layout: Layout, occasion: str) -> int:
        """Return the message's id, or 0 if there is no token to post it with."""
        if (token := self._public.token) is None:
            return 0
        try:
            self._posted = await token.send(self._context.client, layout)
        except TimeoutError:
            # The ping may have landed, and a follow-up has no nonce that would keep a second one out.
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
        """Delete the ping, after a restart with the public message's token. A ping that outlives it stays."""
        token = self._posted or self._public.token
        try:
            if token and token.expires_at > self._context.clock.monotonic():
                await PublicToken(token.secret, message_id, follow_up=True).delete(self._context.client)
        except discord.HTTPException as error:
            if errors.is_transient(error):
                raise
        self._posted = None
