"""The panel behind `/durak settings`."""

from __future__ import annotations

import discord

from durak_bot.i18n import LANGUAGES, Words
from durak_bot.tables.options import ServerSettings
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import (
    FELT,
    Layout,
    box,
    button,
    channel_menu,
    menu,
    role_menu,
    row,
    section,
    small,
    text,
)
from durak_bot.ui.views.options import rules_menus, rules_panel, summary

AUTOMATIC = "automatic"


def settings_layout(settings: ServerSettings, words: Words) -> Layout:
    kinds = discord.ChannelType
    channels = channel_menu(
        Press("setting", key="channels"),
        words("settings-any-channel"),
        (kinds.text, kinds.voice, kinds.forum, kinds.news),
        settings.channels,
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
            channels,
            section(
                text(f"**{words('settings-threads')}**", small(words("settings-threads-about"))),
                accessory=button(
                    words("button-yes") if settings.threads else words("button-no"),
                    Press("setting", key="threads-off" if settings.threads else "threads-on"),
                    emoji="✅" if settings.threads else "⬜",
                ),
            ),
            text(f"**{words('settings-language')}**"),
            menu(Press("setting", key="language"), words("settings-language"), languages),
            text(f"**{words('settings-role')}**", small(words("settings-role-about"))),
            role_menu(Press("setting", key="role"), words("settings-no-role"), settings.role),
            text(f"**{words('settings-call-role')}**", small(words("settings-call-role-about"))),
            role_menu(Press("setting", key="call-role"), words("settings-no-role"), settings.call_role),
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
