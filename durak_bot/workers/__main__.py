"""A worker's child process. It answers pickled calls until its input closes, and so ends with the bot."""

from __future__ import annotations

import os
import pickle
import signal
import sys
from pkgutil import resolve_name


def _fault(error: Exception) -> str:
    """Return an error's type and place, but not its text, which could name a hidden card."""
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name}, line {frame.lineno}"


def main() -> None:
    # These signals are meant for the bot, which finishes its work and then closes this process's input.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    while True:
        try:
            name, args = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            return
        try:
            answer: tuple[str | None, object] = None, resolve_name(name)(*args)
        except Exception as error:
            answer = _fault(error), None
        try:
            sys.stdout.buffer.write(pickle.dumps(answer))
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
