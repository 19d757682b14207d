"""Playing out a two-player ending in which every card can be placed.

Effort is counted in the solver's steps and not in time, so results can be repeated.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from durak_bot.ai.appraisal import options
from durak_bot.ai.position import from_view
from durak_bot.ai.solver import Solver
from durak_bot.engine import Game, Move, View

_STEPS: Final = 200_000
_LONGEST_LINE: Final = 150


class Verdict(NamedTuple):
    move: Move
    score: float
    """The score that the move is proved to get at least: 1 for a win, and a half for a draw."""
    steps: int
    """The number of steps that the solver spent on the move."""


def verdicts(view: View, *, until_a_win: bool = False) -> list[Verdict]:
    """Return a verdict for each sensible move, cheapest first."""
    p, found = from_view(view), []
    for choice in options(view, p):
        solver = Solver(p)
        least, _ = solver.bounds(choice.after, choice.move.seat, _STEPS)
        found.append(Verdict(choice.move, least, solver.steps))
        if until_a_win and least == 1:
            break
    return found


def best_move(view: View) -> Move:
    """Return the cheapest winning move or, if none wins, the best move that is hardest to refute."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return max(verdicts(view, until_a_win=True), key=lambda each: (each.score, each.steps)).move


def numbered_moves(view: View) -> list[Move]:
    """Return the view's legal moves in a fixed order, so that a custom id can name a move by its index."""
    return sorted(view.legal_moves, key=str)


def mover(game: Game) -> View:
    return game.view(game.view().waiting_for[0])


def best_line(game: Game) -> Game:
    """Return the game after best play by both sides. It is unfinished if the play goes round in circles."""
    for _ in range(_LONGEST_LINE):
        if game.durak is None:
            game = game.play(best_move(mover(game)))
    return game
