"""Games that the release with schema 5 counted by special cases are counted again by the one rule."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

from durak_bot.storage import copying
from tests.storage.make_fixture import fixture

RELEASED = fixture(5, "special-cases")
RESULTS = """SELECT number, name, place, results.durak, gain, void
    FROM results JOIN totals USING (guild_id, user_id) WHERE season = 0"""


async def test_records_and_places_stay_and_the_rest_is_counted_again(unopened_club, tmp_path):
    club = unopened_club
    club.config = replace(club.config, sqlite_path=shutil.copy(RELEASED, tmp_path / "old.db"))
    if club.config.postgres_url:
        await copying.copy_to_postgres(club.config, club.config.sqlite_path)
    await club.open()
    await club.wait(2)
    now = set(map(tuple, await club.db.read(RESULTS)))
    with closing(sqlite3.connect(f"file:{RELEASED}?immutable=1", uri=True)) as released:
        records = "SELECT id, number, record FROM games"
        assert set(map(tuple, await club.db.read(records))) == set(released.execute(records))
        before = set(released.execute(RESULTS))
    assert {row[:3] for row in before} <= {row[:3] for row in now}
    assert now - before == {
        # The second to leave had an escape and +6.
        (5, "Dasha", 2, 1, -28, 0),
        # A stop after a leave had moved the ratings of those who stayed.
        (6, "Vera", 1, 0, None, 1),
        (6, "Dasha", 1, 0, None, 1),
        (6, "Gleb", 3, 1, -27, 0),
        # A game that she never looked at stays unrated.
        (7, "Zoya", 2, 1, None, 0),
    }
    assert await club.db.read("SELECT ending FROM challenges") == [("declined",)]


async def test_a_game_that_was_damaged_before_the_upgrade_forgets_whoever_is_erased(unopened_club, tmp_path):
    club, old = unopened_club, shutil.copy(fixture(5), tmp_path / "old.db")
    with closing(sqlite3.connect(old)) as released, released:
        [(details,)] = released.execute("SELECT details FROM games WHERE status = 'playing'")
        released.execute("UPDATE games SET details = ? WHERE status = 'playing'", [details[:-1]])
    player = json.loads(details)["seats"][0]["player"]
    club.config = replace(club.config, sqlite_path=old)
    if club.config.postgres_url:
        await copying.copy_to_postgres(club.config, old)
    await club.open()
    assert await club.db.read("SELECT details FROM games WHERE status = 'unreadable'") == [(details[:-1],)]
    assert await club.as_bot(club.bot.erasures.request(player)) == ["erased"]
    assert str(player) not in str(await club.db.read("SELECT details FROM games"))
