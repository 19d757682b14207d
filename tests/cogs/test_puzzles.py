import json

import pytest

from durak_bot.puzzles import attempt
from durak_bot.puzzles.collection import GRADES, Puzzle
from durak_bot.ui.interactions import ids
from tests.club import cards_named
from tests.cogs.test_privacy import erase, everything
from tests.history import DAY


def sorted_out(message):
    """The labels of the right moves, and of the wrong ones."""
    right, wrong = [], []
    for control, label in zip(message.controls, message.labels, strict=True):
        if not control["disabled"]:
            press = ids.parse(control["custom_id"])
            stage = attempt.stage(Puzzle(press.kind, press.number), press.path)
            (wrong if stage.status == "wrong" else right).append(label)
    return right, wrong


async def solve(club, who, message=None, channel=None):
    message = message or await club.slash(who, "puzzle", channel)
    while "Solved" not in message.text:
        assert (await club.press(who, message, sorted_out(message)[0][0])).id == message.id
    return message


async def test_it_is_the_same_for_everybody_with_both_hands_open_and_changes_each_day(club):
    anna, boris = club.people[:2]
    first, second = await club.slash(anna, "puzzle"), await club.slash(boris, "puzzle", club.group_dm())
    assert (first.private, first.text, first.labels) == (True, second.text, second.labels)
    assert len(cards_named(first.text)) >= 2
    assert len(sorted_out(first)[0]) == 1
    await club.wait(DAY)
    assert (await club.slash(anna, "puzzle")).labels != first.labels


async def test_a_wrong_move_is_refuted_and_tried_again_across_a_restart(club):
    anna = club.people[0]
    message = await club.slash(anna, "puzzle")
    before, wrong = message.text, sorted_out(message)[1][0]
    await club.press(anna, message, wrong)
    assert f"With best play it goes:\nYou: ⚔️[{wrong}]\nOpponent: " in message.text
    await club.restart()
    assert (await club.press(anna, message, "Try again")).text == before
    assert "❌✅" in (await solve(club, anna, message)).text
    assert "❌✅" in (await club.slash(anna, "puzzle")).text


async def test_a_doubled_tap_is_one_mistake_and_the_same_move_tried_again_is_another(club):
    anna = club.people[0]
    message = await club.slash(anna, "puzzle")
    wrong = sorted_out(message)[1][0]
    custom_id = message.id_of(wrong)
    for _ in range(2):
        await club.press(anna, message, wrong)
        assert "With best play" in (await club.send_id(anna, message, custom_id)).text
        await club.press(anna, message, "Try again")
    assert "\n❌❌✅" in (await solve(club, anna, message)).text


async def test_one_finished_after_midnight_leads_on_to_the_new_one(club):
    anna = club.people[0]
    message = await club.slash(anna, "puzzle")
    await club.wait(DAY)
    assert "The next one" not in (await solve(club, anna, message)).text
    todays = await solve(club, anna, await club.press(anna, message, "Try today's"))
    assert ("in a row: **2**" in todays.text, "The next one" in todays.text) == (True, True)
    assert todays.labels == ["Another", "Share"]


@pytest.mark.proof
async def test_a_week_of_them_makes_a_streak_and_a_missed_day_ends_it(club):
    anna = club.people[0]
    for day in range(1, GRADES + 1):
        assert f"in a row: **{day}**" in (await solve(club, anna)).text
        await club.wait(DAY)
    assert "in a row: **7**" in (await club.slash(anna, "stats", player=anna)).text
    await club.wait(DAY)
    assert "has not finished" in (await club.slash(anna, "stats", player=anna)).text
    assert "in a row: **1**" in (await solve(club, anna)).text


async def test_one_begun_before_midnight_counts_and_an_older_one_does_not(club):
    anna = club.people[0]
    old = await club.slash(anna, "puzzle")
    await club.wait(DAY)
    yesterdays = await club.slash(anna, "puzzle")
    await club.wait(DAY)
    await solve(club, anna)
    await solve(club, anna, yesterdays)
    assert (await solve(club, anna, old)).labels == ["Another"]
    assert "in a row: **2**" in (await club.slash(anna, "puzzle")).text


@pytest.mark.parametrize("in_a_dm", [False, True])
async def test_a_result_is_shared_once_spoils_nothing_and_invites_others(club, in_a_dm):
    anna, boris = club.people[:2]
    solved = await solve(club, anna, channel=club.group_dm() if in_a_dm else None)
    shared = await club.press(anna, solved, "Share")
    assert (shared.private, "Anna ✅" in shared.text, cards_named(shared.text)) == (False, True, set())
    assert "already" in (await club.press(anna, solved, "Share")).text
    own = await club.press(boris, shared, "Try today's")
    assert (own.private, "Take" in own.labels) == (True, True)


async def test_practice_counts_for_nothing(club):
    anna = club.people[0]
    message = await club.press(anna, await solve(club, anna), "Another")
    before = await everything(club)
    assert "Practice" in message.text
    await club.press(anna, message, sorted_out(message)[1][0])
    await solve(club, anna, await club.press(anna, message, "Try again"))
    assert await everything(club) == before


async def test_no_forged_button_shows_tomorrows_or_solves_todays(club):
    anna = club.people[0]
    message = await club.slash(anna, "puzzle")
    day = ids.parse(message.controls[0]["custom_id"]).number
    for forged in (
        f":daily:{day + 1}:",
        f":daily:{day}:z",
        f":daily:{day}:{'0' * 50}",
        ":other:1:",
        f"-share:{day}",
    ):
        assert "out of date" in (await club.send_id(anna, message, f"durak:puzzle{forged}")).text
    assert await club.db.read("SELECT * FROM puzzles") == []


async def test_it_is_in_the_download_and_is_erased(club):
    anna = club.people[0]
    await solve(club, anna)
    data = json.loads(club.file(await club.press(anna, await club.slash(anna, "privacy"), "Download")))
    assert [entry["streak"] for entry in data["puzzles"]] == [1]
    await erase(club, anna)
    assert str(anna.id) not in await everything(club)


async def test_a_doubled_try_again_does_not_press_the_button_that_replaces_it(club):
    anna = club.people[0]
    message = await club.slash(anna, "puzzle")
    before = message.text
    await club.press(anna, message, sorted_out(message)[1][0])
    await club.press(anna, message, "Try again")
    for control in [control for control in message.controls if not control["disabled"]]:
        await club.send_id(anna, message, control["custom_id"])
    assert message.text == before
