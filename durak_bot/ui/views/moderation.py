"""The panels behind `/durak mod`. People are mentions, which notify nobody, so the log stores no name."""

from __future__ import annotations

from collections.abc import Sequence

from durak_bot.i18n import Words
from durak_bot.moderation.actions import LOGGED, Action
from durak_bot.storage.moderation import LOG_PAGE, Entry
from durak_bot.storage.pseudonyms import PSEUDONYMS
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import QUIET, RED, Layout, box, button, row, rows, small, text


def _person(user_id: int, words: Words) -> str:
    return words("mod-erased") if user_id in PSEUDONYMS else f"<@{user_id}>"


def _target(action: Action, words: Words) -> str:
    return _person(action.target, words) if action.on_a_person else f"#{action.target}"


def question_layout(
    action: Action, games: int, words: Words, erased: Sequence[tuple[int, str]] = ()
) -> Layout:
    """No command can name the `erased` players of a game, so each gets a button."""
    question = words("mod-ask", action=action.kind, target=_target(action, words), games=games)
    kind = action.kind.replace("game", "player")
    others = [
        button(words("button-all-games", name=name), Press("mod-ask", key=kind, number=id))
        for id, name in erased
    ]
    yes = Press("mod-do", key=action.kind, number=action.target)
    return Layout(*confirmation(question, yes, words).components, *rows(others, 2))


def confirmation(question: str, yes: Press, words: Words) -> Layout:
    # "No" is where the button that led here was, so that a doubled tap does nothing.
    no = button(words("button-no"), Press("mod-cancel"))
    return Layout(box(QUIET, text(question)), row(no, button(words("button-confirm"), yes, RED)))


def done_layout(action: Action, words: Words) -> Layout:
    undo = Press("mod-ask", key=action.opposite.kind, number=action.target)
    line = words("mod-action", action=action.kind, target=_target(action, words))
    return Layout(
        box(QUIET, text(f"✅ {line}", small(words("mod-recounting")) if action.recounts else None)),
        row(button(words("button-undo"), undo)),
    )


def log_layout(entries: Sequence[Entry], page: int, words: Words) -> Layout:
    lines = [
        f"{_what(entry, words)}\n{small(f'{_person(entry.moderator_id, words)} · <t:{entry.done_at}:f>')}"
        for entry in entries[:LOG_PAGE]
    ]
    more = len(entries) > LOG_PAGE
    turning = row(
        button(words("button-back"), Press("mod-log", number=max(page - 1, 0)), enabled=page > 0),
        button(words("button-next"), Press("mod-log", number=page + 1), enabled=more),
    )
    return Layout(
        box(QUIET, text(f"## {words('mod-log-title')}", *(lines or [words("mod-log-empty")]))),
        turning if page or more else None,
    )


def _what(entry: Entry, words: Words) -> str:
    if entry.action not in LOGGED:
        return entry.action  # a later release's
    action = Action(entry.action, entry.user_id or entry.number)
    return words("mod-action", action=action.kind, target=_target(action, words))
