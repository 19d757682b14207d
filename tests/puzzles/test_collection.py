"""Every shipped puzzle, proved by a plain search over the engine alone."""

from itertools import islice, pairwise
from statistics import fmean

import pytest

from durak_bot.ai.simple import simple_move
from durak_bot.engine.legality import legal_moves, waiting_for
from durak_bot.engine.play import apply
from durak_bot.puzzles.collection import GRADES, lines, opening
from training.puzzles import made

pytestmark = pytest.mark.proof


def wins(state, known):
    """Whether seat 0 wins against every defence. With no stock and no transfers, no position comes twice."""
    if state.setting.outcome:
        return state.setting.outcome.durak == (1,)
    bout = state.bout
    key = *map(frozenset, (*state.hands, bout.unbeaten, bout.cards)), bout.attacker, bout.taking
    if key not in known:
        [seat] = waiting_for(state)
        after = (wins(apply(state, move), known) for move in legal_moves(state, seat))
        known[key] = any(after) if seat == 0 else all(after)
    return known[key]


@pytest.mark.parametrize("grade", range(GRADES))
@pytest.mark.parametrize("kind", ["daily", "practice"])
def test_each_has_one_winning_first_move_and_greedy_misses_it(kind, grade):
    for line in lines(kind)[grade::GRADES]:
        game, known = opening(line), {}
        winning = [move for move in game.legal_moves if wins(game.play(move)._state, known)]
        assert len(winning) == 1, line
        assert simple_move(game.view(0)) not in winning, line


def test_there_are_two_years_of_them_in_whole_weeks_and_none_twice():
    daily, practice = lines("daily"), lines("practice")
    assert (len(daily) >= 731, len(daily) % GRADES, len(practice) % GRADES) == (True, 0, 0)
    assert len({*daily, *practice}) == len(daily) + len(practice)


def test_they_take_more_search_as_the_week_goes_on():
    def positions(line):
        wins(opening(line)._state, known := {})
        return len(known)

    effort = [fmean(map(positions, lines("daily")[grade::GRADES][:15])) for grade in range(GRADES)]
    assert all(easier < harder for easier, harder in pairwise(effort))


def test_the_program_makes_the_shipped_ones():
    assert list(islice(made("daily"), GRADES)) == lines("daily")[:GRADES]
