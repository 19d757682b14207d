"""What one viewer may know of a table. Everything that is shown to anybody is made from a `Scene`."""

from __future__ import annotations

from dataclasses import dataclass, replace

from durak_bot.engine import View
from durak_bot.engine.fair import commitment
from durak_bot.tables.table import Table
from durak_bot.tables.turn import Turn, allowance_s


@dataclass(frozen=True, slots=True)
class Scene:
    table: Table
    """Without its game and, until it closes, without its seed."""
    seat: int | None
    view: View | None
    commitment: str
    deadline: float
    now: float


def scene(table: Table, turn: Turn, player: int | None, now: float) -> Scene:
    seat = table.seat_of(player)
    # Someone who has left for good no longer holds those cards.
    holder = None if seat is None or table.seats[seat].left else seat
    view = table.game.view(holder) if table.game else None
    return Scene(
        table=replace(table, game=None, seed="" if table.open else table.seed),
        seat=seat,
        view=view,
        commitment=commitment(table.seed),
        deadline=turn.started_at + allowance_s(table, view),
        now=now,
    )
