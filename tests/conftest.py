import pytest
from hypothesis import settings

from durak_bot.settings import Settings
from durak_bot.storage import opening
from tests.club import Club
from tests.postgres import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the tests of the database on PostgreSQL")


def pytest_collection_modifyitems(config, items):
    def wanted(item):
        if config.getoption("--postgres"):
            return "config" in item.fixturenames and not item.get_closest_marker("sqlite")
        return not item.get_closest_marker("postgres")

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(scope="session")
def postgres():
    with Server() as server:
        yield server


@pytest.fixture
def config(request, tmp_path):
    """Settings that name an empty database: SQLite, or PostgreSQL under --postgres."""
    path = tmp_path / "durak.db"
    if request.config.getoption("--postgres"):
        with request.getfixturevalue("postgres").database() as url:
            yield Settings(sqlite_path=path, postgres_url=url)
    else:
        yield Settings(sqlite_path=path)


@pytest.fixture
async def db(config):
    database = await opening.open_exclusive(config)
    yield database
    await database.close()


@pytest.fixture
async def unopened_club(config, caplog):
    club = Club(config)
    yield club
    await club.close()
    # A failure that we expect is one line. A traceback means a bug.
    tracebacks = [record for record in caplog.get_records("call") if record.exc_info]
    assert len(tracebacks) == getattr(club, "bugs_planted", 0), tracebacks


@pytest.fixture
async def club(unopened_club):
    await unopened_club.open()
    return unopened_club
