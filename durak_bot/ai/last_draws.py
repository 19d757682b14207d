"""Solving likely deals of the last few hidden cards, to correct the network just before an ending."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from durak_bot.ai.fast_rules import left_of
from durak_bot.ai.inference import Chances, hidden_cards
from durak_bot.ai.position import HANDS, IN_GAME, SEEN, STOCK, STOCK_SIZE, Position, members
from durak_bot.ai.solver import Solver

# Searching with four or five cards left scores no better.
MOST_STOCK: Final = 3
_MOST_DEALS: Final = 16
_STEPS_A_SEARCH: Final = 6000
# The solver sees both hands, and only a few deals, so the network's estimate counts as this many more deals.
_ESTIMATE_WEIGHT: Final = 4
# The golden ratio's multiples, modulo 1, spread evenly however few of them are taken.
_GOLDEN_RATIO: Final = 0.6180339887


def corrected(
    afters: Sequence[Position],
    estimates: Sequence[float],
    seat: int,
    chances: Chances,
    solver: Solver,
    steps: int,
) -> list[float]:
    """Return the estimates of the seat's moves, each moved towards the solver's results on shared deals."""
    last_step, errors, deals = solver.steps + steps, [0.0] * len(afters), 0
    while deals < _MOST_DEALS and solver.steps + _STEPS_A_SEARCH * len(afters) <= last_step:
        for index, (after, estimate) in enumerate(zip(afters, estimates, strict=True)):
            dealt = deal(after, seat, chances, (0.5 + deals * _GOLDEN_RATIO) % 1)
            least, most = solver.bounds(dealt, seat, _STEPS_A_SEARCH)
            errors[index] += min(max(estimate, least), most) - estimate
        deals += 1
    return [each + error / (deals + _ESTIMATE_WEIGHT) for each, error in zip(estimates, errors, strict=True)]


def deal(p: Position, seat: int, chances: Chances, luck: float) -> Position:
    """Return a copy of the position in which the cards that the seat has not seen are redealt.

    `luck`, from 0 to 1, picks the deal. The likelier a deal is, the more values of `luck` give it.
    """
    dealt, unseen = p.copy(), members(hidden_cards(p) & ~p[HANDS + seat])
    for place in range(STOCK, STOCK + p[STOCK_SIZE]):
        if p[SEEN] >> p[place] & 1:
            continue
        # Seeded moves must repeat, so this loop avoids `sum`, whose rounding changed in Python 3.12.
        total = 0.0
        for card in unseen:
            total += 1 - chances[card]
        luck *= total
        for card in unseen:
            if luck < 1 - chances[card] or card == unseen[-1]:
                break
            luck -= 1 - chances[card]
        luck /= 1 - chances[card]
        dealt[place] = card
        unseen.remove(card)
    other = HANDS + left_of(seat, p[IN_GAME])
    dealt[other] = p[other] & p[SEEN] | sum(1 << card for card in unseen)
    return dealt
