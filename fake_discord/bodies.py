"""Reading request bodies, and checking them against Discord's limits and, optionally, its schema."""

from __future__ import annotations

import json
import re

from fake_discord import fast_json
from fake_discord.world import Json, Refusal, walk


class Invalid(Refusal):
    """Always the bot's own fault."""

    def __init__(self, why: str) -> None:
        super().__init__(400, 50035, f"Invalid Form Body: {why}")


def read(content_type: str, raw: bytes) -> tuple[Json, list[str]]:
    """The JSON, with a list wrapped as `items`, and the names of the files."""
    files = []
    if boundary := content_type.partition("boundary=")[2].strip('"'):
        parts, raw = raw.split(b"--" + boundary.encode())[1:-1], b""
        for part in parts:
            head, _, content = part[:-2].partition(b"\r\n\r\n")
            if name := re.search(rb'filename="([^"]+)"', head):
                # An empty file counts as missing.
                files += [name[1].decode()] if content else []
            else:
                raw = content
    body = fast_json.loads(raw) if raw else {}
    return {"items": body} if isinstance(body, list) else body, files


def check_message(components: list[Json], files: list[str]) -> None:
    """`files` are those of this very request: keeping an earlier upload is reported to fail at times."""
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    texts = [part["content"] for part in parts if part["type"] == 10]
    pictures = {item["media"]["url"] for part in parts if part["type"] == 12 for item in part["items"]}
    broken = {
        "1 to 40 components": not 1 <= len(parts) <= 40,
        "1 to 5 in a row": any(not 1 <= len(p["components"]) <= 5 for p in parts if p["type"] == 1),
        "unique custom ids": len(set(ids)) < len(ids),
        "custom ids of 100 characters": any(len(each) > 100 for each in ids),
        "labels of 80 characters": any(len(part.get("label") or "") > 80 for part in parts),
        "no empty text": not all(texts),
        "4000 characters of text": sum(map(len, texts)) > 4000,
        # Discord does not document this one, and answers it with HTTP 500.
        "10,000 bytes": len(json.dumps(components, ensure_ascii=False, separators=(",", ":")).encode())
        > 10_000,
        "a file for each picture": not pictures <= {f"attachment://{name}" for name in files},
    }
    for rule, is_broken in broken.items():
        if is_broken:
            raise Invalid(f"a message takes {rule}")
