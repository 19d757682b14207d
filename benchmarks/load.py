"""The real bot as a process, under load from the fake Discord."""

from __future__ import annotations

import asyncio
import gc
import os
import resource
import sys
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Final, NamedTuple

import click

from benchmarks.history import hosted_table
from benchmarks.load_meter import Meter, children, cpu_s, megabytes, percentile
from durak_bot.ai.simple import simple_move
from durak_bot.stats import tally
from durak_bot.storage.sqlite import Sqlite
from durak_bot.tables import lobby, play
from durak_bot.tables.kinds import (
    InChannel,
    InThread,
)
from durak_bot.tables.options import Options
from durak_bot.tables.store import TableStore
from durak_bot.tables.table import Seat, Table
from fake_discord.audit import Audit, unfit_for_a_log
from fake_discord.clock import until
from fake_discord.players import Party
from fake_discord.process import DURAK_BOT, BotProcess
from fake_discord.server import Discord, serving

MOVE_EVERY_S: Final = 3.0
_OPENING_EVERY_S: Final = 0.5
_TABLES_A_SERVER: Final = 5
_MOST_TABLES: Final = 5000
_FLOOR: Final = (sys.executable, str(Path(__file__).with_name("load_floor.py")))
# The first tables come from the database and are posted by channel, within Discord's 50 requests a second.
_ARRIVALS_A_SECOND: Final = 40


def in_mid_game(party: Party, rng: Random, pace: str) -> Table:
    """A game at a random stage, so that games end and begin from the first second."""
    seats = tuple(Seat(user.id, user.name, f"user{user.id}") for user in party.people)
    place = (InThread if pace == "slow" else InChannel)(party.channel.guild.id, party.channel.id)
    table = hosted_table(
        party.discord.new_id(), place, Options().changed("pace", pace), seats, str(rng.random())
    )
    stages = [lobby.dealt(table, 1)]
    while (game := stages[-1].game) and stages[-1].open:
        stages.append(play.move(stages[-1], simple_move(game.view(game.view().waiting_for[0]))))
    return rng.choice(stages[:-1])


