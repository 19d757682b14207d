"""Finished games for the database: very long ones, and very many."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from random import Random
from typing import Final

from durak_bot.ai.simple import simple_move
from durak_bot.engine import Game, Rules
from durak_bot.stats import tally
from durak_bot.storage.database import Database
from durak_bot.tables.kinds import (
    Hosted,
    InChannel,
    OnServer,
)
from durak_bot.tables.options import Options
from durak_bot.tables.store import TableStore
from durak_bot.tables.table import Closing, Deal, Seat, Status, Table
from durak_bot.values import replace

# Safely under the rule that ends a game which makes no progress.
_TAKES_IN_A_ROW: Final = 55


def dragged_out(seats: int, moves: int) -> Game:
    """A legal game in which everybody takes for up to that many moves, and then plays properly.

    It takes an odd number of seats, or the same people would always lead and soon be out.
    """
    game, takes = Game.deal(Rules(deck=52), seats, Random(1).shuffle), 0
    while game.durak is None:
        view = game.view(game.view().waiting_for[0])
        by_kind = {move.kind: move for move in view.legal_moves}
        move = simple_move(view)
        if len(view.moves) < moves:
            move = by_kind.get("pass", move) if takes >= _TAKES_IN_A_ROW else by_kind.get("take", move)
            move = by_kind.get("pass", move)
            takes = 0 if move.kind == "beat" else takes + (move.kind == "take")
        game = game.play(move)
    return game


def hosted_table(
    table_id: int, place: InChannel, options: Options, seats: Sequence[Seat], seed: str = "00"
) -> Table:
    """Return a lobby on a server, which the first of those seats hosts."""
    owner, scope = Hosted(seats[0].player), OnServer(place.guild_id)
    return Table(table_id, owner, scope, place, "en", options, tuple(seats), seed)


async def save_copies(
    db: Database, game: Game, place: InChannel, people: Sequence[int], ids: Sequence[int]
) -> None:
    """Store that game once under each id, by the bot's own path."""
    seats = [Seat(person, f"Player {n}", f"user{n}") for n, person in enumerate(people)]

    async def one(table_id: int) -> None:
        # A channel holds one open table, so each is opened in its own.
        own = replace(place, channel_id=table_id) if len(ids) > 1 else place
        store = TableStore(db, tally.record)
        table = await store.save(hosted_table(table_id, own, Options(game.view().rules), seats))
        table = replace(table, status=Status.FINISHED, version=2, game=game, deal=Deal(0, 1))
        await store.save(replace(table, closing=Closing(1.8e9)))

    await asyncio.gather(*map(one, ids))
