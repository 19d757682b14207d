"""Stepping through a finished game with every hand open."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime

from durak_bot import render
from durak_bot.i18n import Words
from durak_bot.stats.replays import Frame
from durak_bot.tables.table import Table
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import (
    BLUE,
    FELT,
    GREY,
    Item,
    Layout,
    Picture,
    box,
    button,
    gallery,
    row,
    small,
    text,
)
from durak_bot.ui.views.names import plain_name
from durak_bot.ui.views.pictures import captions, player
from durak_bot.ui.views.story import Story


def replay_layout(frame: Frame, words: Words, emoji: Mapping[str, str]) -> Layout:
    story = Story(frame.scene, words, emoji)
    table, step = story.table, frame.step
    hands = [
        f"{plain_name(seat, words)}: {' '.join(map(story.faces.plain, view.hand))}"
        for seat, view in zip(table.seats, frame.views, strict=True)
    ]
    players = [player(seat, words) for seat in table.seats]
    spec = render.ReplayPicture.from_views(frame.views, players, captions(words))
    picture = Picture(spec, "; ".join(hands), _open_hands(story, frame))

    def go(label: str, name: str, to: int) -> Item:
        press = Press("replay", number=table.number, step=to, key=name)
        return button(label, press, BLUE if name == "next" else GREY, enabled=to != step)

    lines = text(
        story.move(frame.move) if frame.move else story.last_bout(),
        small(
            words("replay-step", game=str(table.number), bout=frame.bout, step=step + 1, steps=frame.steps)
        ),
    )
    # The buttons are below the picture, so they stay put at the foot of the chat as it changes height.
    return Layout(
        box(FELT, gallery(picture), lines),
        row(
            go("«", "earlier", frame.earlier),
            go(words("button-back"), "back", max(step - 1, 0)),
            go(words("button-next"), "next", min(step + 1, frame.steps - 1)),
            go("»", "later", frame.later),
        ),
        row(button(words("button-record"), Press("record", number=table.number))),
        picture=picture,
    )


def _open_hands(story: Story, frame: Frame) -> str:
    hands = (f"{story.marked(n)}: {story.faces.by_suit(view.hand)}" for n, view in enumerate(frame.views))
    return "\n".join([story.trump_and_stock(), story.bout(), *hands])


def suggestion(table: Table, words: Words) -> str:
    names = ", ".join(plain_name(seat, words) for seat in table.seats)
    label = f"#{table.number} · {datetime.fromtimestamp(table.ended_at, UTC):%Y-%m-%d} · {names}"
    return label if len(label) <= 100 else label[:99] + "…"
