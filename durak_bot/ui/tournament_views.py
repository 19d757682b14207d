"""What each of a tournament's messages shows at this moment."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from durak_bot.clock import Clock
from durak_bot.i18n import Words
from durak_bot.tables.live import LiveTable
from durak_bot.tables.outages import Outages
from durak_bot.tournaments.live import LiveTournament
from durak_bot.ui.emoji_set import EmojiSet
from durak_bot.ui.hand_view import HandView
from durak_bot.ui.layout import Layout, PublicLayout
from durak_bot.ui.views import tournament
from durak_bot.ui.views.names import without_names
from durak_bot.ui.views.pings import ready_ping
from durak_bot.ui.views.tournament import Standings


def _standings(live: LiveTournament) -> Standings:
    return Standings(live.tournament, live.phase, live.ranking)


@dataclass(slots=True)
class StandingsView:
    live: LiveTournament
    nameless: bool = False

    @property
    def final(self) -> bool:
        return not self.live.tournament.open

    def render(self, *, expiring: bool) -> PublicLayout:
        standings = _standings(self.live)
        if self.nameless:
            standings = standings._replace(
                ranking=[e._replace(name="", username="") for e in standings.ranking]
            )
        return tournament.standings_layout(standings, Words(self.live.tournament.venue.language))

    def revision(self) -> str:
        return ""


class CallView(NamedTuple):
    live: LiveTournament
    key: int

    @property
    def wanted(self) -> bool:
        return self.key in self.live.calls

    @property
    def deadline(self) -> float:
        return self.live.tournament.ends_at

    def render(self) -> PublicLayout:
        live = self.live
        players = live.calls.get(self.key, [])
        return ready_ping(
            players, tournament.ready_press(live.tournament), Words(live.tournament.venue.language)
        )


class EntrantView:
    """A hand during a game, and between games the last result above the entrant's panel."""

    def __init__(self, clock: Clock, live: LiveTournament, player: int) -> None:
        self._clock, self._live, self._player = clock, live, player
        self.words = Words(live.tournament.venue.language)
        self.nameless = False
        self._last: tuple[LiveTable, HandView] | None = None

    @property
    def outages(self) -> Outages | None:
        table = self._live.table_of(self._player)
        return table.outages if table else None

    def hand_at(self, table: LiveTable) -> HandView:
        """For a table that is not the latest, it is one that nobody will see."""
        last = self.follow()
        return last[1] if last and last[0].id == table.id else HandView(self._clock, table, self._player)

    def follow(self) -> tuple[LiveTable, HandView] | None:
        """The player's latest table, and their hand there."""
        table = self._live.game_of(self._player)
        if table and not (self._last and self._last[0] is table):
            self._last = table, HandView(self._clock, table, self._player)
        return self._last

    def render(self, emoji: EmojiSet, *, expiring: bool) -> Layout:
        live, above = self._live, []
        if last := self.follow():
            table, hand = last
            hand.words, hand.nameless = self.words, self.nameless
            layout = hand.render(emoji, expiring=expiring)
            if table.open:
                return layout
            above = layout.components
        if waiting := live.table_of(self._player):
            scene = waiting.scene(self._player)
            panel = tournament.ready_panel(
                live.tournament, without_names(scene) if self.nameless else scene, self.words
            )
        else:
            entrant, busy = live.entrants[self._player], self._player in live.busy
            panel = tournament.entrant_panel(
                _standings(live), entrant, self.words, expiring=expiring, busy=busy
            )
        return Layout(*above, *panel)


class WatchView:
    """One table's public view. When its game ends, the leader's table takes its place."""

    outages = None

    def __init__(self, live: LiveTournament) -> None:
        self._live = live
        self.words = Words(live.tournament.venue.language)
        self.nameless = False
        self.table: LiveTable | None = None

    def next_table(self) -> None:
        tables = [table for table in self._live.tables if table.public.deal_click]
        after = tables.index(self.table) + 1 if self.table and self.table in tables else 0
        self.table = tables[after % len(tables)] if tables else None

    def render(self, emoji: EmojiSet, *, expiring: bool) -> Layout:
        if not (self.table and self.table.open):
            self.next_table()
        scene = self.table.scene() if self.table else None
        if scene and self.nameless:
            scene = without_names(scene)
        return tournament.watch_layout(_standings(self._live), scene, self.words, emoji, expiring=expiring)
