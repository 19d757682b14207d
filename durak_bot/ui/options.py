"""The rules in a line, and the panel that explains and changes them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import discord
from discord import ui

from durak_bot.i18n import Words
from durak_bot.tables.options import OPTIONS, PRESETS, Options, spelt
from durak_bot.tables.table import Table
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import BLUE, FELT, GREY, Layout, box, button, menu, small, text

# The level has its own menu in the lobby. With the rest, a panel has exactly Discord's 40 components.
_ON_PANEL = [key for key in OPTIONS if key != "level"]


def table_options(table: Table) -> Options:
    """The options as they will be dealt, with the pack that the seats need."""
    return replace(table.options, rules=table.rules)


def summary(options: Options, words: Words) -> str:
    """The pack, the pace, and whatever differs from the plain game."""
    keys = [key for key in _ON_PANEL if key in ("deck", "pace") or options[key] != OPTIONS[key][0]]
    return " · ".join(words("option-summary", option=f"{key}-{spelt(options[key])}") for key in keys)


def rules_panel(
    options: Options,
    words: Words,
    heading: str,
    warning: str | None,
    presets: Press,
    change: Callable[[str, str], Press],
    *,
    editable: bool = True,
    slow_allowed: bool = True,
) -> Layout:
    """Each button shows its option's value, and its id names the next one, so a doubled tap is harmless."""
    sections = []
    for key in _ON_PANEL:
        values = [spelt(value) for value in OPTIONS[key] if slow_allowed or value != "slow"]
        value = spelt(options[key])
        following = values[(values.index(value) + 1) % len(values)]
        label = words(f"option-{key}-{value}")
        sections.append(
            ui.Section[ui.LayoutView](
                text(f"**{words(f'option-{key}')}**", small(words(f"option-{key}-{value}-about"))),
                accessory=button(
                    label, change(key, following), GREY if value == values[0] else BLUE, enabled=editable
                ),
            )
        )
    choices = (
        discord.SelectOption(label=words(f"preset-{preset}"), value=preset, default=rules == options.rules)
        for preset, rules in PRESETS.items()
    )
    title = text(heading, f"⚠️ {warning}" if warning else None)
    return Layout(box(FELT, title, menu(presets, words("preset-choose"), choices, editable), *sections))
