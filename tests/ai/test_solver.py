"""The solver against a plain minimax over the engine's own moves."""

import random
from functools import cache

import pytest

from durak_bot.ai.appraisal import option
from durak_bot.ai.position import from_view
from durak_bot.ai.solver import Solver
from durak_bot.engine import write_record
from durak_bot.engine.cards import pack, spell
from tests.games import position

pytestmark = pytest.mark.proof


class Repeats(Exception):
    pass


def minimax(game, seat, rushed):
    """The seat's score. If `rushed`, its opponent may also move when the game is waiting for the seat."""
    line, scores = set(), {}

    def score(game):
        if game.durak is not None:
            return float(seat not in game.durak) if game.durak else 0.5
        state, bout = game._state, game._state.bout
        key = (
            *map(frozenset, state.hands),
            bout.attacker,
            bout.attacks,
            bout.covers,
            bout.taking,
            state.shown,
        )
        if key in line:
            raise Repeats
        if key not in scores:
            line.add(key)
            (turn,) = game.view().waiting_for
            moves = game.legal_moves
            best = (max if turn == seat else min)(
                score(game.play(move)) for move in moves if move.seat == turn
            )
            early = [score(game.play(move)) for move in moves if rushed and turn == seat != move.seat]
            scores[key] = min([best, *early])
            line.remove(key)
        return scores[key]

    return score(game)


@cache
def endings():
    rng, games = random.Random(3), []
    for _ in range(300):
        # Few ranks, so that there is much to throw in and transfer.
        cards = rng.sample(pack(24)[:12], 12)
        first, second = rng.choice([(2, 2), (2, 2), (3, 2), (2, 3), (1, 3), (4, 1)])
        trumps = [card for card in cards[first + second :] if card.suit == "H"]
        game = position(
            spell(cards[:first]),
            spell(cards[first : first + second]),
            stock=spell(trumps[: rng.random() < 0.4]),
            transfer=rng.choice(["off", "card", "show"]),
            pile_on=rng.random() < 0.7,
            draws=rng.random() < 0.7,
            spades=rng.random() < 0.4,
        )
        for _ in range(rng.randrange(3)):
            after = game.play(rng.choice(game.legal_moves))
            game = after if after.durak is None else game
        games.append((game, rng.choice(game.legal_moves)))
    return games


@pytest.mark.parametrize("rushed", [False, True])
def test_it_agrees_with_minimax(rushed):
    found = []
    for game, move in endings():
        try:
            expected = minimax(game.play(move), move.seat, rushed)
        except Repeats:
            continue
        view = game.view(move.seat)
        after = option(view, from_view(view), move).after
        bounds = Solver(after, rushed=rushed).bounds(after, move.seat, 10**6)
        assert bounds == (expected, expected), f"{move} after {write_record(game)}"
        found.append(expected)
    assert min(map(found.count, (0, 0.5, 1))) >= 5


def big_ending():
    view = position("6S 7C 8D 9S 10C JD QS KC 7H 9H", "6C 7D 8S 9C 10D JS QC KD 8H 10H").view(0)
    return option(view, from_view(view), view.legal_moves[0]).after


def test_it_claims_nothing_when_its_steps_run_out():
    solver = Solver(big_ending())
    assert solver.bounds(big_ending(), 0, 500) == (0, 1)
    assert solver.steps == 500


def test_it_stops_at_once_after_its_deadline():
    solver = Solver(big_ending(), deadline=-1.0)
    assert solver.bounds(big_ending(), 0, 10**6) == (0, 1)
    assert solver.steps == 1
