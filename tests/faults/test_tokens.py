"""Tables that are edited by token: on servers, and where the bot has nothing else."""

import pytest

from durak_bot.puzzles import attempt
from durak_bot.puzzles.collection import Puzzle
from durak_bot.ui.interactions import ids
from fake_discord import observations
from fake_discord.clock import until
from fake_discord.faults import Fault
from fake_discord.players import offered
from fake_discord.routes import CALLBACK, MESSAGE, WEBHOOK
from fake_discord.world import EPHEMERAL, Message
from tests.faults.rig import at

pytestmark = pytest.mark.asyncio(loop_scope="session")


def holds_a_hand(call):
    body = call.body.get("data") or call.body
    seen = observations.of_message(Message(0, call.channel, None, 0, components=body.get("components") or []))
    return seen is not None and isinstance(seen[1], observations.Hand)


@pytest.mark.parametrize("place", [None, "group DM"])
async def test_no_hand_is_ever_addressed_to_a_public_message(rig, place):
    """Judged as each request arrives, whether or not Discord would take it, through faults and a kill."""
    ways = set()

    def judge(call):
        if holds_a_hand(call):
            it, body = call.interaction, call.body.get("data") or call.body
            if call.route == WEBHOOK or (call.route == CALLBACK and call.body["type"] == 4):
                private = bool(body["flags"] & EPHEMERAL)
            elif call.message_id:
                message = call.channel.messages.get(call.message_id)
                private = message is None or message.viewer is it.user
            else:
                private = (it.source if call.route == CALLBACK else it.original).viewer is it.user
            ways.add((private, bool(it.original and not it.original.viewer), call.method))

    rig.discord.on_request.append(judge)
    try:
        party = await rig.game(place=place)
        for kind in ("reset after", "500 after", "hang after", "kill"):
            for user in party.people:
                rig.faults.add(Fault("late" if kind == "kill" else kind, at(party, route=CALLBACK), times=1))
                await party.press(user, party.table(), "hand")
            if kind == "kill":
                await rig.bot.stop()
                await rig.bot.start()
            await rig.goes_on(party, 1)
    finally:
        rig.discord.on_request.remove(judge)
    assert all(private for private, _, _ in ways)
    assert (True, True, "PATCH") in ways, "a table's interaction must have carried hands"
    assert (True, True, "POST") not in ways, "a follow-up can be lost, so it must not be posted as a hand"


async def test_a_table_takes_none_of_the_global_limit_until_its_token_ends(rig):
    party = rig.party()
    await party.deal()
    await party.play(4)
    await rig.bot.stop()
    await rig.bot.start()
    await rig.goes_on(party)
    table = party.table()
    assert table.made_by
    assert not any(call.message_id == table.id and not call.by_token for call in rig.calls_to(party))


async def test_it_goes_by_channel_once_the_token_ends_and_by_token_after_the_next_press(rig):
    party = await rig.game(2)

    async def by_channel():
        rig.calls.clear()
        await rig.goes_on(party)
        return any(map(at(party, "PATCH", MESSAGE), rig.calls))

    assert not await by_channel()
    await rig.discord.skip(15 * 60)
    await party.refresh()
    assert await by_channel()
    await party.press(party.people[0], party.table(), "hand")
    assert not await by_channel()


@pytest.mark.parametrize("place", ["group DM", "foreign server"])
async def test_hands_are_enough_to_finish_after_the_tables_token_has_ended(rig, place):
    party = await rig.game(2, place=place)
    refused = rig.discord.rest.statuses[401]
    while "Press **My hand**" not in party.table().text:
        await rig.discord.skip(80)
        await party.play(1)
        if party.over:
            party = await rig.game(2, place=place)
    await party.play()
    assert rig.audit.untapped(party.channel) == []
    await party.press(party.people[1], party.table(), "hand")
    assert offered(party.table(), "rematch")
    assert all(call.by_token for call in rig.calls_to(party))
    assert rig.discord.rest.statuses[401] == refused


async def test_pings_stop_at_the_limit_on_follow_ups_and_the_game_does_not(rig):
    party = await rig.game(2, place="group DM")
    for it in rig.discord.interactions.values():
        it.follow_ups = 5 if it.channel is party.channel else it.follow_ups
    await rig.discord.skip(110)
    assert party.pings() == []
    await rig.goes_on(party)


async def test_the_bots_dm_is_against_computers(rig):
    party = rig.party(1, place="bot DM")
    await party.deal(preset="quick")
    await party.play()
    await rig.audit.converged(party)


async def test_a_puzzle_that_cannot_be_shared_says_so_and_can_be_shared_elsewhere(rig):
    party = rig.party(1, place="foreign server")
    party.channel.external_apps = False
    [anna] = party.people
    puzzle = await party.slash(anna, "puzzle")

    def leads_on(button):
        press = ids.parse(button["custom_id"])
        return attempt.stage(Puzzle(press.kind, press.number), press.path).status != "wrong"

    await until(lambda: puzzle.buttons, "the puzzle")
    while "Solved" not in puzzle.text:
        before, right = puzzle.buttons, next(b for b in puzzle.buttons if not b["disabled"] and leads_on(b))
        await rig.discord.read(puzzle)
        rig.discord.click(anna, puzzle, right["custom_id"])
        await until(lambda before=before: puzzle.buttons != before, "the reply")
    shown = party.channel.messages.values()
    await party.press(anna, puzzle, "puzzle-share")
    await until(lambda: any("only privately here" in message.text for message in shown), "the explanation")
    party.channel.external_apps = True
    await party.press(anna, puzzle, "puzzle-share")
    await until(
        lambda: any(message.viewer is None and "✅" in message.text for message in shown), "the result"
    )


async def test_a_reply_that_is_forced_private_says_so_and_leads_to_a_game_against_computers(rig):
    party = rig.party(1, place="foreign server")
    party.channel.external_apps = False
    [anna] = party.people
    said = await party.slash(anna, "start", preset="quick")
    await until(lambda: "only to you" in said.text, "the explanation")
    assert list(party.channel.messages.values()) == [said]
    await party.press(anna, said, "open-private")
    await party.press(anna, said, "deal")
    await rig.bot.stop()
    await rig.bot.start()
    await party.play()
    assert party.tables() == []


async def test_a_deleted_table_comes_back_with_the_next_start(rig):
    party = await rig.game(2, place="DM")
    rig.discord.delete_message(party.table())
    await party.play(2)
    await rig.clock.sleep(3)
    await party.slash(party.people[0], "start")
    await rig.goes_on(party)


@pytest.mark.parametrize("name", ["Anna", "Boris"])
async def test_a_name_that_automod_blocks_is_left_out(rig, name):
    party = rig.party(2, place="foreign server")
    party.channel.blocked_word = name
    await party.deal()
    await rig.goes_on(party)
    [other] = [user for user in party.people if user.name != name]
    assert "Player" in party.hand(other).text
    assert name not in party.hand(other).text
