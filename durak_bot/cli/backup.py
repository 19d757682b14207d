"""`durak-bot backup` and `durak-bot restore`."""

from __future__ import annotations

import os
from pathlib import Path

import click

from durak_bot.cli.configured import with_settings
from durak_bot.cli.copy_db import copy_and_report
from durak_bot.settings import Settings, SetupError
from durak_bot.storage import backups, copying
from durak_bot.storage.database import StorageError


def _target(settings: Settings, destination: str | None) -> Path:
    wanted = None if destination is None else Path(destination)
    if wanted is None or wanted.is_dir():
        folder = wanted or settings.sqlite_path.parent
        return backups.unused_path(folder / (settings.sqlite_path.name or "durak"), "backup")
    # A Path forgets the last slash, which says that a folder is meant.
    if os.path.basename(destination or "") in ("", "."):  # noqa: PTH119
        raise SetupError(f"There is no folder {wanted}: create it, or name a new file.")
    if wanted.exists():
        raise SetupError(f"{wanted} exists already: name a new file, or a folder.")
    return wanted


@click.command()
@click.argument("destination", required=False, type=click.Path())
def backup(destination: str | None) -> None:
    """Copy the database to one file, even while games run.

    DESTINATION is a new file or a folder. By default, the copy is put beside the database.
    """

    async def work(settings: Settings) -> None:
        target = _target(settings, destination)
        try:
            await copying.back_up(settings, target)
        except StorageError as error:
            raise SetupError(f"No backup was written to {target} ({error}).") from None
        click.echo(f"Backed up {settings.database_name} to {target}")

    with_settings(work)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Go back to a backup, with the bot stopped.

    A SQLite database is kept under another name. A PostgreSQL one must be empty.
    """

    async def work(settings: Settings) -> None:
        if settings.postgres_url:
            await copy_and_report(settings, file)
            return
        kept = await copying.restore_sqlite(settings, file)
        click.echo(f"Restored {settings.database_name} from {file}")
        if kept:
            click.echo(f"The database that it replaces is now {kept}")

    with_settings(work)
