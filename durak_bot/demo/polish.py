"""What SimCord's page lacks for a game in real time: quick pictures, and the demo's scripts and styles."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from io import BytesIO
from pathlib import Path
from typing import Final

from aiohttp import web
from PIL import Image
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker

_STATIC: Final = Path(__file__).with_name("static")
_ADDITIONS: Final = {"/preview.css": _STATIC / "demo.css", "/app.js": _STATIC / "hooks.js"}


class _OwnPictures(MediaWorker):
    """A media worker that trusts the bot's pictures.

    SimCord's own starts a process to vet each picture, which takes longer than a move.
    """

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, width * height * 4, blob, "image/png")


def polish(preview: Preview) -> None:
    """Add quick pictures and the demo's scripts and styles to a preview. Call this before entering it."""
    preview._media_worker = _OwnPictures()
    scripts = {f"/demo/{script.name}": str(script) for script in _STATIC.glob("*.js")}
    preview._server._STATIC_FILES = preview._server._STATIC_FILES | scripts  # type: ignore[misc]
    serve: Callable[[web.Request], Awaitable[web.Response]] = preview._server._static

    async def serve_with_additions(request: web.Request) -> web.Response:
        response = await serve(request)
        if addition := _ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{addition.read_text('utf-8')}"
        return response

    preview._server._static = serve_with_additions  # type: ignore[method-assign]
