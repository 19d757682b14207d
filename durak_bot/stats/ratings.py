"""Ratings: openskill's Plackett-Luce model on the finishing order. See docs/stats.md."""

from __future__ import annotations

from collections.abc import Sequence
from math import lcm
from statistics import fmean
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from durak_bot.stats.summary import Summary


class Skill(NamedTuple):
    mu: float = 25.0
    # This is half of openskill's usual sigma. One deal says little, so a first win must not leap the board.
    sigma: float = 25 / 6


_POINTS_PER_MU: Final = 20
_MODEL: Final = PlackettLuce()
NEWCOMER: Final = Skill()


def points(mu: float) -> int:
    """Return the rating that players see. It ignores sigma, or merely playing on would raise it."""
    return round(1000 + (mu - NEWCOMER.mu) * _POINTS_PER_MU)


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """Return each side's new skills, given the sides' places.

    Tied sides take each of their places in turn, and get the mean. The model's own rule for ties can pay a
    lower place more.
    """
    if len(set(places)) == len(places):
        return _in_order(sides, sorted(range(len(sides)), key=places.__getitem__))
    tied = [[side for side, place in enumerate(places) if place == shared] for shared in sorted(set(places))]
    turns = []
    for turn in range(lcm(*map(len, tied))):
        order = [group[(turn + step) % len(group)] for group in tied for step in range(len(group))]
        turns.append(_in_order(sides, order))
    return [
        [
            Skill(fmean(t[side][n].mu for t in turns), fmean(t[side][n].sigma for t in turns))
            for n in range(len(members))
        ]
        for side, members in enumerate(sides)
    ]


def _in_order(sides: Sequence[Sequence[Skill]], order: Sequence[int]) -> list[list[Skill]]:
    rated = _MODEL.rate([[_MODEL.rating(*skill) for skill in sides[side]] for side in order])
    return [[Skill(each.mu, each.sigma) for each in rated[order.index(side)]] for side in range(len(sides))]


def rate_game(game: Summary, before: Sequence[Skill]) -> list[Skill]:
    """Return each seat's new skill, supposing that the game is rated for that seat."""
    parts = game.parts
    if game.teams:
        stayed = _as_teams(before, [parts[0].beaten, parts[1].beaten])
    else:
        stayed = [skill for [skill] in rate([[skill] for skill in before], [part.place for part in parts])]
    return [
        _rate_as_last(game, before, seat) if part.gone else stayed[seat] for seat, part in enumerate(parts)
    ]


def _as_teams(before: Sequence[Skill], lost: Sequence[bool]) -> list[Skill]:
    after = rate([before[0::2], before[1::2]], lost)
    return [after[seat % 2][seat // 2] for seat in range(len(before))]


def _rate_as_last(game: Summary, before: Sequence[Skill], seat: int) -> Skill:
    """Rate a seat as if it were alone in last place, so that no loss by the cards could cost more."""
    # Last place costs most when the others finish in the order of their strength.
    others = sorted((n for n in range(len(before)) if n != seat), key=before.__getitem__, reverse=True)
    [alone] = _in_order([[skill] for skill in before], [*others, seat])[seat]
    if not game.teams:
        return alone
    # A weak player with a strong partner has more to lose with the team than alone.
    return min(alone, _as_teams(before, [seat % 2 == 0, seat % 2 == 1])[seat])
