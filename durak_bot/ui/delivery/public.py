"""A table's public message. It is edited with the token of the last press on it, or else by channel."""

from __future__ import annotations

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, Protocol

import discord

from durak_bot.clock import Timer
from durak_bot.storage import messages
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.channel import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.pictures import PictureChoice
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.synced import SyncedMessage
from durak_bot.ui.delivery.tokens import LAST_EDIT_S, PublicToken, recover
from durak_bot.ui.delivery.writer import STORING_S, RetryingWriter
from durak_bot.ui.layout import PublicLayout

log = logging.getLogger(__name__)

_GAP_S: Final = 1.2  # a channel takes about five edits in five seconds
# Discord throttles edits to messages over an hour old.
_REPOST_AT_AGE_S: Final = 55 * 60
_REPOST_GAP_S: Final = 10.0


class PublicView(Protocol):
    nameless: bool
    """Whether to leave the players' names out."""

    @property
    def final(self) -> bool:
        """Whether the table has closed, so that what is written now stays."""

    def render(self, *, expiring: bool) -> PublicLayout: ...

    def revision(self) -> str:
        """Names the table's present state, in a way that holds after a restart. Empty if it would not."""


class PublicMessage:
    def __init__(
        self,
        context: DeliveryContext,
        table_id: int,
        route: ChannelRoute,
        view: PublicView,
        on_progress: Callable[[], None],
    ) -> None:
        self.route, self._view, self._clock = route, view, context.clock
        self._context, self._table_id, self._on_progress = context, table_id, on_progress
        self.sync = SyncedMessage(context, context.by_channel, self, f"Table {table_id}'s message", _GAP_S)
        self._writer = RetryingWriter(context.clock, table_id)
        self.message_id: int | None = None
        self.pictures = PictureChoice(context.clock, context.pictures, f"Table {table_id}")
        self._token: PublicToken | None = None
        self._pending: PublicToken | None = None
        """That of a reply which is being posted as the table, or was when the last process died."""
        self._replying = asyncio.Lock()
        self._expiry: Timer | None = None
        self._expiring = False
        self._brought_back_at = -math.inf
        self._repost = False
        self._post_in_doubt = False
        """Discord may hold a post that we do not know of, with an older state."""
        self._replaced: list[int] = []
        """Earlier posts that are still to be deleted."""
        self._revision = ""
        """What the database says that the message shows."""
        self._trust_revision = False

    @property
    def token(self) -> PublicToken | None:
        """While it lives."""
        return self._token if self._token and self._clock.monotonic() < self._token.expires_at else None

    def link(self, guild_id: int | None) -> str:
        """To its channel, until it is posted."""
        channel = self._context.client.get_partial_messageable(self.route.channel_id, guild_id=guild_id)
        return f"{channel.jump_url}/{self.message_id}" if self.message_id else channel.jump_url

    def restore(self, row: MessageRow | None) -> None:
        self._post_in_doubt = True  # the last process may have died between a post and storing its id
        if row:
            self.message_id, self._replaced = row.message_id or None, list(map(int, row.replaced.split()))
            self._revision, self._trust_revision = row.revision, bool(row.revision)
            held, pending = map(self._context.cipher.unseal, (row.sealed_token, row.sealed_next))
            self._pending = PublicToken.restored(pending, 0, row.next_expires_at - self._clock.offset_s)
            self._use(PublicToken.restored(held, row.message_id, row.expires_at - self._clock.offset_s))

    def touch(self) -> None:
        self._writer.retry()
        self.sync.touch()

    def rewrite(self) -> None:
        self._trust_revision = False
        self.sync.rewrite()

    def cancel_expiry(self) -> None:
        if self._expiry:
            self._expiry.cancel()

    def drop_token(self) -> None:
        self._use(None)

    async def post(self, reply: Reply | None) -> None:
        """Post a new table, unless that is done: as the reply if there is one, and else by channel."""
        with self.sync.held():
            async with self._replying:
                await self.sync.finish_writing()
                if reply and self.message_id is None:
                    await self._post_as(reply)
        if self.message_id is None:
            await self.sync.flush()

    async def bring_back(self, reply: Reply) -> None:
        """Post the table afresh at the bottom of the channel, unless that was done a moment ago."""
        now = self._clock.monotonic()
        if now - self._brought_back_at < _REPOST_GAP_S:
            return
        self._brought_back_at = now
        with self.sync.held():
            async with self._replying:
                await self.sync.finish_writing()
                await self._post_as(reply)
        if not (reply.answered or self.route.blocked):
            self._repost = self.sync.stale = True
            await self.sync.flush()

    async def hold(self, reply: Reply) -> None:
        """If that is a press on this message, take its token. The press's own answer is then a follow-up."""
        if reply.public_source and reply.public_source == self.message_id:
            with self.sync.held():
                self._renew(await reply.acknowledge())

    async def answer(self, reply: Reply) -> None:
        """Answer a press on the table with the table, which saves an edit."""
        with self.sync.held():
            token = await self._reply_with(reply.update_public)
            if not self._renew(token):
                self.rewrite()

    def report(self, *, behind: bool) -> None:
        if not behind:
            self._on_progress()

    async def update(self) -> bool:
        if self._pending and not self._replying.locked():
            await self._recover(self._pending)
        if self._token and self._token.secret.refusal:
            self._forget_token()
        if self.route.blocked and not self.token:
            return False
        self._trust_revision = self._trust_revision and self._view.revision() == self._revision
        wrote = self._repost or not (self._trust_revision or self.sync.shows(layout := self._layout()))
        if wrote and (self._repost or not await self._edit_by_token(layout)):
            if self.route.blocked:
                return False
            if not (self._editable and await self._write(self._edit)):
                self._repost = True
                await self._write(self._post, urgent=True)
        # If the table has moved on meanwhile, another round is coming.
        if not self.sync.stale and (revision := self._view.revision()) and revision != self._revision:
            self._revision = revision
            self._store()
        while self._replaced and not self.route.blocked:
            await self.route.delete(self._replaced[0])
            del self._replaced[0]
            self._store()
        return wrote

    def _layout(self, *, expiring: bool = True) -> PublicLayout:
        layout = self._view.render(expiring=expiring and self._expiring)
        self.pictures.apply(layout)
        if self.message_id:
            layout.silence()  # or bringing a challenge back would ping again
        return layout

    @property
    def _editable(self) -> bool:
        if self._repost or self.message_id is None:
            return False
        posted_at = discord.utils.snowflake_time(self.message_id).timestamp()
        return self.route.blocked or self._clock.now() - posted_at < _REPOST_AT_AGE_S

    async def _reply_with(
        self, send: Callable[[PublicLayout], Awaitable[PublicToken | None]]
    ) -> PublicToken | None:
        self.sync.stale, layout = False, self._layout(expiring=False)
        try:
            with self.sync.writing(layout):
                return await send(layout)
        except discord.HTTPException as error:
            if not self._drop_names(error):
                raise
        return await self._reply_with(send)

    async def _post_as(self, reply: Reply) -> None:
        # Stored first, or a crash in mid-post would leave a table in the channel that stands still.
        self._pending = PublicToken(reply.secret, 0)
        await asyncio.wait([self._store()], timeout=STORING_S)
        try:
            token = await self._reply_with(reply.announce)
        except discord.HTTPException as error:
            # After any other failure, the next update finds out whether the reply has landed.
            if not errors.is_transient(error):
                self._pending = None
                self._store()
            raise
        self._pending = None
        if token:
            self._adopt(token)
            self.sync.answered()
        else:
            self.rewrite()
            self._store()

    async def _recover(self, pending: PublicToken) -> None:
        usable = self._clock.monotonic() < pending.expires_at
        found = await recover(self._context.client, pending) if usable else None
        self._pending = None
        if isinstance(found, PublicToken):
            self._adopt(found)
            self.rewrite()
        else:
            self._store()

    def _adopt(self, token: PublicToken) -> None:
        """That message is the table from here on."""
        if self.message_id not in (None, token.message_id):
            if not self.route.blocked:
                self._replaced.append(self.message_id or 0)
            elif self.token:
                self._clock.spawn(self._delete(self.token))
        self.message_id, self._repost = token.message_id, False
        self._renew(token)

    async def _delete(self, old: PublicToken) -> None:
        with suppress(*errors.UNDELIVERED):
            await old.delete(self._context.client)

    def _renew(self, token: PublicToken | None) -> bool:
        if token is None or token.message_id != self.message_id:
            return False
        self.sync.stale |= self.token is None or self._expiring or bool(self._replaced)
        self._use(token)
        self._store()
        return True

    def _use(self, token: PublicToken | None) -> None:
        self.cancel_expiry()
        self._token, self._expiring = token, False
        self.sync.move_to(self._context.by_token if token else self._context.by_channel)
        if token:
            left_s = token.expires_at - LAST_EDIT_S - self._clock.monotonic()
            self._expiry = self._clock.call_later(max(left_s, 0), self._expire)

    def _forget_token(self) -> None:
        self._use(None)
        self._store()

    def _expire(self) -> None:
        """With no channel to fall back on, the token's last moments go on asking for a press."""
        if self.route.blocked:
            self._expiring = True
            self.rewrite()
            self._expiry = self._clock.call_later(LAST_EDIT_S, self._forget_token)
        else:
            self._forget_token()

    async def _edit_by_token(self, layout: PublicLayout) -> bool:
        """False if it has to go by channel."""
        token = self.token
        if token is None or not self._editable:
            return False
        self.pictures.spend(layout, final=self._view.final)
        try:
            with self.sync.writing(layout), self._context.slips.replacing(token.message_id, layout):
                await token.edit(self._context.client, layout)
        except errors.UNDELIVERED as error:
            if self._drop_names(error) or self.pictures.failed(layout, error):
                self.sync.stale = True
                return True
            if errors.is_transient(error):
                raise
            log.info("Table %d has lost its token: %s", self._table_id, errors.describe(error))
            if errors.code(error) == errors.UNKNOWN_CHANNEL:
                self.route.blocked = True
                self.route.on_gone()
            self._repost |= errors.code(error) == errors.UNKNOWN_MESSAGE
            if self._token is token:
                self._forget_token()
            self.sync.stale |= self._token is not None
            return False
        return True

    def _drop_names(self, error: BaseException) -> bool:
        helps = errors.code(error) == errors.BLOCKED_BY_AUTOMOD and not self._view.nameless
        self._view.nameless |= helps
        return helps

    async def _write(self, send: Callable[[PublicLayout], Awaitable[bool]], *, urgent: bool = False) -> bool:
        """`send`, and so this, returns False if the channel does not show the layout after all."""
        async with self._context.rate_limit.slot(urgent=urgent) as sending:
            # Rendered after the wait, so that only the newest state is drawn and sent.
            self.sync.stale, layout = False, self._layout()
            self.pictures.spend(layout, final=self._view.final)
            try:
                with self.sync.writing(layout):
                    await layout.draw()
                    sending()
                    shown = await send(layout)
            except errors.UNDELIVERED as error:
                if not self.pictures.failed(layout, error):
                    raise
                self.route.blocked, self.sync.stale = False, True
                return True
        if not shown:
            self.rewrite()
        return shown

    async def _edit(self, layout: PublicLayout) -> bool:
        try:
            with self._context.slips.replacing(self.message_id or 0, layout):
                await self.route.edit(self.message_id or 0, layout)
        except discord.HTTPException as error:
            if error.code not in (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED, errors.TOO_MANY_OLD_EDITS):
                raise
            return False
        return True

    async def _post(self, layout: PublicLayout) -> bool:
        old, repeated, self._post_in_doubt = self.message_id, self._post_in_doubt, True
        self.message_id = await self.route.post(layout, f"{self._table_id} 0 {old}")
        self._context.slips.posted(self.message_id, layout, under_a_thumb=False)
        self._repost = self._post_in_doubt = False
        self._replaced += [old] if old else []
        self._forget_token()
        return not repeated

    def _store(self) -> asyncio.Task[None]:
        seal, offset_s = self._context.cipher.seal, self._clock.offset_s
        row = MessageRow(self._table_id, "table", 0, self.message_id or 0, revision=self._revision)
        row = row._replace(replaced=" ".join(map(str, self._replaced)))
        if token := self.token:
            row = row._replace(sealed_token=seal(token.stored), expires_at=token.expires_at + offset_s)
        if pending := self._pending:
            row = row._replace(
                sealed_next=seal(pending.stored), next_expires_at=pending.expires_at + offset_s
            )
        return self._writer.write(partial(messages.save, self._context.db, row))
