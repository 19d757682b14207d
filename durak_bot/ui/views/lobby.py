"""The lobby, and the private panels that it opens."""

from __future__ import annotations

import discord

from durak_bot.i18n import Words
from durak_bot.tables.lobby import obstacle
from durak_bot.tables.options import OPTIONS, spelt
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Seat, Table
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import (
    BLUE,
    FELT,
    GREEN,
    Item,
    Layout,
    PublicLayout,
    box,
    button,
    menu,
    row,
    rows,
    section,
    small,
    text,
)
from durak_bot.ui.views.fair_deal import fair_button
from durak_bot.ui.views.names import Names
from durak_bot.ui.views.options import rules_menus, rules_panel, summary, table_options
from durak_bot.ui.views.story import TEAM_MARKS, stop_request


def lobby_layout(scene: Scene, words: Words) -> PublicLayout:
    table = scene.table

    def press(label: str, verb: str, style: discord.ButtonStyle = discord.ButtonStyle.secondary) -> Item:
        return button(label, Press(verb, table.id), style)

    host = Names.of(table).text[table.require_seat(table.host or 0)]
    title = text(f"### {words('lobby-title', game=table.series.games + 1)}")
    refused = obstacle(table)
    seats = sorted(table.seats, key=lambda seat: seat.team) if table.rules.teams else table.seats
    lines = text(
        *(_seat(table, seat, words) for seat in seats),
        small(summary(table_options(table), words)),
        words("lobby-outgrown") if table.rules != table.options.rules else None,
        words(refused.key, **refused.details) if refused else words("lobby-ready", host=host),
        small(stop_request(scene, words)),
    )
    teams = [
        button(words("button-team", team=team), Press("team", table.id, number=team), emoji=mark)
        for team, mark in enumerate(TEAM_MARKS)
    ]
    # The rows that come and go are on top: a chat is pinned to its bottom edge, so the others stay put.
    return PublicLayout(
        box(FELT, section(title, fair_button(scene, words)), lines),
        None if table.rated else _levels(table, words),
        row(*teams, press(words("button-shuffle"), "shuffle")) if table.rules.teams else None,
        row(
            press(words("button-join"), "join", BLUE),
            press(words("button-leave"), "leave"),
            press(words("button-rules"), "rules"),
        ),
        row(
            press(words("button-add-bot"), "add-bot"),
            press(words("button-remove"), "remove"),
            press(words("button-deal"), "deal", GREEN),
        ),
    )


def _seat(table: Table, seat: Seat, words: Words) -> str:
    name = ("🤖\u202f" if seat.computer else "") + Names.of(table).text[table.require_seat(seat.player)]
    parts = [f"{TEAM_MARKS[seat.team] if table.rules.teams else '•'} {name}"]
    if seat.player == table.host:
        parts.append(words("lobby-host"))
    if losses := dict(table.series.losses).get(seat.player):
        parts.append(words("lobby-losses", count=losses))
    return " · ".join(parts)


def _levels(table: Table, words: Words) -> Item:
    options = (
        discord.SelectOption(
            label=words(f"option-level-{level}"),
            value=f"level:{level}",
            description=words(f"option-level-{level}-about"),
            default=level == table.options.level,
        )
        for level in map(spelt, OPTIONS["level"])
    )
    return menu(Press("rule", table.id, key="level"), words("option-level"), options)


def removal_layout(table: Table, words: Words) -> Layout:
    buttons = [
        button(
            name,
            Press("unseat", table.id, player=seat.player),
            emoji="🤖" if seat.computer else None,
        )
        for seat, name in zip(table.seats, Names.of(table).plain, strict=True)
        if seat.player != table.host
    ]
    line = words("remove-whom") if buttons else words("remove-nobody")
    return Layout(text(line), *rows(buttons, 3), _host_row(table, words))


def rules_layout(table: Table, words: Words, *, editable: bool) -> Layout:
    options, refused = table_options(table), obstacle(table)
    warning = words(refused.key, **refused.details) if refused and len(table.seats) > 1 else None
    panel = rules_panel(options, words, words("rules-title"), warning)
    if not editable:
        return Layout(panel, text(small(words("rules-fixed"))))
    menus = rules_menus(options, words, Press("rule", table.id), slow_allowed=table.venue.in_thread)
    return Layout(panel, *menus, _host_row(table, words))


def _host_row(table: Table, words: Words) -> Item:
    return row(
        button(words("button-back"), Press("hand", table.id)),
        button(words("button-deal"), Press("deal", table.id), GREEN),
    )


def thread_offer(line: str, words: Words, offer: Press | None) -> Layout:
    return Layout(text(line), row(button(words("button-thread"), offer, BLUE)) if offer else None)
