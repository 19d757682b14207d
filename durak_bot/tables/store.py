"""A table in the database. What is written here must stay readable by every later release."""

from __future__ import annotations

import json
from dataclasses import MISSING, fields, replace
from typing import Any, Final

from durak_bot.engine import RecordError, read_record, write_record
from durak_bot.refused import Refused
from durak_bot.stats import tally
from durak_bot.storage import games
from durak_bot.storage.database import Database, Transaction
from durak_bot.storage.games import GameRow
from durak_bot.tables.options import Options
from durak_bot.tables.table import Seat, Series, Status, Table, Venue

_PLAIN: Final = ("host", "seed", "dealer", "deal_click", "last_tap", "ended_at")
_DEFAULTS: Final = {kind: [(f.name, f.default) for f in fields(kind)] for kind in (Seat, Series)}


class Unreadable(Exception):
    """The message names no card."""


def _unusual(value: Seat | Series) -> dict[str, Any]:
    return {
        name: held
        for name, default in _DEFAULTS[type(value)]
        if (held := getattr(value, name)) != default or default is MISSING
    }


def _well_typed(seat: Seat) -> bool:
    held = ((getattr(seat, name), default) for name, default in _DEFAULTS[Seat])
    return all(
        isinstance(value, str if isinstance(default, str) else int | float) or value is default
        for value, default in held
    )


def to_row(table: Table) -> GameRow:
    venue = table.venue
    details = {name: getattr(table, name) for name in _PLAIN} | {
        "in_thread": venue.in_thread,
        "language": venue.language,
        "options": table.options.changes(),
        "seats": [_unusual(seat) for seat in table.seats],
        "stopped_by": [_unusual(seat) for seat in table.stopped_by],
        "evening": _unusual(table.series),
        "ratings": table.ratings,
        "automatic": table.automatic,
    }
    text = json.dumps(details, separators=(",", ":"))
    record = write_record(table.game) if table.game else None
    return GameRow(
        table.id,
        venue.guild_id,
        venue.channel_id,
        table.status.value,
        table.version,
        text,
        record,
        table.number or None,
    )


def from_row(row: GameRow) -> Table:
    try:
        details = json.loads(row.details)
        series = {
            k: tuple(map(tuple, v)) if isinstance(v, list) else v for k, v in details["evening"].items()
        }
        table = Table(
            id=row.id,
            venue=Venue(row.guild_id, row.channel_id, details["in_thread"], details["language"]),
            options=Options.from_changes(details["options"]),
            seats=tuple(Seat(**seat) for seat in details["seats"]),
            stopped_by=tuple(Seat(**seat) for seat in details["stopped_by"]),
            series=Series(**series),  # type: ignore[arg-type]
            status=Status(row.status),
            version=row.version,
            automatic=tuple(details["automatic"]),
            number=row.number or 0,
            ratings=tuple((rating, gain) for rating, gain in details["ratings"]),
            game=read_record(row.record) if row.record else None,
            **{name: details[name] for name in _PLAIN},
        )
    except RecordError as error:
        raise Unreadable(f"its record fails at move {error.move}") from None
    except (ValueError, TypeError, KeyError, AttributeError, Refused) as error:
        raise Unreadable(f"its details are damaged ({type(error).__name__})") from None
    if not all(_well_typed(seat) for seat in table.seats):
        raise Unreadable("its seats are damaged")
    hands = len(table.game.view().counts) if table.game else 0
    if table.status in (Status.PLAYING, Status.FINISHED) and hands != len(table.seats):
        raise Unreadable("its record does not fit its seats")
    return table


def people_in(details: dict[str, Any]) -> set[int]:
    series = details["evening"]
    players = {seat["player"] for seat in (*details["seats"], *details["stopped_by"])}
    players.update(player for player, _ in (*series.get("losses", ()), *series.get("seating", ())))
    return {player for player in (*players, details["host"], series.get("dealer", 0)) if player > 0}


async def save(db: Database, table: Table) -> Table:
    """The last move and the results go in one transaction, so a game counts exactly once."""

    async def job(tx: Transaction) -> Table:
        saved = table
        if table.status is Status.FINISHED:
            saved = replace(table, number=await games.next_number(tx, table.venue.guild_id))
            saved = replace(saved, ratings=await tally.record(tx, saved))
        row = to_row(saved)
        await games.save(tx, row)
        if not table.open:
            await games.mention(tx, table.id, people_in(json.loads(row.details)))
        return saved

    return await db.write(job)
