"""Opening, entering, pausing and cancelling a tournament."""

from __future__ import annotations

from typing import NamedTuple

from durak_bot.app import requests
from durak_bot.app.actor import Actor
from durak_bot.app.base import UseCases, log_entry
from durak_bot.refused import Refused
from durak_bot.tournaments.live import LiveTournament
from durak_bot.tournaments.tournament import Tournament


class NewTournament(NamedTuple):
    minutes: int
    starts_in_minutes: int
    table_size: int
    preset: str | None
    pace: str


class Tournaments(UseCases):
    async def open(self, actor: Actor, request: NewTournament) -> LiveTournament:
        """Open a tournament. If the server has one already, return that."""
        live = self._tournaments.on_server(actor.channel.require_server())
        if live and live.takes_players and not actor.channel.grants("organise"):
            raise Refused("refused-tournament-on", url=self._services.link(live.tournament))
        _require_organiser(actor)
        if live:
            return live
        options = (await self._settings_for_play(actor)).options.changed("pace", request.pace)
        actor.channel.require("post")
        self._limits.tables.check(actor.id, "refused-too-many-tables")
        options = options.changed("preset", request.preset) if request.preset else options
        # Everybody scores alone, so there are no teams.
        options = options.changed("teams", "false")
        where = actor.channel.require_server(), actor.channel.id, await self.public_language(actor)
        starts_at = actor.now + 60 * request.starts_in_minutes
        ends_at = starts_at + 60 * request.minutes
        tournament = Tournament(actor.click, *where, options, request.table_size, starts_at, ends_at)
        return await self._tournaments.open(tournament, log_entry(actor, "tournament"))

    def find(self, actor: Actor, request: requests.AtTournament | requests.Watch) -> LiveTournament:
        return self._tournaments.find(request.tournament, actor.channel.require_server())

    async def press(self, actor: Actor, request: requests.AtTournament) -> LiveTournament:
        live, action = self.find(actor, request), request.action
        if action in ("ask-cancel", "cancel"):
            _require_organiser(actor)
            if action == "cancel":
                await live.cancel(log_entry(actor, "cancel-tournament"))
            return live
        if action == "pause":
            await live.pause(actor.id)
        # In a game, "Join" is only the way back to a lost hand, and so ends no pause.
        elif action == "join" and not live.game_of(actor.id):
            await live.join(await self._new_seat(actor))
        elif actor.id not in live.entrants:
            raise Refused("refused-not-entered")
        # A pause in a game shows no hand, so it does not take the seat back from the stand-in.
        if not (action == "pause" and live.game_of(actor.id)):
            await live.attend(actor.id, actor.click)
        return live


def _require_organiser(actor: Actor) -> None:
    if not actor.channel.grants("organise"):
        raise Refused("refused-not-organiser")
