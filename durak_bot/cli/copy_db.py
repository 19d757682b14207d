"""`durak-bot copy-db`."""

from __future__ import annotations

from pathlib import Path

import click

from durak_bot.cli.configured import with_settings
from durak_bot.settings import Settings, SetupError
from durak_bot.storage import copying


async def copy_and_report(settings: Settings, source: Path) -> None:
    counts = await copying.copy_to_postgres(settings, source)
    for table, rows in counts.items():
        click.echo(f"{rows:>10,}  {table}")
    click.echo(f"Copied {source} to {settings.database_name}, and every row read back the same.")


@click.command("copy-db")
@click.argument("file", required=False, type=click.Path(path_type=Path))
def copy_db(file: Path | None) -> None:
    """Copy SQLite into an empty PostgreSQL database, and verify it.

    FILE is DURAK_DATABASE by default, and is left as it is. The copy goes to DATABASE_URL.
    """

    async def work(settings: Settings) -> None:
        if not settings.postgres_url:
            raise SetupError("Set DATABASE_URL to the empty PostgreSQL database that is to take the copy.")
        await copy_and_report(settings, file or settings.sqlite_path)

    with_settings(work)
