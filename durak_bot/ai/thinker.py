"""Thinking in a process of its own, where a long search cannot hold up a tap."""

from __future__ import annotations

import asyncio
import logging
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Final, cast

from durak_bot.ai.coach import Finding, Hint
from durak_bot.ai.players import Level
from durak_bot.ai.simple import simple_move
from durak_bot.engine import Move, View

log = logging.getLogger(__name__)

_HUNG_AFTER_S: Final = 30.0
_LONGEST_QUEUE_S: Final = 5.0


class ThinkingFailed(Exception):
    pass


class Thinker:
    """With a seed, the computers' moves can be repeated."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._process: subprocess.Popen[bytes] | None = None
        self._courier = ThreadPoolExecutor(1, "thinking")
        self._one_review = asyncio.Lock()

    async def move(self, view: View, level: Level) -> Move:
        """If thinking fails or falls behind, the simple player moves, so that no table waits."""
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        try:
            return cast(Move, await self._ask("choose", view, level, self._seed))
        except ThinkingFailed as error:
            log.warning("A computer moved without thinking: %s", error)
            return simple_move(view)

    async def hint(self, view: View) -> Hint:
        return cast(Hint, await self._ask("hint", view))

    async def review(self, decisions: Sequence[tuple[View, Move]]) -> list[Finding]:
        # One at a time, so that waiting moves get their turn in between.
        async with self._one_review:
            return cast(list[Finding], await self._ask("review", decisions))

    def close(self) -> None:
        self._courier.shutdown(wait=False, cancel_futures=True)
        self._end_process()

    async def _ask(self, name: str, *args: object) -> Any:
        give_up_at = time.perf_counter() + _LONGEST_QUEUE_S
        return await asyncio.get_running_loop().run_in_executor(
            self._courier, self._call, give_up_at, name, args
        )

    def _call(self, give_up_at: float, name: str, args: tuple[object, ...]) -> Any:
        if time.perf_counter() > give_up_at:
            raise ThinkingFailed("too many are waiting")
        try:
            if self._process is None:
                command = [sys.executable, "-m", "durak_bot.ai.worker"]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            fault, answer = _exchange(self._process, (name, args))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self._end_process()
            raise ThinkingFailed(f"its process ended ({type(error).__name__})") from None
        if fault:
            raise ThinkingFailed(fault)
        return answer

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _exchange(process: subprocess.Popen[bytes], call: object) -> Any:
    assert process.stdin is not None
    assert process.stdout is not None
    watchdog = threading.Timer(_HUNG_AFTER_S, process.kill)
    watchdog.start()
    try:
        process.stdin.write(pickle.dumps(call))
        process.stdin.flush()
        return pickle.load(process.stdout)
    finally:
        watchdog.cancel()
