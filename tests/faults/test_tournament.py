"""A tournament on the wire. benchmarks/tournament.py has one with 100 players."""

import asyncio
from random import Random

import pytest

from fake_discord.clock import until
from fake_discord.crowd import Crowd
from tests.faults.rig import LONG, SEED, rigged

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_kills_seat_nobody_twice_and_every_game_scores_once(tmp_path):
    rng = Random(SEED)
    async with rigged(tmp_path, speed=8) as rig:
        rig.discord.answer_within_s = 10
        crowd = Crowd(rig.discord, 30 if LONG else 7, think_s=1.5, seed=SEED)
        await crowd.open(minutes=20 if LONG else 5, starts_in=0, table_size=3, preset="quick", pace="normal")

        async def kill():
            for _ in range(25 if LONG else 4):
                await rig.clock.sleep(rng.uniform(0, 50))
                await rig.bot.stop()
                assert rig.audit.lost() == rig.audit.seated_twice() == []
                await rig.bot.start()

        await asyncio.gather(kill(), crowd.play(arriving_s=20))
        await until(
            lambda: all("is over" in crowd.own(user).text for user in crowd.people), "the last messages"
        )
        assert rig.audit.misscored() == []
        assert rig.audit.query("SELECT MIN(games) > 0 FROM entrants") == [(1,)]
        assert [m for m in crowd.channel.messages.values() if not m.viewer] == [crowd.board]
        assert crowd.board.attachments
        rig.check()
