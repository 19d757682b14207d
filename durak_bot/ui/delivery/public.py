"""A table's public message."""

from __future__ import annotations

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, Protocol

import discord

from durak_bot.storage import messages
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.channel import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.synced import SyncedMessage
from durak_bot.ui.delivery.writer import RetryingWriter
from durak_bot.ui.layout import PublicLayout

log = logging.getLogger(__name__)

_GAP_S: Final = 1.2  # a channel takes about five edits in five seconds
# Discord throttles edits to messages over an hour old.
_REPOST_AT_AGE_S: Final = 55 * 60
_REPOST_GAP_S: Final = 10.0
_TEXT_ONLY_S: Final = 60.0


class PublicView(Protocol):
    def render(self) -> PublicLayout: ...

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
        self.route, self._view = route, view
        self._context, self._table_id, self._on_progress = context, table_id, on_progress
        self.sync = SyncedMessage(context, context.by_channel, self, f"Table {table_id}'s message", _GAP_S)
        self._writer = RetryingWriter(context.clock, table_id)
        self.message_id: int | None = None
        self.may_attach = True
        self._text_only_until = self._brought_back_at = -math.inf
        self._repost = False
        self._post_in_doubt = False
        """Discord may hold a post that we do not know of, with an older state."""
        self._replaced: list[int] = []
        """Earlier posts that are still to be deleted."""
        self._revision = ""
        """What the database says that the message shows."""
        self._trust_revision = False

    def restore(self, row: MessageRow | None) -> None:
        self._post_in_doubt = True  # the last process may have died between a post and storing its id
        if row:
            self.message_id, self._replaced = row.message_id or None, list(map(int, row.replaced.split()))
            self._revision, self._trust_revision = row.revision, bool(row.revision)

    def touch(self) -> None:
        self._writer.retry()
        self.sync.touch()

    def rewrite(self) -> None:
        self._trust_revision = False
        self.sync.rewrite()

    async def bring_back(self) -> None:
        """Post the table afresh at the bottom of the channel, unless that was done a moment ago."""
        now = self._context.clock.monotonic()
        if now - self._brought_back_at >= _REPOST_GAP_S:
            self._repost, self._brought_back_at, self.sync.stale = True, now, True
            await self.sync.flush()

    async def answer(self, reply: Reply) -> None:
        """Answer a press on the table with the table, which costs none of the channel's edits."""
        layout, tapped = self._layout(), reply.interaction.message
        with self.sync.held():
            with self.sync.writing(layout):
                in_time = await reply.update_public(layout)
            if not (in_time and tapped and tapped.id == self.message_id):
                self.rewrite()

    def report(self, *, behind: bool) -> None:
        if not behind:
            self._on_progress()

    async def update(self) -> bool:
        if self.route.blocked:
            return False
        self._trust_revision = self._trust_revision and self._view.revision() == self._revision
        wrote = self._repost or not (self._trust_revision or self.sync.shows(self._layout()))
        if wrote and not (self._editable and await self._write(self._edit)):
            self._repost = True
            await self._write(self._post, urgent=True)
        # If the table has moved on meanwhile, another round is coming.
        if not self.sync.stale and (revision := self._view.revision()) and revision != self._revision:
            self._revision = revision
            self._store()
        while self._replaced:
            await self.route.delete(self._replaced[0])
            del self._replaced[0]
            self._store()
        return wrote

    def _layout(self) -> PublicLayout:
        layout = self._view.render()
        if not self.may_attach or self._context.clock.monotonic() < self._text_only_until:
            layout.drop_picture()
        return layout

    @property
    def _editable(self) -> bool:
        if self._repost or self.message_id is None:
            return False
        posted_at = discord.utils.snowflake_time(self.message_id).timestamp()
        return self._context.clock.now() - posted_at < _REPOST_AT_AGE_S

    async def _write(self, send: Callable[[PublicLayout], Awaitable[bool]], *, urgent: bool = False) -> bool:
        """`send`, and so this, returns False if the channel does not show the layout after all."""
        async with self._context.rate_limit.slot(urgent=urgent) as sending:
            # Rendered after the wait, so that only the newest state is drawn and sent.
            self.sync.stale, layout = False, self._layout()
            try:
                with self.sync.writing(layout):
                    await layout.draw()
                    sending()
                    shown = await send(layout)
            except errors.UNDELIVERED as error:
                if layout.picture and errors.upload_refused(error):
                    self._text_only_until = self._context.clock.monotonic() + _TEXT_ONLY_S
                    if not errors.is_transient(error):
                        log.warning("Table %d goes on in text: %s", self._table_id, errors.describe(error))
                        self.route.blocked, self.sync.stale = False, True
                        return True
                raise
        if not shown:
            self.rewrite()
        return shown

    async def _edit(self, layout: PublicLayout) -> bool:
        try:
            await self.route.edit(self.message_id or 0, layout)
        except discord.HTTPException as error:
            if error.code not in (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED, errors.TOO_MANY_OLD_EDITS):
                raise
            return False
        return True

    async def _post(self, layout: PublicLayout) -> bool:
        old, repeated, self._post_in_doubt = self.message_id, self._post_in_doubt, True
        self.message_id = await self.route.post(layout, f"{self._table_id} 0 {old}")
        self._repost = self._post_in_doubt = False
        self._replaced += [old] if old else []
        self._store()
        return not repeated

    def _store(self) -> None:
        row = MessageRow(self._table_id, "table", 0, self.message_id or 0, revision=self._revision)
        row = row._replace(replaced=" ".join(map(str, self._replaced)))
        self._writer.write(partial(messages.save, self._context.db, row))
