"""Tournaments as JSON, and back. The keys below are the stored format, and none may ever change."""

from __future__ import annotations

import json
from typing import Final

from durak_bot.storage.tournaments import TournamentRow
from durak_bot.tables import codec
from durak_bot.tables.table import Venue
from durak_bot.tournaments.tournament import Tournament

_KEYS: Final = {
    "channel",
    "in_thread",
    "language",
    "options",
    "table_size",
    "starts_at",
    "ends_at",
    "cancelled",
}


def encode(tournament: Tournament) -> TournamentRow:
    details = {
        "channel": tournament.venue.channel_id,
        "in_thread": tournament.venue.in_thread,
        "language": tournament.venue.language,
        "options": codec.write_options(tournament.options),
        "table_size": tournament.table_size,
        "starts_at": tournament.starts_at,
        "ends_at": tournament.ends_at,
        "cancelled": tournament.cancelled,
    }
    status = "open" if tournament.open else "closed"
    return TournamentRow(tournament.id, tournament.guild_id, status, json.dumps(details))


def decode(row: TournamentRow) -> Tournament:
    """Raises `Damaged` or `FromLaterRelease`."""
    with codec.reading():
        found = codec.load(row.details)
        if found.keys() - _KEYS:
            raise codec.FromLaterRelease
        return Tournament(
            row.id,
            Venue(row.guild_id, int(found["channel"]), bool(found["in_thread"]), str(found["language"])),
            codec.read_options(found["options"]),
            int(found["table_size"]),
            float(found["starts_at"]),
            float(found["ends_at"]),
            cancelled=bool(found["cancelled"]),
            open=row.status == "open",
        )
