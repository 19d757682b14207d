"""SimCord's preview page, made live: time passes, and what the bot does by itself shows up."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Mapping
from typing import Any, Final

import simcord
from simcord.preview import Preview

_TICK_S: Final = 0.1


class LivePage:
    def __init__(self, env: simcord.Env, preview: Preview) -> None:
        self._env = env
        self._preview = preview
        self._lock = asyncio.Lock()
        self._act = preview._action
        # SimCord runs one operation at a time and has no public way to wait for a page's action.
        preview._action = self._action  # type: ignore[method-assign]

    async def keep_time(self) -> None:
        last, calls_shown = time.perf_counter(), len(self._env.http_requests)
        while True:
            await asyncio.sleep(_TICK_S)
            async with self._lock:
                now = time.perf_counter()
                # After a laptop's sleep, nobody has timed out.
                await self._env.advance_time(min(now - last, 1.0))
                last = now
                if len(self._env.http_requests) != calls_shown:
                    calls_shown = len(self._env.http_requests)
                    await self._preview.refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._lock:
            if isinstance(body, Mapping) and "published_revision" in body:
                # The page polls twice a second. As on Discord, a tap counts even if an edit is on its way.
                body = {**body, "published_revision": self._preview._get_page(context_id).revision}
            return await self._act(context_id, body)
