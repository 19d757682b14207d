"""Helpers for the commands that need the operator's settings or database."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from durak_bot import settings
from durak_bot.settings import Settings, SetupError
from durak_bot.storage import opening, schema
from durak_bot.storage.database import Database, StorageError
from durak_bot.values import replace

_T = TypeVar("_T")


def with_settings(work: Callable[[Settings], Coroutine[Any, Any, _T]]) -> _T:
    """Run the work with the settings. If the operator can mend a failure, exit with a sentence on it."""
    try:
        return asyncio.run(work(settings.load()))
    except SetupError as error:
        sys.exit(str(error))
    except StorageError as error:
        sys.exit(f"The database failed ({error}): `durak-bot doctor` checks it.")


def with_database(work: Callable[[Database], Awaitable[_T]], *, alone: bool = False) -> _T:
    """Run the work on the bot's database: beside the running bot, or with `alone` only while none runs."""

    async def opened(config: Settings) -> _T:
        db, applied = await opening.open_shared(config)
        try:
            if schema.outdated(applied):
                raise SetupError(
                    f"The database {config.database_name} is not set up for this release yet: "
                    "start the bot once."
                )
            if alone:
                await db.close()
                db = await opening.open_exclusive(replace(config, shards=None))
            return await work(db)
        finally:
            await db.close()

    return with_settings(opened)
