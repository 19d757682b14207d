"""The channels in which Discord has lately refused an answer's picture.

A refused first answer may use its interaction up, so trying the picture at every tap could fail them all.
"""

from __future__ import annotations

from typing import Final

from durak_bot.clock import Clock

_TEXT_ONLY_S: Final = 600.0


class RefusedUploads:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: dict[int, float] = {}

    def add(self, channel_id: int) -> None:
        now = self._clock.monotonic()
        self._until = {channel: until for channel, until in self._until.items() if until > now}
        self._until[channel_id] = now + _TEXT_ONLY_S

    def __contains__(self, channel_id: int) -> bool:
        return channel_id in self._until and self._clock.monotonic() < self._until[channel_id]
