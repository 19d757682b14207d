"""How a table ends, in public and in each hand."""

from __future__ import annotations

from durak_bot.engine.cards import pack
from durak_bot.i18n import Words
from durak_bot.tables.challenges import declined
from durak_bot.tables.standings import Standing, series_after, standings
from durak_bot.tables.table import Status, Table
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
from durak_bot.ui.views.more import more_button
from durak_bot.ui.views.pictures import closing_picture
from durak_bot.ui.views.stats import signed
from durak_bot.ui.views.story import Story, names


def looking_back(table: Table, verb: str, step: int = 0, key: str = "") -> Press:
    """A server's game goes by its number. Any other is open only to its players, and goes by its id."""
    if table.number:
        return Press(verb, number=table.number, step=step, key=key)
    return Press(f"own-{verb}", table.id, step=step, key=key)


def closing_line(table: Table, words: Words) -> str:
    """For a table that was not played out."""
    if table.challenged and table.status is not Status.UNREACHABLE:
        how = "declined" if declined(table) else "lapsed" if table.status is Status.IDLE else "withdrawn"
        return words("closed-challenge", how=how, mention=f"<@{table.challenged}>")
    dealt = "yes" if table.deal_click else "no"
    return words(f"closed-{table.status}", names=names(table.stopped_by, words), dealt=dealt)


def public_result(story: Story) -> PublicLayout:
    ranked = standings(story.table, story.view)
    title, *why = headline(story)
    lines = text(
        f"### {title}",
        *why,
        *(_standing(story, standing) for standing in ranked),
        _unpaid(story),
        _help(story),
    )
    score = section(text(small(_score(story))), fair_button(story.scene, story.words))
    picture = closing_picture(story, ranked, _duraks(story))
    return PublicLayout(box(GOLD, gallery(picture), lines, score), *_buttons(story), picture=picture)


def private_result(story: Story, note: str | None) -> Layout:
    """The player's own fate and the last bout. The public table has the rest, if there is one."""
    ranked, duraks = standings(story.table, story.view), _duraks(story)
    mine = next(standing for standing in ranked if standing.seat == story.scene.seat)
    seat = story.table.seats[mine.seat]
    fate = "durak" if mine.seat in duraks else "safe" if duraks else "draw"
    if fate == "safe" and story.view.counts[mine.seat]:
        fate = "spared"  # by somebody else's forfeit
    if seat.forfeited:
        fate = "left" if seat.left else "away"
    # Where the bot is not a member, the public table may have stopped following the game.
    alone = story.table.venue.token_only or not story.table.venue.channel_id
    title, *why = headline(story, held=alone)
    lines = text(
        f"### {story.words('result-yours', fate=fate)}",
        title if duraks not in ([], [mine.seat]) else None,
        *((small(story.words("result-last-bout")), *story.rows()) if story.view.outcome else ()),
        *(why if not seat.forfeited else ()),
        *(_standing(story, each) for each in (ranked if alone else [mine])),
        small(_score(story)) if alone and not story.table.tournament else None,
        _unpaid(story),
        _help(story),
        small(note),
    )
    return Layout(box(GOLD, lines), *_buttons(story))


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
        if each.durak and seat.forfeited and not (each.beaten and view.rules.teams):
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
    if seat.forfeited:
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


def _unpaid(story: Story) -> str | None:
    """Why the ratings have moved less than the places suggest, or not at all."""
    table = story.table
    early = [number for number, seat in enumerate(table.seats) if seat.forfeited_early]
    if early and table.ratings:
        return small(story.words("result-early", names=story.names(early)))
    unseen = [number for number, seat in enumerate(table.seats) if seat.unseen]
    return (
        small(story.words("result-unseen", names=story.names(unseen)))
        if unseen and not table.practice
        else None
    )


def _help(story: Story) -> str | None:
    """The level that was played, and who had hints."""
    table, words = story.table, story.words
    hinted = [number for number, seat in enumerate(table.seats) if seat.hinted]
    if not (hinted or table.has_computers):
        return None
    level = [words(f"option-level-{table.options.level}")] * table.has_computers
    hints = words("result-hints", names=story.names(hinted)) if hinted else words("result-no-hints")
    return small(" · ".join([*level, hints]))


def _score(story: Story) -> str:
    series = series_after(story.table, story.view)
    losses = dict(series.losses)
    score = (
        f"{story.name(n)}\xa0**{losses.get(seat.player, 0)}**" for n, seat in enumerate(story.table.seats)
    )
    return story.words("result-score", games=series.games, score=" · ".join(score))


def _buttons(story: Story) -> list[Item | None]:
    words, table = story.words, story.table
    more = more_button(table, words)
    return [
        more and row(more),
        row(
            None if table.tournament else button(words("button-rematch"), Press("rematch", table.id), GREEN),
            button(words("button-replay"), looking_back(table, "replay", key="open")),
            button(words("button-review"), looking_back(table, "review")),
        ),
    ]
