"""From a story to the spec of its picture."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from durak_bot import render
from durak_bot.engine.cards import SUIT_SIGNS
from durak_bot.i18n import Words
from durak_bot.tables.counting import Standing
from durak_bot.tables.table import Table
from durak_bot.ui.layout import Picture
from durak_bot.ui.views.names import Names
from durak_bot.ui.views.story import Story


def ranks(words: Words) -> render.Ranks:
    jack, queen, king, ace = (words("rank-index", rank=rank) for rank in "JQKA")
    return jack, queen, king, ace


@lru_cache
def captions(words: Words) -> render.Words:
    return render.Words(
        ranks=ranks(words),
        trump=words("picture-trump"),
        discards=words("picture-discards"),
        attacker=words("picture-attacker"),
        thrower=words("picture-thrower"),
        defender=words("picture-defender"),
        taking=words("picture-taking"),
        passed=words("picture-passed"),
        out=words("picture-out"),
    )


def players(table: Table) -> list[render.Player]:
    """Return the seats for a picture. Names are cut here, since the drawing could leave two alike."""
    cut = Names.of(table).cut(20 if len(table.seats) <= 4 else 12 if len(table.seats) <= 6 else 7)
    return [
        render.Player(name, seat.username, "computer" if seat.computer else None if seat.present else "away")
        for seat, name in zip(table.seats, cut, strict=True)
    ]


def table_picture(story: Story) -> Picture:
    words, view, names = story.words, story.view, story.seat_names.plain
    bout, ending = view.bout, ""
    if view.last_bout and not bout.attacks:
        bout = view.last_bout
        ending = words("picture-took", name=names[bout.defender]) if bout.taking else words("picture-beaten")
    spec = render.TablePicture.from_view(view, players(story.table), captions(words), ending)
    alt = words(
        "picture-table-alt",
        trump=SUIT_SIGNS[view.trump],
        stock=view.stock,
        seats=", ".join(f"{names[number]} ({view.counts[number]})" for number in view.in_game),
        attacker=names[view.bout.attacker],
        defender=names[view.bout.defender],
        cards=" ".join(filter(None, [*map(story.faces.plain, bout.cards), ending])) or "—",
    )
    return Picture(spec, alt)


def closing_picture(story: Story, standings: Sequence[Standing], duraks: Sequence[int]) -> Picture:
    words, seats, outcome, shown = story.words, story.table.seats, story.view.outcome, players(story.table)
    worn = outcome.epaulettes if outcome and any(standing.epaulettes_worn for standing in standings) else ()
    spec = render.ClosingPicture(
        title=words("picture-title", count=len(duraks)),
        standings=tuple(
            render.Standing(
                shown[standing.seat],
                None if standing.seat in duraks else standing.place,
                seats[standing.seat].team if story.view.rules.teams else None,
            )
            for standing in sorted(standings, key=lambda each: (each.seat in duraks, each.epaulettes_worn))
        ),
        epaulettes=worn,
        note=words("picture-epaulettes") if worn else "",
        ranks=ranks(words),
    )
    names = ", ".join(story.seat_names.plain[number] for number in duraks)
    return Picture(spec, words("picture-closing-alt", names=names) if duraks else words("result-draw"))
