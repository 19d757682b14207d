"""`durak-bot run` from start to stop."""

import asyncio
import os
import re
import signal

import asyncpg
import pytest

from fake_discord.clock import until
from fake_discord.faults import Fault
from fake_discord.players import Party
from tests.hosting.host import hosting, says


async def test_in_an_overlapping_deploy_the_new_process_waits_and_then_takes_over(config):
    async with hosting(config) as host:
        old = await host.start()
        await says(old, "https://discord.com/oauth2/authorize?client_id=1000&scope=bot+applications.commands")
        party = await host.dealt()
        new = await host.spawn("run")
        await says(new, "Waiting up to 35 s")
        assert host.discord.gateway.identifies == 1

        host.discord.faults.add(Fault("503", lambda call: call.by_token and call.method == "PATCH", times=1))
        assert await host.moves_on(party)
        # Not even a request that Discord never answers, or a second signal, spoils the exit.
        hung = host.discord.faults.add(Fault("hang", lambda call: not call.by_token, times=1))
        while not hung.struck:
            await party.play(taps=1)
        os.kill(old.pid, signal.SIGTERM)
        gateway = host.discord.gateway
        await until(lambda: not gateway.connected or gateway.identifies == 2, "the old one to hang up")
        assert await old.stop(signal.SIGTERM) == 0

        await says(new, "has connected to Gateway")
        await says(new, "Restored 1 tables")
        assert await host.moves_on(party)
        await says(old, f"Table {(await host.stored(party)).id} is now playing")
        metrics = r"Open tables: 1\. Taps: \d+ \(median \d+ ms, .*\)\. Discord errors: \d+ \(.*HTTP 503: 1"
        assert re.search(metrics, "\n".join(old.log)), old.log
        await host.discord.skip(301)
        await says(new, "Open tables: 1. Taps: ")


async def test_a_second_process_gives_up_or_can_be_stopped_while_it_waits(config, db):
    async with hosting(config, speed=1) as host:
        patient, stopped = await host.spawn("run"), await host.spawn("run")
        for process in (patient, stopped):
            await says(process, "Waiting up to 35 s")
        assert await stopped.stop(signal.SIGINT) == 0
        host.discord.clock.skip(35)
        assert await patient.ended() == 1
        assert patient.log[-1].startswith("Another durak-bot is running on the database")
        assert host.discord.gateway.identifies == 0


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("env", "sentence"),
    [
        ({"DISCORD_TOKEN": ""}, "Set DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "not-the-token"}, "Discord refused DISCORD_TOKEN"),
        ({"DYNO": "worker.1"}, "run `heroku addons:create heroku-postgresql:essential-0`"),
        ({"DURAK_DATABASE": "nowhere/durak.db"}, "(its folder does not exist): set DURAK_DATABASE"),
    ],
)
async def test_a_failure_to_start_is_one_sentence(config, env, sentence):
    async with hosting(config, speed=1) as host:
        status, said = await host.run("run", **env)
    assert status == 1
    assert sentence in said.splitlines()[-1]
    assert "not-the-token" not in said


@pytest.mark.postgres
@pytest.mark.parametrize("stuck", [False, True])
async def test_sigterm_waits_for_a_move_that_is_being_written_but_not_for_ever(config, stuck):
    async with hosting(config, speed=1) as host:
        bot = await host.start()
        party = await host.dealt()
        before = await host.stored(party)
        blocker = await asyncpg.connect(config.postgres_url)
        await blocker.execute("BEGIN; LOCK games IN SHARE MODE")
        tap = asyncio.create_task(party.tap(await host.first_lead(party)))
        while not await blocker.fetch("SELECT 1 FROM pg_locks WHERE NOT granted"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        os.kill(bot.pid, signal.SIGTERM)
        await until(lambda: not host.discord.gateway.connected, "the bot to stop taking taps")
        if not stuck:
            await blocker.close()
            assert (await tap).buttons
        assert await bot.ended() == 0
        tap.cancel()
        await blocker.close()
        assert (await host.stored(party)).version == before.version + (not stuck)


@pytest.mark.postgres
async def test_two_processes_share_a_database_and_one_is_killed_and_replaced(config):
    def shard(number):
        return {"DURAK_SHARD_COUNT": "2", "DURAK_SHARD_IDS": str(number)}

    async with hosting(config) as host:
        doomed, survivor = await asyncio.gather(host.start(**shard(0)), host.start(**shard(1)))
        first, second = await host.dealt(), await host.dealt()
        assert [party.channel.guild.shard(2) for party in (first, second)] == [0, 1]
        assert await host.moves_on(first)

        await doomed.stop(signal.SIGKILL)
        left = await host.stored(first)
        assert await host.moves_on(second)
        running = await host.stored(second)
        replacement = await host.start(**shard(0))
        await says(replacement, "Restored 1 tables")
        assert (await host.stored(first), await host.stored(second)) == (left, running)

        assert await host.moves_on(first)
        await asyncio.gather(first.play(), second.play())
        for process, own, other in ((replacement, left, running), (survivor, running, left)):
            await says(process, f"Table {own.id} is now finished")
            assert str(other.id) not in "\n".join(process.log)
        assert host.discord.complaints == []


@pytest.mark.postgres
async def test_two_processes_stay_within_the_bots_one_limit(config):
    # In real time: on a fast clock they could not reach the limit if they tried.
    async with hosting(config, speed=1) as host:
        for number in "01":
            await host.start(DURAK_SHARD_COUNT="2", DURAK_SHARD_IDS=number)
        # At the slow pace a table gets a thread, and is posted there by channel.
        parties = [Party(host.discord, size=1) for _ in range(60)]

        async def start(party):
            [user] = party.people
            await party.press(user, await party.slash(user, "start", pace="slow"), "open-thread")

        await asyncio.gather(*map(start, parties))
        channels = host.discord.channels.values()
        await until(lambda: sum(bool(each.parent and each.messages) for each in channels) == 60, "the tables")
        assert host.discord.rest.over_limit == {}


@pytest.mark.postgres
@pytest.mark.parametrize("foreign_on_shard_0", [False, True])
async def test_one_process_owns_each_table_that_has_no_server(config, foreign_on_shard_0):
    async def start_both():
        return [await host.start(DURAK_SHARD_COUNT="2", DURAK_SHARD_IDS=number) for number in "01"]

    async with hosting(config) as host:
        host.discord.foreign_on_shard_0 = foreign_on_shard_0
        processes = await start_both()
        parties = [
            Party(host.discord, place, 2) for place in ("group DM", "foreign server", "foreign server")
        ]
        assert {party.channel.guild.shard(2) for party in parties[1:]} == {0, 1}
        for party in parties:
            await party.deal(preset="quick")
        for process in processes:
            await process.stop(signal.SIGKILL)
        processes = await start_both()
        for process, count in zip(processes, (3, 0) if foreign_on_shard_0 else (2, 1), strict=True):
            await says(process, f"Restored {count} tables")
        for party in parties:
            assert await host.moves_on(party)


@pytest.mark.postgres
async def test_a_process_that_finds_its_place_taken_exits(config):
    async with hosting(config, speed=1) as host:
        frozen = await host.start()
        os.kill(frozen.pid, signal.SIGSTOP)
        cutter = await asyncpg.connect(config.postgres_url)
        await cutter.execute(
            """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE application_name = 'durak-bot' AND datname = current_database()"""
        )
        await cutter.close()
        successor = await host.start()
        os.kill(frozen.pid, signal.SIGCONT)
        assert await frozen.ended() == 1
        assert "another process took over" in frozen.log[-1]
        assert successor.running
