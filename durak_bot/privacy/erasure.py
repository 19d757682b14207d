"""Erasing a person: one random pseudonym takes his place, so that everybody else's history stands."""

from __future__ import annotations

import json
import secrets
from dataclasses import replace
from typing import Any

from durak_bot.storage import games, privacy
from durak_bot.storage.database import Database, Row, Transaction
from durak_bot.tables import store
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.table import Table


async def erase(db: Database, hall: TableRegistry, user_id: int) -> list[Row] | None:
    """Returns the servers and roles that he wore, or None if an open table still needs him."""
    # Far below any id that Discord has given out.
    pseudonym = 10_000 + secrets.randbelow(2**40)
    name = f"Anon-{pseudonym % 10_000:04}"

    tables = [(room, room.scene().table) for room in hall.rooms]
    if any(table.seat_of(user_id) is not None for _, table in tables):
        return None
    for room, table in tables:
        if _dropped_out(table, user_id) != table:
            await room.change(_dropped_out, user_id)

    async def job(tx: Transaction) -> list[Row] | None:
        for row in await games.open_mentioning(tx.run, user_id):
            if user_id in store.people_in(json.loads(row.details)):
                return None
        last = 0
        while rows := await games.closed_mentioning(tx.run, user_id, last, privacy.ROWS_A_PAGE):
            swapped = ((row.id, _swapped(json.loads(row.details), user_id, pseudonym, name)) for row in rows)
            await games.rewrite_details(
                tx, {game_id: json.dumps(details, separators=(",", ":")) for game_id, details in swapped}
            )
            last = rows[-1].id
        return await privacy.swap(tx, user_id, pseudonym, name)

    return await db.write(job)


def _dropped_out(table: Table, user_id: int) -> Table:
    """A rematch that he did not join forgets his seat and his score."""
    series = table.series
    losses, seating = (
        tuple(p for p in pairs if p[0] != user_id) for pairs in (series.losses, series.seating)
    )
    dealer = 0 if series.dealer == user_id else series.dealer
    return replace(table, series=replace(series, losses=losses, seating=seating, dealer=dealer))


def _swapped(value: Any, user_id: int, pseudonym: int, name: str) -> Any:
    """Discord's ids are unique across everything, so the number can be swapped wherever it stands."""
    if isinstance(value, list):
        return [_swapped(item, user_id, pseudonym, name) for item in value]
    if isinstance(value, dict):
        if value.get("player") == user_id:
            value = value | {"name": name, "username": name}
        return {key: _swapped(item, user_id, pseudonym, name) for key, item in value.items()}
    return pseudonym if value == user_id else value
