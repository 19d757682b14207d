"""Things that are taken away: tokens, messages, permissions, channels, the server."""

import pytest

from fake_discord.clock import until
from fake_discord.routes import MESSAGE, ORIGINAL
from tests.faults.rig import at

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_hands_stop_before_their_tokens_expire_and_a_tap_revives_them(rig):
    party = await rig.game(taps=1)
    refused = rig.discord.rest.statuses[401]
    await rig.discord.skip(16 * 60)
    assert all("stopped updating" in party.hand(user).text for user in party.people)
    await party.play(1)
    await party.refresh()
    await rig.goes_on(party)
    assert rig.discord.rest.statuses[401] == refused


async def test_a_revoked_token_is_tried_once(rig):
    party = await rig.game()
    refused = rig.discord.rest.statuses[401]
    rig.discord.revoke_tokens(party.channel)
    await party.play(1)
    await until(lambda: rig.discord.rest.statuses[401] >= refused + 2, "the other hands to be refused")
    await until(lambda: any(map(at(party, "PATCH", MESSAGE), rig.calls)), "the table to go by channel")
    for user in party.people:
        await party.slash(user, "hand")
    await rig.goes_on(party)


async def test_a_dead_token_is_not_tried_again_after_a_restart(rig):
    party = await rig.game()
    rig.discord.revoke_tokens(party.channel)
    await party.play(1)
    kept = "SELECT 1 FROM messages WHERE kind = 'hand' AND game_id = ?"
    game_id = rig.audit.truth(party.channel).id
    await until(lambda: len(rig.audit.query(kept, game_id)) == 1, "the dead tokens to be forgotten")
    kept = "SELECT 1 FROM messages WHERE kind = 'table' AND sealed_token != '' AND game_id = ?"
    await until(lambda: not rig.audit.query(kept, game_id), "the table's too")
    await rig.bot.stop()
    refused = rig.discord.rest.statuses[401]
    await rig.bot.start()
    await party.refresh()
    await rig.goes_on(party)
    # The one who tapped: his stored token is the older one, which nobody had yet found dead.
    assert rig.discord.rest.statuses[401] - refused <= 1


async def test_a_dismissed_hand_does_not_stop_the_game(rig):
    party = await rig.game()
    idle = next(user for user in party.people if user is not party.choose().user)
    rig.discord.delete_message(party.hand(idle))
    await party.play(1)
    await party.press(idle, party.table(), "hand")
    await rig.goes_on(party)


async def test_a_deleted_table_comes_back(rig):
    party = await rig.game()
    rig.discord.delete_message(party.table())
    await party.play(1)
    await rig.goes_on(party)


async def test_a_table_in_an_archived_thread_comes_back(rig):
    party = await rig.game()
    party.channel.archived = True
    await party.play(1)
    await until(lambda: not party.channel.archived, "a post")
    await rig.goes_on(party)


async def test_an_hour_old_table_is_posted_afresh_and_not_throttled(rig):
    party = await rig.game()
    old = party.table()
    rig.clock.skip(3700)
    rig.discord.gateway.wake()
    await party.refresh()
    await party.play(2)
    await rig.goes_on(party)
    assert not old.exists


@pytest.mark.parametrize("while_down", [False, True], ids=["seen", "while the bot is down"])
async def test_a_lost_channel_thread_or_server_closes_its_game(rig, while_down):
    channel, thread, parent, server = [await rig.game(2, pace=p) for p in ("normal", "slow", "slow", "slow")]
    if while_down:
        await rig.bot.stop()
    rig.discord.delete_channel(channel.channel)
    rig.discord.delete_channel(thread.channel)
    rig.discord.delete_channel(parent.channel.parent)
    rig.discord.kick_bot(server.channel.guild)
    if while_down:
        await rig.bot.start()
    is_open_ending = "SELECT 1 FROM games WHERE channel_id = ? AND status = 'playing'"
    for party in (channel, thread, parent, server):
        await until(lambda p=party: not rig.audit.query(is_open_ending, p.channel.id), "the game to close")
    rig.calls.clear()
    await rig.discord.skip(120)
    assert len(rig.calls) <= 16


@pytest.mark.parametrize("permission", ["view_channel", "send_messages_in_threads", "attach_files", "locked"])
async def test_a_game_goes_on_without_a_permission_and_its_table_returns_with_it(rig, permission):
    party = await rig.game()
    await rig.discord.skip(15 * 60)  # so that the table has only its channel
    await party.refresh()

    def grant(granted):
        if permission == "locked":
            party.channel.locked = not granted
        else:
            setattr(party.channel.permissions, permission, granted)

    refused = rig.discord.rest.statuses[403]
    began = rig.clock.now()
    grant(False)
    await party.play(5)
    await rig.audit.converged(party, table=permission == "attach_files")
    # At most the table with and without its picture, and a ping for each player, each half minute.
    assert rig.discord.rest.statuses[403] - refused <= 5 * (1 + (rig.clock.now() - began) // 30)
    grant(True)
    await party.refresh()
    await rig.discord.skip(30)
    await rig.goes_on(party)
    assert any(call.route == ORIGINAL for call in rig.calls_to(party))
