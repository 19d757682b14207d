"""A database that refuses, and one that holds a damaged game."""

import asyncio

import pytest

from fake_discord.clock import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("trouble", ["disk_full", "database_locked"])
async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(rig, trouble):
    party, newcomers = await rig.game(), rig.party()
    await rig.clock.sleep(1)  # or the lead would be taken for a slip
    before, tap = rig.moves(party), party.choose()
    with getattr(rig.bot, trouble)():
        answers = await asyncio.gather(party.tap(tap), newcomers.slash(newcomers.people[0], "start"))
        assert all("could not be saved" in answer.text for answer in answers)
        assert rig.moves(party) == before
        assert rig.audit.behind(party) == []
    await party.tap(tap)
    assert len(rig.moves(party)) > len(before)
    await rig.goes_on(party)
    await newcomers.gather()


async def test_nobody_times_out_as_soon_as_the_disk_has_room_again(rig):
    party = await rig.game(2, pace="normal")
    # Tables that earlier tests left behind may fail too.
    failure = f"Table {rig.audit.truth(party.channel).id} could not save a move of its own"
    with rig.bot.disk_full():
        before = rig.moves(party)
        await party.tap(party.choose())
        await rig.discord.skip(40)
        await until(lambda: any(failure in line for line in rig.log), "a timeout to fail")
        failed_at = rig.clock.now()
    await rig.discord.skip(10)
    await until(lambda: rig.moves(party) != before, "the clock to run out after all")
    # Half of the minute that is due, since the failure is seen here a little late.
    assert rig.clock.now() - failed_at > 30


async def test_messages_sent_while_the_disk_was_full_are_still_known_after_a_restart(rig):
    party = await rig.game()
    with rig.bot.disk_full():
        await party.slash(party.people[0], "table")
        for user in party.people:
            await party.slash(user, "hand")
        await rig.clock.sleep(3)
    known = "SELECT message_id FROM messages WHERE kind != 'ping'"
    ids = {(message.id,) for message in (party.table(), *map(party.hand, party.people))}
    await party.play(1)
    await until(lambda: ids <= set(rig.audit.query(known)), "the messages to be stored")
    await rig.bot.stop()
    await rig.bot.start()
    await rig.goes_on(party)
    assert party.refreshes == 0


async def test_unreadable_games_are_set_aside_and_the_others_load(rig):
    damages = [
        "record = substr(record, 1, 40)",
        'record = replace(record, \'"moves": [\', \'"moves": ["0 take", \')',
        "record = CAST(x'fffe00' AS TEXT)",
        "record = NULL",
        "details = '[]'",
        "details = json_set(details, '$.seats[0].player', 'Anna')",
    ]
    sound, *damaged = await asyncio.gather(*(rig.game(2, taps=1) for _ in range(1 + len(damages))))
    await rig.rewrite({party: (damage,) for party, damage in zip(damaged, damages, strict=True)})
    await rig.goes_on(sound)
    assert sum("set aside" in line for line in rig.log) == len(damaged)
    party = damaged[0]
    assert "no longer exists" in (await party.tap(party.choose())).text
    party.channel.messages.clear()
    await party.gather()
