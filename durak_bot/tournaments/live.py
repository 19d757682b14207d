"""A live tournament. Every change is committed before it is announced.

An entrant names a table before it opens, and stops naming it in the commit that scores it. After any crash
that table is open, closed or missing, so nobody is seated twice and no game scores twice.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Final

from durak_bot.clock import Clock, Timer
from durak_bot.engine.fair import commitment
from durak_bot.refused import Refused
from durak_bot.storage import games, moderation, tournaments
from durak_bot.storage.database import Database, StorageError, Transaction
from durak_bot.storage.tournaments import Entrant
from durak_bot.tables import lobby
from durak_bot.tables.events import Event, Events
from durak_bot.tables.live import LiveTable
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.table import Seat, Table
from durak_bot.tournaments import codec, scoring, seating
from durak_bot.tournaments.tournament import MOST_ENTRANTS, Phase, Tournament

log = logging.getLogger(__name__)

_STEP_S: Final = 2.0
_IDLE_STEP_S: Final = 30.0
# Discord's ids count milliseconds above these bits.
_LOW_BITS: Final = 22


@dataclass(slots=True)
class TournamentServices:
    db: Database
    clock: Clock
    tables: TableRegistry
    connected: Callable[[int], bool]
    """Whether that server's taps can reach us."""
    events: Events[LiveTournament] = field(default_factory=Events)
    running: bool = True


