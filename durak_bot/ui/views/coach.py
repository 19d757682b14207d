"""What the coach says: a hint's line, and the review of a finished game."""

from __future__ import annotations

from typing import Final

from durak_bot.ai.coach import Hint
from durak_bot.engine import Move
from durak_bot.i18n import Words
from durak_bot.stats.replays import Review
from durak_bot.ui.emoji_set import NO_EMOJI, EmojiSet
from durak_bot.ui.layout import FELT, Item, Layout, box, small, text
from durak_bot.ui.views.story import Story

# An emoji takes up to 45 of a message's 4,000 characters.
_MOST_PICTURED: Final = 50


def _details(story: Story, move: Move) -> dict[str, str]:
    kind = "lead" if move.kind == "attack" and not story.view.bout.attacks else move.kind
    return {"kind": kind, "card": story.faces.card(move.card), "target": story.faces.card(move.target)}


def _deed(story: Story, move: Move) -> str:
    return story.words("coach-deed", **_details(story, move))


def hint_line(story: Story, hint: Hint) -> str:
    order = story.words("coach-move", done=story.done_label(), **_details(story, hint.move))
    return f"💡 {order[0].upper()}{order[1:]}. {story.words(f'advice-{hint.reason}')}"


def review_layout(review: Review, words: Words, emoji: EmojiSet) -> Layout:
    if sum(len(view.hand) + len(view.bout.attacks) * 2 for view, _, _ in review.findings) > _MOST_PICTURED:
        emoji = NO_EMOJI
    parts: list[Item] = []
    for view, made, finding in review.findings:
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
                words("coach-instead", made=_deed(story, made), better=_deed(story, finding.better)),
                small(f"{words(f'advice-{finding.reason}')} {cost}"),
            )
        )
    intro = words("coach-intro") if review.findings else words("coach-faultless")
    return Layout(box(FELT, text(f"## {words('coach-title')}", intro), *parts))
