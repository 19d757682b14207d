"""What runs in the bot's process: `python -m standin.inside PORT CLOCK SCRIPT [ARGUMENT...]`.

It points discord.py at the stand-in, shuts off every other address, and runs the script unchanged.
"""

from __future__ import annotations

import asyncio
import os
import runpy
import selectors
import sys
import threading
import time
from pathlib import Path
from typing import Any, Final

import discord
import yarl

from standin.clock import SharedClock

_LOCAL: Final = ("127.0.0.1", "localhost")


def stay_local(event: str, args: tuple[Any, ...]) -> None:
    """An audit hook. It stops a look-up or a connection before anything is sent."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in _LOCAL:
        raise PermissionError(f"a bot under test may reach only 127.0.0.1, not {host}")


def _keep_time_by(clock: SharedClock) -> None:
    select = selectors.DefaultSelector.select

    def select_faster(self: Any, timeout: float | None = None) -> Any:
        # A fast clock may also skip ahead, so it is looked at often.
        longest_s = 1.0 if clock.speed == 1 else 0.01
        return select(self, longest_s if timeout is None else min(timeout / clock.speed, longest_s))

    selectors.DefaultSelector.select = select_faster  # type: ignore[method-assign]
    asyncio.BaseEventLoop.time = clock.elapsed  # type: ignore[assignment, method-assign]
    time.time = clock.now


def _die_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    _, port, clock, *sys.argv = sys.argv
    sys.addaudithook(stay_local)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
    _keep_time_by(SharedClock(Path(clock)))
    threading.Thread(target=_die_with, args=[os.getppid()], daemon=True).start()
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
