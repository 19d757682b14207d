"""Opening the database that the settings name, or saying in one sentence why that failed."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Final

from durak_bot.settings import Settings, SetupError, Shards
from durak_bot.storage.database import Busy, StorageError
from durak_bot.storage.schema import LaterRelease
from durak_bot.storage.sqlite import Sqlite

if TYPE_CHECKING:
    from durak_bot.storage.postgres import Postgres

log = logging.getLogger(__name__)

_RETRY_GAP_S: Final = 0.25


def postgres() -> type[Postgres]:
    if not find_spec("asyncpg"):
        raise SetupError(
            "DATABASE_URL needs the extra durak-bot[postgres]: in a checkout, run pip install '.[postgres]'."
        )
    from durak_bot.storage.postgres import Postgres

    return Postgres


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    name = settings.database_name
    try:
        yield
    except Busy:
        raise SetupError(f"Another durak-bot is running on the database {name}: stop it first.") from None
    except StorageError as error:
        if isinstance(error, LaterRelease):
            fix = "upgrade durak-bot, or go back to a backup from this release"
        elif settings.postgres_url:
            fix = "check DATABASE_URL, that the server is running, and that this user may write to it"
        elif settings.sqlite_path.is_file():
            fix = "check DURAK_DATABASE and that you can write to that file, or restore a backup"
        else:
            fix = "set DURAK_DATABASE to a file in a folder that you can write to"
        raise SetupError(f"The database {name} cannot be opened ({error}): {fix}.") from None


async def open_exclusive(settings: Settings, patience_s: float = 0.0) -> Sqlite | Postgres:
    """Open the database as the only process on these shards, creating or upgrading it if need be."""
    loop = asyncio.get_running_loop()
    deadline, waiting = loop.time() + patience_s, False
    with explained(settings):
        while True:
            try:
                if settings.postgres_url:
                    return await postgres().open(settings.postgres_url, settings.shards or Shards())
                return await Sqlite.open(settings.sqlite_path, alone=True)
            except Busy:
                if loop.time() >= deadline:
                    raise
            if not waiting:
                log.info("Waiting up to %.0f s for another durak-bot to leave the database", patience_s)
                waiting = True
            await asyncio.sleep(_RETRY_GAP_S)


async def open_shared(settings: Settings) -> tuple[Sqlite | Postgres, int]:
    """Open the database as it is, even while the bot runs, and return it with its schema's number."""
    path = settings.sqlite_path
    if not settings.postgres_url and not path.exists():
        raise SetupError(f"There is no database {path}: run this in the bot's folder, or set DURAK_DATABASE.")
    with explained(settings):
        url = settings.postgres_url
        database = await (postgres().connect(url) if url else Sqlite.connect(path))
        try:
            return database, await database.schema_number()
        except BaseException:
            await database.close()
            raise
