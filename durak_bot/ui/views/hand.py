"""A player's private hand. On a phone it is often all that they see, so it is enough to play from."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from durak_bot.ai.coach import Hint
from durak_bot.engine import Card, Move, View
from durak_bot.engine.cards import cheapness
from durak_bot.i18n import Words
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Status
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import (
    BLUE,
    FELT,
    GREEN,
    GREY,
    QUIET,
    RED,
    Button,
    Item,
    Layout,
    box,
    button,
    row,
    rows,
    small,
    text,
)
from durak_bot.ui.views import lobby, result
from durak_bot.ui.views.coach import hint_line
from durak_bot.ui.views.story import Story, stop_request

# Of a message's 40 components, the text takes 2, the controls 6 and a card's meanings up to 8.
# That leaves four rows of five.
PAGE: Final = 20
# Or six rows of three, which is as many as a small phone shows without wrapping.
_PHONE_ROW: Final = 3
_HINT_MARK: Final = "★"


Panel = Literal["rules", "remove"]


class Focus(NamedTuple):
    """What the player's last tap left on the hand."""

    note: str | None = None
    picked: Card | None = None
    page: int = 0
    hint: Hint | None = None
    panel: Panel | None = None
    """In the lobby, panels open in the seat message, so that none is left between the table and the hand."""


def places(view: View) -> list[Card]:
    """The cards held when the bout began, so that a played one leaves a gap and no other moves."""
    played = {move.card for move in view.bout.moves if move.seat == view.seat and move.card}
    return sorted(played.union(view.hand), key=cheapness(view.trump))


def _playable_pages(view: View, cards: list[Card]) -> list[int]:
    """For each page, how many of its cards can be played."""
    playable = {move.card for move in view.legal_moves}
    return [len(playable.intersection(cards[start : start + PAGE])) for start in range(0, len(cards), PAGE)]


def page_after(view: View | None, page: int) -> int:
    """The page to show next. Turning from one where nothing can be tapped moves nothing under a thumb."""
    if view is None or len(view.hand) + len(view.bout.moves) <= PAGE:
        return 0
    pages = _playable_pages(view, places(view))
    if any(pages) and not any(pages[page : page + 1]):
        return next(number for number, playable in enumerate(pages) if playable)
    return page


def hand_layout(scene: Scene, words: Words, emoji: Mapping[str, str], focus: Focus) -> Layout:
    table = scene.table
    if scene.seat is None:
        return Layout(text(words("seat-gone")))
    if table.status is Status.FINISHED:
        return result.private_result(Story(scene, words, emoji), focus.note)
    if not table.open:
        return Layout(box(QUIET, text(result.closing_line(table, words), small(focus.note))))
    if table.seats[scene.seat].left:
        return Layout(text(words("seat-handed-over")))
    refresh = button(words("button-refresh"), Press("hand", table.id))
    if table.status is Status.LOBBY:
        host = table.seats[scene.seat].player == table.host
        if focus.panel == "rules":
            return lobby.rules_layout(table, words, editable=host)
        if focus.panel == "remove" and host:
            return lobby.removal_layout(table, words)
        line = words("seat-host") if host else words("seat-taken")
        return Layout(text(line, small(focus.note)), row(refresh))
    return _Hand(Story(scene, words, emoji), focus).layout(refresh)


