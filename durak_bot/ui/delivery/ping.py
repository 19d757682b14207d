"""An edit never notifies anyone, so a ping is a message of its own, there only while it is needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final, Protocol

from durak_bot.storage import messages
from durak_bot.storage.messages import MessageRow
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.channel import ChannelRoute
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.follow_up import FollowUpRoute
from durak_bot.ui.delivery.synced import SyncedMessage
from durak_bot.ui.delivery.writer import RetryingWriter
from durak_bot.ui.layout import PublicLayout

_TRIES_WHILE_ARCHIVED: Final = 5


class PingView(Protocol):
    @property
    def wanted(self) -> bool: ...

    @property
    def deadline(self) -> float:
        """The one that it is about, which tells it from an earlier ping with its key."""

    def render(self) -> PublicLayout: ...


class PingMessage:
    def __init__(
        self,
        context: DeliveryContext,
        owner_id: int,
        key: int,
        route: ChannelRoute | FollowUpRoute,
        view: PingView,
        on_progress: Callable[[], None],
    ) -> None:
        """`key` tells it from its table's or tournament's other pings."""
        self.route, self._view = route, view
        self._context, self._owner_id, self._key, self._on_progress = context, owner_id, key, on_progress
        self.sync = SyncedMessage(context, context.by_channel, self, f"Table {owner_id}'s ping")
        self._writer = RetryingWriter(context.clock, owner_id)
        self._message_id: int | None = None
        self._unconfirmed: float | None = None
        """The deadline that a post is about whose answer has not come. Only repeating it tells us its id."""

    def restore(self, row: MessageRow) -> None:
        self._message_id, self._unconfirmed = row.message_id or None, row.expires_at or None

    def touch(self) -> None:
        self._writer.retry()
        if self._in_use:
            self.sync.touch()

    def report(self, *, behind: bool) -> None:
        if not behind:
            self._on_progress()

    async def update(self) -> bool:
        if self.route.blocked or not self._in_use:
            return False
        wrote = self._message_id is None and await self._post()
        if self._message_id and not self._view.wanted:
            try:
                await self.route.delete(self._message_id)
            except errors.UNDELIVERED as error:
                # The table's own post is about to reopen the thread.
                archived = errors.code(error) == errors.THREAD_ARCHIVED
                self.sync.stale |= archived and self.sync.failures < _TRIES_WHILE_ARCHIVED
                raise
            self._message_id, wrote = None, True
        if self._message_id is None:
            self._writer.write(partial(messages.forget, self._context.db, self._owner_id, "ping", self._key))
        return wrote

    @property
    def _in_use(self) -> bool:
        return bool(self._message_id or self._unconfirmed or self._view.wanted)

    async def _post(self) -> bool:
        deadline = self._unconfirmed or self._view.deadline
        row = MessageRow(self._owner_id, "ping", self._key, 0)
        save = partial(messages.save, self._context.db)
        if not self._unconfirmed:
            # Stored first, or a crash in mid-post would leave the ping in the channel for good.
            await self._writer.write(partial(save, row._replace(expires_at=deadline)))
        async with self._context.rate_limit.request(urgent=True):
            if not self._in_use:
                return False
            occasion = f"{self._owner_id} {self._key} {deadline}"
            layout = self._view.render()
            if not self._view.wanted:
                layout.silence()
            try:
                posted = await self.route.post(layout, occasion)
            except errors.UNDELIVERED as error:
                self._unconfirmed = deadline if errors.is_transient(error) else None
                raise
        self._message_id, self._unconfirmed = posted or None, None
        self._writer.write(partial(save, row._replace(message_id=posted)))
        return True
