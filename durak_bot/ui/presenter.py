"""Showing tables: as the answer to an interaction, and by itself whenever one changes."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Final

from durak_bot.engine import IllegalMove
from durak_bot.i18n import Words
from durak_bot.refused import Refused
from durak_bot.storage import messages
from durak_bot.tables.events import Event
from durak_bot.tables.live import LiveTable
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.table import Status
from durak_bot.ui import permissions
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.public import PublicMessage
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.writer import forget_messages
from durak_bot.ui.emoji_set import EmojiSet
from durak_bot.ui.ids import Press
from durak_bot.ui.table_messages import Hand, TableMessages
from durak_bot.ui.throttle import Throttle
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.hand import hand_layout
from durak_bot.ui.views.story import Story
from durak_bot.ui.views.table import table_layout

log = logging.getLogger(__name__)

_NO_FOCUS: Final = Focus()


class ForcedPrivate(Refused):
    """Discord shows our reply to nobody else, and the bot has no other way into the channel."""

    def __init__(self) -> None:
        super().__init__("refused-forced-private")


def _by_channel(reply: Reply, table: LiveTable) -> bool:
    """Whether the tap comes from the table's own channel, and the bot is a member there."""
    return table.venue.guild_id is not None and table.venue.channel_id == reply.channel_id


def _cannot_post(reply: Reply, table: LiveTable) -> Refused:
    if table.venue.token_only:
        return ForcedPrivate()
    return Refused(
        permissions.posting_remedy(reply.interaction) if _by_channel(reply, table) else "refused-cannot-post"
    )


class Presenter:
    def __init__(self, context: DeliveryContext, tables: TableRegistry) -> None:
        self._context, self._tables = context, tables
        # Each costs one of the requests that all tables share.
        self._lookups = Throttle(context.clock, burst=3, gap_s=10)
        self._messages: dict[int, TableMessages] = {}
        self.tournament_hand: Callable[[LiveTable, int], Hand | None] = lambda table, player: None
        """A player keeps one message through a whole tournament, so its tables have none of their own."""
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
            self._public(table).pictures.may_attach = reply.interaction.app_permissions.attach_files
            if table.venue.guild_id and not permissions.missing(reply.interaction, reply.words):
                self._of(table).unblock()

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
        if hand := self.tournament_hand(table, reply.user_id):
            hand.view.focus(focus, keep_picked=keep_picked)
            await hand.message.answer(reply, in_place=in_place)
        elif followed and followed.table is table:
            view, message = followed.hand(reply.user_id)
            view.focus(focus, keep_picked=keep_picked)
            with followed.public.sync.held() if followed.public and reply.public_source else nullcontext():
                await message.answer(reply, in_place=in_place, first=followed.hold_table)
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
        elif _by_channel(reply, table) and (lacking := permissions.missing(reply.interaction, reply.words)):
            note = reply.words("refused-permission", permissions=lacking)
        if press.verb == "hand" and table.public.status is Status.LOBBY and table.venue.channel_id:
            self._public(table).rewrite()  # with its message deleted, a lobby could never be dealt
        if reply.public_source and table.venue.token_only and not table.open:
            # The game may have ended while nobody held a token for its message.
            await reply.update_public(table_layout(table.scene(), Words(table.venue.language), self.emoji))
        focus = Focus(note, press.card if press.verb == "card" and not note else None)
        buried = press.verb == "hand" and await self._buried(reply, table)
        await self.show_hand(reply, table, focus, in_place=not buried)

    async def _buried(self, reply: Reply, table: LiveTable) -> bool:
        """Whether the channel has moved on since the tapped hand was sent, or may have."""
        if not (reply.private_source and table.open):
            return False
        if not _by_channel(reply, table):
            return table.venue.token_only or bool(table.public.tournament)
        if not self._lookups.allows(reply.user_id):
            return False
        return await self._public(table).route.last_message_id() > reply.private_source

    async def show_table(self, reply: Reply, table: LiveTable) -> None:
        """The answer to a press on the public message."""
        await self._public(table).answer(reply)

    async def show_new_table(self, reply: Reply, table: LiveTable, note: str | None = None) -> None:
        """The table first, so that the seat message, and later the hand, sits below it."""
        here = table.venue.channel_id == reply.channel_id
        if table.venue.channel_id:
            public = self._public(table)
            if here:
                public.pictures.may_attach = reply.interaction.app_permissions.attach_files
            # A slow game outlasts every token, so it has to be sure of the channel from the start.
            await public.post(reply if here and table.public.options.pace != "slow" else None)
            if public.message_id is None and public.route.blocked:
                await table.abandon()
                raise _cannot_post(reply, table)
        await self.show_hand(reply, table, Focus(note), in_place=not here)

    async def bring_back(self, reply: Reply, table: LiveTable) -> None:
        """Post the table at the bottom of its channel."""
        public = self._public(table)
        await public.bring_back(reply)
        if public.route.blocked and not public.token:
            raise _cannot_post(reply, table)

    async def point_to(self, reply: Reply, table: LiveTable) -> str:
        """The link to a table, whose message is posted again if it has gone or stands still."""
        public = self._public(table)
        if table.venue.token_only and not public.token:
            await public.bring_back(reply)
        else:
            public.rewrite()
        return self.link(reply, table)

    def link(self, reply: Reply, table: LiveTable) -> str:
        followed, guild_id = self._messages.get(table.id), reply.interaction.guild_id
        if followed and followed.public:
            return followed.public.link(guild_id)
        return self._context.client.get_partial_messageable(
            table.venue.channel_id or 0, guild_id=guild_id
        ).jump_url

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
        self._context.clock.spawn(forget_messages(self._context.db, table_id))
