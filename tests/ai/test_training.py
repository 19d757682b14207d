"""What needs numba: `make test-training`. The rules that it compiles are tested in test_fast_rules.py."""

import gzip
import random

import pytest

from durak_bot.ai import features, rollouts
from durak_bot.ai import position as flat
from durak_bot.ai.fast_rules import NOBODY, mover
from durak_bot.ai.inference import CARDS, hidden_cards
from durak_bot.ai.network import SCALE, Network, weights
from durak_bot.ai.other_hand import read_other_hand
from durak_bot.ai.simple import simple_move
from durak_bot.engine import Game, Rules
from tests.ai.sampling import movers, stages, true_position

pytestmark = pytest.mark.training


@pytest.fixture(scope="module")
def views():
    return [game.view(movers(game)[0]) for game in list(stages(20, seed=8))[::10]]


def test_compiled_rollouts_give_the_same_scores(views):
    import numpy as np

    from training.compiled import rollout_score

    for view in views:
        p, rest = flat.from_view(view), (view.seat, flat.encode(simple_move(view), view.trump), 3, 99)
        assert rollout_score(np.array(p), *rest) == rollouts.rollout_score(p, *rest)


def test_a_seeded_course_repeats_itself_and_its_file_plays_as_it_trained(views, tmp_path):
    import numpy as np
    from numba import njit

    from training import model
    from training.__main__ import COURSES, run

    path, files = tmp_path / "duel.bin.gz", []
    for seed in (2, 1, 1):
        run("duel", COURSES["duel"]._replace(decisions=200_000, seed=seed), tmp_path)
        files.append(path.read_bytes())
    assert files[0] != files[1] == files[2]

    trained, shipped = model.load(path), Network(gzip.decompress(files[2]))
    compiled_describe = njit(features.describe)
    for view in views:
        p, found = flat.from_view(view), [0] * features.MOST_FOUND
        compiled = np.array(found)
        features.describe(p, view.seat, found)
        compiled_describe(np.array(p), view.seat, compiled)
        assert compiled.tolist() == found
        assert shipped.chance(found[1 : found[0] + 1]) == pytest.approx(
            model.value(trained, compiled), abs=1e-3
        )


def test_a_league_on_threads_repeats_itself_and_reads_hands_as_play_does(tmp_path):
    import numpy as np

    from training import league
    from training.__main__ import COURSES, run_league

    (tmp_path / "duel.bin.gz").write_bytes(gzip.compress(weights("duel")))
    files = []
    for seed in (2, 1, 1):
        run_league(COURSES["informed"]._replace(decisions=2000, seed=seed), tmp_path)
        files.append([(tmp_path / f"{name}.bin.gz").read_bytes() for name in ("informed", "likelihoods")])
    assert files[0] != files[1] == files[2]

    likelihoods = np.frombuffer(weights("likelihoods"), "<i2") / SCALE
    reading = league.Reading(likelihoods, np.zeros((2, CARDS)), np.zeros(2 * CARDS, np.int64))
    game = Game.deal(Rules(transfer="card"), 2, random.Random(3).shuffle)
    p, chances, compared = np.array(true_position(game)), np.zeros(CARDS), 0
    league.start_reading(reading, p)
    while (view := game.view(game.view().waiting_for[-1])).stock > 1:
        league.read_other(reading, p, view.seat, chances)
        unseen = flat.members(int(hidden_cards(p.tolist()) & ~p[flat.HANDS + view.seat]))
        assert chances[unseen] == pytest.approx(np.array(read_other_hand(view))[unseen])
        move = simple_move(view)
        league.play_and_read(reading, p, move.seat, flat.encode(move, view.trump), 0.0)
        if mover(p.tolist()) == NOBODY:
            league.end_and_read(reading, p)
        game, compared = game.play(move), compared + 1
    assert compared > 30
