"""The parts of migrations that change stored JSON, which SQLite and PostgreSQL have no common SQL for.

Each runs after its migration's SQL, in the same transaction. Like that SQL it is never edited once released,
so it uses nothing of the codecs.
"""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Final

from durak_bot.storage.database import Row, Transaction

_GAMES_A_PAGE: Final = 1000


async def _to_schema_6(tx: Transaction) -> None:
    sql = "SELECT id, guild_id, number, status, details FROM games WHERE id > $1 ORDER BY id LIMIT $2"
    last = 0
    while rows := await tx.run(sql, last, _GAMES_A_PAGE):
        games: list[Row] = []
        results: list[Row] = []
        challenges: list[Row] = []
        for game_id, guild_id, number, status, text in rows:
            # A damaged game is left as it is, for whoever looks into it.
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                details = _details_of_schema_6(json.loads(text), status)
                series_id = int(details["evening"].get("first", 0))
                games.append((game_id, json.dumps(details, separators=(",", ":")), series_id))
                if number and details.get("tournament"):
                    results.append((guild_id, number, int(details["tournament"])))
                if (challenged := details.get("challenged")) and status != "lobby":
                    declined = any(seat["player"] == challenged for seat in details["stopped_by"])
                    ending = "declined" if declined else "lapsed" if status == "idle" else "withdrawn"
                    challenges.append((game_id, int(details["host"]), int(challenged), ending))
        await tx.run_many("UPDATE games SET details = $2, series_id = $3 WHERE id = $1", games)
        await tx.run_many(
            "UPDATE results SET tournament_id = $3 WHERE guild_id = $1 AND number = $2", results
        )
        await tx.run_many("INSERT INTO challenges VALUES ($1, $2, $3, $4)", challenges)
        last = rows[-1][0]


def _details_of_schema_6(details: dict[str, Any], status: str) -> dict[str, Any]:
    details.pop("capped", None)
    if status == "finished" and details["stopped_by"]:
        details["cut_short"] = "stopped"
    for seat in details["seats"]:
        # A game that somebody was dealt into unawares stays unrated.
        if seat.pop("unseen", False):
            details.setdefault("setup", {})["rated"] = False
    series = details["evening"]
    # Having played the last game used to stand for an invitation.
    if not details["deal_click"] and details.get("setup", {}).get("invite_only") and "seating" in series:
        players = [player for player, _ in series["seating"] if player > 0]
        invited = dict.fromkeys([*players, *series.get("invited", ())])
        series["invited"] = [player for player in invited if player not in series.get("removed", ())][:25]
    return details


REWRITES: Final[Mapping[int, Callable[[Transaction], Awaitable[None]]]] = {6: _to_schema_6}
"""By the number of the migration."""
