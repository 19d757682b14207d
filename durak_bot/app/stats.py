"""Leaderboards and profiles."""

from __future__ import annotations

from durak_bot.app import requests
from durak_bot.app.actor import Actor
from durak_bot.app.base import UseCases
from durak_bot.puzzles.collection import day_of
from durak_bot.refused import Refused
from durak_bot.storage import boards, puzzles
from durak_bot.storage.boards import Board, Profile
from durak_bot.storage.results import ALL_TIME


class Stats(UseCases):
    async def front_page(self, actor: Actor) -> Board:
        """Return the ratings, or the unrated games while only those have been played."""
        await boards.note_name(self._db, actor.channel.require_server(), actor.id, actor.name)
        rated = await self.board(actor, requests.ShowBoard("rating", ALL_TIME))
        unrated = rated if rated.rows else await self.board(actor, requests.ShowBoard("practice", ALL_TIME))
        return unrated if unrated.rows else rated

    async def board(self, actor: Actor, request: requests.ShowBoard) -> Board:
        server_id, season = actor.channel.require_server(), request.season
        is_month = season > 100_000 and 1 <= season % 100 <= 12
        if request.board not in boards.BOARDS or not (is_month or season == ALL_TIME):
            raise Refused("refused-unknown-button")
        return await boards.board(self._db, server_id, actor.id, request.board, season, request.page)

    async def profile(self, actor: Actor, player: int, name: str) -> tuple[Profile | None, int]:
        """Return a player's profile if they have a game here, and their streak of daily puzzles."""
        db, server_id = self._db, actor.channel.require_server()
        await boards.note_name(db, server_id, actor.id, actor.name)
        await boards.note_name(db, server_id, player, name)
        streak = await puzzles.streak(db, player, day_of(actor.now))
        return await boards.profile(db, server_id, player, actor.id), streak
