"""The flat rules against the engine. Training compiles these same functions."""

import random
from itertools import permutations

import pytest

from durak_bot.ai import fast_rules, features, rollouts
from durak_bot.ai import position as flat
from durak_bot.ai.simple import simple_move
from durak_bot.engine import Card, write_record
from tests.ai.sampling import movers, stages, true_position


@pytest.fixture(scope="module")
def games():
    return list(stages(40, seed=1))


def comparable(p):
    """Without what nothing reads: cards drawn from the stock, and whether cards in the open were seen."""
    p[flat.SEEN] &= ~(p[flat.TABLE] | p[flat.DISCARDS])
    return p[: flat.STOCK + p[flat.STOCK_SIZE]]


@pytest.mark.proof
def test_every_move_has_the_engines_result(games):
    rng, endings = random.Random(1), 0
    for game in games:
        view = game.view()
        for move in rng.sample(game.legal_moves, min(2, len(game.legal_moves))):
            p, after = true_position(game), game.play(move)
            fast_rules.advance(p, move.seat, flat.encode(move, view.trump))
            if after.durak is None:
                assert comparable(p) == comparable(true_position(after)), write_record(after)
            else:
                assert tuple(flat.members(p[flat.LOSERS])) == after.durak, write_record(after)
                endings += 1
    assert endings > 20


def can_finish(view, beat):
    rest = [card for card in view.bout.unbeaten if card is not beat.target]
    hand = [card for card in view.hand if card is not beat.card]
    trumps = [view.rules.trump_against(card, view.trump) for card in rest]
    return any(all(map(Card.beats, covers, rest, trumps)) for covers in permutations(hand, len(rest)))


@pytest.mark.proof
def test_sensible_moves_are_the_legal_ones_less_hopeless_and_reordered_beats(games):
    for game in games:
        for view in map(game.view, movers(game)):
            p, moves = flat.from_view(view), [0] * fast_rules.MOST_MOVES
            assert fast_rules.mover(p) in view.waiting_for
            dearest = max(view.bout.unbeaten, key=flat.card_numbers(view.trump).get, default=None)
            expected = [
                flat.encode(move, view.trump)
                for move in view.legal_moves
                if move.kind != "beat" or (move.target is dearest and can_finish(view, move))
            ]
            count = fast_rules.sensible_moves(p, view.seat, moves)
            assert sorted(moves[:count]) == sorted(expected), write_record(game)


@pytest.mark.proof
def test_rollouts_play_the_simple_players_move(games):
    for game in games:
        for view in map(game.view, movers(game)):
            expected = flat.encode(simple_move(view), view.trump)
            assert rollouts.greedy_move(flat.from_view(view), view.seat) == expected, write_record(game)


def described(p, seat, move):
    after, found = p.copy(), [0] * features.MOST_FOUND
    fast_rules.play(after, seat, move)
    features.describe(after, seat, found)
    return found


@pytest.mark.proof
def test_features_of_the_true_deal_are_those_of_the_view(games):
    """Training describes positions with every card in its true place, so this is what keeps it honest."""
    for game in games[::2]:
        for view in map(game.view, movers(game)):
            move = flat.encode(simple_move(view), view.trump)
            found = described(flat.from_view(view), view.seat, move)
            assert found == described(true_position(game), view.seat, move), write_record(game)
            assert all(0 <= feature < features.FEATURES for feature in found)


@pytest.mark.proof
def test_a_sampled_deal_fits_the_view_and_moves_the_rest(games):
    moved = 0
    for game in games[::20]:
        seat, truth = movers(game)[0], true_position(game)
        p = truth.copy()
        rollouts.shuffle_unseen(p, seat, p.copy(), 12345)
        hands, stock = p[flat.HANDS : flat.STOCK], p[flat.STOCK : flat.STOCK + p[flat.STOCK_SIZE]]
        assert (
            sum(hands) + sum(1 << card for card in stock) + p[flat.TABLE] + p[flat.DISCARDS] == p[flat.PACK]
        )
        for hand, true_hand in zip(hands, truth[flat.HANDS :], strict=False):
            assert hand.bit_count() == true_hand.bit_count()
            assert hand & p[flat.SEEN] == true_hand & p[flat.SEEN]
        assert hands[seat] == truth[flat.HANDS + seat]
        assert p[flat.STOCK] == truth[flat.STOCK]
        moved += p != truth
    assert moved > 50
