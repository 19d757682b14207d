"""Counts of taps, their latency and Discord's errors, since the last line in the log."""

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
        """Count a tap. `latency_s` runs from the interaction's arrival until Discord has taken the answer."""
        self._taps += 1
        self._latencies_s.append(latency_s)

    def report_and_reset(self, open_tables: int) -> str:
        """Return the metrics as one line for the log, and reset them."""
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
        """Send a request, and count it if it fails.

        This wraps every request, since discord.py silently retries rate limits and server errors.
        """
        try:
            response = await send(request)
        # A timeout while connecting comes as a cancellation.
        except BaseException:
            self._errors["network"] += 1
            raise
        if response.status >= 400:
            self._errors[f"HTTP {response.status}"] += 1
        return response
