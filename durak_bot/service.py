"""The bot as a process: its settings, its log, its signals, and one sentence for each way it cannot start."""

from __future__ import annotations

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import discord

from durak_bot.bot import DurakBot
from durak_bot.settings import Settings
from durak_bot.storage.database import StorageError
from durak_bot.storage.sqlite import Sqlite
from durak_bot.ui.delivery import errors

_WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"


class CannotStart(Exception):
    pass


def main() -> None:
    # Never DEBUG: discord.py and aiosqlite would log tokens and hands.
    discord.utils.setup_logging(level=logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_serve(Settings()))
    except CannotStart as error:
        sys.exit(str(error))


async def _serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart(
            f"Set DISCORD_TOKEN, in the environment or in .env, to the token from {_WHERE_TOKENS_ARE}."
        )
    # Before logging in: a restart loop must not use up the day's logins.
    try:
        db = await Sqlite.open(settings.durak_database)
    except StorageError as error:
        raise CannotStart(
            f"The database {settings.durak_database} cannot be opened ({error}): "
            "set DURAK_DATABASE to a file in a folder that you can write to."
        ) from None
    try:
        await _connect(DurakBot(db, token), token)
    except discord.LoginFailure:
        raise CannotStart(f"Discord refused DISCORD_TOKEN: get a new one from {_WHERE_TOKENS_ARE}.") from None
    except errors.UNDELIVERED as error:
        raise CannotStart(
            f"Discord cannot be reached ({errors.describe(error)}): check the network and try again."
        ) from None
    finally:
        await db.close()


async def _connect(bot: DurakBot, token: str) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with bot:
        running, stopped = asyncio.create_task(bot.start(token)), asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
        finally:
            await bot.stop_tables()
            running.cancel()
            stopped.cancel()
