"""Backups. Each is one SQLite file, whichever database it was taken from."""

from __future__ import annotations

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path

from durak_bot import file_owner
from durak_bot.storage.database import StorageError


def unused_path(path: Path, label: str) -> Path:
    """Return an unused path beside `path`, such as `durak-backup-20260131-094500.db`. The time is UTC."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    names = (path.with_name(f"{stem}{extra}.db") for extra in chain([""], (f"-{n}" for n in count(2))))
    return next(name for name in names if not name.exists())


@contextmanager
def new_file(target: Path, local_folder: Path | None = None) -> Iterator[sqlite3.Connection]:
    """Yield a new database that appears at `target` whole and checked, or not at all.

    Only its owner can read it. It is built in `local_folder`, or else in the system's temporary folder, since
    a network share may refuse SQLite's locks.
    """
    try:
        with _temporary(target.parent, target) as arriving, _temporary(local_folder, target) as built:
            with closing(sqlite3.connect(built)) as connection:
                yield connection
                connection.commit()
                # Without a write-ahead log, the backup stays a single file.
                connection.execute("PRAGMA journal_mode = DELETE")
                if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                    raise StorageError("the database is damaged")
            shutil.move(built, arriving, copy_function=shutil.copyfile)
            with arriving.open("r+b") as file:
                os.fsync(file.fileno())
            file_owner.match_owner(arriving, target)
            arriving.replace(target)
    except sqlite3.Error as error:
        raise StorageError(str(error)) from None
    except OSError as error:
        raise StorageError(f"{error.strerror}: {Path(error.filename or target).parent}") from None


@contextmanager
def _temporary(folder: Path | None, target: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(dir=folder, prefix=f"{target.name}.", suffix=".partial")
    os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def copy_sqlite(source: Path, target: Path, local_folder: Path | None = None) -> None:
    """Copy one moment of a database without holding up writers. By default, build it beside the target."""
    with (
        new_file(target, local_folder or target.parent) as copy,
        closing(sqlite3.connect(source)) as original,
    ):
        original.backup(copy, progress=_give_up_if_locked)


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """Raise if the source is locked. SQLite has waited five seconds, and Python would retry for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise StorageError("the database is locked")
