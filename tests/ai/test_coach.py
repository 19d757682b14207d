import random

import pytest

from durak_bot.ai import coach
from durak_bot.ai.advice import explain
from durak_bot.ai.coach import Advice, hint, review
from durak_bot.ai.matches import PLAYERS, play_out
from durak_bot.ai.players import choose
from durak_bot.ai.position import MODELLED
from durak_bot.ai.simple import simple_move
from durak_bot.engine import Game, Move, Rules, write_record
from tests.ai.sampling import movers, stages
from tests.games import position

STOCK = "JS JC JD QS QC QD KS KC KD JH"


@pytest.fixture(autouse=True)
def _short_searches_off_the_clock(monkeypatch):
    monkeypatch.setattr(coach, "_STEPS", 3000)
    monkeypatch.setattr(coach, "_HINT_S", 600)
    monkeypatch.setattr(coach, "_REVIEW_SEARCH_S", 600)


def leading(hand, defence="9D 10D AD"):
    return position(hand, defence, stock=STOCK)


def defending(hand, **rules):
    return position("7S 6D 10D", hand, stock=STOCK, moves=["0 attack 7S"], **rules)


def adding(hand, answer="1 beat 7S 8S"):
    return position(f"7S {hand}", "8S 9D 10D", stock=STOCK, moves=["0 attack 7S", answer])


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (adding("6C"), "0 pass", Advice.ONLY_MOVE),
        (adding("7H 6C"), "0 pass", Advice.SAVES_TRUMPS),
        (adding("7H 8C"), "0 pass", Advice.KEEPS_CARDS),
        (adding("7C 6C", "1 take"), "0 attack 7C", Advice.PILES_ON),
        (defending("6S 9C"), "1 take", Advice.CANNOT_BEAT),
        (defending("6H 9C"), "1 take", Advice.SAVES_TRUMPS),
        (defending("6H 9C", spades=True), "1 take", Advice.CANNOT_BEAT),
        (position("AS 6C", "6H 9D", spades=True), "0 attack AS", Advice.UNBEATABLE),
        (defending("6H AS"), "1 take", Advice.KEEPS_CARDS),
        (defending("6H 7C", transfer="card"), "1 take", Advice.KEEPS_CARDS),
        (defending("6H 7C", transfer="card"), "1 transfer 7C", Advice.TRANSFERS),
        (defending("6H AS"), "1 beat 7S AS", Advice.CHEAPEST_COVER),
        (defending("7H AS"), "1 beat 7S 7H", Advice.NO_NEW_RANK),
        (defending("8H AS"), "1 beat 7S 8H", Advice.BEST_ODDS),
        (position("7S", "8S", moves=["0 attack 7S"]), "1 beat 7S 8S", Advice.LAST_CARD),
        (leading("AS 6C"), "0 attack AS", Advice.UNBEATABLE),
        (leading("AS 6C", "6H 9D"), "0 attack AS", Advice.NEEDS_TRUMP),
        (leading("7S 7C 6C"), "0 attack 7S", Advice.PAIR),
        (leading("7S 7C 6C", "9D"), "0 attack 7S", Advice.BEST_ODDS),
        (leading("7S 6H"), "0 attack 7S", Advice.CHEAPEST),
    ],
)
def test_each_reason(game, move, reason):
    move = Move.parse(move)
    assert explain(game.view(move.seat), move) is reason


def test_claims_about_the_defenders_hand_hold_in_the_real_deal():
    claims = 0
    for game in list(stages(20, seed=5))[::2]:
        view = game.view(movers(game)[0])
        defence = game.view(view.bout.defender).hand
        for move in view.legal_moves:
            reason = explain(view, move)
            if reason in (Advice.UNBEATABLE, Advice.NEEDS_TRUMP):
                trump = view.rules.trump_against(move.card, view.trump)
                suits = {card.suit for card in defence if card.beats(move.card, trump)}
                assert suits <= ({view.trump} if reason is Advice.NEEDS_TRUMP else set()), write_record(game)
                claims += 1
    assert claims > 50


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (position("6S AH", "7S 7C"), "0 attack AH", Advice.FORCED_WIN),
        (position("6S", "7S", moves=["0 attack 6S"]), "1 beat 6S 7S", Advice.FORCED_DRAW),
        (position("6C KS", "AH 7D 8D", spades=True), "0 attack KS", Advice.FORCED_WIN),
        (position("KS 7C 9H", "AH"), "0 attack 7C", Advice.NEEDS_TRUMP),
    ],
)
def test_a_hint_promises_only_what_is_proved(game, move, reason):
    advice = hint(game.view(game.view().waiting_for[0]))
    assert (str(advice.move), advice.reason) == (move, reason)


def decisions(game, seat):
    turns = zip(game.history(), game.moves, strict=False)
    return [(before.view(seat), move) for before, move in turns if move.seat == seat]


def test_review_proves_that_a_won_ending_was_thrown_away():
    game = position("6S AH", "7S 7C", moves=["0 attack 6S", "1 beat 6S 7S", "0 pass", "1 attack 7C"])
    (finding,) = review(decisions(game, 0))
    assert finding == coach.Finding(0, Move.parse("0 attack AH"), Advice.FORCED_WIN, 0.5, proved=True)


def test_review_does_not_blame_a_dearer_way_to_win():
    assert review(decisions(position("AS 9S", "6C 7C 8D", moves=["0 attack AS"]), 0)) == []


def test_review_finds_nothing_in_the_hinted_moves_and_at_most_three_in_random_ones():
    start = Game.deal(Rules(), 2, random.Random(6).shuffle)
    game = play_out(start, [lambda view, _seed: hint(view).move, PLAYERS["random"]], 6)
    assert review(decisions(game, 0)) == []

    careless = decisions(game, 1)
    findings = review(careless)
    assert 1 <= len(findings) <= 3
    for finding in findings:
        view, move = careless[finding.index]
        assert finding.better in set(view.legal_moves) - {move}
        assert 0.05 <= finding.cost <= 1
        assert view.stock <= 1 or not finding.proved


def test_review_copes_with_any_legal_move_under_any_rules():
    rng, findings = random.Random(7), 0
    games = [game for game in stages(12, seed=7) if len(game.view().bout.unbeaten) > 1]
    for game in rng.sample(games, 60):
        move = rng.choice(game.legal_moves)
        view = game.view(move.seat)
        for finding in review([(view, move)]):
            assert finding.better in view.legal_moves
            findings += 1
    assert findings


def test_under_an_option_that_is_not_modelled_nothing_is_proved(monkeypatch):
    game = position("6C KS", "AH 7D 8D", spades=True, moves=["0 attack 6C"])
    [(view, _)] = decisions(game, 0)
    assert review(decisions(game, 0))[0].proved
    monkeypatch.delitem(MODELLED, "spades")
    assert review(decisions(game, 0)) == []
    assert hint(view).reason is Advice.BEST_ODDS
    assert choose(view, "hard") == simple_move(view)
