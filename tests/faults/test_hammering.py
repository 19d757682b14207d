"""One user who will not stop."""

import asyncio

import pytest

from fake_discord.clock import until
from fake_discord.players import offered
from tests.faults.rig import rigged

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_hammering_is_slowed_down_and_the_others_are_served(tmp_path):
    # In real time: on a fast clock and a busy machine, 500 requests at once outlast their timeout.
    async with rigged(tmp_path, speed=1) as rig:
        party = await rig.game()
        tap = party.choose()
        pest = next(user for user in party.people if user is not tap.user)
        hand, began = party.hand(pest), rig.clock.now()
        blows = [rig.discord.click(pest, hand, *offered(hand, "hand")) for _ in range(500)]
        assert await party.tap(tap)
        assert rig.moves(party)
        await until(lambda: not rig.discord.rest.in_flight, "the answers")
        await until(lambda: all(blow.acknowledged.is_set() for blow in blows), "every tap to be acknowledged")
        answers = [blow.answer for blow in blows if blow.answer]
        assert 40 <= len(answers) <= 42 + 5 * (rig.clock.now() - began)
        assert any("too fast" in answer.text for answer in answers)
        await rig.discord.skip(10)
        assert offered(await party.press(pest, party.hand(pest), "hand"), "hand")
        await rig.goes_on(party)
        rig.check()


async def test_one_user_cannot_open_tables_without_end(rig):
    pest, began = rig.discord.add_user("Pest"), rig.clock.now()
    parties = [rig.party() for _ in range(25)]
    answers = await asyncio.gather(*(party.slash(pest, "start") for party in parties))
    opened = sum(bool(party.table()) for party in parties)
    assert opened == 5
    too_fast = sum("a lot of tables" in answer.text for answer in answers)
    assert 10 <= len(parties) - too_fast <= 11 + (rig.clock.now() - began) / 30
    assert sum("5 tables at once" in answer.text for answer in answers) == len(parties) - too_fast - opened
    await next(party for party in parties if not party.table()).gather()
