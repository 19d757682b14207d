"""The simulations find each way of miscounting a game, when it is put into the code."""

import pytest

from durak_bot.stats import ratings, summary
from durak_bot.tables import counting, ready, series
from durak_bot.tables.registry import TableRegistry
from durak_bot.tables.table import Closing, Status
from durak_bot.ui.views import result
from durak_bot.values import replace
from tests.tables import referee
from tests.tables import test_simulation as tables
from tests.tournaments import test_simulation as tournaments

pytestmark = pytest.mark.proof

standings, counts, cut_short = counting.standings, counting._counts, counting.cut_short


def only_the_first_to_go_is_a_durak(table, public):
    first = min((seat.gone_since for seat in table.seats if seat.gone), default=None)
    return [
        each._replace(durak=table.seats[each.seat].gone_since == first) if each.gone else each
        for each in standings(table, public)
    ]


def gone_keep_their_cards_place(table, public):
    present = replace(table, seats=tuple(replace(seat, gone_since=None) for seat in table.seats))
    places = {each.seat: each.place for each in standings(present, public)}
    return [each._replace(place=places[each.seat]) for each in standings(table, public)]


def only_holders_of_cards_vote(table, now):
    holding = table.game.view().in_game if table.game else range(len(table.seats))
    voters = [table.seats[number] for number in holding if table.seats[number].present]
    return tuple(seat for seat in voters if seat.wants_stop_until > now), len(voters)


def a_stop_after_a_leave_is_rated(table, seat):
    return counts(replace(table, closing=Closing()), seat)


def a_stop_spares_the_gone(table, why):
    return replace(table, status=why) if why is Status.STOPPED else cut_short(table, why)


def silence_unrates(table):
    return [number for number, seat in enumerate(table.seats) if seat.gone and not table.practice]


def rated_by_their_place(game, before, seat):
    return ratings.rate([[skill] for skill in before], [part.place for part in game.parts])[seat][0]


EVERYWHERE = (summary, series, result)
FAULTS = {
    "the second leaver is stored as an escape": (
        tables,
        [summary],
        "standings",
        only_the_first_to_go_is_a_durak,
        referee.UNTRUE,
    ),
    "the second leaver escapes": (
        tables,
        EVERYWHERE,
        "standings",
        only_the_first_to_go_is_a_durak,
        referee.DODGED,
    ),
    "the series forgets the second leaver": (
        tables,
        [series],
        "standings",
        only_the_first_to_go_is_a_durak,
        referee.UNTRUE,
    ),
    "the stand-in wins a place": (
        tables,
        EVERYWHERE,
        "standings",
        gone_keep_their_cards_place,
        referee.GONE_DOES_BETTER,
    ),
    "the second leaver loses less": (
        tables,
        [ratings],
        "_rate_as_last",
        rated_by_their_place,
        referee.DODGED,
    ),
    "a silent guest is dealt in": (tables, [ready], "awaited", lambda table: [], referee.UNSEEN),
    "a silent guest unrates the game": (tables, [counting], "left_early", silence_unrates, referee.DODGED),
    "the losers stop the game": (
        tables,
        [counting],
        "stop_votes",
        only_holders_of_cards_vote,
        referee.DODGED,
    ),
    "a stop after a leave is rated": (
        tables,
        [counting],
        "_counts",
        a_stop_after_a_leave_is_rated,
        referee.DODGED,
    ),
    "a stop spares a leaver": (tables, [counting], "cut_short", a_stop_spares_the_gone, referee.DODGED),
    "a tournament does not ask": (tournaments, [ready], "awaited", lambda table: [], referee.UNSEEN),
    "a tournament seats a busy player": (
        tournaments,
        [TableRegistry],
        "in_timed_games",
        lambda self, except_in: set(),
        referee.ELSEWHERE,
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_that_is_put_back_is_found(fault, monkeypatch):
    simulation, owners, name, wrong, finding = FAULTS[fault]
    for owner in owners:
        monkeypatch.setattr(owner, name, wrong)
    findings = []
    # Only the seeds that the simulations play by default.
    for seed in range(tables.QUICK_GAMES if simulation is tables else tournaments.QUICK_TOURNAMENTS):
        try:
            await simulation.simulate(seed)
        except referee.Fault as found:
            findings += found.args
            if finding in findings:
                break
    assert finding in findings