class LiveTournament:
    def __init__(
        self, services: TournamentServices, tournament: Tournament, entrants: Sequence[Entrant]
    ) -> None:
        self.id, self.tournament = tournament.id, tournament
        self._services, self._clock, self._db = services, services.clock, services.db
        self.entrants = {each.user_id: each for each in entrants}
        self.ranking = scoring.ranking(entrants)
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        self._in_doubt = False
        self._heard: dict[int, float] = {}
        self._announced: object = None

    @property
    def phase(self) -> Phase:
        return self.tournament.phase(self._clock.now())

    @property
    def calls(self) -> dict[int, list[int]]:
        return seating.calls(self.ranking, self._clock.now()) if self.phase == "running" else {}

    @property
    def tables(self) -> list[LiveTable]:
        """The open ones, the leader's first."""
        ids = dict.fromkeys(each.game_id for each in (*self.ranking, *self.entrants.values()))
        return list(filter(None, map(self._services.tables.get, ids)))

    def table_of(self, user_id: int) -> LiveTable | None:
        entrant = self.entrants.get(user_id)
        return self._services.tables.get(entrant.game_id) if entrant else None

    def heard(self, user_id: int) -> None:
        """It is stored only with the person's next result."""
        if user_id in self.entrants:
            self._heard[user_id] = self._clock.now()

    async def join(self, seat: Seat) -> None:
        """Also ends a pause. Somebody who is in a game gets no refusal, since this is their way to it."""
        async with self._changing():
            now, old = self._clock.now(), self.entrants.get(seat.player)
            if self.phase not in ("coming", "running"):
                if old and old.game_id:
                    return
                raise Refused("refused-tournament-over")
            if old is None and len(self.entrants) >= MOST_ENTRANTS:
                raise Refused("refused-tournament-full", most=MOST_ENTRANTS)
            entrant = old or Entrant(self.id, seat.player, self.tournament.guild_id, len(self.entrants) + 1)
            free_at = entrant.free_at if old and old.state == "active" else max(entrant.free_at, now)
            entrant = entrant._replace(name=seat.name, username=seat.username)
            await self._commit([entrant._replace(state="active", heard_at=now, free_at=free_at)])

    async def pause(self, user_id: int) -> None:
        """A game that is under way is still played."""
        async with self._changing():
            if (entrant := self.entrants.get(user_id)) is None:
                raise Refused("refused-not-entered")
            if self.tournament.open and entrant.state != "banned":
                await self._commit([entrant._replace(state="paused")])

    async def cancel(self, entry: moderation.Entry | None = None) -> None:
        """Its games are played out, so that no loss is undone."""
        async with self._changing():
            if self.phase in ("finished", "cancelled"):
                raise Refused("refused-tournament-over")
            await self._commit([], replace(self.tournament, cancelled=True), entry)
        self.wake()

    def wake(self) -> None:
        self._clock.spawn(self._step())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                if self._in_doubt:
                    # A commit can succeed although its answer is lost, so the database has the last word.
                    stored = codec.decode(await tournaments.find(self._db, self.id))
                    self._adopt(await tournaments.entrants(self._db, self.id), stored)
                yield
            finally:
                self._arm()

    async def _commit(
        self, changed: Sequence[Entrant], new: Tournament | None = None, entry: moderation.Entry | None = None
    ) -> None:
        async def job(tx: Transaction) -> None:
            await tournaments.save_entrants(tx, changed)
            if new:
                await tournaments.save(tx, codec.encode(new))
            if entry:
                await moderation.log(tx, entry)

        if changed or new:
            self._in_doubt = True
            await self._db.write(job)
            self._adopt(changed, new or self.tournament)

    def _adopt(self, changed: Sequence[Entrant], tournament: Tournament) -> None:
        closing = self.tournament.open and not tournament.open
        self.entrants.update((each.user_id, each) for each in changed)
        self.tournament, self.ranking = tournament, scoring.ranking(self.entrants.values())
        self._in_doubt = False
        self._announce()
        if closing:
            log.info("Tournament %d is now %s", self.id, self.phase)
            self._services.events.publish(Event.CLOSED, self)

    def _announce(self) -> None:
        self._announced = self.phase, self.calls
        self._services.events.publish(Event.CHANGED, self)

    def _arm(self) -> None:
        """On a fixed beat, so that no stream of presses can put a step off."""
        tournament, now = self.tournament, self._clock.now()
        self.stop()
        if self._services.running and tournament.open:
            calm = self.phase == "coming" and not self._in_doubt
            delay_s = min(tournament.starts_at - now, _IDLE_STEP_S) if calm else _STEP_S - now % _STEP_S
            self._timer = self._clock.call_later(max(delay_s, 0.01), self.wake)

    async def _step(self) -> None:
        try:
            async with self._changing():
                if self.tournament.open and self._services.running:
                    await self._advance()
        except StorageError as error:
            log.warning("Tournament %d waits for the database: %s", self.id, error)

    async def _advance(self) -> None:
        await self._commit(await self._after_closed_games())
        await self._commit(await self._after_bans())
        phase, now = self.phase, self._clock.now()
        if phase == "running" and self._services.connected(self.tournament.guild_id):
            await self._seat(seating.new_tables(self.tournament, self.ranking, now), now)
        elif phase in ("ending", "cancelled") and not any(each.game_id for each in self.entrants.values()):
            titled = scoring.with_titles(self.ranking) if phase == "ending" else []
            await self._commit(titled, replace(self.tournament, open=False))
        if self.tournament.open and self._announced != (self.phase, self.calls):
            self._announce()

    async def _after_bans(self) -> list[Entrant]:
        banned = await moderation.banned(self._db, self.tournament.guild_id)
        return [
            each._replace(state="banned" if each.user_id in banned else "paused")
            for each in self.entrants.values()
            if (each.user_id in banned) != (each.state == "banned")
        ]

    async def _after_closed_games(self) -> list[Entrant]:
        tables = self._services.tables
        changed: list[Entrant] = []
        for game_id in dict.fromkeys(each.game_id for each in self.entrants.values() if each.game_id):
            if tables.get(game_id):
                continue
            try:
                table = await tables.look_up(await games.find(self._db, game_id))
            except Refused:
                continue  # it cannot be read just now
            if table is None:
                changed += (
                    each._replace(game_id=0) for each in self.entrants.values() if each.game_id == game_id
                )
            elif not table.open:
                changed += scoring.after_game(table, self.entrants, self._heard, self._clock.now())
        return changed

    async def _seat(self, groups: Sequence[Sequence[Entrant]], now: float) -> None:
        """Whoever may have gone is called instead, and the rest of that table waits for the next step."""
        silent = [each for group in groups for each in group if seating.is_silent(each, now)]
        await self._commit([each._replace(state="called", free_at=now) for each in silent])
        dealt = [self._deal(group) for group in groups if not any(each in silent for each in group)]
        await self._commit([self.entrants[s.player]._replace(game_id=t.id) for t in dealt for s in t.seats])
        opening = (self._services.tables.open(table) for table in dealt)
        for outcome in await asyncio.gather(*opening, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    def _deal(self, group: Sequence[Entrant]) -> Table:
        tournament, seed = self.tournament, self._services.tables.new_seed()
        # No interaction opens it, so it gets an id like Discord's: the time, and some bits of chance.
        since_ms = int((self._clock.now() - tournament.starts_at) * 1000) + 1
        table_id = tournament.id + (since_ms << _LOW_BITS) + int(commitment(seed), 16) % 2**_LOW_BITS
        venue = replace(tournament.venue, channel_id=None, opened_from=tournament.venue.channel_id or 0)
        seats = tuple(Seat(each.user_id, each.name, each.username) for each in group)
        return lobby.dealt(
            Table(table_id, venue, None, tournament.options, seats, seed, tournament=self.id), table_id
        )
