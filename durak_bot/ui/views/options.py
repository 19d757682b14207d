"""The rules in a line, and the panel that explains and changes them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from textwrap import shorten

import discord

from durak_bot.app import requests
from durak_bot.engine.rules import Value
from durak_bot.i18n import Words
from durak_bot.tables.kinds import Challenge
from durak_bot.tables.options import OPTIONS, PRESETS, Options, spelt
from durak_bot.tables.table import Table
from durak_bot.ui.layout import Item, text
from durak_bot.ui.views.components import FELT, box, menu, small

# The level has its own menu in the lobby.
_ON_PANEL = [key for key in OPTIONS if key != "level"]


def summary(options: Options, words: Words) -> str:
    """The pack, the pace, and whatever differs from the plain game."""
    keys = [key for key in _ON_PANEL if key in ("deck", "pace") or options[key] != OPTIONS[key][0]]
    return " · ".join(words("option-summary", option=f"{key}-{spelt(options[key])}") for key in keys)


def table_summary(table: Table, words: Words) -> str:
    """The same, with what the host has chosen for this table alone."""
    setup = table.setup
    parts = (
        summary(table.options_as_dealt, words),
        setup.turn_s and words("summary-turn", seconds=setup.turn_s),
        setup.invite_only and not isinstance(table.owner, Challenge) and words("summary-invite-only"),
        table.practice and words("profile-unrated"),
    )
    return " · ".join(part for part in parts if isinstance(part, str))


def _changes_menu(request: requests.Request, offers: Iterable[tuple[str, Value]], words: Words) -> Item:
    """Each entry sets one option to one value, and says what that means."""
    entries = (
        discord.SelectOption(
            label=f"{words(f'option-{key}')}: {words(f'option-{key}-{spelt(value)}')}",
            value=f"{key}:{spelt(value)}",
            description=words(f"option-{key}-{spelt(value)}-about"),
        )
        for key, value in offers
    )
    return menu(request, words("rules-change"), entries)


def replaced_by(preset: str, options: Options, words: Words) -> str | None:
    """The house rules that a preset would undo."""
    chosen = options.changed("preset", preset)
    lost = [f"{key}-{spelt(value)}" for key, value in options.rules.changes().items() if chosen[key] != value]
    rules = ", ".join(words("option-summary", option=option) for option in lost)
    return words("preset-replaces", rules=rules) if lost else None


def rules_panel(options: Options, words: Words, title: str, warning: str | None) -> Item:
    """A short line for each option, so that it fits a screen. The menu and the help explain them."""

    def line(key: str) -> str | None:
        value = words(f"option-{key}-{spelt(options[key])}")
        return small(
            f"{words(f'option-{key}')}: {value if options[key] == OPTIONS[key][0] else f'**{value}**'}"
        )

    return box(FELT, text(f"### {title}", *map(line, _ON_PANEL), f"⚠️ {warning}" if warning else None))


def rules_menus(
    options: Options, words: Words, ask: Callable[[str], requests.Request], *, slow_allowed: bool = True
) -> list[Item]:
    presets = (
        discord.SelectOption(
            label=words(f"preset-{name}"),
            value=f"preset:{name}",
            description=shorten(replaced_by(name, options, words) or "", 100, placeholder="…"),
            default=rules == options.rules,
        )
        for name, rules in PRESETS.items()
    )
    changes = [
        (key, value)
        for key in _ON_PANEL
        for value in OPTIONS[key]
        if value != options[key] and (slow_allowed or value != "slow")
    ]
    return [
        menu(ask("preset"), words("preset-choose"), presets),
        _changes_menu(ask("change"), changes, words),
    ]
