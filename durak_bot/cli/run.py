"""`durak-bot run`."""

from __future__ import annotations

import click


@click.command()
def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN."""
    from durak_bot.cli.configured import with_settings
    from durak_bot.runtime import service

    with_settings(service.serve)
