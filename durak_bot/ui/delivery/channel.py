"""The messages that a table posts in its channel: the table itself, and pings."""

from __future__ import annotations

import hashlib
import logging
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar, Final

import discord

from durak_bot.i18n import Words
from durak_bot.storage import messages
from durak_bot.storage.database import StorageError
from durak_bot.storage.messages import Kind, MessageRow
from durak_bot.tables.live import LiveTable
from durak_bot.tables.table import Status, close
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.synced import DeliveryContext, Live
from durak_bot.ui.layout import Layout
from durak_bot.ui.views.table import ping_layout, table_layout

log = logging.getLogger(__name__)

# Discord throttles edits to messages over an hour old.
_REPOST_AT_AGE_S: Final = 55 * 60
_REPOST_GAP_S: Final = 10.0
_TEXT_ONLY_S: Final = 60.0
_TRIES_WHILE_ARCHIVED: Final = 5


class _Posted(Live):
    kind: ClassVar[Kind]

    def __init__(
        self, wire: DeliveryContext, room: LiveTable, on_idle: Callable[[], None], player: int = 0
    ) -> None:
        super().__init__(wire, wire.by_channel, room, on_idle)
        self.player = player
        self.message_id: int | None = None
        self.blocked = False
        self.channel = wire.client.get_partial_messageable(
            room.venue.channel_id, guild_id=room.venue.guild_id
        )
        self.words = Words(room.venue.language)

    @abstractmethod
    async def _update(self) -> bool: ...

    def unblock(self) -> None:
        """Try again after a refusal, now that an interaction has shown the permissions to be back."""
        if self.blocked:
            self.blocked = False
            self.touch()

    async def abandon(self) -> None:
        """The channel is gone, and the game with it."""
        self.blocked = True
        try:
            await self.room.change(close, Status.UNREACHABLE)
        except StorageError as error:
            log.warning("Table %d is left to time out, as it could not be closed: %s", self.room.id, error)

    async def _sync(self) -> bool:
        if self.blocked:
            return False
        try:
            return await self._update()
        except discord.HTTPException as error:
            if error.code == errors.UNKNOWN_CHANNEL:
                await self.abandon()
            elif error.status == 403:
                self.blocked = True
            raise

    async def _post(self, layout: Layout, occasion: object, mentions: discord.AllowedMentions) -> None:
        # A send whose answer was lost is repeated with the same nonce, and Discord then posts it only once.
        nonce = hashlib.sha256(f"{self.room.id} {self.player} {occasion}".encode()).hexdigest()[:25]
        fields = await layout.to_send()
        fields.update(nonce=nonce, allowed_mentions=mentions)
        sent = await self.channel.send(**fields)
        self.message_id = sent.id
        row = MessageRow(self.room.id, self.kind, self.player, sent.id)
        self._notes.write(partial(messages.save, self.wire.db, row))

    async def _delete(self, message_id: int) -> None:
        try:
            async with self.wire.budget.request():
                await self.channel.get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if error.code == errors.THREAD_ARCHIVED:
                # The table's own post is about to reopen the thread.
                self._stale |= self._failures < _TRIES_WHILE_ARCHIVED
            if error.code != errors.UNKNOWN_MESSAGE:
                raise


