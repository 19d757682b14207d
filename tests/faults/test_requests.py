"""Requests that fail, hang or come late."""

import asyncio

import pytest

from fake_discord.clock import until
from fake_discord.faults import KINDS, Fault
from fake_discord.players import offered
from fake_discord.routes import CALLBACK, MESSAGES, WEBHOOK
from tests.faults.rig import LONG, at, rigged, to_hands, to_table_by_token

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def crash_once(rig, moment):
    await until(moment, "the moment to crash")
    await rig.bot.stop()
    await rig.bot.start()


async def test_each_fault_on_each_route_passes_without_a_trace(rig):
    async def suffer(kind):
        party = await rig.game()
        faults = [
            rig.faults.add(Fault(kind, hits, times=1))
            for hits in (
                at(party, route=CALLBACK),
                to_hands(party),
                to_table_by_token(party),
                *(lambda c, m=m: at(party, m)(c) and not c.by_token for m in ("PATCH", "POST", "DELETE")),
            )
        ]
        revoked = []
        while not (all(fault.struck for fault in faults) or party.over):
            rig.discord.click(*party.choose())
            await rig.clock.sleep(2)
            await rig.audit.converged(party)
            if faults[2].struck and not revoked:
                # From here on the table goes by channel.
                revoked = [it for it in rig.discord.interactions.values() if it.original is party.table()]
                for it in revoked:
                    it.revoked = True
                await party.refresh()
        assert all(fault.struck for fault in faults), kind
        await rig.goes_on(party, 1)
        assert party.refreshes == 1, kind

    await asyncio.gather(*map(suffer, KINDS))


async def test_whole_games_finish_in_a_storm_of_every_fault(rig):
    rig.discord.answer_within_s = 10
    faults = [rig.faults.add(Fault(kind, chance=0.01)) for kind in KINDS]
    parties = [rig.party(in_thread=True) for _ in range(12 if LONG else 2)]

    async def play(party):
        party.double_taps = 0.1
        await party.deal(preset="transfer" if LONG else "quick", pace="slow")
        await party.play()

    await asyncio.gather(*map(play, parties))
    rig.faults.faults.clear()
    for party in parties:
        await rig.audit.converged(party)
        assert rig.audit.untapped(party.channel) == []
    assert sum(fault.struck for fault in faults) > 10


@pytest.mark.parametrize("route", [CALLBACK, WEBHOOK], ids=["callback", "follow-up"])
@pytest.mark.parametrize("kind", ["reset", "reset after", "500 after", "hang after"])
async def test_a_new_hand_follows_the_game_although_its_answer_failed(rig, kind, route):
    party = await rig.game()
    idle = next(user for user in party.people if user is not party.choose().user)
    old = party.hand(idle)
    rig.faults.add(Fault(kind, at(party, route=route), times=1))
    assert offered(await party.press(idle, party.table(), "hand"), "hand")
    await until(lambda: not old.exists, "the old hand to be retired")
    await rig.goes_on(party)


@pytest.mark.parametrize("arrived", [True, False], ids=["arrived", "lost"])
async def test_a_crash_while_sending_a_new_hand_leaves_one_hand_that_follows_the_game(rig, arrived):
    party = await rig.game()
    idle = next(user for user in party.people if user is not party.choose().user)
    old = party.hand(idle)
    cut = rig.faults.add(Fault("hang after" if arrived else "hang", at(party, route=CALLBACK), times=1))
    rig.discord.slash(idle, party.channel, "hand")
    await crash_once(rig, lambda: cut.struck and (party.hand(idle) is not old) == arrived)
    await party.play(1)
    await rig.audit.converged(party)
    await until(lambda: old.exists != arrived, "the old hand to be retired")
    assert party.refreshes == 0


async def test_a_hand_that_arrived_in_a_crash_outlives_the_token_of_the_one_before(rig):
    party = await rig.game(2)
    idle = next(user for user in party.people if user is not party.choose().user)
    old = party.hand(idle)
    await rig.discord.skip(600)
    rig.faults.add(Fault("hang after", at(party, route=CALLBACK), times=1))
    rig.discord.slash(idle, party.channel, "hand")
    await until(lambda: party.hand(idle) is not old, "the new hand")
    await rig.bot.stop()
    rig.clock.skip(310)
    await rig.bot.start()
    await party.play(1)
    await rig.audit.converged(party)


