"""What one player's private message shows: the game, and whatever that player's last tap left on it."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from durak_bot.clock import Clock
from durak_bot.engine import Card
from durak_bot.i18n import Words
from durak_bot.tables.live import LiveTable
from durak_bot.tables.scene import Scene
from durak_bot.ui.emoji_set import EmojiSet
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import Layout
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.hand import hand_layout
from durak_bot.ui.views.names import without_names

SLIP_S: Final = 0.5
_NOTE_STAYS_S: Final = 5.0


class HandView:
    def __init__(self, clock: Clock, table: LiveTable, player: int, *, unasked: bool = False) -> None:
        """`unasked` means that it will appear in place of other buttons."""
        self._clock, self._table, self._player = clock, table, player
        self.outages = table.outages
        self.words = Words(table.venue.language)
        self.nameless = False
        self._focus = Focus()
        self._focused_at = -math.inf
        self._focused_on = _progress(table.scene())
        self._bout_shown = 0 if unasked else self._focused_on[0]
        self._rearranged_at = self._asked_at = -math.inf
        self._asked_about: Card | None = None

    def slipped(self, tapped_at: float, press: Press) -> bool:
        """Whether the button appeared so lately that the tap was aimed at another."""
        if press.card and press.card is self._asked_about:
            return tapped_at - self._asked_at < SLIP_S
        view = self._table.scene().view
        leads = view is not None and not view.bout.attacks and press.bout == self._bout_shown
        return leads and tapped_at - self._rearranged_at < SLIP_S

    def focus(self, focus: Focus, *, keep_picked: bool = False) -> None:
        scene = self._table.scene(self._player)
        hint, view = focus.hint, scene.view
        if focus.picked and _progress(scene) == self._focused_on:
            hint = self._focus.hint  # it may be about which of the card's meanings to choose
        if hint and not (view and hint.move in view.legal_moves):
            hint = None
        self._focus = focus._replace(hint=hint, picked=self._focus.picked if keep_picked else focus.picked)
        self._focused_at, self._focused_on = self._clock.monotonic(), _progress(scene)

    def render(self, emoji: EmojiSet, *, expiring: bool) -> tuple[Layout, Callable[[bool], None]]:
        scene = self._table.scene(self._player)
        (bout, moves), (bout_then, moves_then), old = _progress(scene), self._focused_on, self._focus
        outdated = moves != moves_then and self._clock.monotonic() - self._focused_at > _NOTE_STAYS_S
        focus = self._focus = Focus(
            note=None if outdated else old.note,
            picked=old.picked if bout == bout_then else None,
            hint=old.hint if moves == moves_then else None,
            panel=old.panel,
        )
        if expiring and self._table.open:
            focus = Focus(self.words("note-dozing", refresh=self.words("button-refresh")))
        if self.nameless:
            scene = without_names(scene)
        return hand_layout(scene, self.words, emoji, focus), partial(self._shown, bout, focus.picked)

    def _shown(self, bout: int, picked: Card | None, in_place: bool) -> None:
        if bout > self._bout_shown and in_place:
            self._rearranged_at = self._clock.monotonic()
        if picked is not self._asked_about:
            self._asked_about, self._asked_at = picked, self._clock.monotonic()
        self._bout_shown = max(bout, self._bout_shown)


def _progress(scene: Scene) -> tuple[int, int]:
    """The bout, and the number of moves."""
    return (scene.view.bout.number, len(scene.view.moves)) if scene.view else (0, 0)
