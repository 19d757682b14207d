"""`durak-bot doctor`."""

from __future__ import annotations

import sys

import click

from durak_bot.cli.configured import with_settings


@click.command()
def doctor() -> None:
    """Check the settings, the database and Discord, and print the invite link.

    Changes nothing, and is safe beside a running bot.
    """
    from durak_bot import checkup
    from durak_bot.settings import Settings

    colours = {checkup.Mark.OK: "green", checkup.Mark.NOTE: "yellow", checkup.Mark.FIX: "red"}

    async def work(settings: Settings) -> bool:
        healthy = True
        async for mark, line in checkup.findings(settings):
            click.echo(f"{click.style(f'{mark.value:<4}', fg=colours[mark])}  {line}")
            healthy &= mark is not checkup.Mark.FIX
        return healthy

    if not with_settings(work):
        sys.exit(1)
