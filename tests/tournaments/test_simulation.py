"""Whole tournaments from one seed, with kills at any step, a failing database, pauses and sleepers.

`LONG=1` plays 200 of them, and `SEED=n` starts from that seed.
"""

import asyncio
import json
import logging
import os
from collections import Counter
from contextlib import closing, suppress
from random import Random
from statistics import median

import pytest

from durak_bot.ai.simple import simple_move
from durak_bot.engine import IllegalMove
from durak_bot.refused import Refused
from durak_bot.settings import Shards
from durak_bot.stats.feed import count_result
from durak_bot.storage.database import StorageError
from durak_bot.storage.moderation import Entry
from durak_bot.tables import play
from durak_bot.tables.live import TableServices
from durak_bot.tables.options import PRESETS, Options
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.store import TableStore
from durak_bot.tables.table import Seat, Venue
from durak_bot.tournaments.live import TournamentServices
from durak_bot.tournaments.registry import TournamentRegistry
from durak_bot.tournaments.tournament import Tournament
from tests.tables.world import FakeClock, FaultyDatabase, empty_database

TOURNAMENTS = 200 if os.environ.get("LONG") else 6
FIRST_SEED = int(os.environ.get("SEED") or 0)
START, LENGTH_S = 1e9, 600


class Simulation:
    def __init__(self, seed, connection, *, people=None, size=None, faults=True):
        self.rng, self.connection, self.faults = Random(seed), connection, faults
        self.people = range(1, (people or self.rng.randint(2, 11)) + 1)
        self.size = size or self.rng.randint(2, 4)
        self.outsiders = asyncio.all_tasks()
        self.events, self.wrong, self.waits = Counter(), [], []
        self.asleep, self.seated, self.repeats = set(), set(), []

    async def boot(self, time):
        self.clock, self.db = FakeClock(time), FaultyDatabase(self.connection, self.rng)
        self.db.on_commit = self.committed
        services = TableServices(TableStore(self.db, count_result), self.clock, None)
        self.tables = TableRegistry(services, Shards(), lambda: str(self.rng.random()))
        self.tournaments = TournamentRegistry(
            TournamentServices(self.db, self.clock, self.tables, lambda _: True), lambda _: True
        )
        await self.tables.restore()
        await self.tournaments.restore()
        self.tables.resume(lambda venue: True)
        self.tournaments.resume()

    async def settle(self, *, kill=False):
        while tasks := asyncio.all_tasks() - self.outsiders:
            for task in tasks if kill else ():
                task.cancel()
            await asyncio.wait(tasks)

    def query(self, sql):
        return self.connection.execute(sql).fetchall()

    def committed(self):
        seats = self.query(
            """SELECT games.id, json_extract(value, '$.player') FROM games, json_each(details, '$.seats')
            WHERE status = 'playing' """
        )
        if len({player for _, player in seats}) != len(seats):
            self.wrong.append("somebody is seated twice")
        for table, player in set(seats) - self.seated:
            [(free_at, met)] = self.query(f"SELECT free_at, met FROM entrants WHERE user_id = {player}")
            self.waits.append(self.clock.time - max(free_at, START))
            # They join in order, so without faults a number is also an id.
            self.repeats.append(any(str(other) in met.split() for at, other in seats if at == table))
        self.seated.update(seats)

    def attempt(self, work, *args):
        async def quietly():
            with suppress(Refused, IllegalMove, StorageError):
                await work(*args)

        self.clock.spawn(quietly())

    def act(self, live):
        rng = self.rng
        for table in self.tables.tables:
            scene = table.scene()
            for player in (scene.table.seats[number].player for number in scene.view.waiting_for):
                if (
                    player not in self.asleep
                    and rng.random() < 0.5
                    and (view := table.scene(player).view).legal_moves
                ):
                    move = simple_move(view)
                    self.attempt(
                        table.apply, play.tap, player, view.bout.number, move.kind, move.card, move.target
                    )
        if not self.faults:
            return
        player, roll = rng.choice(self.people), rng.random()
        if roll < 0.15:
            self.asleep.discard(player)
            self.attempt(live.join, Seat(player))
        elif roll < 0.16:
            self.attempt(live.pause, player)
        elif roll < 0.165:
            self.asleep.add(player)
        elif roll < 0.17 and (table := live.table_of(player)):
            self.attempt(table.apply, play.leave, player)
        elif roll < 0.25:
            self.db.chance = rng.choice([0, 0, 0.03, 0.2])

    async def run(self):
        await self.boot(START - 5)
        options = Options(PRESETS["quick" if self.faults else "classic"], "fast")
        wanted = Tournament(
            1 << 40, Venue(1, 1, False, "en"), options, self.size, START, START + self.length_s
        )
        live = await self.tournaments.open(wanted, Entry(1, 1, 0, 1, "tournament"))
        for player in self.people:
            await live.join(Seat(player))
        for _ in range(20 * self.length_s):
            if (live := self.tournaments.on_server(1)) is None:
                break
            self.act(live)
            until = self.clock.time + 1
            for _ in iter(lambda until=until: self.clock.advance(until - self.clock.time), False):
                await asyncio.sleep(0)
            if self.faults and self.rng.random() < 0.1:
                for _ in range(self.rng.randrange(40)):
                    await asyncio.sleep(0)
                self.events["kills"] += 1
                await self.settle(kill=True)
                await self.boot(self.clock.time + self.rng.uniform(0, 3))
            await self.settle()
        self.check()

    @property
    def length_s(self):
        return LENGTH_S if self.faults else 3 * LENGTH_S

    def check(self):
        assert self.wrong == []
        assert self.query("SELECT status FROM tournaments") == [("closed",)], "it is stuck"
        assert self.query("SELECT 1 FROM games WHERE status = 'playing'") == []
        due = {player: [0, 0, 0, 0] for player in self.people}
        finished = self.query("SELECT number, details FROM games WHERE number > 0 ORDER BY number")
        for number, details in finished:
            rows = self.query(f"SELECT user_id, place, durak FROM results WHERE number = {number}")
            gone = {s["player"]: s["last_bout"] for s in json.loads(details)["seats"] if "gone_since" in s}
            drawn, last = not any(row[2] for row in rows), max(row[1] for row in rows)
            for player, place, durak in rows:
                games, lost, least, streak = due[player]
                if player not in gone and sum(bout <= 3 for bout in gone.values()) == len(rows) - 1:
                    due[player][0] += 1
                    continue
                points = 0 if durak or player in gone else 1 if drawn and place == last else 2
                doubled = points * (2 if points == 2 and streak >= 2 else 1)
                due[player] = [games + 1, lost + durak, least + doubled, (streak + 1) * (points == 2)]
        for player, games, lost, points, streak in self.query(
            "SELECT user_id, games, durak, points, streak FROM entrants"
        ):
            least = due[player][2]
            assert [games, lost, least, streak] == due[player], "a game scored twice, or never"
            assert least <= points <= 1.5 * least  # the first out gets half as much again
        self.events["games"] += len(finished)


