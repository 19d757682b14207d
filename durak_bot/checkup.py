"""What `durak-bot doctor` looks at. Nothing here changes the database or the application."""

from __future__ import annotations

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from enum import Enum
from pathlib import Path
from typing import Final

import discord

from durak_bot.bot import DurakBot
from durak_bot.service import discord_explained
from durak_bot.settings import Settings, SetupError
from durak_bot.storage import opening, schema
from durak_bot.storage.sqlite import Sqlite
from durak_bot.ui import permissions
from durak_bot.ui.commands import stale_commands

_DISCORD_PATIENCE_S: Final = 20.0


class Mark(Enum):
    OK = "ok"
    NOTE = "note"
    FIX = "FIX"


Finding = tuple[Mark, str]


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    for check in (_settings, _database, _discord):
        try:
            for finding in await check(settings):
                yield finding
        except SetupError as error:
            yield Mark.FIX, str(error)


async def _settings(settings: Settings) -> list[Finding]:
    line = "The settings can be read."
    if shards := settings.shards:
        line += f" Of {shards.count} shards, this process runs {', '.join(map(str, shards.ids))}."
    return [(Mark.OK, line), *((Mark.FIX, warning) for warning in settings.warnings)]


async def _database(settings: Settings) -> list[Finding]:
    name = settings.database_name
    with opening.explained(settings):
        if not settings.postgres_url:
            name = str(settings.sqlite_path.resolve())
            if not settings.sqlite_path.exists():
                _require_writable(settings.sqlite_path.resolve().parent)
                return [(Mark.OK, f"The database {name} will be created when the bot starts.")]
            _require_writable(Path(name).parent, Path(name))
        database, applied = await opening.visit(settings)
        try:
            await database.examine()
        finally:
            await database.close()
    if schema.outdated(applied):
        return [
            (Mark.OK, f"The database {name} will be {'upgraded' if applied else 'set up'} at the next start.")
        ]
    return [(Mark.OK, f"The database {name} is sound and up to date.")]


def _require_writable(*paths: Path) -> None:
    for path in paths:
        if not os.access(path, os.W_OK):
            cause = "is not this user's to write to" if path.exists() else "does not exist"
            raise SetupError(f"{path} {cause}: mend that, or set DURAK_DATABASE to a file somewhere else.")


class _Onlooker(DurakBot):
    """Knows the bot's commands, but neither sends them nor opens a table."""

    async def setup_hook(self) -> None:
        await self.load_commands()


async def _discord(settings: Settings) -> list[Finding]:
    token = settings.require_token()
    logging.getLogger("discord").setLevel(logging.CRITICAL)  # it would say the same, less clearly
    async with AsyncExitStack() as stack:
        unused = await Sqlite.open(Path(":memory:"))
        stack.push_async_callback(unused.close)
        bot = await stack.enter_async_context(_Onlooker(unused, token))
        with discord_explained():
            async with asyncio.timeout(_DISCORD_PATIENCE_S):
                await bot.login(token)
                stale = await stale_commands(bot.tree)
        assert bot.application is not None
        found = [(Mark.OK, f"Discord accepts the token of {bot.user}."), *_application(bot.application)]
        if "durak" in stale:
            found.append((Mark.NOTE, "Discord does not have /durak yet. `durak-bot run` sends it."))
        elif stale:
            names = ", ".join(f"/{name}" for name in stale)
            found.append((Mark.NOTE, f"Discord's commands differ in {names}. `durak-bot run` replaces them."))
        else:
            found.append((Mark.OK, "Discord has the commands."))
        return [
            *found,
            (Mark.OK, f"Add the bot to a server with {permissions.invite_link(bot.application.id)}"),
        ]


def _application(application: discord.AppInfo) -> list[Finding]:
    portal = f"https://discord.com/developers/applications/{application.id}"
    found = []
    if application.interactions_endpoint_url:
        found.append(f"No tap will reach the bot: clear Interactions Endpoint URL at {portal}/information.")
    if application.bot_require_code_grant:
        found.append(f"The invite link will not work: turn off Requires OAuth2 Code Grant at {portal}/bot.")
    return [(Mark.FIX, line) for line in found]
