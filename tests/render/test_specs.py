from durak_bot.render import ReplayPicture, TablePicture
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


def test_the_table_shows_the_places_and_teams_of_a_finished_game():
    for game in random_games(25, seed=4):
        view, seats, ahead = game.view(), spec(game).seats, 0
        for group in view.out:
            assert {seats[seat].place for seat in group} == {ahead + 1}
            ahead += len(group)
        assert all(seats[seat].place is None for seat in view.in_game)
        assert [seat.team for seat in seats[:2]] == ([0, 1] if view.rules.teams else [None, None])
