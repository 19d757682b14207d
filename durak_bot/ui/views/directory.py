"""Where to play: a server's tables, and the offer of a new one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak_bot.i18n import Words
from durak_bot.tables.lobby import turned_away
from durak_bot.tables.table import Status, Table
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.layout import (
    BLUE,
    FELT,
    Button,
    Item,
    Layout,
    box,
    button,
    link_button,
    row,
    section,
    small,
    text,
)
from durak_bot.ui.views.names import Names


class Listed(NamedTuple):
    table: Table
    url: str


class Viewer(NamedTuple):
    player: int
    channel_id: int
    words: Words


def elsewhere_layout(line: str, tables: Sequence[Listed], viewer: Viewer, offer: Press | None) -> Layout:
    """After a refusal: the tables that would take the viewer, and a new one."""
    words = viewer.words
    label = words("button-private") if offer and offer.verb == "open-private" else words("button-thread")
    return Layout(
        text(line, None if tables or offer else small(words("elsewhere-none"))),
        box(FELT, *(_entry(each, viewer) for each in tables)) if tables else None,
        row(button(label, offer, BLUE)) if offer else None,
    )


def tables_layout(
    tables: Sequence[Listed], more: int, viewer: Viewer, tournament_url: str | None, *, call_role: bool
) -> Layout:
    words = viewer.words
    return Layout(
        box(
            FELT,
            text(f"### {words('tables-title')}", None if tables or tournament_url else words("tables-none")),
            section(text(f"🏆 {words('tables-tournament')}"), link_button(words("button-go"), tournament_url))
            if tournament_url
            else None,
            *(_entry(each, viewer) for each in tables),
            text(small(words("tables-more", count=more))) if more else None,
        ),
        row(button(words("button-call-role"), Press("call-role"))) if call_role else None,
    )


def takes(table: Table, player: int) -> bool:
    return table.seat_of(player) is None and not turned_away(table, player)


def _free_seats(table: Table, player: int) -> int:
    held = 0 if player in table.series.invited else len(table.series.held)
    return table.capacity - len(table.seats) - held


def _entry(listed: Listed, viewer: Viewer) -> Item:
    table, words = listed.table, viewer.words
    state = (
        "playing" if table.status is Status.PLAYING else "open" if takes(table, viewer.player) else "closed"
    )
    if table.seat_of(viewer.player) is not None:
        state = "yours"
    elif table.challenged == viewer.player:
        state = "challenge"
    lines = text(
        f"<#{table.venue.channel_id}>",
        small(words("tables-state", state=state, free=_free_seats(table, viewer.player))),
        small(", ".join(Names.of(table).fitted(range(len(table.seats)), 40))),
    )
    go: Button = link_button(words("button-go"), listed.url)
    if state == "open" and table.venue.channel_id == viewer.channel_id:
        go = button(words("button-join"), Press("join", table.id), BLUE)
    elif state == "challenge" and table.venue.channel_id == viewer.channel_id:
        go = button(words("button-accept"), Press("accept", table.id), BLUE)
    return section(lines, go)
