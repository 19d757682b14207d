"""What SimCord's page lacks for a game in real time: pictures that do not flicker, and a ticking clock."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Final

from aiohttp import web
from PIL import Image
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker

_ADDITIONS: Final = {
    "/preview.css": """
.gallery-image:not([src]) { aspect-ratio: 720 / 512; background: #14704a; font-size: 0; }
#inspector-count { display: none; }
""",
    "/app.js": """
setInterval(() => {
  for (const time of document.querySelectorAll(".channel-message time.discord-timestamp")) {
    const seconds = Math.round((new Date(time.dateTime) - Date.now()) / 1000);
    if (seconds < 0 || seconds > 60) continue;
    time.textContent = new Intl.RelativeTimeFormat("en").format(seconds, "second");
  }
}, 250);
""",
}


class _OwnPictures(MediaWorker):
    """SimCord starts a process to vet each picture, which takes longer than a move. Ours need no vetting."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, width * height * 4, blob, "image/png")


def polish(preview: Preview) -> None:
    """Call it before the preview is entered."""
    preview._media_worker = _OwnPictures()
    serve: Callable[[web.Request], Awaitable[web.Response]] = preview._server._static

    async def serve_with_additions(request: web.Request) -> web.Response:
        response = await serve(request)
        if addition := _ADDITIONS.get(request.path):
            response.text = f"{response.text}{addition}"
        return response

    preview._server._static = serve_with_additions  # type: ignore[method-assign]
