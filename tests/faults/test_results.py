"""Whole games with leavers and stops on the wire, and answers that Discord loses or refuses."""

import pytest

from fake_discord.clock import until
from fake_discord.faults import Fault
from fake_discord.players import offered
from fake_discord.routes import CALLBACK, WEBHOOK, invalid_field
from tests.faults.rig import at

pytestmark = pytest.mark.asyncio(loop_scope="session")


def results(rig, party):
    """Each person's durak, gain and void, in the order of the seats."""
    sql = "SELECT durak, gain, void FROM results WHERE guild_id = ? AND user_id = ?"
    return [rig.audit.query(sql, party.channel.guild.id, user.id)[0] for user in party.people]


async def to_the_fourth_bout(rig, size):
    party = await rig.game(size, preset="classic")
    while rig.audit.truth(party.channel).game.view().bout.number < 4:
        await party.play(1)
    return party


async def shows(party, user, line):
    await until(lambda: line in party.hand(user).text, f"{line!r} in a hand")


async def test_two_leavers_are_both_duraks_through_a_kill(rig):
    party = await rig.game(4, taps=2, preset="classic")
    for user in party.people[2:]:
        await party.leave(user)
    await shows(party, party.people[0], "now unrated")
    await rig.bot.stop()
    await rig.bot.start()
    await party.play()
    assert results(rig, party) == [(0, None, 0)] * 2 + [(1, -32, 0)] * 2
    await until(lambda: "Gleb, Vera are the duraks" in party.table().text, "the result")


async def test_a_stop_after_a_leave_is_void_for_those_who_stayed(rig):
    party = await to_the_fourth_bout(rig, 3)
    anna, boris, vera = party.people
    await party.leave(vera)
    await party.slash(anna, "stop")
    await shows(party, boris, "Asking to stop: Anna")
    await party.press(boris, party.hand(boris), "stop")
    await shows(party, anna, "does not count for you")
    assert results(rig, party) == [(0, None, 1), (0, None, 1), (1, -28, 0)]
    await until(lambda: "Stopped by Anna, Boris" in party.table().text, "the result")


async def test_a_follow_up_that_times_out_and_lands_leaves_no_second_hand(rig):
    party = await rig.game(2)
    anna = party.people[0]
    fault = rig.faults.add(Fault("hang after", at(party, "POST", WEBHOOK), times=1))
    await party.press(anna, party.table(), "hand")
    await rig.clock.sleep(45)
    await rig.goes_on(party)
    hands = [m for m in party.channel.messages.values() if m.viewer is anna and offered(m, "hand")]
    assert (fault.struck, len(hands)) == (1, 1)


async def test_a_refused_upload_is_remembered_since_it_may_use_up_the_interaction(rig):
    party = rig.party(1)

    def uses_up(call):
        if hit := at(party, "POST", CALLBACK)(call) and bool(call.files):
            call.interaction.acknowledged_at = call.at
            call.interaction.acknowledged.set()
        return hit

    rig.faults.add(Fault(invalid_field("attachments.0", "Not allowed"), uses_up))
    assert await party.slash(party.people[0], "help") is None
    await rig.clock.sleep(2)
    page = await party.slash(party.people[0], "help")
    assert (page.attachments, bool(page.text)) == ([], True)


async def test_a_challenge_in_a_hidden_channel_names_the_bots_permission(rig):
    party = rig.party(2)
    rig.discord.hide(party.channel)
    await rig.clock.sleep(1)
    refusal = await party.slash(party.people[0], "challenge", player=party.people[1])
    assert "View Channel" in refusal.text
