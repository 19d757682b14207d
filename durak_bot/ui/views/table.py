"""The public message of a table, and the ping that calls a player to it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from durak_bot.i18n import Words
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Status
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import BLUE, FELT, QUIET, Item, PublicLayout, box, button, gallery, row, small, text
from durak_bot.ui.views import result
from durak_bot.ui.views.lobby import lobby_layout
from durak_bot.ui.views.pictures import table_picture
from durak_bot.ui.views.story import Story, stop_request

_RECENT_MOVES: Final = 2


def table_layout(scene: Scene, words: Words, emoji: Mapping[str, str]) -> PublicLayout:
    assert scene.seat is None
    table = scene.table
    if table.status is Status.LOBBY:
        return lobby_layout(scene, words)
    if table.status is Status.FINISHED:
        return result.public_result(Story(scene, words, emoji))
    if not table.open:
        return PublicLayout(box(QUIET, text(result.closing_line(table, words))))
    story = Story(scene, words, emoji)
    view = story.view
    recent = [move for move in view.moves if move.kind != "pass"][-_RECENT_MOVES:]
    stock = f"{story.trump_and_stock()} · {words('table-discards', count=len(view.discards))}"
    # Mostly small: the picture says it better, and the hand below has to fit on the same screen.
    lines = text(
        small(" · ".join([stock, *(_seat(story, number) for number in range(len(table.seats)))])),
        *([small(story.move(move)) for move in recent] or [small(story.last_bout())]),
        small(story.roles()),
        small(story.pairs(view.bout)),
        story.waiting(),
        small(story.deadline()),
        small(stop_request(scene, words)),
    )
    picture = table_picture(story)
    return PublicLayout(box(FELT, gallery(picture), lines), _my_hand(table.id, words), picture=picture)


def ping_layout(table_id: int, player: int, words: Words) -> PublicLayout:
    return PublicLayout(text(words("ping", mention=f"<@{player}>")), _my_hand(table_id, words))


def _seat(story: Story, number: int) -> str:
    view = story.view
    if number not in view.in_game:
        return story.words("table-seat-out", name=story.marked(number))
    entry = f"{story.marked(number)}\xa0**{view.counts[number]}**"
    return story.words("table-seat-passed", seat=entry) if number in view.bout.passed else entry


def _my_hand(table_id: int, words: Words) -> Item:
    return row(button(words("button-my-hand"), Press("hand", table_id), BLUE))
