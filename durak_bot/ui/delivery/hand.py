"""One player's private message at one table: first his seat, then his hand, then the result."""

from __future__ import annotations

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from typing import Final

from durak_bot.ai.coach import Hint
from durak_bot.clock import Timer
from durak_bot.engine import Card
from durak_bot.i18n import Words
from durak_bot.storage.messages import MessageRow
from durak_bot.tables.live import LiveTable
from durak_bot.tables.scene import Scene
from durak_bot.ui.delivery import emoji, errors
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.synced import DeliveryContext, Live
from durak_bot.ui.delivery.token_store import TokenStore
from durak_bot.ui.delivery.tokens import Token, recover
from durak_bot.ui.layout import Layout
from durak_bot.ui.views.hand import PAGE, Focus, Panel, hand_layout, page_after, places

log = logging.getLogger(__name__)

SLIP_S: Final = 0.5
_NOTE_STAYS_S: Final = 5.0
_LAST_CALL_S: Final = 10.0
_NO_EMOJI_S: Final = 60.0


class HandMessage(Live):
    def __init__(
        self, wire: DeliveryContext, room: LiveTable, on_idle: Callable[[], None], player: int
    ) -> None:
        super().__init__(wire, wire.by_token, room, on_idle)
        self._player = player
        self._words = Words(room.venue.language)
        self._token: Token | None = None
        self._keeper = TokenStore(wire, room.id, player, self._notes)
        self._in_doubt: Token | None = None
        """The last process died while answering with it."""
        self._retired: deque[int] = deque(maxlen=8)
        self._expiry: Timer | None = None
        self._dozing = False
        self._focus = Focus()
        self._focus_at = (0.0, 0, 0)
        """When the focus was set: the time, the bout and the number of moves."""
        self._bout_shown = 0
        self._laid_out_at = float("-inf")
        self._no_emoji_until = 0.0

    @property
    def live(self) -> bool:
        return self._token is not None

    def restore(self, row: MessageRow) -> None:
        token, self._in_doubt = self._keeper.restore(row)
        self._words = Words(row.language)
        self._hold(token)
        self._bout_shown = _progress(self.room.scene())[0]

    def retire(self) -> None:
        super().retire()
        self._cancel_expiry()

    def _cancel_expiry(self) -> None:
        if self._expiry:
            self._expiry.cancel()

    def slipped(self, reply: Reply, bout: int) -> bool:
        """Whether the cards changed places so lately that the tap was aimed at another."""
        return bout == self._bout_shown and reply.received_at - self._laid_out_at < SLIP_S

    async def answer(
        self,
        reply: Reply,
        note: str | None = None,
        *,
        picked: Card | None = None,
        hint: Hint | None = None,
        panel: Panel | None = None,
        page: int | None = None,
        in_place: bool = True,
    ) -> None:
        """Answer with the hand as it is now. That message is the player's hand from here on."""
        same_message = in_place and self._keeper.holds(reply.private_source)
        with self.answering():
            async with nullcontext() if same_message else self._keeper.noting(reply):
                scene = self.room.scene(self._player)
                self._words, self._dozing, self._stale = reply.words, False, False
                page = self._look_at(scene, Focus(note, picked, self._focus.page, hint, panel), page)
                try:
                    token = await self._show(reply, self._layout(scene, page), in_place)
                except errors.UNDELIVERED as error:
                    if not self._drop_emoji(error, scene):
                        raise
                    token = await self._show(reply, self._layout(scene, page), in_place)
                self._laid_out(scene, in_place=token.message_id == reply.private_source)
                self._adopt(token)

    def _look_at(self, scene: Scene, focus: Focus, page: int | None) -> int | None:
        """Returns the page to turn to, if any."""
        hint, view = focus.hint, scene.view
        if focus.picked and _progress(scene) == self._focus_at[1:]:
            hint = self._focus.hint  # it may be about which of the card's meanings to choose
        if hint and not (view and hint.move in view.legal_moves):
            hint = None
        self._focus, self._focus_at = focus._replace(hint=hint), (scene.now, *_progress(scene))
        if hint and hint.move.card and view and not focus.picked:
            return places(view).index(hint.move.card) // PAGE
        return page

    async def _settle(self, doubted: Token) -> None:
        usable = self.wire.clock.now() < doubted.expires_at
        found = await recover(self.wire.client, doubted.secret, doubted.expires_at) if usable else None
        held, self._in_doubt = self._token, None
        if found and (held is None or held.expires_at < found.expires_at):
            self._adopt(found)
        elif found and held and held.message_id != found.message_id:
            self._replace(found)  # he has asked for yet another since
        self._keeper.settled(doubted)

    def _adopt(self, token: Token) -> None:
        # Discord has just taken a write, so earlier failures are no reason to hold the next one back.
        self._cancel_pause()
        self._lane.succeeded()
        if token.message_id in self._retired:
            self._shown = None  # a tap on a hand that a newer one is just replacing
            return
        self._caught_up()
        old = self._token
        self._hold(token)
        if old and old.message_id != token.message_id:
            self._replace(old)

    def _replace(self, old: Token) -> None:
        self._retired.append(old.message_id)
        self.wire.clock.spawn(self._delete(old))

    async def _show(self, reply: Reply, layout: Layout, in_place: bool) -> Token:
        with self._writing(layout):
            return await reply.show(layout, in_place=in_place)

    async def _sync(self) -> bool:
        if self._in_doubt:
            await self._settle(self._in_doubt)
        token = self._token
        if token is None:
            return False
        scene = self.room.scene(self._player)
        if scene.now >= token.expires_at:
            self._hold(None)
            return False
        layout = self._layout(scene)
        wrote = layout.fingerprint != self._shown
        try:
            if wrote:
                with self._writing(layout):
                    await token.edit(self.wire.client, layout)
                self._laid_out(scene, in_place=True)
        except errors.UNDELIVERED as error:
            if self._drop_emoji(error, scene):
                self._stale = True
            elif self._token is token and not errors.is_transient(error):
                self._hold(None)
            raise
        if self._dozing and self._token is token:
            self._hold(None)
        return wrote

    def _layout(self, scene: Scene, page: int | None = None) -> Layout:
        set_at, bout_then, moves_then = self._focus_at
        bout, moves = _progress(scene)
        note, picked = self._focus.note, self._focus.picked if bout == bout_then else None
        if (bout, moves) != (bout_then, moves_then) and scene.now - set_at > _NOTE_STAYS_S:
            note = None
        if page is None:
            page = page_after(scene.view, self._focus.page)
        self._focus = Focus(
            note, picked, page, self._focus.hint if moves == moves_then else None, self._focus.panel
        )
        focus = (
            Focus(self._words("note-dozing"), None, page) if self._dozing and self.room.open else self._focus
        )
        shown = self.wire.emoji if scene.now >= self._no_emoji_until else {}
        return hand_layout(scene, self._words, shown, focus)

    def _drop_emoji(self, error: BaseException, scene: Scene) -> bool:
        """Give this one hand text labels for a while. False if that cannot help."""
        if scene.now < self._no_emoji_until or not emoji.suspect(self.wire, error):
            return False
        log.warning("Table %d tries a hand without emoji: %s", self.room.id, errors.describe(error))
        self._no_emoji_until = self.wire.clock.now() + _NO_EMOJI_S
        return True

    def _laid_out(self, scene: Scene, *, in_place: bool) -> None:
        bout = _progress(scene)[0]
        if bout > self._bout_shown and in_place:
            self._laid_out_at = self.wire.clock.now()
        self._bout_shown = max(bout, self._bout_shown)

    def _hold(self, token: Token | None) -> None:
        self._cancel_expiry()
        self._token, self._dozing = token, False
        self._keeper.keep(token, self._words.language)
        if token:
            clock = self.wire.clock
            self._expiry = clock.call_later(max(token.expires_at - _LAST_CALL_S - clock.now(), 0), self._doze)

    def _doze(self) -> None:
        """Spend the token's last moments on saying that the hand will stand still."""
        self._dozing = True
        self.touch()

    async def _delete(self, old: Token) -> None:
        if self._task:
            await asyncio.wait([self._task])  # an edit under way may be about to find the token dead
        try:
            if old.expires_at > self.wire.clock.now():
                await old.delete(self.wire.client)
                return
        except errors.UNDELIVERED as error:
            log.info("Table %d could not retire an old hand: %s", self.room.id, errors.describe(error))
        # It is still there, so a tap on it can make it the player's hand again.
        if old.message_id in self._retired:
            self._retired.remove(old.message_id)


def _progress(scene: Scene) -> tuple[int, int]:
    return (scene.view.bout.number, len(scene.view.moves)) if scene.view else (0, 0)
