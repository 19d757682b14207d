"""One child process, started at the first call and again whenever it has died.

`ProcessPoolExecutor` is not used, since it imports the whole bot again and its workers outlive a `kill -9`.
"""

from __future__ import annotations

import asyncio
import math
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Final

_LONGEST_QUEUE_S: Final = 5.0


class WorkFailed(Exception):
    """A call to a worker failed. The message is fit for the log."""


class Worker:
    def __init__(self, name: str, hung_after_s: float) -> None:
        self._hung_after_s = hung_after_s
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, name)
        self._hung_at = math.inf
        self.waiting = 0
        """How many calls have not been answered yet."""

    async def call(self, function: str, *args: object) -> Any:
        """Call a function in the child, and return its result or raise `WorkFailed`.

        `function` is named as `module:name`, so that only the child has to import it.
        """
        give_up_at = time.perf_counter() + _LONGEST_QUEUE_S
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, self._call, give_up_at, function, args
            )
        finally:
            self.waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._end_process()

    def _call(self, give_up_at: float, function: str, args: tuple[object, ...]) -> Any:
        if time.perf_counter() > give_up_at:
            raise WorkFailed("too many are waiting")
        try:
            if self._process is None:
                command = [sys.executable, "-m", "durak_bot.workers"]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
                threading.Thread(target=self._watch, args=[self._process], daemon=True).start()
            fault, answer = self._exchange(self._process, (function, args))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self._end_process()
            raise WorkFailed(f"its process ended ({type(error).__name__})") from None
        if fault:
            raise WorkFailed(fault)
        return answer

    def _exchange(self, process: subprocess.Popen[bytes], call: object) -> Any:
        assert process.stdin is not None
        assert process.stdout is not None
        self._hung_at = time.perf_counter() + self._hung_after_s
        try:
            process.stdin.write(pickle.dumps(call))
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            self._hung_at = math.inf

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        """Kill the child if a call hangs. One thread does that for as long as the child lives."""
        while process is self._process:
            if time.perf_counter() > self._hung_at:
                process.kill()
            time.sleep(min(self._hung_after_s / 4, 1))

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
