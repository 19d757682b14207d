"""Servers and applications that are not set up as the bot needs them."""

import pytest
from discord import ChannelType

from durak_bot.ui.emoji_set import wanted_emoji
from fake_discord.clock import until
from fake_discord.players import Party, offered
from fake_discord.world import walk

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("kind", ["private thread", "locked thread", "voice chat"])
async def test_the_remedy_that_is_named_lets_a_table_open(rig, kind):
    discord = rig.discord
    if kind == "voice chat":
        channel = discord.add_channel(kind=ChannelType.voice)
    else:
        private = ChannelType.private_thread if kind == "private thread" else None
        channel = discord.add_channel(parent=discord.add_channel(), kind=private)
    if kind == "locked thread":
        discord.lock(channel)
    party = Party(discord, channel, 1)
    remedy = {"private thread": "Mention it here", "locked thread": "unlock", "voice chat": "Connect"}[kind]
    assert remedy in (await party.slash(party.people[0], "start")).text
    channel.joined = channel.permissions.connect = True
    channel.locked = False
    await party.slash(party.people[0], "start")
    assert offered(party.table(), "join")


async def test_a_table_that_cannot_be_brought_back_says_why(rig):
    party = Party(rig.discord, rig.discord.add_channel(kind=ChannelType.voice), 1)
    party.channel.permissions.connect = True
    await party.slash(party.people[0], "start")
    party.channel.permissions.connect = False
    assert "Connect" in (await party.slash(party.people[0], "table")).text


async def test_a_server_with_the_commands_but_not_the_bot_is_given_the_invite_link(rig):
    party = Party(rig.discord, rig.discord.add_channel(rig.discord.add_guild(with_bot=False)), 1)
    said = (await party.slash(party.people[0], "start")).text
    assert "not the bot itself" in said
    assert "client_id=1000&scope=bot" in said
    assert all(call.by_token for call in rig.calls_to(party))
    assert "Your data" in (await party.slash(party.people[0], "privacy")).text


async def test_emoji_that_were_deleted_in_the_portal_stop_no_game_and_come_back(rig):
    await until(lambda: len(rig.discord.emoji) == len(wanted_emoji()), "the emoji")
    party = await rig.game(2)
    anna, count = party.people[0], len(rig.discord.emoji)

    def pictured():
        return any("emoji" in part for part in walk(party.hand(anna).components))

    assert pictured()
    rig.discord.emoji.clear()
    await party.refresh()
    assert not pictured()
    await rig.goes_on(party)
    await until(lambda: len(rig.discord.emoji) == count, "the emoji to be uploaded again")
    await rig.discord.skip(70)
    await party.refresh()
    assert pictured()
