import pytest

from durak_bot.ai import montecarlo
from durak_bot.ai.matches import PLAYERS, interval, match
from durak_bot.engine import Rules


def test_mirrored_deals_cancel_luck_between_equal_players():
    results = list(match([PLAYERS["greedy"]] * 2, Rules(), 10, seed=1))
    assert {result.score for deal in results for result in deal} == {0.5}


def test_each_result_belongs_to_its_player_and_partners_share_theirs():
    def always_takes(view, seed):
        return view.legal_moves[-1]

    greedy = PLAYERS["greedy"]
    for first, second, third in match([greedy, always_takes, greedy], Rules(), 3, seed=1):
        assert (first.durak, second.durak, third.durak) == (0, 1, 0)
    for deal in match([greedy, always_takes] * 2, Rules(teams=True), 3, seed=1):
        assert [result.score for result in deal] == [1, 0, 1, 0]


def test_intervals():
    assert interval([0, 1] * 500) == pytest.approx((0.5, 0.469, 0.531), abs=0.001)
    assert interval([1] * 10) == pytest.approx((1, 0.674, 1), abs=0.001)


def test_monte_carlo_outplays_the_simple_player_whose_moves_it_rolls_out(monkeypatch):
    monkeypatch.setattr(montecarlo, "ROLLOUTS", 40)
    monkeypatch.setitem(montecarlo.SOLVER_STEPS, "hard", 0)
    results = match([PLAYERS["montecarlo"], PLAYERS["greedy"]], Rules(deck=24), 10, seed=1)
    assert interval([first.score for first, _ in results]).mean > 0.55
