"""A clock that moves only when the simulator's does."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

import simcord

from durak_bot.clock import Clock, Timer


class SimulatedClock(Clock):
    """A clock whose timers SimCord does not wait for. It would sit out a short one inside a click."""

    env: simcord.Env

    def __init__(self) -> None:
        super().__init__(lambda: self.env.now().timestamp(), lambda: self.env.backend.clock.elapsed)

    def stopwatch(self) -> float:
        return self.monotonic()

    def call_later(self, delay_s: float, callback: Callable[[], object]) -> Timer:
        async def wait() -> None:
            await self.env.external_wait(asyncio.sleep(delay_s), reason="a table's timer")
            callback()

        return asyncio.create_task(wait())
