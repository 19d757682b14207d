"""Every test here runs on the session's event loop: on another, the shared fake Discord would stand still."""

import pytest
import pytest_asyncio

pytest.register_assert_rewrite("tests.faults.rig")

from tests.faults.rig import LONG, SEED, rigged  # noqa: E402


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_rig(tmp_path_factory):
    async with rigged(tmp_path_factory.mktemp("bot")) as rig:
        yield rig


@pytest_asyncio.fixture(
    loop_scope="session", params=range(SEED, SEED + (5 if LONG else 1)), ids="seed{}".format
)
async def rig(shared_rig, request):
    """One bot serves test after test, since starting it costs more than most of them."""
    shared_rig.begin(request.param)
    yield shared_rig
    try:
        shared_rig.check()
    finally:
        await shared_rig.reset()
