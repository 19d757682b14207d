"""Time and background work, behind one object so that tests and the demo can turn the clock."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Final, Protocol, TypeVar

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_RETRY_S: Final = 60.0


class Timer(Protocol):
    def cancel(self) -> object: ...


class Clock:
    """The source of time, timers and background tasks.

    `now` is the time of day, which can jump. Every duration is measured with `monotonic`, which cannot.
    """

    def __init__(self, now: Callable[[], float], monotonic: Callable[[], float]) -> None:
        self.now, self.monotonic = now, monotonic
        self._offset_s = math.inf
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def offset_s(self) -> float:
        """What to add to a monotonic time to show or store it. It changes only when the time of day jumps."""
        measured = self.now() - self.monotonic()
        if abs(measured - self._offset_s) > 1:
            self._offset_s = measured
        return self._offset_s

    def stopwatch(self) -> float:
        """Return a time for measuring how busy the bot is. Only a simulated clock has it stand still."""
        return time.perf_counter()

    def call_later(self, delay_s: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(delay_s, callback)

    def spawn(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        """Run short work in the background. If it fails, that is logged and nothing else is touched."""
        task = asyncio.create_task(work)
        self.track(task)
        return task

    def track(self, task: asyncio.Task[Any]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)

    async def drain(self, patience_s: float) -> None:
        """Wait for the work in flight, and cancel what takes longer."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience_s
        while self._tasks and (left_s := deadline - loop.time()) > 0:
            await asyncio.wait(self._tasks, timeout=left_s)
        for task in self._tasks:
            task.cancel()


class Retries:
    """Runs work that has failed again a minute later. Each key waits once, however often its work fails."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: set[Hashable] = set()

    def schedule(self, work: Callable[[], object], key: Hashable = None) -> None:
        def run() -> None:
            self._waiting.remove(key)
            work()

        if key not in self._waiting:
            self._waiting.add(key)
            self._clock.call_later(_RETRY_S, run)
