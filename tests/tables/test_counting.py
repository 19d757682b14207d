"""How those who leave or drift off are ranked and rated."""

import pytest

from benchmarks.history import hosted_table
from durak_bot.stats.summary import summarise
from durak_bot.stats.tally import Ledger
from durak_bot.tables.counting import standings
from durak_bot.tables.kinds import (
    InChannel,
)
from durak_bot.tables.options import Options
from durak_bot.tables.series import series_after
from durak_bot.tables.table import Deal, Seat
from durak_bot.values import replace
from tests.games import position

SOLO = position("7S", "8S", "9C", "6C", moves=["0 attack 7S", "1 beat 7S 8S", "2 attack 9C", "3 take"])
TEAMS = position("7S", "6C 8C", "", "10D", moves=["0 attack 7S", "1 take"], teams=True)
DRAW = position("7S", "9S", moves=["0 attack 7S", "1 beat 7S 9S"])
NO_DRAW = position("7S", "9S", moves=["0 attack 7S", "1 beat 7S 9S"], draws=False)


def table_of(game, gone=()):
    since = {seat: order for order, seat in enumerate(gone, 1)}
    seats = tuple(Seat(10 + n, gone_since=since.get(n)) for n in range(len(game.view().counts)))
    return replace(hosted_table(1, InChannel(1, 1), Options(game.view().rules), seats), game=game)


@pytest.mark.parametrize(
    ("game", "gone", "places", "duraks"),
    [
        (SOLO, (), [1, 1, 3, 4], [3]),
        (SOLO, (0,), [4, 1, 2, 3], [0]),
        (SOLO, (2, 1), [1, 3, 4, 2], [1, 2]),
        (DRAW, (), [1, 1], []),
        (DRAW, (0,), [2, 1], [0]),
        (NO_DRAW, (), [1, 2], [1]),
        (TEAMS, (), [1, 3, 1, 3], [1, 3]),
        (TEAMS, (0,), [4, 2, 1, 2], [0, 1, 3]),
        (TEAMS, (1,), [1, 4, 1, 3], [1, 3]),
    ],
)
def test_places_duraks_and_gains(game, gone, places, duraks):
    table = table_of(game, gone)
    ranked = standings(table, game.view())
    assert [standing.place for standing in sorted(ranked)] == places
    assert [standing.seat for standing in sorted(ranked) if standing.durak] == duraks
    gains = [result.gain for result in Ledger(1).add(1, summarise(table))]
    assert all(gains[seat] < 0 for seat in gone)
    assert all(gain > 0 for gain, place in zip(gains, places, strict=True) if place == 1 and duraks)


@pytest.mark.parametrize(("game", "dealer"), [(SOLO, 13), (TEAMS, 13), (DRAW, 11)])
def test_the_durak_deals_next_and_after_a_draw_the_same_dealer(game, dealer):
    table = replace(table_of(game), deal=Deal(1, 1))
    assert series_after(table, game.view()).dealer == dealer


@pytest.mark.parametrize(
    ("gone", "gains"), [((), [17, -17, 17, -17]), ((0,), [-32, -17, 17, -17]), ((1,), [17, -32, 17, -17])]
)
def test_in_teams_a_leaver_changes_nobodys_rating_but_his_own(gone, gains):
    table = table_of(TEAMS, gone)
    assert [result.gain for result in Ledger(1).add(1, summarise(table))] == gains
