"""The descriptions of the commands, from the catalogues like all other wording."""

from __future__ import annotations

import discord
from discord import app_commands

from durak_bot.i18n import ENGLISH, Words


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Words()(key), key=key)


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
