"""When a table's players could not have played, through no fault of their own."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Literal

from durak_bot.clock import Clock

Cause = Literal["gateway", "storage"] | int
"""What an outage is due to. A user's id means that this player's hand is behind the game."""


class Outages:
    """A table's record of outages, which it checks before it lets a clock run out."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began_at: dict[Cause, float] = {}
        self._ended_at: dict[Cause, float] = {}

    def begin(self, cause: Cause, *, after_s: float = 0.0) -> None:
        """Note that an outage has begun. It counts only if it has not ended within `after_s`."""
        self._began_at.setdefault(cause, self._clock.monotonic() + after_s)

    def end(self, cause: Cause) -> None:
        if self._began_at.pop(cause, math.inf) <= (now := self._clock.monotonic()):
            self._ended_at[cause] = now

    def happened(self, cause: Cause) -> None:
        self._ended_at[cause] = self._clock.monotonic()

    def last_outage_at(self, players: Iterable[int]) -> float:
        now = self._clock.monotonic()
        causes: list[Cause] = ["gateway", "storage", *players]
        if any(self._began_at.get(cause, math.inf) <= now for cause in causes):
            return now
        return max(self._ended_at.get(cause, -math.inf) for cause in causes)
