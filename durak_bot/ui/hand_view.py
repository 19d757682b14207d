"""What one player's private message shows: the game, and whatever that player's last tap left on it."""

from __future__ import annotations

import math
from typing import Final

from durak_bot.clock import Clock
from durak_bot.i18n import Words
from durak_bot.tables.live import LiveTable
from durak_bot.tables.scene import Scene
from durak_bot.ui.emoji_set import EmojiSet
from durak_bot.ui.layout import Layout
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.hand import hand_layout
from durak_bot.ui.views.names import without_names

_NOTE_STAYS_S: Final = 5.0


class HandView:
    def __init__(self, clock: Clock, table: LiveTable, player: int) -> None:
        self._clock, self._table, self._player = clock, table, player
        self.outages = table.outages
        self.words = Words(table.venue.language)
        self.nameless = False
        self._focus = Focus()
        self._focused_at = -math.inf
        self._focused_on = _progress(table.scene())

    def focus(self, focus: Focus, *, keep_picked: bool = False) -> None:
        scene = self._table.scene(self._player)
        hint, view = focus.hint, scene.view
        if focus.picked and _progress(scene) == self._focused_on:
            hint = self._focus.hint  # it may be about which of the card's meanings to choose
        if hint and not (view and hint.move in view.legal_moves):
            hint = None
        self._focus = focus._replace(hint=hint, picked=self._focus.picked if keep_picked else focus.picked)
        self._focused_at, self._focused_on = self._clock.monotonic(), _progress(scene)

    def render(self, emoji: EmojiSet, *, expiring: bool) -> Layout:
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
        return hand_layout(scene, self.words, emoji, focus)


def _progress(scene: Scene) -> tuple[int, int]:
    """The bout, and the number of moves."""
    return (scene.view.bout.number, len(scene.view.moves)) if scene.view else (0, 0)
