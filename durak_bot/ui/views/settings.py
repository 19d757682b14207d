"""The panel behind `/durak settings`."""

from __future__ import annotations

import discord

from durak_bot.i18n import LANGUAGES, Words
from durak_bot.tables.options import ServerSettings
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.permissions import role_fault
from durak_bot.ui.layout import (
    BLUE,
    FELT,
    QUIET,
    RED,
    Item,
    Layout,
    box,
    button,
    channel_menu,
    menu,
    row,
    section,
    small,
    text,
)
from durak_bot.ui.views.options import rules_menus, rules_panel, summary

AUTOMATIC = "automatic"


def settings_layout(settings: ServerSettings, words: Words, guild: discord.Guild | None) -> Layout:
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
            _role("role", settings.role, settings.former_role, words, guild),
            _role("call-role", settings.call_role, settings.former_call_role, words, guild),
        )
    )


def _role(key: str, role_id: int, former: int, words: Words, guild: discord.Guild | None) -> Item:
    role = guild.get_role(role_id) if guild else None
    fault = role_fault(role) if role else None
    lines = text(
        f"**{words(f'settings-{key}')}**",
        f"<@&{role_id}>" if role_id else None,
        small(words(f"settings-{key}-about")),
        f"⚠️ {words(fault)}" if fault else None,
        f"⚠️ {words('settings-former-role', role=f'<@&{former}>')}" if former else None,
    )
    if role_id:
        return section(lines, button(words("button-delete-role"), Press("role-ask-delete", key=key)))
    return section(lines, button(words("button-make-role"), Press("role-make", key=key), BLUE))


def deleting_role_layout(key: str, role_id: int, words: Words) -> Layout:
    yes = button(words("button-confirm"), Press("role-delete", key=key, number=role_id), RED)
    return Layout(
        box(QUIET, text(words("settings-delete-role", role=f"<@&{role_id}>"))),
        row(button(words("button-no"), Press("settings")), yes),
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
