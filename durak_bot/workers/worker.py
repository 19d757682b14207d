"""One child process, started at the first call and again whenever it has died.

Not `ProcessPoolExecutor`: that imports the whole bot again, and its workers outlive a `kill -9`.
"""

from __future__ import annotations

import asyncio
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
    """The message is fit for the log."""


class Worker:
    def __init__(self, name: str, hung_after_s: float) -> None:
        self._hung_after_s = hung_after_s
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, name)

    async def call(self, function: str, *args: object) -> Any:
        """`function` is named as `module:name`, so that only the child has to import it."""
        give_up_at = time.perf_counter() + _LONGEST_QUEUE_S
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, self._call, give_up_at, function, args
        )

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
            fault, answer = _exchange(self._process, (function, args), self._hung_after_s)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self._end_process()
            raise WorkFailed(f"its process ended ({type(error).__name__})") from None
        if fault:
            raise WorkFailed(fault)
        return answer

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _exchange(process: subprocess.Popen[bytes], call: object, hung_after_s: float) -> Any:
    assert process.stdin is not None
    assert process.stdout is not None
    watchdog = threading.Timer(hung_after_s, process.kill)
    watchdog.start()
    try:
        process.stdin.write(pickle.dumps(call))
        process.stdin.flush()
        return pickle.load(process.stdout)
    finally:
        watchdog.cancel()
