"""From a story to the spec of its picture."""

from __future__ import annotations

from collections.abc import Sequence

from durak_bot import render
from durak_bot.i18n import Words
from durak_bot.tables.standings import Standing
from durak_bot.tables.table import Seat
from durak_bot.ui.layout import Picture
from durak_bot.ui.views.names import plain_name
from durak_bot.ui.views.story import Story


def ranks(words: Words) -> render.Ranks:
    jack, queen, king, ace = (words("rank-index", rank=rank) for rank in "JQKA")
    return jack, queen, king, ace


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


def player(seat: Seat, words: Words) -> render.Player:
    if seat.computer:
        return render.Player(plain_name(seat, words), "", "computer")
    return render.Player(
        seat.name or plain_name(seat, words), seat.username, None if seat.present else "away"
    )


def table_picture(story: Story) -> Picture:
    words, view, seats = story.words, story.view, story.table.seats
    spec = render.TablePicture.from_view(view, [player(seat, words) for seat in seats], captions(words))
    alt = words(
        "picture-table-alt",
        attacker=plain_name(seats[view.bout.attacker], words),
        defender=plain_name(seats[view.bout.defender], words),
        cards=" ".join(map(story.faces.plain, view.bout.cards)) or "—",
    )
    return Picture(spec, alt)


def closing_picture(story: Story, standings: Sequence[Standing]) -> Picture:
    words, seats, outcome = story.words, story.table.seats, story.view.outcome
    duraks = [plain_name(seats[standing.seat], words) for standing in standings if standing.durak]
    worn = outcome.epaulettes if outcome and any(standing.epaulettes_worn for standing in standings) else ()
    spec = render.ClosingPicture(
        title=words("picture-title", count=len(duraks)),
        standings=tuple(
            render.Standing(
                player(seats[standing.seat], words),
                None if standing.durak else standing.place,
                seats[standing.seat].team if story.view.rules.teams else None,
            )
            for standing in sorted(standings, key=lambda standing: (standing.durak, standing.epaulettes_worn))
        ),
        epaulettes=worn,
        note=words("picture-epaulettes") if worn else "",
        ranks=ranks(words),
    )
    alt = words("picture-closing-alt", names=", ".join(duraks)) if duraks else words("result-draw")
    return Picture(spec, alt)
