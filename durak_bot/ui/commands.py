"""The descriptions of the commands, from the catalogues like all other wording."""

from __future__ import annotations

from typing import Any

import discord
from discord import app_commands

from durak_bot.i18n import ENGLISH, Words


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Words()(key), key=key)


async def stale_commands(tree: app_commands.CommandTree[Any]) -> list[str]:
    """The commands that only we have, or only Discord has, as after another program used our token."""
    ours = {command.qualified_name for command in tree.walk_commands()}
    theirs = set()
    for command in await tree.fetch_commands():
        groups = (option for option in command.options if isinstance(option, app_commands.AppCommandGroup))
        for group in groups:
            theirs |= {
                each.qualified_name for each in (group, *group.options) if isinstance(each, type(group))
            }
        theirs.add(command.name)
    return sorted(ours ^ theirs)


class CatalogueTranslator(app_commands.Translator):
    """Names stay as they are, so that `/durak start` can be said to anyone."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        words = Words(locale)
        return words(string.extras["key"]) if "key" in string.extras and words.language != ENGLISH else None
