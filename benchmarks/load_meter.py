"""The load benchmark's measurements, all taken on the fake Discord's side of the connection."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fake_discord import observations
from fake_discord.audit import Audit
from fake_discord.server import Discord
from fake_discord.world import Interaction, Message

Progress = tuple[float, int]
"""The bout and the number of cards in it, which only ever grow."""
_END: Progress = (math.inf, 0)


class Move(NamedTuple):
    table: int
    player: int
    tapped_at: float
    progress: Progress


class Meter:
    def __init__(self, discord: Discord) -> None:
        self._clock = discord.clock
        self.recording = False
        self.interactions: list[Interaction] = []
        self._hands: defaultdict[int, defaultdict[int, list[tuple[float, Progress]]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self._tables: defaultdict[int, list[tuple[float, observations.Observation]]] = defaultdict(list)
        self._taps: list[tuple[Interaction, int, Progress]] = []
        self._starts: dict[int, float] = {}
        """When each `/durak start` first showed anything."""
        self.table_writes = self.pictures = 0
        discord.on_message.append(self._see)
        discord.on_interaction.append(self._note)

    def _see(self, message: Message) -> None:
        if message.made_by in self._starts:
            self._starts[message.made_by] = min(self._starts[message.made_by], self._clock.now())
        if seen := observations.of_message(message):
            table, observation = seen
            if message.viewer:
                self._hands[table][message.viewer.id].append((self._clock.now(), _progress(observation)))
            else:
                self.table_writes += self.recording
                self.pictures += self.recording and bool(message.attachments)
                self._tables[table].append((self._clock.now(), observation))

    def _note(self, interaction: Interaction) -> None:
        if self.recording:
            self.interactions.append(interaction)
            if any(option["name"] == "start" for option in interaction.data.get("options", ())):
                self._starts[interaction.id] = math.inf
            seen = interaction.source and observations.of_message(interaction.source)
            if seen and isinstance(seen[1], observations.Hand):
                self._taps.append((interaction, seen[0], _progress(seen[1])))

    @property
    def unanswered(self) -> int:
        return sum(interaction.acknowledged_at is None for interaction in self.interactions)

    def answers_s(self) -> list[float]:
        """From a tap on a hand until the hand is written, less the simulated latency."""
        return [
            self._answer(tap, table)[0] - tap.created_at - tap.simulated_s for tap, table, _ in self._taps
        ]

    def starts_s(self) -> list[float]:
        """The same from `/durak start` until the lobby is there."""
        starts = (it for it in self.interactions if it.id in self._starts)
        return [self._starts[it.id] - it.created_at - it.simulated_s for it in starts]

    def hands_s(self) -> list[float]:
        """From a tap that played a card or ended a bout until each other hand shows it, latency included."""
        return [
            _first(writes, move.progress) - move.tapped_at
            for move in self._moves()
            for player, writes in self._hands[move.table].items()
            if player != move.player
        ]

    def tables_s(self, audit: Audit) -> dict[int, list[float]]:
        """The same for each public table. It names no bout, so it is matched with the game's record."""
        writes = {}
        for truth in audit.truths("record IS NOT NULL"):
            assert truth.game
            stages: dict[observations.Observation, list[Progress]] = defaultdict(
                list, {observations.RESULT: [_END]}
            )
            for view in (game.view() for game in truth.game.history() if game.durak is None):
                stages[observations.of_view(view)].append((view.bout.number, len(view.bout.cards)))
            writes[truth.id] = [
                (at, self._latest(truth.id, at, stages[observation]))
                for at, observation in self._tables[truth.id]
            ]
        lags = defaultdict(list)
        for move in self._moves():
            lags[move.table].append(_first(writes[move.table], move.progress) - move.tapped_at)
        return lags

    def _latest(self, table: int, at: float, stages: list[Progress]) -> Progress:
        """A position can come twice. The table then shows the last of those that the game had reached."""
        shown = (
            progress for writes in self._hands[table].values() for when, progress in writes if when <= at
        )
        reached = max(shown, default=stages[0])
        return max((stage for stage in stages if stage <= reached), default=stages[0])

    def _answer(self, tap: Interaction, table: int) -> tuple[float, Progress]:
        writes = self._hands[table][tap.user.id]
        if tap.acknowledged_at is not None:
            for at, progress in writes[bisect_right(writes, (tap.acknowledged_at,)) :]:
                return at, progress
        return math.inf, (0, 0)

    def _moves(self) -> Iterable[Move]:
        for tap, table, before in self._taps:
            if (after := self._answer(tap, table)[1]) > before:
                yield Move(table, tap.user.id, tap.created_at, after)


def _progress(observation: observations.Observation) -> Progress:
    return (
        (observation.bout, observation.cards_in_bout) if isinstance(observation, observations.Hand) else _END
    )


def _first(writes: Iterable[tuple[float, Progress]], progress: Progress) -> float:
    return next((at for at, shown in writes if shown >= progress), math.inf)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


def children(pid: int) -> list[int]:
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def megabytes(pid: int, field: str) -> float:
    """`VmRSS` or its peak, `VmHWM`, of a process and its children."""
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6
    return own + sum(megabytes(child, field) for child in children(pid))


def cpu_s(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / 100
