"""The messages that a table posts in its channel: the table itself, and pings."""

from __future__ import annotations

import hashlib
import logging
from abc import abstractmethod
from collections.abc import Callable, Hashable
from typing import ClassVar, Final

import discord

from durak_bot.i18n import Words
from durak_bot.storage import messages
from durak_bot.storage.messages import Kind, MessageRow
from durak_bot.tables.room import Room
from durak_bot.tables.table import Status, close
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.live import Live, Wire
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.layout import Layout
from durak_bot.ui.table import ping_layout, table_layout

log = logging.getLogger(__name__)

# Discord throttles edits to messages over an hour old.
_REPOST_AT_AGE_S: Final = 55 * 60
_REPOST_GAP_S: Final = 10.0
_UNBLOCK_GAP_S: Final = 30.0
_TEXT_ONLY_S: Final = 60.0


class _Posted(Live):
    kind: ClassVar[Kind]

    def __init__(self, wire: Wire, room: Room, on_idle: Callable[[], None], player: int = 0) -> None:
        super().__init__(wire, room, on_idle)
        self.player = player
        self.message_id: int | None = None
        self.blocked_at: float | None = None
        self.channel = wire.client.get_partial_messageable(
            room.venue.channel_id, guild_id=room.venue.guild_id
        )
        self.words = Words(room.venue.language)

    @abstractmethod
    async def _update(self) -> bool: ...

    def unblock(self) -> None:
        """Try again after a refusal, now that an interaction has shown the permissions to be back."""
        if self.blocked_at is not None and self.wire.clock.now() - self.blocked_at >= _UNBLOCK_GAP_S:
            self.blocked_at = None
            self.touch()

    async def abandon(self) -> None:
        """The channel is gone, and the game with it."""
        self.blocked_at = self.wire.clock.now()
        await self._remember(self.room.change(close, Status.UNREACHABLE))

    async def _sync(self) -> bool:
        if self.blocked_at is not None:
            return False
        try:
            return await self._update()
        except discord.HTTPException as error:
            if error.code == errors.UNKNOWN_CHANNEL:
                await self.abandon()
            elif error.status == 403:
                self.blocked_at = self.wire.clock.now()
            raise

    async def _post(self, layout: Layout, occasion: object, mentions: discord.AllowedMentions) -> None:
        # A send whose answer was lost is repeated with the same nonce, and Discord then posts it only once.
        nonce = hashlib.sha256(f"{self.room.id} {self.player} {occasion}".encode()).hexdigest()[:25]
        fields = await layout.to_send()
        fields.update(nonce=nonce, allowed_mentions=mentions)
        sent = await self.channel.send(**fields)
        self.message_id = sent.id
        await self._remember(
            messages.save(self.wire.db, MessageRow(self.room.id, self.kind, self.player, sent.id))
        )

    async def _delete(self, message_id: int) -> None:
        await self.wire.budget.acquire()
        try:
            await self.channel.get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if error.code not in (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED):
                raise


class TableMessage(_Posted):
    kind = "table"
    gap_s = 1.2  # a channel takes about five edits in five seconds

    may_attach = True
    _text_only_until = 0.0
    _attached: Hashable = None
    _post_in_doubt = False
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

    async def bring_back(self) -> None:
        """Post the table afresh at the bottom of the channel, unless that was done a moment ago."""
        now = self.wire.clock.now()
        if now - self._reposted_at >= _REPOST_GAP_S:
            self._repost, self._reposted_at, self._stale = True, now, True
            await self.flush()

    def check(self) -> None:
        """Edit even though nothing has changed: only that reveals a deleted message."""
        self._shown = None
        self.touch()

    async def answer(self, reply: Reply) -> None:
        """Answer a press on the table with the table, which costs none of the channel's edits."""
        layout, self._attached = self._layout(), None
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
        if wrote:
            await self.wire.budget.acquire()
            # Built after the wait, so that only the newest state is drawn and sent.
            self._stale = False
            layout = self._layout()
            try:
                await self._write(layout)
            except errors.UNDELIVERED as error:
                if not (layout.picture and errors.upload_refused(error)):
                    raise
                log.warning("Table %d goes on in text for now: %s", self.room.id, errors.describe(error))
                self._text_only_until = self.wire.clock.now() + _TEXT_ONLY_S
                self._stale = True
        if self._replaced:
            await self._delete(self._replaced)
            self._replaced = None
        return wrote

    async def _write(self, layout: Layout) -> None:
        old, attached = self.message_id, self._attached
        self._attached = None
        with self._writing(layout):
            self._repost = self._repost or not (old and await self._edit(old, layout, attached))
            repeated = self._repost and self._post_in_doubt
            if self._repost:
                self._post_in_doubt = True
                await self._post(layout, old, discord.AllowedMentions.none())
                self._repost = self._post_in_doubt = False
                self._replaced = None if old == self._gone else old
        if repeated:
            self.check()  # Discord may have kept the earlier try, with its older content
        elif layout.picture and self._shown is not None:
            self._attached = layout.picture.spec

    async def _edit(self, message_id: int, layout: Layout, attached: Hashable) -> bool:
        if self.wire.clock.now() - discord.utils.snowflake_time(message_id).timestamp() > _REPOST_AT_AGE_S:
            return False
        try:
            await self.channel.get_partial_message(message_id).edit(**await layout.to_edit(attached))
        except discord.HTTPException as error:
            if error.code not in (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED, errors.TOO_MANY_OLD_EDITS):
                raise
            if error.code == errors.UNKNOWN_MESSAGE:
                self._gone = message_id
            await self.wire.budget.acquire()
            return False
        return True


class PingMessage(_Posted):
    """An edit never notifies anyone, so a ping is a message of its own, there only while it is needed."""

    kind = "ping"

    async def _update(self) -> bool:
        wanted = self.player in self.room.pinged
        if self.message_id and not wanted:
            await self._delete(self.message_id)
            self.message_id = None
            await self._remember(messages.forget(self.wire.db, self.room.id, "ping", self.player))
        elif wanted and not self.message_id:
            await self.wire.budget.acquire()
            if self.player in self.room.pinged:
                mentions = discord.AllowedMentions.none()
                mentions.users = [discord.Object(self.player)]
                layout = ping_layout(self.room.id, self.player, self.words)
                await self._post(layout, self.room.scene().deadline, mentions)
        return False
