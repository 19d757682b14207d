"""The checks can fail: each finds a fault that is planted for it."""

import sqlite3
from contextlib import closing

import pytest

from durak_bot.engine import write_record
from fake_discord.audit import unfit_for_a_log
from fake_discord.world import BOT_TOKEN
from tests.faults.rig import rigged

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_planted_faults_are_found(tmp_path):
    async with rigged(tmp_path) as rig:
        audit, finished = rig.audit, await rig.game(2, taps=None)
        party = await rig.game(taps=1)
        rig.check()
        await party.press(party.people[0], party.hand(party.people[0]), "hand")
        await rig.bot.stop()
        game = audit.truth(party.channel).game

        def plant(sql, *values):
            with closing(sqlite3.connect(rig.bot.database)) as db, db:
                db.execute(sql, values)

        def plant_game(planted):
            plant("UPDATE games SET record = ? WHERE channel_id = ?", write_record(planted), party.channel.id)

        assert audit.behind(party) == audit.untapped(party.channel) == []
        plant_game(game.play(game.legal_moves[0]))
        assert "nobody tapped" in audit.untapped(party.channel)[0]
        assert "a hand shows" in audit.behind(party)[0]

        plant_game(next(game.history()))
        assert "the table shows" in "".join(audit.behind(party))
        rewritten, lost = audit.lost()
        assert "rewritten" in rewritten
        assert "never stood as it was shown" in lost

        plant("UPDATE totals SET games = games + 1")
        assert audit.miscounted()
        plant("UPDATE totals SET games = games - 1")
        assert not audit.miscounted()
        plant("DELETE FROM results WHERE user_id = ?", finished.people[0].id)
        assert audit.miscounted()


async def test_cards_tokens_and_tracebacks_are_unfit_for_a_log():
    unfit = ["0 attack 10S", "holds Q♥", f"with {BOT_TOKEN}", "Traceback (most recent call last):"]
    assert unfit_for_a_log([*unfit, "Table 12 is now playing"]) == unfit
