import pytest

from durak_bot.render import ClosingPicture, ReplayPicture, TablePicture
from tests.games import position, random_games
from tests.render.samples import ENGLISH, PLAYERS, cards, pairs


def spec(game, seat=None):
    view = game.view(seat)
    return TablePicture.from_view(view, PLAYERS[: len(view.counts)], ENGLISH)


def roles(game):
    return [(seat.role, seat.awaited) for seat in spec(game).seats]


def test_roles_follow_the_bout():
    game = position("7S 8C", "9S 6C 10D", "7C JD")
    assert roles(game) == [("attacker", True), ("defender", False), ("idle", False)]
    game = game.play("0 attack 7S")
    assert roles(game) == [("attacker", False), ("defender", True), ("idle", False)]
    assert spec(game.play("1 beat 7S 9S")).pairs == pairs("7S/9S")
    game = game.play("1 take").play("0 pass")
    assert roles(game) == [("passed", False), ("taking", False), ("thrower", True)]


def test_a_table_is_the_same_from_every_seat():
    game = position("7S 8C", "9S 6C")
    assert len({spec(game), spec(game, 0), spec(game, 1)}) == 1


def test_a_replay_sorts_hands_with_trumps_last():
    game = position("6H AS 7C", "9S")
    replay = ReplayPicture.from_views([game.view(0), game.view(1)], PLAYERS[:2], ENGLISH)
    assert replay.hands == (cards("7C AS 6H"), cards("9S"))


def test_standings_hold_everyone_with_the_durak_last():
    for game in random_games(25, seed=4):
        view = game.view()
        players = PLAYERS[: len(view.counts)]
        standings = ClosingPicture.from_view(view, players, "Durak").standings
        seats = [players.index(standing.player) for standing in standings]
        winners = len(seats) - len(game.durak)
        assert sorted(seats) == list(range(len(players)))
        assert sorted(seats[winners:]) == sorted(game.durak)
        places = [standing.place for standing in standings]
        assert places == sorted(places[:winners]) + [None] * len(game.durak)
        assert places[0] == 1
        table = spec(game)
        if not view.rules.teams:
            assert [table.seats[seat].place for seat in seats[:winners]] == places[:winners]
        assert [seat.team for seat in table.seats[:2]] == ([0, 1] if view.rules.teams else [None, None])


def test_a_running_game_has_no_closing_picture():
    with pytest.raises(ValueError, match="not over"):
        ClosingPicture.from_view(position("7S", "9S").view(), PLAYERS[:2], "Durak")
