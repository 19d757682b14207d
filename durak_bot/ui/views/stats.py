"""Leaderboards and profiles."""

from __future__ import annotations

from typing import Final

import discord

from durak_bot import render
from durak_bot.i18n import Words
from durak_bot.stats.ratings import points
from durak_bot.stats.tally import SETTLED_AFTER_GAMES, provisional
from durak_bot.storage.boards import BOARDS, PAGE, Board, Profile
from durak_bot.storage.results import ALL_TIME, Result, Totals
from durak_bot.tables.table import Seat
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import (
    GOLD,
    Item,
    Picture,
    PublicLayout,
    box,
    button,
    gallery,
    menu,
    row,
    separator,
    small,
    text,
)
from durak_bot.ui.views.names import name

_MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}
_PAST_SEASONS: Final = 23


def signed(gain: int) -> str:
    return f"{gain:+}".replace("-", "−")


def _name(stored: str, words: Words) -> str:
    return name(Seat(0, stored), words)


def _percent(part: float, whole: int) -> int:
    return round(100 * part / whole)


def _rating(totals: Totals) -> str:
    return f"{points(totals.mu)}{'?' if provisional(totals) else ''}"


def _record(games: int, durak: int, words: Words) -> str:
    return words("stats-record", games=games, durak=durak, escaped=_percent(games - durak, games))


def _practice(totals: Totals, words: Words) -> str | None:
    if not totals.practice:
        return None
    return words("stats-practice", record=_record(totals.practice, totals.practice_durak, words))


def _season(season: int, words: Words) -> str:
    if season == ALL_TIME:
        return words("stats-all-time")
    return words("stats-month", month=season % 100, year=str(season // 100))


def _line(board: Board, rank: int, totals: Totals, words: Words) -> str:
    mark = ("🤡" if rank == 1 else None) if board.name == "shame" else _MEDALS.get(rank)
    head = [f"{mark or f'`{rank}`'} **{_name(totals.name, words)}**"]
    if board.name == "rating":
        head.append(_rating(totals))
    if board.name == "shame" and totals.worn:
        head.append(words("stats-worn", count=totals.worn))
    counts = (
        (totals.practice, totals.practice_durak) if board.name == "practice" else (totals.games, totals.durak)
    )
    return f"{' · '.join(head)}{' ◂' if totals == board.own else ''}\n{small(_record(*counts, words))}"


def board_layout(board: Board, words: Words, this_season: int) -> PublicLayout:
    if board.first_season is None:
        return PublicLayout(box(GOLD, text(words("stats-empty"))))
    own = board.own
    lines = [
        _line(board, rank, totals, words) for rank, totals in enumerate(board.rows, board.page * PAGE + 1)
    ]
    notes: list[str | None] = []
    if own and board.own_rank and own not in board.rows:
        notes.append(_line(board, board.own_rank, own, words))
    elif not board.own_rank:
        notes.append(small(words("stats-unlisted")))
    if own and board.name != "practice":
        notes.append(small(_practice(own, words)))
    if board.name == "rating" and any(map(provisional, board.rows)):
        notes.append(small(words("stats-provisional", games=SETTLED_AFTER_GAMES)))
    title = f"## {words(f'board-{board.name}')}\n{small(_season(board.season, words))}"
    return PublicLayout(
        box(
            GOLD,
            text(title, *(lines or [words("stats-nobody")])),
            separator() if any(notes) else None,
            text(*notes) if any(notes) else None,
        ),
        *_controls(board, words, this_season, board.first_season),
    )


def _controls(board: Board, words: Words, this_season: int, first_season: int) -> list[Item | None]:
    def turn(label: str, page: int) -> Item:
        press = Press("board", key=board.name, season=board.season, number=page % (board.pages + 1))
        return button(label, press, enabled=0 <= page < board.pages)

    def choose(what: str, placeholder: str, labels: dict[str, str], current: str) -> Item:
        press = Press("board-menu", key=board.name, season=board.season, value=what)
        options = (discord.SelectOption(label=v, value=k, default=k == current) for k, v in labels.items())
        return menu(press, placeholder, options)

    past = [season for season in range(this_season - 1, first_season - 1, -1) if 1 <= season % 100 <= 12]
    # A menu holds 25, so it slides along as older seasons are picked.
    start = max(past.index(board.season) - _PAST_SEASONS // 2, 0) if board.season in past else 0
    start = min(start, max(len(past) - _PAST_SEASONS, 0))
    seasons = (ALL_TIME, this_season, *past[start : start + _PAST_SEASONS])
    return [
        choose("board", words("stats-board"), {key: words(f"board-{key}") for key in BOARDS}, board.name),
        choose(
            "season", words("stats-season"), {str(s): _season(s, words) for s in seasons}, str(board.season)
        ),
        row(turn(words("button-back"), board.page - 1), turn(words("button-next"), board.page + 1))
        if board.pages > 1
        else None,
    ]


def profile_layout(profile: Profile, words: Words, viewer: str) -> PublicLayout:
    totals = profile.totals
    who = _name(totals.name, words)
    lines: list[str | None] = [f"## {who}"]
    if totals.games:
        streak = words(
            "profile-streak", kind="safe" if totals.streak > 0 else "durak", count=abs(totals.streak)
        )
        lines += [
            words("profile-rating", rating=_rating(totals), rank=profile.rank or 0),
            words(
                "profile-durak",
                durak=totals.durak,
                games=totals.games,
                rate=_percent(totals.durak, totals.games),
                chance=_percent(totals.chance, totals.games),
            ),
            f"{streak} {words('profile-streaks', best=totals.best_streak, worst=totals.worst_streak)}",
            words("profile-epaulettes", given=totals.given, worn=totals.worn),
        ]
    for key, rival in (("profile-nemesis", profile.nemesis), ("profile-victim", profile.victim)):
        if rival:
            met = rival.rivalry
            lines.append(words(key, name=_name(rival.name, words), won=met.won, lost=met.lost))
    if between := profile.with_viewer:
        other = _name(viewer, words)
        lines.append(
            words(
                "profile-versus",
                name=who,
                viewer=other,
                games=between.games,
                won=between.won,
                lost=between.lost,
            )
        )
    picture = None
    if ratings := profile.ratings:
        alt = words("profile-chart-alt", first=str(ratings[0]), last=str(ratings[-1]), games=len(ratings) - 1)
        picture = Picture(render.RatingPicture(tuple(ratings), words("board-rating")), alt)
    recent = text(
        f"**{words('profile-recent')}**", *(small(_recent(result, words)) for result in profile.recent)
    )
    return PublicLayout(
        box(GOLD, text(*lines, _practice(totals, words)), gallery(picture), recent), picture=picture
    )


def _recent(result: Result, words: Words) -> str:
    fate = (
        words("result-fool")
        if result.durak
        else words("profile-place", place=result.place, seats=result.seats)
    )
    gain = words("profile-unrated") if result.gain is None else signed(result.gain)
    return f"#{result.number} · {fate} · {gain} · <t:{result.ended_at}:R>"
