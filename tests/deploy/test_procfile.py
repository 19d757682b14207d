"""As on Heroku: only requirements.txt is installed, and the Procfile's command runs in the tree."""

import subprocess
from contextlib import nullcontext

import pytest

from fake_discord.process import BotProcess
from tests.deploy import downloads
from tests.deploy.first_game import copy_of_the_tree, patient_discord, plays_and_stops


@pytest.fixture(scope="module", params=[downloads.OLDEST, downloads.NEWEST])
def built(request, tmp_path_factory):
    app = copy_of_the_tree(tmp_path_factory.mktemp("app"))
    tools = app / ".heroku" / "bin"
    subprocess.run([downloads.python(request.param), "-m", "venv", tools.parent], check=True)
    install = [tools / "pip", "install", "--quiet", "--requirement", "requirements.txt"]
    subprocess.run(install, cwd=app, env=downloads.offline_pip(downloads.WHEELS), check=True)
    return app, tools


@pytest.mark.parametrize("database", ["postgresql", "sqlite"])
async def test_a_whole_game(built, database, request):
    app, tools = built
    kind, command = (app / "Procfile").read_text().strip().split(": ", 1)
    assert kind == "worker"
    hosted = request.getfixturevalue("postgres").database() if database == "postgresql" else nullcontext()
    with hosted as url:
        env = {"PATH": str(tools), "DURAK_DATABASE": ""} | (
            {"DYNO": "worker.1", "DATABASE_URL": url} if url else {}
        )
        async with patient_discord() as discord:
            await plays_and_stops(
                discord, BotProcess(discord, app, env, ["/bin/sh", "-c", f"exec {command}"])
            )
    assert (app / "durak.db").exists() or url


def test_herokus_python_is_one_that_is_played_on():
    assert (downloads.ROOT / ".python-version").read_text().strip() in (downloads.OLDEST, downloads.NEWEST)
