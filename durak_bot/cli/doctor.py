"""`durak-bot doctor`."""

from __future__ import annotations

import sys

import click

from durak_bot.cli.configured import with_settings
from durak_bot.settings import Settings


@click.command()
def doctor() -> None:
    """Check the settings, the database and Discord, and print the invite link.

    Changes nothing, and is safe beside a running bot.
    """
    if not with_settings(report):
        sys.exit(1)


async def report(settings: Settings) -> bool:
    """Print the doctor's findings, and return whether there is nothing to fix."""
    from durak_bot.runtime import doctor

    colours = {doctor.Mark.OK: "green", doctor.Mark.NOTE: "yellow", doctor.Mark.FIX: "red"}
    healthy = True
    async for mark, line in doctor.findings(settings):
        click.echo(f"{click.style(f'{mark.value:<4}', fg=colours[mark])}  {line}")
        healthy &= mark is not doctor.Mark.FIX
    return healthy
