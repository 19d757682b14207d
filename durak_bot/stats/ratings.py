"""Ratings: openskill's Plackett-Luce model on the finishing order. See docs/stats.md."""

from __future__ import annotations

from collections.abc import Sequence
from math import lcm
from statistics import fmean
from typing import Final, NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    mu: float = 25.0
    # Half of openskill's usual doubt: one deal says little, and a first win should not leap the board.
    sigma: float = 25 / 6


_POINTS_PER_MU: Final = 20
_MODEL: Final = PlackettLuce()

MOST_FROM_ONE_MU: Final = 50 / _POINTS_PER_MU
"""What a player can be ahead from any one opponent, so that beating a second account soon stops paying."""


def points(mu: float) -> int:
    """The rating that players see. Doubt is left out of it, or merely playing on would raise it."""
    return round(1000 + (mu - Skill().mu) * _POINTS_PER_MU)


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """The model's own rule for ties can pay a lower place more, so those tied take each place in turn."""
    tied = [[side for side, place in enumerate(places) if place == shared] for shared in sorted(set(places))]
    turns = []
    for turn in range(lcm(*map(len, tied))):
        order = [group[(turn + step) % len(group)] for group in tied for step in range(len(group))]
        rated = _MODEL.rate([[_MODEL.rating(*skill) for skill in sides[side]] for side in order])
        turns.append(dict(zip(order, rated, strict=True)))
    return [
        [
            Skill(fmean(t[side][n].mu for t in turns), fmean(t[side][n].sigma for t in turns))
            for n in range(len(members))
        ]
        for side, members in enumerate(sides)
    ]
