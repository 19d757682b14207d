"""The panels behind `/durak mod`. People are mentions, which notify nobody, so the log stores no name."""

from __future__ import annotations

from collections.abc import Sequence

from durak_bot.app import requests
from durak_bot.app.moderation import Question
from durak_bot.i18n import Words
from durak_bot.moderation.actions import Action, Plan, logged
from durak_bot.stats.archive import Outline
from durak_bot.storage.moderation import LOG_PAGE, Entry
from durak_bot.storage.pseudonyms import PSEUDONYMS
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.components import QUIET, RED, box, button, row, rows, small
from durak_bot.ui.views.names import Names


def _person(user_id: int, words: Words) -> str:
    return words("mod-erased") if user_id in PSEUDONYMS else f"<@{user_id}>"


def _target(action: Action, words: Words) -> str:
    return _person(action.target, words) if action.on_a_person else f"#{action.target}"


def question_layout(question: Question, words: Words) -> Layout:
    """Ask before an action. No command can name a game's erased players, so each gets a button."""
    asked, plan, game, erased = question
    action = plan.action
    wording = "reset-again" if (asked.kind, action.kind) == ("undo", "reset") else action.kind
    lines = [
        words("mod-ask", action=wording, target=_target(action, words), games=plan.games),
        _game_lines(game, words) if game else None,
        _void_anyway(plan, words),
    ]
    kind = action.kind.replace("game", "player")
    others = [
        button(words("button-all-games", name=name), requests.AskModeration(kind, id)) for id, name in erased
    ]
    yes = requests.Moderate(asked.kind, asked.target)
    return Layout(*confirmation("\n".join(filter(None, lines)), yes, words).components, *rows(others, 2))


def _game_lines(game: Outline, words: Words) -> str:
    names = Names.of(game.table).text
    duraks = ", ".join(names[number] for number in game.duraks)
    return "\n".join(
        [
            f"{', '.join(names)} · <t:{int(game.table.closing.at)}:f>",
            words("mod-game-durak", count=len(game.duraks), names=duraks),
        ]
    )


def _void_anyway(plan: Plan, words: Words) -> str | None:
    return small(words("mod-void-anyway", games=plan.void_anyway)) if plan.void_anyway else None


def confirmation(
    question: str, yes: requests.Request, words: Words, no: requests.Request | None = None
) -> Layout:
    # "No" is where the button that led here was, so that a doubled tap does nothing.
    refusal = button(words("button-no"), no or requests.Cancel())
    return Layout(box(QUIET, text(question)), row(refusal, button(words("button-confirm"), yes, RED)))


def done_layout(done: Plan, undo: Action, words: Words) -> Layout:
    action = done.action
    line = words("mod-action", action=action.kind, target=_target(action, words))
    recounting = None if action.on_a_ban else small(words("mod-recounting"))
    return Layout(
        box(QUIET, text(f"✅ {line}", _void_anyway(done, words), recounting)),
        row(button(words("button-undo"), requests.AskModeration(undo.kind, undo.target))),
    )


def log_layout(entries: Sequence[Entry], page: int, words: Words) -> Layout:
    lines = [
        f"{_what(entry, words)}\n{small(f'{_person(entry.moderator_id, words)} · <t:{entry.done_at}:f>')}"
        for entry in entries[:LOG_PAGE]
    ]
    more = len(entries) > LOG_PAGE
    turning = row(
        button(words("button-back"), requests.ShowLog(max(page - 1, 0)), enabled=page > 0),
        button(words("button-next"), requests.ShowLog(page + 1), enabled=more),
    )
    return Layout(
        box(QUIET, text(f"## {words('mod-log-title')}", *(lines or [words("mod-log-empty")]))),
        turning if page or more else None,
    )


def _what(entry: Entry, words: Words) -> str:
    action = logged(entry)
    return words("mod-action", action=action.kind, target=_target(action, words))