@asynccontextmanager
async def club(
    tables: int, *, floor: bool = False, speed: float = 1, pace: str = "normal"
) -> AsyncIterator[tuple[BotProcess, list[Party]]]:
    rng = Random(0)
    # Beside the project, since the temporary folder may be in memory, where a commit costs nothing.
    with TemporaryDirectory(prefix=".load", dir=".") as folder:
        async with serving(speed=speed) as discord:
            guilds = [discord.add_guild() for _ in range(-(-tables // _TABLES_A_SERVER))]
            parties = [
                Party(discord, discord.add_channel(guilds[n % len(guilds)]), seed=n) for n in range(tables)
            ]
            for party in parties:
                if pace == "slow":
                    party.channel = discord.add_channel(parent=party.channel)
                for user in party.people:
                    user.name += f" {rng.randrange(10_000)}"
            bot = BotProcess(discord, Path(folder).resolve(), command=_FLOOR if floor else (DURAK_BOT, "run"))  # noqa: ASYNC240
            if not floor:
                db = await Sqlite.open(bot.database)
                await asyncio.gather(
                    *(TableStore(db, tally.record).save(in_mid_game(party, rng, pace)) for party in parties)
                )
                await db.close()
            async with bot:
                yield bot, parties
            if wrong := unfit_for_a_log(bot.log) + discord.complaints:
                click.echo(f"  {len(wrong)} faults, the first of them: {wrong[0]}")


@asynccontextmanager
async def meanwhile(work: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in work]
        yield
        for task in tasks:
            task.cancel()


async def sit_down(party: Party) -> None:
    for user in party.people:
        # A press on the table, as on "Deal", gives it a token. The floor has no table.
        if not (party.hand(user) or await party.press(user, party.table(), "hand")):
            await party.slash(user, "hand")


async def keep_playing(party: Party, number: int, posted: bool) -> None:
    """On a fixed beat, without waiting for answers, so that a slow bot is not given less to do."""
    clock = party.discord.clock
    await clock.sleep(2 + number / _ARRIVALS_A_SECOND)
    while posted and not party.table():
        await clock.sleep(1)
    await sit_down(party)
    beat = clock.now() + party.rng.uniform(0, MOVE_EVERY_S)
    while True:
        await clock.sleep(beat - clock.now())
        if party.over:
            await party.deal()
            beat = clock.now()
        elif tap := party.choose():
            party.discord.click(*tap)
        else:
            await sit_down(party)
        beat += MOVE_EVERY_S * party.rng.uniform(0.9, 1.1)


async def keep_opening(discord: Discord) -> None:
    """Besides the tables whose games end, so that there are enough openings for a 99th percentile."""
    guild, waiting = discord.add_guild(), deque[Party]()
    while True:
        waiting.append(Party(discord, discord.add_channel(guild), 1))
        await discord.clock.sleep(_OPENING_EVERY_S / 2)
        discord.slash(waiting[-1].people[0], waiting[-1].channel, "start")
        await discord.clock.sleep(_OPENING_EVERY_S / 2)
        if len(waiting) > 20:
            oldest = waiting.popleft()
            discord.slash(oldest.people[0], oldest.channel, "leave")


@asynccontextmanager
async def busy(parties: list[Party], *, floor: bool = False) -> AsyncIterator[Discord]:
    playing = (keep_playing(party, number, posted=not floor) for number, party in enumerate(parties))
    async with meanwhile([*playing, keep_opening(parties[0].discord)]):
        await asyncio.sleep(len(parties) / _ARRIVALS_A_SECOND + 3 * MOVE_EVERY_S)
        yield parties[0].discord


def cpu_used(bot: BotProcess) -> dict[str, float]:
    drawing = sum(map(cpu_s, children(bot.pid)))
    return {"bot": cpu_s(bot.pid), "drawing": drawing, "fake Discord": time.process_time()}


class Measured(NamedTuple):
    unanswered: int
    answers_p99_s: float
    cpu_a_tap_s: float


async def measure(tables: int, seconds: float, *, floor: bool) -> Measured:
    async with club(tables, floor=floor) as (bot, parties):
        discord = parties[0].discord
        meter = Meter(discord)
        async with busy(parties, floor=floor):
            before = cpu_used(bot)
            meter.recording = True
            await asyncio.sleep(seconds)
            meter.recording = False
            used = {name: (now - before[name]) / seconds for name, now in cpu_used(bot).items()}
            # The load stays on until every table has had its turn.
            await asyncio.sleep(4 if floor else 4 + tables / _ARRIVALS_A_SECOND)
        click.echo(f"{tables} tables, {'the floor' if floor else 'durak-bot'}")
        click.echo(f"  {len(meter.interactions)} taps, {meter.unanswered} unanswered")
        click.echo(f"  429s: {discord.rest.over_limit.total()} {dict(discord.rest.over_limit) or ''}")
        lags = {"answer": meter.answers_s(), "/durak start": meter.starts_s(), "other hands": meter.hands_s()}
        lags["all answers"] = lags["answer"] + lags["/durak start"]
        if not floor:
            by_table = meter.tables_s(Audit(discord, bot.database)).values()
            lags["table"] = [lag for each in by_table for lag in each]
            lags["each table's longest"] = list(map(max, by_table))
        for name, values in lags.items():
            p50, p99, most = (1000 * percentile(values, share) for share in (0.5, 0.99, 1))
            click.echo(f"  {name}: median {p50:.0f} ms, p99 {p99:.0f} ms, longest {most:.0f} ms")
        if not floor:
            writes, drawn = meter.table_writes / seconds, meter.pictures / seconds
            click.echo(f"  table updates: {writes:.0f} a second, {drawn:.0f} of them with a picture")
        peak, drawing = (megabytes(bot.pid, "VmHWM"), sum(megabytes(c, "VmHWM") for c in children(bot.pid)))
        click.echo(f"  peak memory {peak:.0f} MB, of which drawing {drawing:.0f} MB")
        shares = ", ".join(f"{name} {share:.0%}" for name, share in used.items())
        click.echo(f"  of a core: {shares}; load {os.getloadavg()[0]:.1f}")
        cpu_a_tap_s = used["bot"] * seconds / len(meter.interactions)
        click.echo(f"  the main process's CPU a tap: {1000 * cpu_a_tap_s:.2f} ms")
        return Measured(meter.unanswered, percentile(lags["all answers"], 0.99), cpu_a_tap_s)


async def measure_restart(tables: int) -> None:
    async with club(tables) as (bot, parties), busy(parties) as discord:
        await bot.stop()
        meter, killed_at = Meter(discord), discord.clock.now()
        await bot.start()
        connected_at, meter.recording = discord.gateway.identified_at, True
        await asyncio.sleep(15)
        meter.recording = False
        await asyncio.sleep(4)
        first = min(tap.acknowledged_at for tap in meter.interactions if tap.acknowledged_at)
        click.echo(f"{tables} tables, killed and started again")
        click.echo(f"  connected after {connected_at - killed_at:.2f} s")
        click.echo(f"  first answer {first - connected_at:.2f} s after connecting")
        click.echo(f"  the next 15 s: {len(meter.interactions)} taps, {meter.unanswered} unanswered")
        click.echo(f"  answer: p99 {1000 * percentile(meter.answers_s(), 0.99):.0f} ms")


async def measure_slow_restart(tables: int) -> None:
    async with club(tables, speed=4, pace="slow") as (bot, parties):
        discord = parties[0].discord
        await until(lambda: all(p.table() and p.pings() for p in parties), "every table and ping", tables)
        routes: Counter[str] = Counter()
        discord.on_request.append(lambda call: routes.update([f"{call.method} {call.route}"]))
        # Past the age at which a table is posted afresh. Throw-ins time out meanwhile, and are shown first.
        await discord.skip(2 * 3600)
        for _ in range(tables):
            routes.clear()
            await discord.clock.sleep(20)
            if not routes:
                break
        await bot.stop()
        await bot.start()
        await discord.clock.sleep(180)
        click.echo(f"{tables} slow games, killed and started again: {routes.total()} requests in 3 minutes")
        for route, count in routes.most_common():
            click.echo(f"  {count} {route}")


async def measure_memory(games: int) -> None:
    finished = 0

    async def play_on(party: Party) -> None:
        nonlocal finished
        await sit_down(party)
        while True:
            # What is kept for a game does not depend on its length, so most end early, as everybody leaves.
            await party.play(None if party.rng.random() < 0.1 else 3)
            for user in [] if party.over else party.people:
                await party.leave(user)
            await until(lambda: party.over, "the result")
            finished += 1
            # New people each time, so that whatever is kept for each person shows.
            party.people = [party.discord.add_user(f"Guest {finished}-{seat}") for seat in range(3)]
            await party.deal(preset="quick")

    async with club(100, speed=2) as (bot, parties), meanwhile(map(play_on, parties)):
        parties[0].discord.answer_within_s = 60
        for mark in range(games // 10, games + 1, games // 10):
            await until(lambda mark=mark: finished >= mark, "more games", games)  # type: ignore[misc]
            click.echo(f"{mark} games: {megabytes(bot.pid, 'VmRSS'):.1f} MB")
        [(counted,)] = Audit(parties[0].discord, bot.database).query("SELECT COUNT(number) FROM games")
        click.echo(f"{counted} games have a result")


@click.group()
def main() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # The fake's own pauses would be charged to the bot.
    gc.set_threshold(50_000, 50, 1000)


@main.command()
@click.argument("tables", type=click.IntRange(1, _MOST_TABLES), nargs=-1, required=True)
@click.option("--seconds", type=click.IntRange(1, 600), default=60, show_default=True)
@click.option("--only", type=click.Choice(["bot", "floor"]))
def steady(tables: tuple[int, ...], seconds: int, only: str | None) -> None:
    """Latency and memory at each number of three-player tables."""
    for count in tables:
        sides = [only] if only else ["floor", "bot"]
        runs = [asyncio.run(measure(count, seconds, floor=side == "floor")) for side in sides]
        if not only:
            floor, bot = runs
            more_ms, times = (
                1000 * (bot.answers_p99_s - floor.answers_p99_s),
                bot.cpu_a_tap_s / floor.cpu_a_tap_s,
            )
            click.echo(
                f"{count} tables, against the floor: p99 {more_ms:+.0f} ms, CPU a tap {times:.2f} times"
            )


@main.command()
@click.option("--start", type=click.IntRange(1, _MOST_TABLES), default=500, show_default=True)
@click.option("--step", type=click.IntRange(50, 1000), default=250, show_default=True)
@click.option("--only", type=click.Choice(["bot", "floor"]))
def ceiling(start: int, step: int, only: str | None) -> None:
    """Add tables until a tap goes unanswered in 30 s of play."""
    for which in [only] if only else ["floor", "bot"]:
        held = None
        for count in range(start, _MOST_TABLES + 1, step):
            if asyncio.run(measure(count, 30, floor=which == "floor")).unanswered:
                break
            held = count
        click.echo(f"The most that the {which} held: {held or f'fewer than {start}'}")


@main.command()
@click.argument("tables", type=click.IntRange(1, _MOST_TABLES))
def restart(tables: int) -> None:
    """Kill the bot under load, and time its return."""
    asyncio.run(measure_restart(tables))


@main.command()
@click.argument("tables", type=click.IntRange(1, _MOST_TABLES))
def slow(tables: int) -> None:
    """Count the requests that a restart costs with so many slow games waiting."""
    asyncio.run(measure_slow_restart(tables))


@main.command()
@click.argument("games", type=click.IntRange(10, 50_000))
def memory(games: int) -> None:
    """Memory as games finish."""
    asyncio.run(measure_memory(games))


if __name__ == "__main__":
    main()
