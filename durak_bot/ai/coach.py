"""Hints during a game and a review after it, both from one seat's views alone."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from durak_bot.ai.advice import Advice, explain
from durak_bot.ai.appraisal import Option, appraise, estimate_next_move, is_open, option, pick
from durak_bot.ai.fast_rules import mover
from durak_bot.ai.players import SOLVER_STEPS
from durak_bot.ai.position import Position, from_view, is_modelled
from durak_bot.ai.simple import simple_move
from durak_bot.ai.solver import Solver
from durak_bot.engine import Move, View

__all__ = ["Advice", "Finding", "Hint", "hint", "review"]

_STEPS: Final = SOLVER_STEPS["hard"]
_HINT_S: Final = 0.8
_REVIEW_SEARCH_S: Final = 1.5
MOST_REVIEWED: Final = 400
_MOST_FINDINGS: Final = 3
# Smaller differences are within the network's own error.
_LEAST_COST: Final = 0.05


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Advice


@dataclass(frozen=True, slots=True)
class Finding:
    """At `decisions[index]`, `better` was the move to make, for `reason`."""

    index: int
    better: Move
    reason: Advice
    cost: float
    """The estimated drop in the player's chance of not being the durak, from 0 to 1, a draw counting half."""
    proved: bool
    """The solver proved that `better` won by force and that the move made did not."""
    chance: float = field(default=1.0, compare=False)
    """The player's chance with `better`, from which `cost` is the drop."""


def hint(view: View) -> Hint:
    """The hard player's move. The seat must have a legal move."""
    if not is_modelled(view.rules):
        return Hint(simple_move(view), Advice.BEST_ODDS)
    deadline = time.monotonic() + _HINT_S
    p = from_view(view)
    best = pick(appraise(view, p, Solver(p, deadline=deadline), _STEPS))
    return Hint(best.move, _reason(view, best, deadline))


def _reason(view: View, best: Option, deadline: float) -> Advice:
    # A promise has to hold against an opponent who puts down several cards at once, too.
    if best.least:
        solver = Solver(best.after, deadline=deadline, rushed=True)
        least, _ = solver.bounds(best.after, best.move.seat, _STEPS)
        if least == 1:
            return Advice.FORCED_WIN
        if least and not solver.repeated:
            return Advice.FORCED_DRAW
    return explain(view, best.move)


def review(decisions: Sequence[tuple[View, Move]]) -> list[Finding]:
    """The moves that cost one player most, dearest first. Each view is from just before the move."""
    deadline = time.monotonic() + _REVIEW_SEARCH_S
    real_choices = [index for index, (view, _) in enumerate(decisions) if len(view.legal_moves) > 1]
    # From the end, so that the time goes first to the endings that are quickest to solve.
    judged = (_judge(index, *decisions[index], deadline) for index in reversed(real_choices[-MOST_REVIEWED:]))
    findings = sorted(filter(None, judged), key=lambda found: (not found.proved, -found.cost, found.index))
    return findings[:_MOST_FINDINGS]


def _judge(index: int, view: View, move: Move, deadline: float) -> Finding | None:
    if move not in view.legal_moves:
        raise ValueError(f"decision {index}: {move} is not a legal move in its view")
    if not is_modelled(view.rules):
        return None
    p = from_view(view)
    solver = Solver(p, deadline=deadline)
    choices = appraise(view, p, solver, _STEPS)
    best = pick(choices)
    if move == best.move:
        return None
    made = next((choice for choice in choices if choice.move == move), None) or _odd_beat(view, p, move)
    if is_open(p):
        for choice in (made, best):
            if choice.least < choice.most:
                choice.least, choice.most = solver.bounds(choice.after, move.seat, _STEPS)
    cost = best.worth - made.worth
    if cost < _LEAST_COST:
        return None
    reason = _reason(view, best, deadline)
    no_win = made.most == 0 or (made.most < 1 and not solver.repeated)
    return Finding(index, best.move, reason, cost, reason is Advice.FORCED_WIN and no_win, best.worth)


def _odd_beat(view: View, p: Position, move: Move) -> Option:
    """One of several attacks beaten in an order that the network does not know: valued by what can follow."""
    made = option(view, p, move)
    assert mover(made.after) == move.seat
    made.estimate = estimate_next_move(made.after, move.seat)
    return made
