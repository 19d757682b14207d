"""How the bot has been doing since it was last asked."""

from __future__ import annotations

import math
from collections import Counter, deque
from typing import Final

import aiohttp

_MOST_SAMPLES: Final = 100_000


class Metrics:
    def __init__(self) -> None:
        self._taps = 0
        self._latencies_s: deque[float] = deque(maxlen=_MOST_SAMPLES)
        self._errors: Counter[str] = Counter()

    def tapped(self, latency_s: float) -> None:
        """From an interaction's arrival until Discord has taken our answer."""
        self._taps += 1
        self._latencies_s.append(latency_s)

    def take(self, open_tables: int) -> str:
        """One line for the log. The counts start again."""
        line = f"Open tables: {open_tables}. Taps: {self._taps}"
        if ordered := sorted(self._latencies_s):
            median, most, worst = (1000 * ordered[math.ceil(q * len(ordered)) - 1] for q in (0.5, 0.99, 1))
            line += f" (median {median:.0f} ms, 99% {most:.0f} ms, slowest {worst:.0f} ms)"
        line += f". Discord errors: {self._errors.total()}"
        if self._errors:
            line += f" ({', '.join(f'{kind}: {count}' for kind, count in self._errors.most_common())})"
        self._taps = 0
        self._latencies_s.clear()
        self._errors.clear()
        return line

    async def count_errors(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """Around every request, since discord.py retries rate limits and server errors without telling us."""
        try:
            response = await send(request)
        except BaseException:  # a timeout while connecting comes as a cancellation
            self._errors["network"] += 1
            raise
        if response.status >= 400:
            self._errors[f"HTTP {response.status}"] += 1
        return response
