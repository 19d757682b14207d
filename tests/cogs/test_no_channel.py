"""A table that is opened already dealt, with no host and no channel, and played from its hands alone."""

import random

import pytest

from durak_bot.tables import lobby
from durak_bot.tables.kinds import Casual, Hosted, InHands, OnServer
from durak_bot.tables.options import PRESETS, Options
from durak_bot.tables.table import Seat, Table


async def opened(club, guild_id):
    """Returns the id of its "My hand" button."""
    seats = tuple(Seat(who.id, who.user.global_name) for who in club.people[:2])
    table_id, scope = club.env.backend.snowflake(), OnServer(guild_id) if guild_id else Casual()
    table = Table(
        table_id, Hosted(seats[0].player), scope, InHands(), "en", Options(PRESETS["quick"]), seats, "00"
    )
    await club.as_bot(club.bot.tables.open(lobby.dealt(table, table_id)))
    return f"durak:hand:{table_id}"


async def show_hands(club, button, people):
    return [await club.send_id(who, await club.slash(who, "privacy"), button) for who in people]


@pytest.mark.parametrize("in_server", [True, False])
async def test_it_is_played_to_the_end_across_a_restart_and_posts_nothing(club, in_server):
    players = club.people[:2]
    await show_hands(club, await opened(club, club.guild.id if in_server else None), players)
    await club.restart()
    await club.play_out(players, random.Random(1))
    assert await club.db.read("SELECT status FROM games") == [("finished",)]
    assert await club.db.read("SELECT COUNT(*) FROM results") == [(2 * in_server,)]
    assert club.public() == []


async def test_only_its_players_reach_it_and_it_takes_no_channel(club):
    button = await opened(club, club.guild.id)
    await opened(club, club.guild.id)
    [answer] = await show_hands(club, button, club.people[2:3])
    assert answer.controls == []
    await club.lobby(1)
    assert len(club.bot.tables.tables) == 3
