"""This release, on a database that a later one has written to."""

import json

import pytest

from durak_bot.tables import codec
from durak_bot.tables.options import OPTIONS

HANDS = ("7S 8C 9C", "9S 6D 7D")
ADDITIONS = {
    "option": lambda details: details["options"].update(jokers=True),
    "value": lambda details: details["options"].update(transfer="twice"),
    "key": lambda details: details.update(league=7),
    "seat key": lambda details: details["seats"][0].update(title="GM"),
    "notice": lambda details: details.update(notice={"kind": "paused", "seats": [0], "moves": 0}),
    "format": lambda details: details.update(format=codec.FORMAT + 1),
}


def test_every_option_has_a_stored_default():
    assert codec.OPTION_DEFAULTS.keys() == OPTIONS.keys()


@pytest.mark.parametrize("addition", ADDITIONS)
async def test_a_later_releases_game_is_left_whole_and_goes_on_after_the_upgrade(club, addition):
    anna, _ = await club.ending(*HANDS)
    [(ours,)] = await club.db.read("SELECT details FROM games")
    details = json.loads(ours)
    ADDITIONS[addition](details)
    await club.db.run("UPDATE games SET details = $1", json.dumps(details))
    stored = [await club.db.read(f"SELECT * FROM {table}") for table in ("games", "messages")]

    await club.restart()
    assert "newer version" in (await club.press(anna, club.table(), "My hand")).text
    assert "newer version" in (await club.slash(anna, "start")).text
    await club.wait(7 * 3600)
    assert [await club.db.read(f"SELECT * FROM {table}") for table in ("games", "messages")] == stored

    await club.db.run("UPDATE games SET details = $1", ours)
    await club.restart()
    await club.press(anna, await club.slash(anna, "hand"), "7♠")
    assert len((await club.truth()).moves) == 1


async def test_a_later_releases_settings_stop_nothing_and_are_kept(club):
    anna, mod = club.people[0], club.moderator
    await club.choose(mod, await club.slash(mod, "settings"), "language", "en")
    later = {"options": {"jokers": True, "transfer": "twice", "deck": 24}, "log_channel": 5}
    await club.db.run("UPDATE servers SET settings = $1", json.dumps(later))

    assert "24 cards" in (await club.slash(anna, "help")).text
    await club.lobby(1)
    assert "24 cards" in club.table().text
    rules = await club.press(mod, await club.slash(mod, "settings"), "Rules")
    await club.choose(mod, rules, "change", "pace:fast")
    [(text,)] = await club.db.read("SELECT settings FROM servers")
    assert json.loads(text)["options"] == later["options"] | {"pace": "fast"}
    assert json.loads(text)["log_channel"] == 5
