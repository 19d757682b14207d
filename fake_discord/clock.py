"""Time that the fake Discord and the bot's process share, so that both can run fast and skip ahead."""

from __future__ import annotations

import asyncio
import mmap
import os
import struct
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

_START: Final = struct.Struct("ddd")  # the time of day and the monotonic time at the start, and the speed
_PATIENCE_S: Final = float(os.environ.get("FAKE_DISCORD_PATIENCE_S", 60))


class SharedClock:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("r+b") as file:
            shared = mmap.mmap(file.fileno(), 0)
        start: tuple[float, float, float] = _START.unpack_from(shared)
        self._began, self._origin, self.speed = start
        self._skipped = memoryview(shared)[_START.size :].cast("d")

    @classmethod
    def create(cls, path: Path, speed: float) -> SharedClock:
        path.write_bytes(_START.pack(time.time(), time.monotonic(), speed) + bytes(8))
        return cls(path)

    def elapsed(self) -> float:
        return (time.monotonic() - self._origin) * self.speed + self._skipped[0]

    def now(self) -> float:
        return self._began + self.elapsed()

    def skip(self, seconds: float) -> None:
        self._skipped[0] += seconds

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self.speed)


async def until(holds: Callable[[], object], what: str, patience_s: float = _PATIENCE_S) -> None:
    """The patience is in real seconds, and long: it bounds a run and says nothing about speed."""
    deadline = time.monotonic() + patience_s
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        await asyncio.sleep(0.05)
