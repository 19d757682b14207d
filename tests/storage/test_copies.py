"""`backup`, `restore` and `copy-db`, as an operator runs them."""

import asyncio
import os
import random
import shutil
import sqlite3
import stat
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner

from durak_bot import env_file
from durak_bot.__main__ import main
from durak_bot.cli.configured import with_database
from durak_bot.settings import NAMES
from durak_bot.storage import backups, metadata, opening, schema
from durak_bot.storage.database import StorageError
from durak_bot.storage.sqlite import Sqlite
from tests.storage.make_fixture import RELEASED, fixture


@pytest.fixture(autouse=True)
def _environment(config, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_URL", config.postgres_url)


@pytest.fixture
async def current(tmp_path_factory):
    """The last release's database, upgraded."""
    path = Path(shutil.copy(fixture(RELEASED[-1]), tmp_path_factory.mktemp("current")))
    await (await Sqlite.open(path)).close()
    return path


async def command(*words, status=0, **env):
    done = await asyncio.to_thread(CliRunner().invoke, main, words, env=env, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


async def everything(config):
    db, applied = await opening.open_shared(config)
    found = {table: set(await db.read(f"SELECT * FROM {table}")) for table in schema.tables(applied)}
    await db.close()
    return found


def file_of(config, path):
    return replace(config, sqlite_path=path, postgres_url="")


async def test_a_game_goes_on_from_a_backup_taken_while_it_ran(club, config, tmp_path):
    players = await club.ending("7S 8C", "9S 10C")
    await club.play(players[0], "7♠")
    at_the_backup = await everything(config)
    await command("backup")
    [backup] = tmp_path.glob("durak-backup-*")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    await club.play(players[1], "Take")
    assert "Another durak-bot is running" in await command("restore", backup.name, status=1)

    later = await everything(config)
    await club.db.close()
    if config.postgres_url:
        assert "is not empty" in await command("restore", backup.name, status=1)
        db, _ = await opening.open_shared(config)
        await db.run("DROP OWNED BY durak")
        await db.close()
    await command("restore", backup.name)
    assert await everything(config) == at_the_backup != later
    if not config.postgres_url:
        [replaced] = tmp_path.glob("durak-before-restore-*.db")
        assert await everything(file_of(config, replaced)) == later

    await club.restart()
    assert "9♠" in (await club.slash(players[1], "hand")).enabled
    await club.play_out(players, random.Random(1))


async def test_a_backup_is_of_one_moment(db, config, tmp_path):
    async def in_pairs(tx):
        [(number,)] = await tx.run("SELECT COUNT(*) FROM notes")
        await tx.run("INSERT INTO servers (guild_id, settings) VALUES ($1, $2)", number, "x" * 500)
        await tx.run("INSERT INTO notes VALUES ($1, '')", str(number))

    await asyncio.gather(*(db.write(in_pairs) for _ in range(600)))
    backing_up = asyncio.create_task(command("backup", "copy.db"))
    while not backing_up.done():
        await db.write(in_pairs)
    await backing_up
    copy = await everything(file_of(config, tmp_path / "copy.db"))
    assert len(copy["servers"]) == len(copy["notes"]) >= 600


@pytest.mark.sqlite
async def test_the_log_of_a_crashed_database_does_not_get_into_a_restored_one(db, config, tmp_path):
    await command("backup", "good.db")
    await metadata.save(db, "after the backup", "")
    for suffix in ("", "-wal"):
        shutil.copy(f"durak.db{suffix}", f"crashed.db{suffix}")
    await command("restore", "good.db", DURAK_DATABASE="crashed.db")
    assert (await everything(file_of(config, tmp_path / "crashed.db")))["notes"] == set()
    [kept] = tmp_path.glob("crashed-before-restore-*.db")
    assert (await everything(file_of(config, kept)))["notes"] == {("after the backup", "")}


async def test_bad_input_is_one_sentence_and_changes_nothing(config, current, tmp_path):
    assert ("is empty" if config.postgres_url else "There is no database") in await command(
        "backup", status=1
    )
    await (await opening.open_exclusive(config)).close()
    (tmp_path / "text.db").write_text("a shopping list " * 100)
    (tmp_path / "empty.db").touch()
    (tmp_path / "half.db").write_bytes(current.read_bytes()[:20_000])
    # Its last page holds a row, so nothing but the file's length gives the loss away.
    (tmp_path / "whole.db").write_bytes(current.read_bytes())
    with closing(sqlite3.connect(tmp_path / "whole.db")) as whole, whole:
        whole.execute("INSERT INTO notes VALUES ('long', ?)", ["x" * 50_000])
    for missing in (1, 100, 1000, 4096):
        (tmp_path / f"short-{missing}.db").write_bytes((tmp_path / "whole.db").read_bytes()[:-missing])
    for name, damage in {"table": "DROP TABLE games", "column": "ALTER TABLE games DROP record"}.items():
        (tmp_path / f"no-{name}.db").write_bytes(current.read_bytes())
        with closing(sqlite3.connect(tmp_path / f"no-{name}.db")) as damaged:
            damaged.execute(damage)
    before = await everything(config), set(tmp_path.glob("*.db"))
    for words, sentence in (
        (("backup", "text.db"), "exists already"),
        (("backup", "nowhere/copy.db"), "No such file or directory"),
        (("backup", "nowhere/"), "There is no folder nowhere"),
        (("backup", "nowhere/."), "There is no folder nowhere"),
        *((("restore", f"short-{missing}.db"), "it is cut short") for missing in (1, 100, 1000)),
        (("restore", "short-4096.db"), "malformed"),
        (("restore", "no-table.db"), "no such table: games"),
        (("restore", "no-column.db"), "no such column: record"),
        (("restore", "missing.db"), "There is no file missing.db"),
        (("restore", "text.db"), "file is not a database"),
        (("restore", "empty.db"), "it is empty"),
        (("restore", "half.db"), "malformed"),
        (("copy-db",), "There is no file durak.db" if config.postgres_url else "Set DATABASE_URL"),
    ):
        [line] = (await command(*words, status=1)).splitlines()
        assert sentence in line
    assert (await everything(config), set(tmp_path.glob("*.db"))) == before
    assert not (tmp_path / "nowhere").exists()


async def test_a_command_that_must_be_alone_does_not_run_beside_the_bot(db):
    async def work(database):
        return (await metadata.load(database))["name"]

    await metadata.save(db, "name", "value")
    assert await asyncio.to_thread(with_database, work) == "value"

    def alone():
        try:
            return with_database(work, alone=True)
        except SystemExit as refused:
            return refused.code

    assert "Another durak-bot is running" in await asyncio.to_thread(alone)
    await db.close()
    assert await asyncio.to_thread(alone) == "value"


@pytest.mark.postgres
async def test_copy_db_copies_every_table_once(config, current, monkeypatch):
    shutil.copy(current, "durak.db")
    original = await everything(file_of(config, config.sqlite_path))
    # Also from an earlier schema, and into a database that the bot has been started on.
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE more (id BIGINT);\n"])
    started = await opening.open_exclusive(config)
    await metadata.save(started, "commands of 1000", "")
    await started.close()

    assert "2  games" in await command("copy-db")
    assert await everything(config) == original | {"more": set()}
    assert config.sqlite_path.read_bytes() == current.read_bytes()
    assert "is not empty" in await command("copy-db", status=1)


@pytest.mark.postgres
async def test_copy_db_keeps_nothing_of_a_copy_that_differs(config, current):
    shutil.copy(current, "durak.db")
    source = await Sqlite.open(config.sqlite_path, alone=True)
    await source.run("UPDATE totals SET games = 1.5")  # PostgreSQL would keep only the 1
    assert "Another durak-bot is running on the database durak.db" in await command("copy-db", status=1)
    await source.close()
    assert "totals read back differently" in await command("copy-db", status=1)
    assert not any((await everything(config)).values())


@pytest.mark.sqlite
async def test_a_backup_goes_to_a_share_that_refuses_sqlites_locks(db, config, tmp_path, monkeypatch):
    (share := tmp_path / "share").mkdir()
    connect = sqlite3.connect

    def connect_unless_shared(name, *args, **more):
        assert Path(name).parent != share, "SQLite would wait there for ever"
        return connect(name, *args, **more)

    with monkeypatch.context() as patched:
        patched.setattr(sqlite3, "connect", connect_unless_shared)
        await command("backup", str(share))
    [copy] = share.iterdir()
    assert await everything(file_of(config, copy)) == await everything(config)
    assert list(tmp_path.glob("*.partial")) == []


def test_a_copy_of_a_locked_database_gives_up(tmp_path, monkeypatch):
    shutil.copy(fixture(RELEASED[-1]), source := tmp_path / "locked.db")
    with closing(sqlite3.connect(source, isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))
        with pytest.raises(StorageError, match="locked"):
            backups.copy_sqlite(source, tmp_path / "copy.db")
    assert list(tmp_path.glob("copy*")) == []


@pytest.mark.sqlite
@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="it takes root")
async def test_what_root_makes_in_the_bots_folder_belongs_to_the_bots_user(config, tmp_path):
    os.chown(tmp_path, 10001, 10001)
    await (await opening.open_exclusive(config)).close()
    env_file.save("DISCORD_TOKEN", "token")
    await command("backup", "copy.db")
    await command("restore", "copy.db")
    await command("rebuild-stats")
    owners = {path.name: path.stat().st_uid for path in tmp_path.iterdir()}
    assert {".env", "copy.db", "durak.db"} <= owners.keys()
    assert set(owners.values()) == {10001}, owners