class _Hand:
    def __init__(self, story: Story, focus: Focus) -> None:
        self.story, self.view, self.words, self.faces = story, story.view, story.words, story.faces
        self.focus = focus
        self.seat = story.table.seats[story.view.seat or 0]
        self.kinds = {move.kind for move in story.view.legal_moves}
        self.meanings: dict[Card | None, list[Move]] = defaultdict(list)
        for move in story.view.legal_moves:
            self.meanings[move.card].append(move)
        self._hinted = focus.hint.move if focus.hint else None
        self.choices = self.meanings[focus.picked] if focus.picked else []

    def layout(self, refresh: Button) -> Layout:
        view, story = self.view, self.story
        cards = places(view)
        pages = _playable_pages(view, cards)
        page = self.focus.page if self.focus.page < len(pages) else 0
        buttons = [self._card(card) for card in cards[page * PAGE : (page + 1) * PAGE]]
        lines = text(
            story.glance(),
            small(story.last_bout()),
            story.roles(),
            # On a line of their own, since a phone may wrap between a rank and its emoji.
            story.pairs(view.bout) or small(self.words("story-empty-table")),
            self._prompt(),
            small(story.deadline()),
            small(self._note()),
            self.faces.by_suit(view.hand) if len(pages) > 1 else None,
        )
        return Layout(
            box(FELT if view.seat in view.waiting_for else QUIET, lines),
            *rows(buttons, _PHONE_ROW if len(buttons) <= 6 * _PHONE_ROW else 5),
            *rows([self._choice(move) for move in self.choices], 5),
            self._controls(refresh, pages, page),
        )

    def _press(
        self, verb: str, card: Card | None = None, target: Card | None = None, number: int = 0
    ) -> Press:
        return Press(verb, self.story.table.id, self.view.bout.number, card, target, number)

    def _card(self, card: Card) -> Button:
        moves = self.meanings.get(card)
        label, emoji = self.faces.label(card) if card in self.view.hand else self.faces.gap(card)
        if not moves:
            return button(label, self._press("card", card), GREY, enabled=False, emoji=emoji)
        if any(move.kind in ("transfer", "show") for move in moves):
            label += "↪"
        if self._hinted and self._hinted.card is card:
            label += _HINT_MARK
        if len(moves) == 1 and card is not self.focus.picked:
            press = self._press(moves[0].kind, card, moves[0].target)
        else:
            press = self._press("card", card)
        return button(label, press, GREEN if card.suit == self.view.trump else BLUE, emoji=emoji)

    def _choice(self, move: Move) -> Button:
        target = self.faces.plain(move.target) if move.target else ""
        label = self.words("button-meaning", kind=move.kind, target=target)
        label += _HINT_MARK * (move == self._hinted)
        return button(label, self._press(move.kind, move.card, move.target), BLUE)

    def _controls(self, refresh: Button, pages: list[int], page: int) -> Item:
        can_take, can_pass = "take" in self.kinds, "pass" in self.kinds
        done = self._press("done", number=len(self.view.bout.cards))
        hint = button(
            self.words("button-hint"),
            Press("hint", self.story.table.id),
            enabled=self.view.seat in self.view.waiting_for,
        )
        hinted = self._hinted.kind if self._hinted else None
        more = None
        if len(pages) > 1:
            turn = Press("page", self.story.table.id, number=(page + 1) % len(pages))
            label = self.words("button-page", page=page + 1, pages=len(pages))
            more = button(label, turn, BLUE if sum(pages) > pages[page] else GREY)
        return row(
            button(
                self.words("button-take") + _HINT_MARK * (hinted == "take"),
                self._press("take"),
                RED if can_take else GREY,
                enabled=can_take,
            ),
            button(
                self.story.done_label() + _HINT_MARK * (hinted == "pass"),
                done,
                GREEN if can_pass else GREY,
                enabled=can_pass,
            ),
            None if self.story.table.rated else hint,
            refresh,
            more,
        )

    def _prompt(self) -> str:
        view, words, kinds = self.view, self.words, self.kinds
        if view.seat not in view.waiting_for:
            return self.story.waiting()
        can = "yes" if kinds & {"attack", "beat"} else "no"
        if self.choices:
            line = words("prompt-choose", card=self.faces.card(self.focus.picked))
        elif "take" in kinds:
            transfer = "yes" if kinds & {"transfer", "show"} else "no"
            line = words(
                "prompt-defend", can=can, transfer=transfer, cards=self.faces.cards(view.bout.unbeaten)
            )
        elif "pass" in kinds:
            line = words("prompt-add", can=can, done=self.story.done_label())
            if view.bout.taking:
                line = (
                    f"{words('story-taking', who='other', name=self.story.name(view.bout.defender))} {line}"
                )
        else:
            line = words("prompt-lead")
        return line

    def _note(self) -> str:
        """There is always one, so that the text keeps its number of lines."""
        view, words = self.view, self.words
        if self.focus.note:
            return f"⚠️ {self.focus.note}"
        if self.focus.hint:
            return hint_line(self.story, self.focus.hint)
        if self.seat.lapses:
            return words("note-lapsed") if self.seat.present else words("note-away")
        if request := stop_request(self.story.scene, words):
            return request
        if view.seat not in view.in_game:
            return words("note-out")
        return (self.seat.novice and self._lesson()) or words(
            "note-bout", bout=view.bout.number, played=len(view.bout.attacks), limit=view.bout.limit
        )

    def _lesson(self) -> str | None:
        """The rule behind the cards that are offered."""
        view, words = self.view, self.words
        trump = self.faces.suit(view.trump)
        if self.kinds & {"transfer", "show"}:
            return words("lesson-transfer")
        if "take" in self.kinds:
            needs = set(map(self.story.needs, view.bout.unbeaten))
            if "spade" in needs:
                return words("option-spades-true-about")
            return words("lesson-beat", trump=trump) if "any" in needs else words("lesson-beat-trump")
        if "pass" in self.kinds or ("attack" in self.kinds and view.bout.attacks):
            return words("lesson-add", ranks=self.story.ranks_on_table())
        return words("lesson-lead", trump=trump) if self.kinds else words("lesson-aim")