@pytest.mark.parametrize("route", [CALLBACK, WEBHOOK], ids=["callback", "follow-up"])
async def test_a_crash_while_seating_somebody_still_deals_into_his_seat_message(rig, route):
    party = rig.party(2, in_thread=True)
    host, guest = party.people
    await party.slash(host, "start", pace="slow")
    rig.faults.add(Fault("hang after", at(party, route=route), times=1))
    join = rig.discord.click(guest, party.table(), *offered(party.table(), "join"))
    await crash_once(rig, lambda: party.hand(guest) if route == WEBHOOK else join.acknowledged.is_set())
    await until(lambda: offered(party.table(), "deal"), "the lobby")
    await party.press(host, party.table(), "deal")
    await rig.audit.converged(party)


@pytest.mark.parametrize("late_s", [3, 15], ids=["while waited for", "after it was given up"])
async def test_an_overtaken_edit_does_not_have_the_last_word(rig, late_s):
    party = await rig.game(2)
    rig.faults.add(Fault("late", to_hands(party), times=1, seconds=late_s))
    await party.play(1)
    await party.refresh()
    await party.play(1)
    await rig.clock.sleep(late_s)
    await rig.audit.converged(party)


async def test_a_post_whose_answer_is_lost_is_neither_doubled_nor_left_behind(rig):
    party = await rig.game()
    lost = rig.faults.add(Fault("reset after", at(party, "POST", MESSAGES)))
    rig.discord.delete_message(party.table())
    await party.play(3)
    await until(lambda: lost.struck >= 2, "a table and a ping to be posted")
    rig.faults.faults.clear()
    await rig.goes_on(party)


async def test_a_crash_in_mid_post_leaves_no_second_table_and_no_stray_ping(rig):
    party = await rig.game(2)
    posts = rig.faults.add(Fault("hang after", at(party, "POST", MESSAGES)))
    rig.discord.delete_message(party.table())
    await party.play(1)
    await until(lambda: posts.struck >= 2 and party.table(), "a table and a ping to be posted")
    await rig.bot.stop()
    rig.faults.faults.clear()
    await rig.bot.start()
    await rig.goes_on(party)


@pytest.mark.parametrize("place", [None, "group DM"])
@pytest.mark.parametrize("arrived", [True, False], ids=["arrived", "lost"])
async def test_a_crash_while_replying_with_the_lobby_leaves_one_lobby(rig, place, arrived):
    party = rig.party(2, place=place)
    cut = rig.faults.add(Fault("hang after" if arrived else "hang", at(party, route=CALLBACK), times=1))
    rig.discord.slash(party.people[0], party.channel, "start")
    await crash_once(rig, lambda: cut.struck and bool(party.table()) == arrived)
    await rig.clock.sleep(10)
    await party.deal()
    await rig.audit.converged(party)


async def test_a_rush_of_tables_by_channel_stays_within_the_global_limit(tmp_path):
    # In real time: on a fast clock the bot could not reach the limit if it tried.
    async with rigged(tmp_path, speed=1) as rig:
        parties = [rig.party(1, in_thread=True) for _ in range(120)]
        await asyncio.gather(*(party.slash(party.people[0], "start", pace="slow") for party in parties))
        assert all(party.table() for party in parties)
        assert rig.discord.rest.over_limit == {}
        rig.check()


async def test_a_hand_that_is_tapped_is_no_longer_held_back_by_its_earlier_failures(rig):
    party = await rig.game(2)
    failing = rig.faults.add(Fault("reset", to_hands(party)))
    await party.play(1)
    await rig.discord.skip(100)
    tries = failing.struck
    await until(lambda: failing.struck > tries, "one more try")
    rig.faults.faults.clear()
    await party.refresh()
    # The next try was half a minute away, so the order of events tells without timing anything.
    other = await rig.game(2)
    await party.play(1)
    await other.play(1)
    await rig.audit.converged(other)
    assert rig.audit.behind(party, table=False) == []


async def test_a_long_outage_causes_no_storm_of_retries_and_is_caught_up_with(rig):
    parties = await asyncio.gather(*(rig.game() for _ in range(15)))
    rig.faults.add(Fault("cloudflare 429"))
    for party in parties:
        rig.discord.click(*party.choose())

    def tries():
        # From the log, since on a skipping clock some tries time out before they reach the fake Discord.
        return sum(" failed: " in line for line in rig.log)

    await until(lambda: tries() >= len(parties), "the first tries to fail")
    await rig.discord.skip(60)
    began, before = rig.clock.now(), tries()
    await rig.discord.skip(400)
    # Discord bans a host for 10,000 such replies in ten minutes, so the rate must not grow with the tables.
    assert tries() - before <= (rig.clock.now() - began) / 2 + 20
    rig.faults.faults.clear()
    for party in parties:
        await rig.audit.converged(party)
