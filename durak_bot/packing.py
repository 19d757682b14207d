"""Making a download out of many pieces, without ever holding more than Discord would take."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from io import BytesIO
from typing import Final, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

LARGEST_FILE: Final = 8_000_000  # Discord takes 10 MiB.


class File(NamedTuple):
    name: str
    data: bytes


async def pack(name: str, pieces: AsyncIterator[bytes]) -> File | None:
    """Join the pieces into a file, zipped if it would be too large. Return None if even that is."""
    packed, size = BytesIO(), 0
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive, archive.open(name, "w") as file:
        async for piece in pieces:
            size += file.write(piece)
            if packed.tell() > LARGEST_FILE:
                break
    # The compressor holds some bytes back until it is closed, so the size is checked again.
    if packed.tell() > LARGEST_FILE:
        return None
    if size > LARGEST_FILE:
        return File(f"{name}.zip", packed.getvalue())
    with ZipFile(packed) as archive:
        return File(name, await asyncio.to_thread(archive.read, name))
