"""What the coach says: a hint's line, and the review of a finished game."""

from __future__ import annotations

from typing import Final

from durak_bot.ai.coach import Advice, Hint
from durak_bot.ai.endings import numbered_moves
from durak_bot.app import requests
from durak_bot.engine import Card, Move
from durak_bot.i18n import Words
from durak_bot.render.emoji_set import NO_EMOJI, EmojiSet
from durak_bot.stats.replays import Mistake, Review
from durak_bot.ui.layout import Item, Layout, text
from durak_bot.ui.views.components import FELT, box, button, row, small
from durak_bot.ui.views.result import game_key
from durak_bot.ui.views.story import Story

# An emoji takes up to 45 of a message's 4,000 characters.
_MOST_PICTURED: Final = 50


def _details(story: Story, move: Move) -> dict[str, str]:
    kind = "lead" if move.kind == "attack" and not story.view.bout.attacks else move.kind
    return {"kind": kind, "card": story.faces.card(move.card), "target": story.faces.card(move.target)}


def _move_made(story: Story, move: Move) -> str:
    return story.words("coach-deed", **_details(story, move))


def _why(story: Story, advice: Advice, card: Card | None) -> str:
    return story.words(f"advice-{advice}", card=story.faces.card(card), named="yes" if card else "no")


def hint_line(story: Story, hint: Hint) -> str:
    order = story.words("coach-move", done=story.done_label(), **_details(story, hint.move))
    return f"💡 {order[0].upper()}{order[1:]}. {_why(story, hint.reason, hint.card)}"


def review_layout(review: Review, words: Words, emoji: EmojiSet) -> Layout:
    if sum(len(view.hand) + len(view.bout.attacks) * 2 for view, *_ in review.mistakes) > _MOST_PICTURED:
        emoji = NO_EMOJI
    parts: list[Item] = []
    for number, mistake in enumerate(review.mistakes):
        view, made, finding, _ = mistake
        story = Story(review.scene._replace(view=view), words, emoji)
        cost = (
            words("coach-proved")
            if finding.proved
            else words(
                "coach-cost",
                before=round(finding.chance * 100),
                after=round((finding.chance - finding.cost) * 100),
            )
        )
        parts.append(
            text(
                f"### {words('coach-bout', bout=view.bout.number)}",
                small(story.trump_and_stock()),
                words("coach-held", cards=story.faces.cards(view.hand)),
                *(story.rows() if view.bout.attacks else ()),
                words(
                    "coach-instead", made=_move_made(story, made), better=_move_made(story, finding.better)
                ),
                small(f"{_why(story, finding.reason, finding.card)} {cost}"),
            )
        )
        parts.append(_buttons(story, mistake, number))
    intro = words("coach-intro") if review.mistakes else words("coach-faultless")
    if not review.had_a_choice:
        intro = words("coach-no-moves")
    return Layout(box(FELT, text(f"## {words('coach-title')}", intro), *parts))


def _buttons(story: Story, mistake: Mistake, number: int) -> Item:
    view, _, finding, step = mistake
    # Two mistakes can share a step, and two buttons cannot share an id.
    game, by_id = game_key(story.table)
    replay = (requests.OwnReplay if by_id else requests.Replay)(game, step, f"open-{number}")
    choice, line_step = numbered_moves(view).index(finding.better), step + (finding.better.kind != "pass")
    line = (requests.OwnWinningLine if by_id else requests.WinningLine)(
        game, len(view.moves), choice, line_step
    )
    return row(
        button(story.words("button-replay"), replay),
        button(story.words("button-winning-line"), line) if finding.proved else None,
    )
