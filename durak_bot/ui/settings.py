"""The panel behind `/durak settings`."""

from __future__ import annotations

from typing import Any

import discord
from discord import ui

from durak_bot.i18n import LANGUAGES, Words
from durak_bot.tables.servers import ServerSettings
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import FELT, Layout, box, button, menu, row, section, small, text
from durak_bot.ui.options import rules_menus, rules_panel, summary

AUTOMATIC = "automatic"


def settings_layout(settings: ServerSettings, words: Words) -> Layout:
    kinds = discord.ChannelType
    channels = ui.ChannelSelect[Any](
        custom_id=str(Press("setting", key="channels")),
        placeholder=words("settings-any-channel"),
        channel_types=[kinds.text, kinds.voice, kinds.forum, kinds.news],
        min_values=0,
        max_values=25,
        default_values=[discord.Object(channel_id) for channel_id in settings.channels],
    )
    role = ui.RoleSelect[Any](
        custom_id=str(Press("setting", key="role")),
        placeholder=words("settings-no-role"),
        min_values=0,
        default_values=[discord.Object(settings.role)] if settings.role else [],
    )
    labels = {AUTOMATIC: words("settings-server-language")} | {
        c: Words(c)("language-name") for c in LANGUAGES
    }
    languages = (
        discord.SelectOption(
            label=label, value=code.lower(), default=code == (settings.language or AUTOMATIC)
        )
        for code, label in labels.items()
    )
    return Layout(
        box(
            FELT,
            text(f"## {words('settings-title')}", small(words("settings-about"))),
            section(
                text(f"**{words('settings-rules')}**", small(summary(settings.options, words))),
                accessory=button(words("button-rules"), Press("house-rules")),
            ),
            text(f"**{words('settings-channels')}**"),
            row(channels),
            text(f"**{words('settings-language')}**"),
            menu(Press("setting", key="language"), words("settings-language"), languages),
            text(f"**{words('settings-role')}**", small(words("settings-role-about"))),
            row(role),
        )
    )


def house_rules_layout(settings: ServerSettings, words: Words) -> Layout:
    # Four can sit down under any rules that anybody can.
    clash = settings.options.rules.obstacle(4)
    warning = words(f"obstacle-{clash}") if clash else None
    return Layout(
        rules_panel(settings.options, words, words("settings-rules"), warning),
        *rules_menus(settings.options, words, Press("house-rule")),
        row(button(words("button-back"), Press("settings"))),
    )
