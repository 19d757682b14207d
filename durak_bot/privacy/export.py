"""What is stored about a person, as a file. It is read and packed a page at a time."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator

from durak_bot.packing import File, pack
from durak_bot.refused import Refused
from durak_bot.storage import games, privacy
from durak_bot.storage.database import Database
from durak_bot.storage.games import GameRow
from durak_bot.tables import codec

_Page = list[dict[str, object]]


async def export(db: Database, user_id: int) -> File:
    """Return the person's data as a file. It leaves out cards, which are secret during play."""
    file = await pack("durak-data.json", (piece.encode() async for piece in _json(db, user_id)))
    if file is None:
        raise Refused("privacy-too-large")
    return file


async def _json(db: Database, user_id: int) -> AsyncIterator[str]:
    guild_ids: set[int] = set()
    yield f'{{"user_id": {user_id}'
    async for piece in _listed("seats", _seats(db, user_id, guild_ids)):
        yield piece
    for table in privacy.EXPORTED:
        async for piece in _listed(table, privacy.exported(db, table, sorted(guild_ids), user_id)):
            yield piece
    for name in privacy.EXPORTED_BY_PERSON:
        async for piece in _listed(name, privacy.exported_by_person(db, name, user_id)):
            yield piece
    yield "}\n"


async def _listed(key: str, pages: AsyncIterator[_Page]) -> AsyncIterator[str]:
    """Yield a JSON key and its list in pieces, with one entry on each line."""
    yield f',\n"{key}": ['
    gap = "\n "
    async for page in pages:
        if page:
            yield gap + ",\n ".join(json.dumps(entry, ensure_ascii=False) for entry in page)
            gap = ",\n "
    yield "]"


async def _seats(db: Database, user_id: int, guild_ids: set[int]) -> AsyncIterator[_Page]:
    """Yield pages of the user's seats, and add the server of each to `guild_ids`."""

    def seats(rows: list[GameRow]) -> _Page:
        guild_ids.update(row.guild_id for row in rows)
        return [
            {"game_id": row.id, "guild_id": row.guild_id, "channel_id": row.channel_id, "number": row.number}
            | seat
            for row in rows
            for seat in codec.stored_seats(row.details, user_id)
        ]

    last = 0
    while rows := await games.mentioning(db.read, user_id, last, privacy.ROWS_A_PAGE):
        yield seats(rows)
        last = rows[-1].id
