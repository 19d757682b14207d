import pytest

from benchmarks.ratings import Server, farm
from durak_bot.stats.ratings import Skill, points, rate


def gains(places, team_size=1):
    return [points(side[0].mu) - 1000 for side in rate([[Skill()] * team_size for _ in places], places)]


@pytest.mark.parametrize(
    "places", [[1, 2], [3, 1, 2], [1, 1, 3], [1, 2, 2], [1, 1, 1, 4, 5], [1, 1, 3, 3, 3, 6]]
)
def test_among_equals_a_better_place_gains_more_and_a_shared_place_the_same(places):
    found = gains(places)
    for place, gain in zip(places, found, strict=True):
        for other_place, other_gain in zip(places, found, strict=True):
            assert (place < other_place) == (gain > other_gain)
    assert abs(sum(found)) <= len(places) // 2


def test_a_draw_between_equals_changes_nothing_and_against_a_weaker_player_costs():
    assert gains([1, 1]) == gains([1, 1], team_size=2) == [0, 0]
    [[strong], [weak]] = rate([[Skill(30)], [Skill(20)]], [1, 1])
    assert strong.mu < 30
    assert weak.mu > 20


@pytest.mark.parametrize("seed", range(3))
def test_ratings_find_the_true_order_and_a_simple_farm_is_not_ranked(seed):
    assert Server(seed).play_until(100).pairs_in_order() > 0.8
    assert farm(seed, 6, 30, leaves=True, early=True) == (1000, False, False)
    assert farm(seed, 6, 30, leaves=True)[1:] == farm(seed, 1, 60, honest=5)[1:] == (False, False)
    assert farm(seed, 6, 30)[1:] == (False, False)
