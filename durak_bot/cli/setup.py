"""`durak-bot setup`."""

from __future__ import annotations

import asyncio
import os
import sys
from contextlib import suppress

import click

from durak_bot import env_file
from durak_bot.cli.configured import with_settings
from durak_bot.cli.doctor import report
from durak_bot.settings import WHERE_TOKENS_ARE, SetupError, clean_token


@click.command()
def setup() -> None:
    """Ask for the bot's token, save it in .env, and check everything.

    Other lines of .env are kept. Afterwards, only this user can read the file.
    """
    try:
        saved = env_file.read().get("DISCORD_TOKEN", "")
        click.echo(f"Copy the token from {WHERE_TOKENS_ARE}")
        click.echo("Paste it with a right click and press Enter. Nothing shows as you paste.")
        if saved:
            click.echo("Enter alone keeps the token that is saved.")
        token = _ask(saved)
        env_file.save("DISCORD_TOKEN", token)
    except env_file.EnvFileError as error:
        sys.exit(str(error))
    click.echo(f"Saved the token in {env_file.PATH.resolve()}")
    if env_file.cleaned(os.environ).get("DISCORD_TOKEN", token) != token:
        sys.exit("DISCORD_TOKEN is also set in the environment, which wins: unset it there.")
    if not with_settings(report):
        sys.exit("Mend what is marked FIX. `durak-bot doctor` then checks again.")
    click.echo("All is set. Open that link in a browser. `durak-bot run` starts the bot.")


def _ask(saved: str) -> str:
    """Ask for a token until Discord does not refuse it, so that a slip never replaces one that works."""
    while True:
        # Hidden input is read from the terminal, even where a script pipes the token in.
        typed = click.prompt("Token", saved or None, hide_input=sys.stdin.isatty(), show_default=False)
        try:
            token = clean_token(typed)
        except SetupError:
            token = ""
        if not token:
            click.echo("That has a space or a stray character. Copy it again, and paste with a right click.")
        elif _refused(token):
            click.echo("Discord refused that. Press Reset Token on the Bot page, and copy the new one.")
        else:
            return token


def _refused(token: str) -> bool:
    from durak_bot.runtime import doctor
    from durak_bot.runtime.discord_errors import TokenRefused

    # Any other trouble is left for the doctor's checks to report.
    with suppress(SetupError):
        try:
            asyncio.run(doctor.look_up(token))
        except TokenRefused:
            return True
    return False
