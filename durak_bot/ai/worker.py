"""The thinking process. It answers pickled calls until its input closes, so it never outlives the bot."""

from __future__ import annotations

import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import Final

from durak_bot.ai.coach import hint, review
from durak_bot.ai.players import choose

_CALLS: Final[dict[str, Callable[..., object]]] = {"choose": choose, "hint": hint, "review": review}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then closes our input
    if hasattr(os, "nice"):
        os.nice(5)
    while True:
        try:
            name, args = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            return
        try:
            answer: tuple[str | None, object] = None, _CALLS[name](*args)
        except Exception as error:
            answer = type(error).__name__, None  # its text could name a hidden card
        try:
            sys.stdout.buffer.write(pickle.dumps(answer))
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
