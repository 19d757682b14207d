"""How a table ends, in public and in each hand."""

from __future__ import annotations

from durak_bot.engine.cards import pack
from durak_bot.i18n import Words
from durak_bot.tables.standings import Standing, series_after, standings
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
    section,
    small,
    text,
)
from durak_bot.ui.views.fair_deal import fair_button
from durak_bot.ui.views.pictures import closing_picture
from durak_bot.ui.views.stats import signed
from durak_bot.ui.views.story import Story, names


def closing_line(table: Table, words: Words) -> str:
    """For a table that was not played out."""
    dealt = "yes" if table.deal_click else "no"
    return words(f"closed-{table.status}", names=names(table.stopped_by, words), dealt=dealt)


def public_result(story: Story) -> PublicLayout:
    ranked = standings(story.table, story.view)
    title, *why = headline(story)
    lines = text(f"### {title}", *why, *(_standing(story, standing) for standing in ranked))
    score = section(text(small(_score(story))), fair_button(story.scene, story.words))
    picture = closing_picture(story, ranked, _duraks(story))
    return PublicLayout(box(GOLD, gallery(picture), lines, score), _buttons(story), picture=picture)


def private_result(story: Story, note: str | None) -> Layout:
    """The player's own fate and the last bout. The public table has the rest, if there is one."""
    ranked, duraks = standings(story.table, story.view), _duraks(story)
    mine = next(standing for standing in ranked if standing.seat == story.scene.seat)
    seat = story.table.seats[mine.seat]
    fate = "durak" if mine.seat in duraks else "safe" if duraks else "draw"
    if fate == "safe" and story.view.counts[mine.seat]:
        fate = "spared"  # by somebody else's forfeit
    if seat.gone_since:
        fate = "left" if seat.left else "away"
    title, *why = headline(story, held=not story.table.venue.channel_id)
    lines = text(
        f"### {story.words('result-yours', fate=fate)}",
        title if duraks not in ([], [mine.seat]) else None,
        *((small(story.words("result-last-bout")), *story.rows()) if story.view.outcome else ()),
        *(why if not seat.gone_since else ()),
        *(_standing(story, each) for each in ([mine] if story.table.venue.channel_id else ranked)),
        small(note),
    )
    return Layout(box(GOLD, lines), _buttons(story))


def _duraks(story: Story) -> list[int]:
    """Those who are announced. Somebody who left the winning team has lost too, but is told of apart."""
    ranked = standings(story.table, story.view)
    beaten_team = [each.seat for each in ranked if each.beaten and story.view.rules.teams]
    return beaten_team or [each.seat for each in ranked if each.durak]


def headline(story: Story, *, held: bool = True) -> list[str]:
    """Who the durak is, and then why: by a forfeit, or by the cards that were left."""
    words, view, duraks = story.words, story.view, _duraks(story)
    if not duraks:
        return [words("result-stalled") if view.outcome and view.outcome.stalled else words("result-draw")]
    lines = [words("result-durak", names=story.names(duraks), count=len(duraks))]
    for each in standings(story.table, view):
        seat = story.table.seats[each.seat]
        if each.durak and seat.gone_since and not (each.beaten and view.rules.teams):
            lines.append(
                words("result-forfeit", name=story.name(each.seat), how="left" if seat.left else "away")
            )
    # With the stock gone and everybody else out, whatever is not discarded is theirs.
    cards = {*pack(view.rules.deck)} - {*view.discards}
    if held and cards and view.outcome and {*view.outcome.durak} == {*duraks}:
        lines.append(words("result-held", cards=story.faces.cards(cards)))
    return lines


def _standing(story: Story, standing: Standing) -> str:
    words, outcome, seat = story.words, story.view.outcome, story.table.seats[standing.seat]
    # The backslash keeps Discord from renumbering shared places as a list.
    parts = [f"{standing.place}\\. {story.marked(standing.seat)}"]
    if seat.gone_since:
        parts.append(words("result-left") if seat.left else words("result-away"))
    elif standing.durak:
        parts.append(words("result-fool"))
    if story.table.ratings:
        rating, gain = story.table.ratings[standing.seat]
        parts.append(f"{rating} ({signed(gain)})")
    if standing.epaulettes_worn and outcome:
        cards = story.faces.cards(outcome.epaulettes)
        parts.append(words("result-epaulettes", cards=cards, count=standing.epaulettes_worn))
    return " · ".join(parts)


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
