import math
import random

import pytest

from durak_bot.ai.matches import PLAYERS
from durak_bot.ai.other_hand import MOST_READ, read_other_hand
from durak_bot.ai.position import card_numbers
from durak_bot.engine import Game, Rules
from durak_bot.engine.cards import pack, spell
from tests.ai.sampling import stages
from tests.games import position


def unseen_chances(view):
    placed = {*view.hand, *view.known[1 - view.seat], *view.discards, *view.bout.cards, view.trump_card}
    chances, numbers = read_other_hand(view), card_numbers(view.trump)
    return {card: chances[numbers[card]] for card in pack(view.rules.deck) if card not in placed}


def hidden_in_other_hand(view):
    return view.counts[1 - view.seat] - len(view.known[1 - view.seat])


def test_any_game_for_two_is_followed_and_the_chances_add_up_to_the_hidden_cards():
    views = [game.view(0) for game in list(stages(30, seed=5))[::7]]
    views = [view for view in views if len(view.counts) == 2 and view.stock > 1]
    assert len(views) > 100
    for view in views:
        chances, hidden = unseen_chances(view), hidden_in_other_hand(view)
        assert sum(chances.values()) == pytest.approx(hidden, abs=0.15)
        if hidden and view.moves and view.moves[-1].seat == 1 and view.bout.moves:
            assert len(set(chances.values())) > 1, view.moves


@pytest.mark.parametrize("opponent", ["greedy", "easy", "normal"])
def test_it_guesses_better_than_counting_alone_also_against_styles_it_never_met(opponent):
    read = counted = 0.0
    for seed in range(12):
        game = Game.deal(Rules(), 2, random.Random(seed).shuffle)
        while (view := game.view(0)).stock > 1:
            if not view.bout.moves and (hidden := hidden_in_other_hand(view)):
                chances, hand = unseen_chances(view), game.view(1).hand
                even = hidden / len(chances)
                read -= sum(math.log(odds if card in hand else 1 - odds) for card, odds in chances.items())
                counted -= sum(math.log(even if card in hand else 1 - even) for card in chances)
            seat = view.waiting_for[-1]
            game = game.play(PLAYERS[opponent if seat else "greedy"](game.view(seat), seed))
    assert read < 0.99 * counted


def test_whoever_trumps_a_card_probably_has_no_higher_one_of_its_suit():
    checked = 0
    for seed in range(60):
        game = Game.deal(Rules(), 2, random.Random(seed).shuffle)
        attacker = game.view().bout.attacker
        for seat in (attacker, 1 - attacker):
            game = game.play(PLAYERS["greedy"](game.view(seat), 0))
        lead, cover = (move.card for move in game.moves)
        if cover and cover.suit != lead.suit:
            plain = {
                c: odds for c, odds in unseen_chances(game.view(attacker)).items() if c.suit != cover.suit
            }
            beat = [odds for card, odds in plain.items() if card.suit == lead.suit and card.rank > lead.rank]
            others = [odds for card, odds in plain.items() if card.suit != lead.suit]
            assert max(beat, default=0) < min(others)
            checked += bool(beat)
    assert checked > 5


def test_in_a_game_that_did_not_start_from_a_deal_all_unseen_cards_are_alike():
    game = position("6S 9D", "7S 8C KD", stock="AS AC AD AH", moves=["0 attack 6S", "1 beat 6S 7S"])
    assert list(unseen_chances(game.view(0)).values()) == pytest.approx([0.4] * 5)


def test_a_game_that_is_stalled_for_too_long_is_no_longer_replayed():
    def stalling(move):
        view = game.view(1 - move.seat)
        if move.kind == "transfer":
            longer = view.counts[move.seat] > len(view.hand)
            return 0 if longer and len(view.bout.attacks) == 1 else 4
        if move.kind == "attack":
            return 2 if any(card.rank == move.card.rank for card in view.hand) else 3
        return 4 if move.kind == "beat" else 1

    rng, checked = random.Random(1), 0
    for _ in range(10):
        game = Game.deal(Rules(transfer="card"), 2, rng.shuffle)
        while game.legal_moves and len(game.moves) <= MOST_READ:
            moves = game.view(game.view().waiting_for[0]).legal_moves
            game = game.play(min(rng.sample(moves, len(moves)), key=stalling))
        for view in map(game.view, range(2)):
            if game.legal_moves and view.stock > 1 and hidden_in_other_hand(view):
                assert len(set(unseen_chances(view).values())) == 1
                checked += 1
    assert checked


@pytest.mark.parametrize("third", [[], [""]], ids=["two seats", "and one that is out"])
def test_any_made_up_position_can_be_read_and_played(third):
    rng, read = random.Random(3), 0
    for _ in range(25):
        cards, first, second = rng.sample(pack(36), rng.randint(18, 36)), rng.randint(1, 8), rng.randint(1, 8)
        hands, stock = (cards[:first], cards[first : first + second]), cards[first + second :]
        game = position(*map(spell, hands), *third, stock=spell(stock), trump=stock[-1].suit)
        while (view := game.view(0)).stock > 1 and len(view.in_game) == 2 and len(game.moves) < 12:
            hidden = view.counts[1] - len(view.known[1])
            assert sum(unseen_chances(view).values()) == pytest.approx(hidden, abs=0.15)
            game, read = game.play(rng.choice(game.legal_moves)), read + 1
    assert read > 100
