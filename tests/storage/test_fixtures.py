"""The database of every released schema still opens, and its game can be finished."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from durak_bot.storage import copying, schema
from fake_discord.players import Party
from fake_discord.world import Channel, Guild, User
from tests.hosting.host import hosting, says
from tests.storage.make_fixture import RELEASED, fixture

pytestmark = [pytest.mark.proof, pytest.mark.parametrize("number", RELEASED)]


def read(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def test_a_released_migration_is_not_edited(number):
    layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(sqlite3.connect(":memory:")) as fresh:
        for statement in schema.statements(0, number):
            fresh.execute(statement)
        assert fixture(number).exists(), "run python -m tests.storage.make_fixture"
        assert fresh.execute(layout).fetchall() == read(fixture(number), layout), "add a migration instead"


async def test_its_game_is_played_to_the_end_and_counts_with_the_earlier_one(number, config, tmp_path):
    shutil.copy(fixture(number), config.sqlite_path)
    playing = "SELECT id, guild_id, channel_id, details FROM games WHERE status = 'playing'"
    [(table_id, guild_id, channel_id, details)] = read(config.sqlite_path, playing)
    if config.postgres_url:
        await copying.copy_to_postgres(config, config.sqlite_path)

    async with hosting(config, speed=10) as host:
        guild = Guild(guild_id)
        host.discord.guilds.append(guild)
        thread = Channel(channel_id, guild, host.discord.add_channel(guild))
        guild.channels.append(thread)
        host.discord.channels[thread.id] = thread
        party = Party(host.discord, thread)
        party.people = [User(seat["player"], seat["name"]) for seat in json.loads(details)["seats"]]

        bot = await host.start()
        await party.refresh()
        await party.play()
        await says(bot, f"Table {table_id} is now finished")

    await copying.back_up(config, tmp_path / "after.db")
    assert read(tmp_path / "after.db", "SELECT games FROM totals WHERE season = 0") == [(2,), (2,)]
