"""The messages of `/durak check`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Final, Literal, NamedTuple, get_args

from durak_bot.app import requests
from durak_bot.engine import Card
from durak_bot.i18n import Words
from durak_bot.render.emoji_set import NO_EMOJI, EmojiSet
from durak_bot.tables.sample import PICKED, sample_scene
from durak_bot.ui.interactions.ids import custom_id
from durak_bot.ui.layout import Button, Item, Layout, PublicLayout, text
from durak_bot.ui.views.components import BLUE, FELT, GOLD, GREEN, QUIET, box, button, gallery, row, small
from durak_bot.ui.views.faces import faces
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.hand import hand_layout
from durak_bot.ui.views.pictures import table_picture
from durak_bot.ui.views.story import Story

Step = Literal[
    "member",
    "emoji",
    "hand",
    "follow-up",
    "token",
    "file",
    "reply",
    "reply-edit",
    "press",
    "post",
    "edit",
    "delete",
    "thread",
]
STEPS: Final[tuple[Step, ...]] = get_args(Step)

_MARKS: Final = {"pass": "✅", "FAIL": "❌", "skip": "➖"}


class Outcome(NamedTuple):
    verdict: Literal["pass", "FAIL", "skip"]
    seconds: float | None = None
    cause: str = ""
    """The cause is for the bug report, so it is in English and fit for a log."""
    advice: str = ""
    """The advice is for the person, in their language."""


def emoji_layout(words: Words, emoji: EmojiSet) -> Layout:
    suits = faces(words, emoji, PICKED.suit, 52)
    return Layout(
        box(
            FELT,
            text(
                f"# {suits.cards(map(Card.parse, ('QS', 'AH')))} {words('check-title')}",
                words("check-emoji", suits=suits.suit("C") + suits.suit("D")),
                small(words("check-about")),
            ),
        ),
        row(
            button(words("button-yes"), requests.CheckStep("seen"), GREEN, emoji=suits.label(PICKED)[1]),
            button(words("button-no"), requests.CheckStep("unseen")),
        ),
    )


def continue_layout(words: Words, step: Literal["next", "run"]) -> Layout:
    """Return what stands in for a message that could not be shown."""
    return Layout(
        box(FELT, text(f"## {words('check-title')}", small(words("check-about")))),
        row(button(words("button-next"), requests.CheckStep(step), BLUE)),
    )


def largest_hand_layout(words: Words, emoji: EmojiSet, now: float) -> Layout:
    scene = sample_scene(1, now, private=True)
    layout = hand_layout(scene, words, emoji, Focus(picked=PICKED))
    for number, each in enumerate(_buttons(layout.components)):
        each["custom_id"] = custom_id(requests.CheckStep("run", number))
    # The note replaces the list of the hand's other cards, since there is no component to spare.
    return Layout(*layout.components[1:], text(words("check-hand")))


def _buttons(items: list[Item]) -> Iterator[Button]:
    for item in items:
        if "custom_id" in item:
            yield item
        yield from _buttons(item.get("components", []))


def working_layout(words: Words) -> Layout:
    return Layout(box(QUIET, text(words("check-working"))))


def public_layout(words: Words, leads: int) -> PublicLayout:
    picture = table_picture(Story(sample_scene(leads, 0, private=False), words, NO_EMOJI))
    return PublicLayout(box(FELT, gallery(picture), text(words("check-public"))), picture=picture)


def press_me_layout(words: Words) -> PublicLayout:
    go_on = button(words("button-next"), requests.CheckStep("public"), BLUE)
    return PublicLayout(box(FELT, text(words("check-press"), small(words("check-public")))), row(go_on))


def bug_report(outcomes: Mapping[Step, Outcome], environment: str) -> str:
    lines = (
        " ".join(filter(None, (outcomes[step].verdict, step, _ms(outcomes[step]), outcomes[step].cause)))
        for step in STEPS
    )
    return "\n".join([environment, *lines])


def report_layout(words: Words, outcomes: Mapping[Step, Outcome], environment: str) -> Layout:
    failed = sum(outcome.verdict == "FAIL" for outcome in outcomes.values())
    lines: list[str | None] = []
    for step in STEPS:
        outcome = outcomes[step]
        name = " · ".join(filter(None, (words(f"check-step-{step}"), _ms(outcome))))
        lines += [f"{_MARKS[outcome.verdict]} {name}", small(outcome.advice)]
    title = words("check-failed", count=failed) if failed else words("check-passed")
    return Layout(
        box(GOLD if failed else FELT, text(f"### {title}", *lines)),
        text(small(words("check-paste")), f"```\n{bug_report(outcomes, environment)}\n```"),
    )


def _ms(outcome: Outcome) -> str:
    return "" if outcome.seconds is None else f"{1000 * outcome.seconds:.0f}\xa0ms"
