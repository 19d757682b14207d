"""Showing tables: as the answer to an interaction, and by itself whenever one changes."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from durak_bot.engine import IllegalMove
from durak_bot.refused import Refused
from durak_bot.storage import messages
from durak_bot.storage.database import StorageError
from durak_bot.tables.events import Event
from durak_bot.tables.live import LiveTable
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.table import Status
from durak_bot.ui import permissions
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.public import PublicMessage
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.emoji_set import EmojiSet
from durak_bot.ui.ids import Press
from durak_bot.ui.table_messages import TableMessages
from durak_bot.ui.throttle import Throttle
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.hand import hand_layout
from durak_bot.ui.views.lobby import thread_offer
from durak_bot.ui.views.story import Story

log = logging.getLogger(__name__)

_NO_FOCUS: Final = Focus()


class Presenter:
    def __init__(self, context: DeliveryContext, tables: TableRegistry) -> None:
        self._context, self._tables = context, tables
        # Each costs one of the requests that all tables share.
        self._lookups = Throttle(context.clock, burst=3, gap_s=10)
        self._messages: dict[int, TableMessages] = {}
        tables.events.subscribe(Event.CHANGED, lambda table: self._of(table).touch())

    @property
    def emoji(self) -> EmojiSet:
        return self._context.emoji.uploaded

    async def restore(self, tables: Iterable[LiveTable]) -> None:
        rows = defaultdict(list)
        for row in await messages.load(self._context.db):
            rows[row.game_id].append(row)
        for table in tables:
            self._of(table).restore(rows[table.id])

    async def check_channels(self) -> None:
        """Nobody tells us of a channel that was deleted while the bot was down."""
        for followed in list(self._messages.values()):
            if followed.public and followed.table.open:
                await followed.public.route.check_exists()

    def note_permissions(self, reply: Reply) -> None:
        """Every interaction tells us what the bot may do in its channel now."""
        if table := self._tables.in_channel(reply.channel_id):
            self._public(table).may_attach = reply.interaction.app_permissions.attach_files
            if not permissions.missing(reply.interaction, reply.words):
                self._of(table).unblock()

    def has_hand(self, table: LiveTable, player: int) -> bool:
        return table.open and self._of(table).hand(player).message.reachable

    def slipped(self, reply: Reply, table: LiveTable, press: Press) -> bool:
        return table.open and self._of(table).hand(reply.user_id).view.slipped(reply.received_at, press)

    async def show_hand(
        self,
        reply: Reply,
        table: LiveTable,
        focus: Focus = _NO_FOCUS,
        *,
        keep_picked: bool = False,
        in_place: bool = True,
    ) -> None:
        followed = self._messages.get(table.id)
        if followed and followed.table is table:
            view, message = followed.hand(reply.user_id)
            view.focus(focus, keep_picked=keep_picked)
            await message.answer(reply, in_place=in_place)
        else:
            layout = hand_layout(table.scene(reply.user_id), reply.words, self.emoji, focus)
            await reply.show(layout, in_place=in_place)

    async def show_tap(self, reply: Reply, table: LiveTable, press: Press, error: Exception | None) -> None:
        """The hand after a tap on it. If the tap was refused, the hand says why."""
        note = None
        if isinstance(error, Refused):
            note = reply.words(error.key, **error.details)
        elif isinstance(error, IllegalMove):
            note = Story(table.scene(reply.user_id), reply.words, self.emoji).refusal(
                error.reason, error.move
            )
        elif error:
            log.warning("Table %d could not save a move: %s", table.id, error)
            note = reply.words("error-storage")
        elif table.venue.channel_id and (lacking := permissions.missing(reply.interaction, reply.words)):
            note = reply.words("refused-permission", permissions=lacking)
        if press.verb == "hand" and table.scene().table.status is Status.LOBBY:
            self._public(table).rewrite()  # with its message deleted, a lobby could never be dealt
        focus = Focus(note, press.card if press.verb == "card" and not note else None)
        slipped = isinstance(error, Refused) and error.key == "refused-slip"
        buried = press.verb == "hand" and await self._buried(reply, table)
        await self.show_hand(reply, table, focus, keep_picked=slipped, in_place=not buried)

    async def _buried(self, reply: Reply, table: LiveTable) -> bool:
        """Whether the channel has moved on since the tapped hand was sent."""
        if not (reply.private_source and table.open and table.venue.channel_id):
            return False
        if not self._lookups.allows(reply.user_id):
            return False
        return await self._public(table).route.last_message_id() > reply.private_source

    async def show_table(self, reply: Reply, table: LiveTable) -> None:
        """The answer to a press on the public message."""
        await self._public(table).answer(reply)

    async def show_new_table(self, reply: Reply, table: LiveTable, note: str | None = None) -> None:
        """The table first, so that the seat message, and later the hand, sits below it."""
        await self.post(reply, table)
        await self.show_hand(reply, table, Focus(note), in_place=False)

    async def post(self, reply: Reply, table: LiveTable) -> None:
        """Wait for a new table's message. If Discord refuses it, the table is given up."""
        public = self._public(table)
        if public.message_id is None:
            await public.sync.flush()
        if public.message_id is None and public.route.blocked:
            await table.abandon()
            here = table.venue.channel_id == reply.channel_id
            raise Refused(permissions.posting_remedy(reply.interaction) if here else "refused-cannot-post")

    async def bring_back(self, reply: Reply, table: LiveTable) -> str:
        """Post the table at the bottom of its channel, and return the link to it."""
        public = self._public(table)
        await public.bring_back()
        if public.route.blocked:
            raise Refused(permissions.posting_remedy(reply.interaction))
        return public.route.url(public.message_id)

    async def point_to(self, reply: Reply, table: LiveTable, offer: Press | None) -> None:
        """Say that the channel already has this table."""
        public = self._public(table)
        public.rewrite()
        line = reply.words("refused-occupied", url=public.route.url(public.message_id))
        await reply.send(thread_offer(line, reply.words, offer))

    def _of(self, table: LiveTable) -> TableMessages:
        if table.id not in self._messages:
            self._messages[table.id] = TableMessages(self._context, table, self._drop)
        return self._messages[table.id]

    def _public(self, table: LiveTable) -> PublicMessage:
        followed = self._messages.get(table.id)
        if followed is None or followed.public is None:
            raise Refused("refused-closed")
        return followed.public

    def _drop(self, table_id: int) -> None:
        del self._messages[table_id]
        self._context.clock.spawn(self._forget(table_id))

    async def _forget(self, table_id: int) -> None:
        try:
            await messages.forget_table(self._context.db, table_id)
        except StorageError as error:
            log.warning("Table %d could not forget its messages: %s", table_id, error)
