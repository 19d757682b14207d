"""Nobody runs out of time because of us, and everybody still does because of himself."""

import re

import pytest

from fake_discord.clock import until
from fake_discord.faults import Fault
from fake_discord.routes import CALLBACK
from tests.faults.rig import at, to_hands

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def runs_out_in_the_end(rig, party, moves):
    await rig.discord.skip(130)
    await until(lambda: len(rig.moves(party)) > moves, "the clock to run out")


@pytest.mark.parametrize("resumable", [True, False], ids=["resumed", "identified afresh"])
async def test_clocks_wait_while_the_gateway_is_down(rig, resumable):
    gateway, party = rig.discord.gateway, await rig.game(pace="normal")
    gateway.stalled = True
    gateway.drop(resumable=resumable)
    await rig.clock.sleep(1)
    before = rig.moves(party)
    await rig.discord.skip(100)
    assert rig.moves(party) == before
    gateway.stalled = False
    await until(lambda: gateway.connected, "the bot to come back")
    await runs_out_in_the_end(rig, party, len(before))


async def test_after_a_long_outage_the_bot_tries_to_connect_about_once_a_minute(rig):
    gateway, party = rig.discord.gateway, await rig.game()
    gateway.stalled = True
    gateway.drop()

    def waits():
        return [
            float(wait) for wait in re.findall(r"Attempting a reconnect .* in ([\d.]+)s", "\n".join(rig.log))
        ]

    for _ in range(200):
        if len(waits()) < 12:
            await rig.discord.skip(60)
    assert len(waits()) >= 12
    assert max(waits()) <= 64
    gateway.stalled = False
    await until(lambda: gateway.connected, "the bot to come back")
    await party.refresh()
    await rig.goes_on(party)


async def test_a_gateway_that_falls_silent_is_found_out_before_a_clock_runs_out(rig):
    gateway, party = rig.discord.gateway, await rig.game(pace="fast")
    before, resumes, identifies = rig.moves(party), gateway.resumes, gateway.identifies
    gateway.silence()
    await until(lambda: gateway.resumes > resumes or rig.moves(party) != before, "the bot to notice")
    assert rig.moves(party) == before
    assert gateway.identifies == identifies
    await runs_out_in_the_end(rig, party, len(before))


async def test_a_tap_replayed_too_late_to_answer_is_played_once_and_shown(rig):
    gateway, party = rig.discord.gateway, await rig.game()
    rig.discord.answer_within_s, resumes = 3, gateway.resumes
    gateway.stalled = True
    gateway.drop()
    assert await party.tap(party.choose()) is None
    gateway.stalled = False
    await until(lambda: rig.moves(party), "the move")
    assert gateway.resumes == resumes + 1
    rig.discord.answer_within_s = 120
    await rig.goes_on(party)


@pytest.mark.parametrize("kind", ["503", "hang"])
async def test_a_clock_waits_for_a_hand_that_cannot_be_shown(rig, kind):
    party = await rig.game(2, pace="normal")
    rig.faults.add(Fault(kind, to_hands(party)))
    await party.play(1)
    before = rig.moves(party)
    await rig.discord.skip(100)
    assert rig.moves(party) == before
    rig.faults.faults.clear()
    await rig.discord.skip(40)
    await runs_out_in_the_end(rig, party, len(before))


async def test_a_short_outage_does_not_give_a_slow_game_another_day(rig):
    gateway, party = rig.discord.gateway, await rig.game()
    connections = gateway.identifies + gateway.resumes
    rig.clock.skip(86_400 - 100)
    gateway.drop()
    await until(lambda: gateway.identifies + gateway.resumes > connections, "the bot to come back")
    await rig.discord.skip(450)
    await until(lambda: rig.moves(party), "the clock to run out")


async def test_a_token_is_not_used_once_a_deferral_has_found_it_dead(rig):
    party = await rig.game()
    rig.discord.answer_within_s = 3
    rig.faults.add(Fault("late", at(party, route=CALLBACK), times=1, seconds=4))
    with rig.bot.database_locked():
        assert await party.tap(party.choose()) is None
        await until(lambda: any("could not save a move:" in line for line in rig.log), "the refusal")
    rig.discord.answer_within_s = 120
    await rig.goes_on(party)
