"""What each of a seat's moves is worth: the network's estimate, corrected by the solver in an ending."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from durak_bot.ai import fast_rules, features, last_draws
from durak_bot.ai.duel_features import describe_duel
from durak_bot.ai.inference import Chances
from durak_bot.ai.network import Name, network
from durak_bot.ai.position import IN_GAME, SEATS, SEEN, STOCK, STOCK_SIZE, TEAMS, Position, encode, seat_of
from durak_bot.ai.solver import Solver
from durak_bot.engine import Move, View
from durak_bot.engine.cards import cheapness

_TIE: Final = 0.001
_HOPELESS: Final = 0.01
_MISTAKE_MARGIN: Final = 0.1
_CLOSE: Final = 0.12
_MOST_CLOSE: Final = 3
_SETTLED: Final = 0.03


@dataclass(slots=True)
class Option:
    """A move that a seat could make, and what it is worth.

    `after` is the position after the move, before anybody draws. `least` and `most` are the solver's bounds.
    """

    move: Move
    after: Position
    estimate: float = 0.5
    least: float = 0.0
    most: float = 1.0

    @property
    def worth(self) -> float:
        return min(max(self.estimate, self.least), self.most)


def option(view: View, p: Position, move: Move) -> Option:
    return Option(move, _after(p, move.seat, encode(move, view.trump)))


def options(view: View, p: Position) -> list[Option]:
    """Return the sensible moves as options, cheapest first and not yet valued."""
    sensible = _sensible(p, seat_of(view))
    price = cheapness(view.trump)

    def cost(move: Move) -> tuple[int, int | None, str]:
        if move.card is None:
            return 2 if move.kind == "pass" and view.stock else 4, None, move.kind
        return (
            0 if move.kind == "show" else 3 if move.card.suit == view.trump else 1,
            price(move.card),
            move.kind,
        )

    moves = sorted((move for move in view.legal_moves if encode(move, view.trump) in sensible), key=cost)
    return [option(view, p, move) for move in moves]


def _sensible(p: Position, seat: int) -> list[int]:
    moves = [0] * fast_rules.MOST_MOVES
    return moves[: fast_rules.sensible_moves(p, seat, moves)]


def _after(p: Position, seat: int, move: int) -> Position:
    after = p.copy()
    fast_rules.play(after, seat, move)
    return after


def estimate(after: Position, seat: int, chances: Chances | None = None) -> float:
    """Return the seat's chance of not being the durak, just after its own move. A draw counts half.

    If two players are left and the other hand's `chances` are given, the stronger "informed" network is used.
    """
    name: Name = "duel" if after[IN_GAME].bit_count() == 2 else "teams" if after[TEAMS] else "crowd"
    found = [0] * features.MOST_FOUND
    if name == "duel" and chances:
        name = "informed"
        describe_duel(after, seat, chances, found)
    else:
        features.describe(after, seat, found)
    return network(name).chance(found[1 : found[0] + 1])


def estimate_next_move(p: Position, seat: int, chances: Chances) -> float:
    return max(estimate(_after(p, seat, move), seat, chances) for move in _sensible(p, seat))


def is_open_ending(p: Position) -> bool:
    """Return whether two players are left and each can work out where every card is."""
    stock = p[STOCK : STOCK + p[STOCK_SIZE]]
    return p[IN_GAME].bit_count() == 2 and all(p[SEEN] >> card & 1 for card in stock)


def solve(choices: Sequence[Option], solver: Solver, steps: int) -> None:
    """Narrow the bounds of an open position's options in at most `steps` steps. Pass them cheapest first."""
    last_step = solver.steps + steps
    cheapest_win = len(choices)
    for index in sorted(range(len(choices)), key=lambda index: -choices[index].estimate):
        if index < cheapest_win:
            choice = choices[index]
            # No single move may use up the effort, since the next move may be quick to settle.
            share = (last_step - solver.steps) * 2 // 3
            choice.least, choice.most = solver.bounds(choice.after, choice.move.seat, share)
            if choice.least == 1:
                cheapest_win = index


def appraise(
    view: View, p: Position, solver: Solver, steps: int, chances: Chances | None = None
) -> list[Option]:
    choices = options(view, p)
    for choice in choices:
        choice.estimate = estimate(choice.after, choice.move.seat, chances)
    if is_open_ending(p) and len(choices) > 1:
        solve(choices, solver, steps)
    elif chances and p[SEATS] == 2 and p[STOCK_SIZE] <= last_draws.MOST_STOCK:
        _compare_on_deals(choices, chances, solver, steps)
    return choices


def _compare_on_deals(choices: Sequence[Option], chances: Chances, solver: Solver, steps: int) -> None:
    ranked = sorted(choices, key=lambda choice: -choice.estimate)
    best = ranked[0].estimate
    close = [choice for choice in ranked[:_MOST_CLOSE] if choice.estimate > best - _CLOSE]
    if len(close) < 2 or not _SETTLED < best < 1 - _SETTLED:
        return
    afters, estimates = [choice.after for choice in close], [choice.estimate for choice in close]
    results = last_draws.corrected(afters, estimates, close[0].move.seat, chances, solver, steps)
    # Only the close moves' order is in question, so the best keeps its lead over the unsearched moves.
    for choice, result in zip(close, results, strict=True):
        choice.estimate = max(0.0, result + best - max(results))


def pick(choices: Sequence[Option], slack: float = 0.0) -> Option:
    """Return the cheapest option that is within `slack` of the best. A sure win comes before all else."""
    for choice in choices:
        if choice.least == 1:
            return choice
    best = max(choice.worth for choice in choices)
    enough = 0.0 if best < _HOPELESS else best - _TIE - slack
    ties = [choice for choice in choices if choice.worth >= enough]
    if all(choice.least == choice.most for choice in ties):
        # Moves that are equal against best play are no tie if one leaves much more room for a mistake.
        enough = max(choice.estimate for choice in ties) - _MISTAKE_MARGIN
        ties = [choice for choice in ties if choice.estimate >= enough]
    return ties[0]
