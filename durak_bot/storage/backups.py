"""Backups. Each is one SQLite file, whichever database it was taken from."""

from __future__ import annotations

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path

from durak_bot.storage.database import StorageError


def beside(path: Path, label: str) -> Path:
    """An unused name such as `durak-backup-20260131-094500.db`, in UTC."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    names = (path.with_name(f"{stem}{extra}.db") for extra in chain([""], (f"-{n}" for n in count(2))))
    return next(name for name in names if not name.exists())


@contextmanager
def new_file(target: Path) -> Iterator[sqlite3.Connection]:
    """A database that appears at `target` whole and checked, or not at all. Only its owner can read it."""
    try:
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.", suffix=".partial")
        os.close(handle)
        try:
            with closing(sqlite3.connect(name)) as connection:
                yield connection
                connection.commit()
                connection.execute("PRAGMA journal_mode = DELETE")  # so that it stays a single file
                if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                    raise StorageError("the database is damaged")
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)
    except sqlite3.Error as error:
        raise StorageError(str(error)) from None
    except OSError as error:
        raise StorageError(f"{error.strerror}: {target.parent}") from None


def copy_sqlite(source: Path, target: Path) -> None:
    """The copy is of one moment, and holds up no writer."""
    with new_file(target) as copy, closing(sqlite3.connect(source)) as original:
        original.backup(copy)
