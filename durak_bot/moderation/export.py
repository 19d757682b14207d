"""A server's board and results as CSV for a spreadsheet. They are read a page at a time."""

from __future__ import annotations

import asyncio
import codecs
import csv
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import UTC, datetime
from io import BytesIO, StringIO
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile

from durak_bot.refused import Refused
from durak_bot.stats.ratings import points
from durak_bot.storage import boards
from durak_bot.storage.database import Database
from durak_bot.storage.pseudonyms import PSEUDONYMS

_LARGEST_FILE: Final = 8_000_000  # Discord takes 10 MiB
_BOARD: Final = ("place", "name", "user_id", "rating", "games", "durak", "unrated_games", "unrated_durak")
_RESULTS: Final = (
    "game",
    "ended_utc",
    "name",
    "user_id",
    "seats",
    "place",
    "durak",
    "rating",
    "gain",
    "void",
    "bots",
    "hints",
)
# In many countries Excel splits a line at ";", whatever the quotes, so a cell can begin there too.
_NOT_READ_AS_TEXT: Final = re.compile(r"""(^|;)(?=[\s"]*[=+\-@\d\uff1d\uff0b\uff0d\uff20])""")

_Rows = Iterable[Sequence[object]]


def _text(value: object) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a date, or a number to round."""
    return _NOT_READ_AS_TEXT.sub(r"\1'", " ".join(str(value).split()))


async def board_file(db: Database, guild_id: int) -> tuple[str, bytes]:
    async def pages() -> AsyncIterator[_Rows]:
        yield [_BOARD]
        place, before, count = 0, None, 0
        async for page in boards.everybody(db, guild_id):
            rows = []
            for each in page:
                count += 1
                place, before = place if each.merit == before else count, each.merit
                who = place if each.ranked else None, _text(each.name), _text(each.user_id)
                rating = points(each.mu) if each.merit else None
                rows.append((*who, rating, each.games, each.durak, each.practice, each.practice_durak))
            yield rows

    return await _file("durak-board.csv", pages())


async def results_file(db: Database, guild_id: int) -> tuple[str, bytes]:
    async def pages() -> AsyncIterator[_Rows]:
        yield [_RESULTS]
        async for page in boards.all_results(db, guild_id):
            yield [
                (
                    result.number,
                    f"{datetime.fromtimestamp(result.ended_at, UTC):%Y-%m-%d %H:%M:%S}",
                    _text(name),
                    None if result.user_id in PSEUDONYMS else _text(result.user_id),
                    *result[4:-1],
                )
                for result, name in page
            ]

    return await _file("durak-results.csv", pages())


async def _file(name: str, pages: AsyncIterator[_Rows]) -> tuple[str, bytes]:
    """Its name and contents. It is zipped if it would be too large."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive, archive.open(name, "w") as file:
        size = file.write(codecs.BOM_UTF8)  # without it, Excel reads the system's code page
        async for rows in pages:
            csv.writer(lines := StringIO()).writerows(rows)
            size += file.write(lines.getvalue().encode())
            if packed.tell() > _LARGEST_FILE:
                break
    if packed.tell() > _LARGEST_FILE:
        raise Refused("mod-too-large")
    if size > _LARGEST_FILE:
        return f"{name}.zip", packed.getvalue()
    with ZipFile(packed) as archive:
        return name, await asyncio.to_thread(archive.read, name)
