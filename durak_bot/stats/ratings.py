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
    # Half of openskill's usual doubt: one deal says little, and a first win should not leap the board.
    sigma: float = 25 / 6


_POINTS_PER_MU: Final = 20
_MODEL: Final = PlackettLuce()
NEWCOMER: Final = Skill()

MOST_FROM_ONE_MU: Final = 50 / _POINTS_PER_MU
"""In a capped game, what a player can be ahead from any one opponent."""


def points(mu: float) -> int:
    """The rating that players see. Doubt is left out of it, or merely playing on would raise it."""
    return round(1000 + (mu - NEWCOMER.mu) * _POINTS_PER_MU)


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """The model's own rule for ties can pay a lower place more, so those tied take each place in turn."""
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


def rate_game(game: Summary, before: Sequence[Skill]) -> list[Skill | None]:
    """Each seat's new skill, or None if the game says nothing about it.

    Nobody gains from a player who went in the first bouts, and that player can only lose.
    """
    parts = game.parts
    if game.teams and any(part.stayed for part in parts):
        after = [_in_a_team(game, before, seat) for seat in range(len(parts))]
    else:
        after = _alone(game, before, range(len(parts)))
    played = [seat for seat, part in enumerate(parts) if game.capped or not part.forfeited_early]
    if len(played) == len(parts):
        return list(after)
    found: list[Skill | None] = [
        min(after[seat], before[seat]) if part.forfeited_early else None for seat, part in enumerate(parts)
    ]
    if len(played) > 1 and not game.teams:
        for seat, skill in zip(played, _alone(game, before, played), strict=True):
            found[seat] = skill
    return found


def _alone(game: Summary, before: Sequence[Skill], seats: Sequence[int]) -> list[Skill]:
    rated = rate([[before[seat]] for seat in seats], [game.parts[seat].place for seat in seats])
    return [skill for [skill] in rated]


def _in_a_team(game: Summary, before: Sequence[Skill], seat: int) -> Skill:
    """Those who stayed get their team's result. Whoever has gone is rated as if that team had lost."""
    parts, team = game.parts, seat % 2
    lost = [parts[0].beaten, parts[1].beaten] if parts[seat].stayed else [team == 0, team == 1]
    return rate([before[0::2], before[1::2]], lost)[team][seat // 2]
