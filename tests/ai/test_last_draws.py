import random
import statistics

from durak_bot.ai import last_draws
from durak_bot.ai.appraisal import appraise, options, pick
from durak_bot.ai.other_hand import read_other_hand
from durak_bot.ai.position import HANDS, SEEN, STOCK, STOCK_SIZE, card_set, from_view, members
from durak_bot.ai.solver import Solver
from durak_bot.engine.cards import pack, spell
from tests.ai.sampling import true_position
from tests.games import position


def test_deals_of_the_last_cards_fit_the_view_and_follow_the_chances():
    view = position("6S 9D", "7S 8C", stock="AS AH").view(0)
    p, chances = from_view(view), [0.0] * 52
    unseen = members(p[HANDS + 1] | 1 << p[STOCK + 1])
    for card, chance in zip(unseen, (0.9, 0.7, 0.4), strict=True):
        chances[card] = chance
    deals = [last_draws.deal(p, 0, chances, (n + 0.5) / 100) for n in range(100)]
    assert [sum(dealt[STOCK + 1] == card for dealt in deals) for card in unseen] == [10, 30, 60]
    for dealt in deals:
        assert members(dealt[HANDS + 1]) == [card for card in unseen if card != dealt[STOCK + 1]]
        assert dealt[HANDS] == card_set(view.hand, view.trump)
        assert (dealt[STOCK], dealt[STOCK_SIZE], dealt[SEEN]) == (p[STOCK], 2, p[SEEN])


def one_hidden_card_in_the_stock(rng):
    """The first seat's view, and the games that it cannot tell apart."""
    bottom, *cards = rng.sample(pack(36), 9)
    mine, unseen = spell(cards[:4]), cards[4:]
    games = [
        position(mine, spell(c for c in unseen if c != top), stock=spell([top, bottom]), trump=bottom.suit)
        for top in unseen
    ]
    return games[0].view(0), games


def test_the_search_chooses_moves_that_win_on_more_deals_than_the_networks_own():
    def share_won(move, games):
        afters = [true_position(game.play(move)) for game in games]
        return statistics.fmean(Solver(after).bounds(after, 0, 1_000_000)[0] for after in afters)

    rng, gains = random.Random(1), []
    for _ in range(150):
        view, games = one_hidden_card_in_the_stock(rng)
        p, chances = from_view(view), read_other_hand(view)
        guessed, searched = (pick(appraise(view, p, Solver(p), n, chances)).move for n in (0, 100_000))
        if searched != guessed:
            gains.append(share_won(searched, games) - share_won(guessed, games))
    assert sum(gain > 0 for gain in gains) > 2 + 3 * sum(gain < 0 for gain in gains)


def test_the_search_keeps_to_its_steps_and_proves_nothing():
    view = position("6S 7C 9D 10S JC QD", "7S 8C 10D JS QC KD", stock="KS AD AH").view(0)
    p, chances = from_view(view), read_other_hand(view)
    afters = [choice.after for choice in options(view, p)][:3]
    solver = Solver(p)
    last_draws.corrected(afters, [0.5] * 3, 0, chances, solver, 50_000)
    assert 25_000 < solver.steps <= 50_000
    assert {(each.least, each.most) for each in appraise(view, p, Solver(p), 50_000, chances)} == {(0, 1)}
