"""What the coach says: a hint's line, and the review of a finished game."""

from __future__ import annotations

from collections.abc import Mapping

from durak_bot.ai.coach import Hint
from durak_bot.engine import Move
from durak_bot.i18n import Words
from durak_bot.stats.replays import Review
from durak_bot.ui.layout import FELT, Item, Layout, box, small, text
from durak_bot.ui.views.story import Story


def _deed(story: Story, move: Move) -> str:
    card, target = story.faces.card(move.card), story.faces.card(move.target)
    return story.words("coach-move", kind=move.kind, card=card, target=target, done=story.done_label())


def hint_line(story: Story, hint: Hint) -> str:
    reason = story.words(f"advice-{hint.reason}")
    return f"💡 {story.words('coach-hint', move=_deed(story, hint.move))} · {reason}"


def review_layout(review: Review, words: Words, emoji: Mapping[str, str]) -> Layout:
    parts: list[Item] = []
    for view, made, finding in review.findings:
        story = Story(review.scene._replace(view=view), words, emoji)
        cost = (
            words("coach-proved")
            if finding.proved
            else words("coach-cost", percent=round(finding.cost * 100))
        )
        parts.append(
            text(
                f"### {words('coach-bout', bout=view.bout.number)}",
                small(story.trump_and_stock()),
                words("coach-held", cards=story.faces.by_suit(view.hand)),
                story.bout(),
                words("coach-instead", made=_deed(story, made), better=_deed(story, finding.better)),
                small(f"{words(f'advice-{finding.reason}')} {cost}"),
            )
        )
    intro = words("coach-intro") if review.findings else words("coach-faultless")
    return Layout(box(FELT, text(f"## {words('coach-title')}", intro), *parts))
