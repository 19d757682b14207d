"""One person's private message at a table or a tournament, reached by the token of their latest tap."""

from __future__ import annotations

import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import Final, Protocol

import discord

from durak_bot.clock import Timer
from durak_bot.i18n import Words
from durak_bot.storage.messages import Kind, MessageRow
from durak_bot.tables.outages import Outages
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.synced import SyncedMessage
from durak_bot.ui.delivery.token_store import TokenStore
from durak_bot.ui.delivery.tokens import LAST_EDIT_S, PublicToken, Token, recover
from durak_bot.ui.emoji_set import NO_EMOJI, EmojiSet
from durak_bot.ui.layout import Layout, text

log = logging.getLogger(__name__)

_LATE_S: Final = 3.0
_NO_EMOJI_S: Final = 60.0


class PrivateView(Protocol):
    words: Words
    nameless: bool
    """Whether to leave the players' names out."""

    @property
    def outages(self) -> Outages | None:
        """Those of the table whose clock has to wait while this message is behind."""

    def render(self, emoji: EmojiSet, *, expiring: bool) -> Layout: ...


class PrivateMessage:
    def __init__(
        self,
        context: DeliveryContext,
        owner_id: int,
        player: int,
        view: PrivateView,
        on_progress: Callable[[], None],
        kind: Kind = "hand",
    ) -> None:
        """Its owner is a table or a tournament."""
        self._context, self._clock, self._on_progress = context, context.clock, on_progress
        self._table_id, self._player, self._view = owner_id, player, view
        self.sync = SyncedMessage(context, context.hands, self, f"Table {owner_id}'s {kind}")
        self._store = TokenStore(context, owner_id, player, kind)
        self._token: Token | None = None
        self._in_doubt: Token | None = None
        """The last process died while answering with it."""
        self._retired: deque[int] = deque(maxlen=8)
        self._expiry: Timer | None = None
        self._expiring = False
        self._no_emoji_until = -math.inf

    @property
    def in_use(self) -> bool:
        return self._token is not None or not self.sync.settled

    def restore(self, row: MessageRow) -> None:
        token, self._in_doubt = self._store.restore(row)
        self._view.words = Words(row.language)
        self._use(token)

    def touch(self) -> None:
        self._store.retry()
        self.sync.touch()

    def cancel_expiry(self) -> None:
        if self._expiry:
            self._expiry.cancel()

    async def answer(
        self, reply: Reply, *, in_place: bool = True, first: Callable[[Reply], Awaitable[None]] | None = None
    ) -> None:
        """Answer with the view as it is now. That message is the player's from here on.

        `first` may use up the interaction's first answer. A crash after it still leaves the player a hand.
        """
        same_message = in_place and self._store.holds(reply.private_source)
        with self.sync.held():
            async with nullcontext() if same_message else self._store.storing_first(reply):
                if first:
                    await first(reply)
                self._view.words, self._expiring = reply.words, False
                try:
                    token = await self._show(reply, in_place)
                except errors.UNDELIVERED as error:
                    if not self._simplify(error):
                        raise
                    token = await self._show(reply, in_place)
                self._adopt(token)
        if reply.only_follows_up:
            await self.sync.flush()

    def report(self, *, behind: bool) -> None:
        if outages := self._view.outages:
            if behind:
                outages.begin(self._player, after_s=_LATE_S)
            else:
                outages.end(self._player)
        if not behind:
            self._on_progress()

    async def update(self) -> bool:
        if self._in_doubt:
            await self._resolve(self._in_doubt)
        token = self._token
        if token is None:
            return False
        if self._clock.monotonic() >= token.expires_at:
            self._use(None)
            return False
        layout = self._render()
        wrote = not self.sync.shows(layout)
        try:
            if wrote:
                with self.sync.writing(layout), self._context.slips.replacing(token.message_id, layout):
                    await token.edit(self._context.client, layout)
        except errors.UNDELIVERED as error:
            if self._simplify(error):
                self.sync.stale = True
            elif self._token is token and not errors.is_transient(error):
                self._use(None)
            raise
        if self._expiring and self._token is token:
            self._use(None)
        return wrote

    def _render(self) -> Layout:
        self.sync.stale = False
        usable = self._context.emoji.uploaded if self._clock.monotonic() >= self._no_emoji_until else NO_EMOJI
        return self._view.render(usable, expiring=self._expiring)

    async def _show(self, reply: Reply, in_place: bool) -> Token:
        layout = self._placeholder() if reply.only_follows_up else self._render()
        with self.sync.writing(layout):
            return await reply.show(layout, in_place=in_place)

    def _placeholder(self) -> Layout:
        """What a follow-up is posted as. The next write fills it in.

        If the answer to a follow-up is lost, so is its id, and it stands still for good. Then it is no hand.
        """
        self.sync.stale = True
        return Layout(text(self._view.words("one-moment")))

    async def _resolve(self, doubted: Token) -> None:
        usable = self._clock.monotonic() < doubted.expires_at
        found = await recover(self._context.client, doubted) if usable else None
        if isinstance(found, PublicToken):
            found = await self._follow_up_again(doubted)
        held, self._in_doubt = self._token, None
        if found and (held is None or held.expires_at < found.expires_at):
            self._adopt(found)
        elif found and held and held.message_id != found.message_id:
            self._retire(found)  # the player has asked for yet another since
        self._store.forget_pending(doubted)

    async def _follow_up_again(self, doubted: Token) -> Token | None:
        """The hand was a follow-up, if it went out at all, and nothing tells us a follow-up's id."""
        if self._token and self._token.expires_at >= doubted.expires_at:
            return None
        layout = self._placeholder()
        try:
            with self.sync.writing(layout):
                return await doubted.send(self._context.client, layout)
        except discord.HTTPException as error:
            if errors.is_transient(error):
                raise
            return None

    def _adopt(self, token: Token) -> None:
        if token.message_id in self._retired:
            self.sync.rewrite()  # the tap was on a message that a newer one is just replacing
            return
        self.sync.answered()
        old = self._token
        self._use(token)
        if old and old.message_id != token.message_id:
            self._retire(old)

    def _use(self, token: Token | None) -> None:
        self.cancel_expiry()
        self._token, self._expiring = token, False
        self._store.keep(token, self._view.words.language)
        if token:
            left_s = token.expires_at - LAST_EDIT_S - self._clock.monotonic()
            self._expiry = self._clock.call_later(max(left_s, 0), self._expire)

    def _expire(self) -> None:
        """Spend the token's last moments on saying that the message will stand still."""
        self._expiring = True
        self.touch()
        # The token goes even if Discord does not take that edit.
        self._expiry = self._clock.call_later(LAST_EDIT_S, lambda: self._use(None))

    def _simplify(self, error: BaseException) -> bool:
        """Leave out names, or for a while emoji, if Discord may have objected to them."""
        if errors.code(error) == errors.BLOCKED_BY_AUTOMOD and not self._view.nameless:
            self._view.nameless = True
            return True
        now = self._clock.monotonic()
        if now < self._no_emoji_until or not self._context.emoji.suspect(error):
            return False
        log.warning("Table %d tries a hand without emoji: %s", self._table_id, errors.describe(error))
        self._no_emoji_until = now + _NO_EMOJI_S
        return True

    def _retire(self, old: Token) -> None:
        self._retired.append(old.message_id)
        self._clock.spawn(self._delete(old))

    async def _delete(self, old: Token) -> None:
        await self.sync.finish_writing()  # an edit under way may be about to find the token dead
        try:
            if old.expires_at > self._clock.monotonic():
                await old.delete(self._context.client)
                return
        except errors.UNDELIVERED as error:
            log.info("Table %d could not retire an old hand: %s", self._table_id, errors.describe(error))
        # It is still there, so a tap on it can make it the player's message again.
        if old.message_id in self._retired:
            self._retired.remove(old.message_id)
