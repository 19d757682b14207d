import pytest
from hypothesis import settings

from tests.club import Club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture
async def unopened_club(tmp_path, caplog):
    club = Club(tmp_path / "durak.db")
    yield club
    await club.close()
    # A failure that we expect is one line. A traceback means a bug.
    tracebacks = [record for record in caplog.get_records("call") if record.exc_info]
    assert len(tracebacks) == getattr(club, "bugs_planted", 0), tracebacks


@pytest.fixture
async def club(unopened_club):
    await unopened_club.open()
    return unopened_club
