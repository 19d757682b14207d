"""How a table ends, in public and in each hand."""

from __future__ import annotations

from durak_bot.i18n import Words
from durak_bot.tables.standings import series_after, standings
from durak_bot.tables.table import Table
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import (
    GOLD,
    GREEN,
    Item,
    Layout,
    PublicLayout,
    box,
    button,
    gallery,
    row,
    small,
    text,
)
from durak_bot.ui.views.pictures import closing_picture
from durak_bot.ui.views.stats import signed
from durak_bot.ui.views.story import Story, names


def closing_line(table: Table, words: Words) -> str:
    """For a table that was not played out."""
    dealt = "yes" if table.deal_click else "no"
    return words(f"closed-{table.status}", names=names(table.stopped_by, words), dealt=dealt)


def public_result(story: Story) -> PublicLayout:
    words = story.words
    proof = words("result-seed", seed=story.table.seed)
    lines = text(f"## {_headline(story)}", *_details(story), _score(story), small(proof))
    picture = closing_picture(story, standings(story.table, story.view))
    return PublicLayout(box(GOLD, gallery(picture), lines), _buttons(story), picture=picture)


def private_result(story: Story, note: str | None) -> Layout:
    mine = next(s for s in standings(story.table, story.view) if s.seat == story.scene.seat)
    verdict = story.words(
        "result-yours", fate="durak" if mine.durak else "safe" if _duraks(story) else "draw"
    )
    headline = _headline(story) if _duraks(story) not in ([], [mine.seat]) else None
    lines = text(f"### {verdict}", headline, *_details(story), _score(story), small(note))
    return Layout(box(GOLD, lines), _buttons(story))


def _duraks(story: Story) -> list[int]:
    return [standing.seat for standing in standings(story.table, story.view) if standing.durak]


def _headline(story: Story) -> str:
    if duraks := _duraks(story):
        return story.words("result-durak", names=story.names(duraks), count=len(duraks))
    stalled = story.view.outcome is not None and story.view.outcome.stalled
    return story.words("result-stalled") if stalled else story.words("result-draw")


def _details(story: Story) -> list[str | None]:
    words, outcome = story.words, story.view.outcome
    lines = [small(story.last_bout()) if outcome else None]
    for standing in standings(story.table, story.view):
        seat = story.table.seats[standing.seat]
        # The backslash keeps Discord from renumbering shared places as a list.
        parts = [f"{standing.place}\\. {story.marked(standing.seat)}"]
        if standing.durak:
            parts.append(words("result-fool"))
        if story.table.ratings:
            rating, gain = story.table.ratings[standing.seat]
            parts.append(f"{rating} ({signed(gain)})")
        if seat.gone_since:
            parts.append(words("result-left") if seat.left else words("result-away"))
        if standing.epaulettes_worn and outcome:
            cards = story.faces.cards(outcome.epaulettes)
            parts.append(words("result-epaulettes", cards=cards, count=standing.epaulettes_worn))
        lines.append(" · ".join(parts))
    return lines


def _score(story: Story) -> str:
    series = series_after(story.table, story.view)
    losses = dict(series.losses)
    score = (
        f"{story.name(n)}\xa0**{losses.get(seat.player, 0)}**" for n, seat in enumerate(story.table.seats)
    )
    return story.words("result-score", games=series.games, score=" · ".join(score))


def _buttons(story: Story) -> Item:
    words, table = story.words, story.table
    rematch = button(words("button-rematch"), Press("rematch", table.id), GREEN)
    if not table.number:  # only a server's games are archived
        return row(rematch)
    return row(
        rematch,
        button(words("button-replay"), Press("replay", number=table.number, key="open")),
        button(words("button-review"), Press("review", number=table.number)),
    )