class TableMessage(_Posted):
    kind = "table"
    gap_s = 1.2  # a channel takes about five edits in five seconds

    may_attach = True
    _text_only_until = 0.0
    post_in_doubt = False
    """Discord may hold a post that we do not know of, with an older state."""
    _repost = False
    _reposted_at = float("-inf")
    _replaced: int | None = None
    _gone: int | None = None

    @property
    def url(self) -> str:
        return (
            self.channel.get_partial_message(self.message_id).jump_url
            if self.message_id
            else self.channel.jump_url
        )

    def restore(self, row: MessageRow) -> None:
        self.message_id = row.message_id

    async def bring_back(self) -> None:
        """Post the table afresh at the bottom of the channel, unless that was done a moment ago."""
        now = self.wire.clock.now()
        if now - self._reposted_at >= _REPOST_GAP_S:
            self._repost, self._reposted_at, self._stale = True, now, True
            await self.flush()

    async def answer(self, reply: Reply) -> None:
        """Answer a press on the table with the table, which costs none of the channel's edits."""
        layout = self._layout()
        with self.answering(), self._writing(layout):
            in_time = await reply.update_public(layout)
        if (
            not in_time
            or reply.interaction.message is None
            or reply.interaction.message.id != self.message_id
        ):
            self.check()

    def _layout(self) -> Layout:
        layout = table_layout(self.room.scene(), self.words, self.wire.emoji)
        if not self.may_attach or self.wire.clock.now() < self._text_only_until:
            layout.drop_picture()
        return layout

    async def _update(self) -> bool:
        wrote = self._repost or self._shown is None or self._layout().fingerprint != self._shown
        if wrote and not (self._editable and await self._write(self._edit)):
            self._repost = True
            await self._write(self._post_anew, urgent=True)
        if self._replaced:
            await self._delete(self._replaced)
            self._replaced = None
        return wrote

    @property
    def _editable(self) -> bool:
        if self._repost or self.message_id is None:
            return False
        return (
            self.wire.clock.now() - discord.utils.snowflake_time(self.message_id).timestamp()
            < _REPOST_AT_AGE_S
        )

    async def _write(self, send: Callable[[Layout], Awaitable[bool]], *, urgent: bool = False) -> bool:
        """`send`, and so this, returns False if the channel does not show the layout after all."""
        async with self.wire.budget.slot(urgent=urgent) as sending:
            # Built after the wait, so that only the newest state is drawn and sent.
            self._stale = False
            layout = self._layout()
            try:
                with self._writing(layout):
                    await layout.draw()
                    sending()
                    shown = await send(layout)
            except errors.UNDELIVERED as error:
                if layout.picture and errors.upload_refused(error):
                    self._text_only_until = self.wire.clock.now() + _TEXT_ONLY_S
                    if not errors.is_transient(error):
                        log.warning("Table %d goes on in text: %s", self.room.id, errors.describe(error))
                        self._stale = True
                        return True
                raise
        if not shown:
            self.check()
        return shown

    async def _edit(self, layout: Layout) -> bool:
        try:
            await self.channel.get_partial_message(self.message_id or 0).edit(**await layout.to_edit())
        except discord.HTTPException as error:
            if error.code not in (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED, errors.TOO_MANY_OLD_EDITS):
                raise
            if error.code == errors.UNKNOWN_MESSAGE:
                self._gone = self.message_id
            return False
        return True

    async def _post_anew(self, layout: Layout) -> bool:
        old, repeated, self.post_in_doubt = self.message_id, self.post_in_doubt, True
        await self._post(layout, old, discord.AllowedMentions.none())
        self._repost = self.post_in_doubt = False
        self._replaced = None if old == self._gone else old
        return not repeated


class PingMessage(_Posted):
    """An edit never notifies anyone, so a ping is a message of its own, there only while it is needed."""

    kind = "ping"

    _unconfirmed: float | None = None
    """The occasion of a post whose answer has not come. Only repeating it tells us its id."""

    def restore(self, row: MessageRow) -> None:
        self.message_id, self._unconfirmed = row.message_id or None, row.expires_at or None

    @property
    def in_use(self) -> bool:
        return bool(self.message_id or self._unconfirmed or self._wanted or not self.idle)

    async def _update(self) -> bool:
        if not (self.message_id or self._unconfirmed or self._wanted):
            return False
        wrote = self.message_id is None and await self._call()
        if self.message_id and not self._wanted:
            await self._delete(self.message_id)
            self.message_id, wrote = None, True
        if self.message_id is None:
            self._notes.write(partial(messages.forget, self.wire.db, self.room.id, "ping", self.player))
        return wrote

    @property
    def _wanted(self) -> bool:
        return self.player in self.room.pinged

    async def _call(self) -> bool:
        occasion = self._unconfirmed or self.room.scene().deadline
        if not self._unconfirmed:
            # Noted first, or a crash in mid-post would leave the ping in the channel for good.
            row = MessageRow(self.room.id, "ping", self.player, 0, expires_at=occasion)
            await self._notes.write(partial(messages.save, self.wire.db, row))
        async with self.wire.budget.request(urgent=True):
            if not (self._wanted or self._unconfirmed):
                return False
            mentions = discord.AllowedMentions.none()
            mentions.users = [discord.Object(self.player)] if self._wanted else False
            try:
                await self._post(ping_layout(self.room.id, self.player, self.words), occasion, mentions)
            except errors.UNDELIVERED as error:
                self._unconfirmed = occasion if errors.is_transient(error) else None
                raise
        self._unconfirmed = None
        return True
