"""The deals that a record cannot express."""

import random

import pytest

from durak_bot.engine import Card, Game, Rules, read_record, write_record
from durak_bot.engine.cards import spell


def stacked(*tops):
    """A shuffle that puts the given cards on top, one text for each time it is called."""
    remaining = iter(tops)

    def shuffle(cards):
        top = [Card.parse(name) for name in next(remaining).split()]
        cards[:] = top + [card for card in cards if card not in top]

    return shuffle


NO_HEARTS = "6S 7S 6C 7C 6D 7D 8S 9S 8C 9C 8D 9D"


def test_cards_go_one_at_a_time_from_the_dealers_left_and_the_next_is_drawn_last():
    game = Game.deal(Rules(), 2, stacked(f"{NO_HEARTS} AH KS"), dealer=0)
    assert [spell(game.view(seat).hand) for seat in (1, 0)] == ["6S 6C 6D 8S 8C 8D", "7S 7C 7D 9S 9C 9D"]
    stock = game._state.setting.stock
    assert (str(stock[0]), str(stock[-1]), len(stock)) == ("KS", "AH", 24)
    public = game.view()
    assert (public.trump, public.bout.attacker, public.bout.defender) == ("H", 1, 0)


@pytest.mark.parametrize(("deck", "seats"), [(36, 6), (24, 4)])
def test_with_the_whole_pack_dealt_the_dealers_last_card_is_the_trump(deck, seats):
    game = Game.deal(Rules(deck=deck), seats, random.Random(1).shuffle, dealer=2)
    public = game.view()
    assert public.stock == 0
    assert public.trump_card is game.view(2).hand[-1]
    assert public.known[2] == {public.trump_card}
    assert read_record(write_record(game)).view() == public


def test_the_lowest_trump_leads():
    shuffle = stacked("7H 6H 6C 7C 6D 7D 8S 9S 8C 9C 8D 9D AH")
    assert Game.deal(Rules(first_attacker="lowest_trump"), 2, shuffle).view().bout.attacker == 0


@pytest.mark.parametrize("dealer", [0, 1])
def test_with_no_trump_dealt_the_dealers_left_leads(dealer):
    game = Game.deal(Rules(first_attacker="lowest_trump"), 2, stacked(f"{NO_HEARTS} 6H"), dealer)
    assert game.view().bout.attacker == 1 - dealer


@pytest.mark.parametrize(("spades", "redeal", "trump"), [(5, True, "H"), (5, False, "C"), (4, True, "C")])
def test_five_of_a_suit_are_dealt_again(spades, redeal, trump):
    first = f"6S 6D 7S 7D 8S 8H 9S 9H {'10S' if spades == 5 else '10D'} 6C 7C 8C AC"
    assert Game.deal(Rules(redeal=redeal), 2, stacked(first, f"{NO_HEARTS} AH")).view().trump == trump


def test_a_shuffle_that_never_helps_is_an_error_and_not_a_hang():
    with pytest.raises(ValueError, match="redeal"):
        Game.deal(Rules(redeal=True), 4, lambda cards: None)


@pytest.mark.parametrize(
    ("rules", "seats", "cause"),
    [
        ({}, 1, "at least 2"),
        ({}, 7, "at most 6"),
        ({"deck": 24}, 5, "at most 4"),
        ({"deck": 52}, 9, "at most 8"),
        ({"teams": True}, 2, "4, 6 or 8"),
        ({"teams": True}, 5, "4, 6 or 8"),
        ({"teams": True, "throwers": "neighbours"}, 4, "neighbours"),
    ],
)
def test_an_impossible_table_is_not_dealt(rules, seats, cause):
    with pytest.raises(ValueError, match=cause):
        Game.deal(Rules(**rules), seats, random.shuffle)


@pytest.mark.parametrize(("seats", "teams"), [(2, False), (3, False), (4, True), (6, True)])
def test_under_right_of_dealer_the_dealer_defends_first(seats, teams):
    for dealer in range(seats):
        bout = (
            Game.deal(Rules(first_attacker="right_of_dealer", teams=teams), seats, list.reverse, dealer)
            .view()
            .bout
        )
        assert (bout.attacker, bout.defender) == ((dealer - 1) % seats, dealer)