async def simulate(seed, **details):
    with closing(empty_database()) as connection:
        simulation = Simulation(seed, connection, **details)
        try:
            await simulation.run()
        except Exception as error:
            error.add_note(f"Repeat it with SEED={seed}")
            raise
        finally:
            await simulation.settle(kill=True)
        return simulation


async def test_nobody_is_seated_twice_and_every_game_scores_once(caplog):
    caplog.set_level(logging.ERROR)
    events = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + TOURNAMENTS):
        events += (await simulate(seed)).events
        assert not caplog.records, f"Repeat it with SEED={seed}"
    print(f"\n{TOURNAMENTS} tournaments: {dict(events)}")
    assert events["games"] > TOURNAMENTS < events["kills"]


CROWDS = [(3, 2), (7, 2), (7, 4), *([(21, 2), (21, 3), (101, 2), (101, 4)] if os.environ.get("LONG") else [])]


@pytest.mark.parametrize(("people", "size"), CROWDS)
async def test_whoever_is_free_is_seated_within_seconds(people, size):
    """On the simulated clock, from the moment that the last result has had its time."""
    run = await simulate(FIRST_SEED, people=people, size=size, faults=False)
    repeats = sum(run.repeats) / len(run.repeats)
    waits = f"median {median(run.waits):.0f} s, longest {max(run.waits):.0f} s"
    print(f"\n{people} at tables of {size}: {waits}, {repeats:.0%} meet a last opponent")
    assert median(run.waits) <= 14
    assert max(run.waits) <= (15 if people < 10 else 60)
