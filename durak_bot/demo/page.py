"""SimCord's preview page, made live: time passes, and what the bot does by itself shows up."""

from __future__ import annotations

import asyncio
import time
from collections import deque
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
        self._earlier: deque[tuple[str, int, object]] = deque(maxlen=32)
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
                    self._earlier.extend(
                        (p.id, p.revision, p.snapshot) for p in self._preview._pages.values()
                    )
                    await self._preview.refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._lock:
            if isinstance(body, Mapping) and isinstance(seen := body.get("published_revision"), int):
                # The page polls twice a second. As on Discord, a tap counts even if an edit is on its way,
                # but controls are named by position, so only while the same one is still there.
                page, key = self._preview._get_page(context_id), body.get("control_key")
                then = next((shown for *of, shown in self._earlier if of == [page.id, seen]), None)
                if then is not None and _custom_id(then, key) == _custom_id(page.snapshot, key):
                    body = {**body, "published_revision": page.revision}
            return await self._act(context_id, body)


def _custom_id(shown: object, control_key: object) -> object:
    if isinstance(shown, dict) and control_key and shown.get("control_key") == control_key:
        return shown.get("custom_id")
    parts = shown.values() if isinstance(shown, dict) else shown if isinstance(shown, list) else ()
    return next(filter(None, (_custom_id(part, control_key) for part in parts)), None)
