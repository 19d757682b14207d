"""The tables that training plays at: every option but `spades` occurs, the usual ones most."""

import numpy as np
from numba import njit

import training.compiled  # noqa: F401
from durak_bot.ai.bits import LOWEST_TRUMP, PLAIN, RANKS, of_rank
from durak_bot.ai.fast_rules import set_roles
from durak_bot.ai.position import (
    DRAWS,
    FIVE_FIRST,
    HANDS,
    HOLDING,
    IN_GAME,
    LOSERS,
    PACK,
    PILE_ON,
    RUNNING,
    SEATS,
    SEEN,
    STOCK,
    STOCK_SIZE,
    TEAMS,
    TOGETHER,
    TRANSFERS,
    TRUMPABLE,
    WHO_THROWS,
)
from durak_bot.engine.rules import HAND_SIZE
from training.model import Ints


@njit
def _one_of_three(second: float, third: float) -> int:
    luck = np.random.random()
    return 1 if luck < second else 2 if luck < second + third else 0


@njit
def deal(p: Ints, seats: int, teams: bool) -> None:
    """Random rules and a random deal, with seat 0 to lead."""
    size = (36, 24, 52)[_one_of_three(0.08, 0.12)]
    if size < seats * HAND_SIZE:
        size = 36 if seats * HAND_SIZE <= 36 else 52
    p[:] = 0
    p[SEATS], p[TEAMS], p[LOSERS] = seats, teams, RUNNING
    p[TRUMPABLE] = PLAIN
    p[TRANSFERS] = _one_of_three(0.25, 0.12)
    p[WHO_THROWS] = _one_of_three(0.0 if teams else 0.15, 0.08)
    p[TOGETHER] = np.random.random() < 0.15
    p[PILE_ON] = np.random.random() < 0.92
    p[FIVE_FIRST] = np.random.random() < 0.1
    p[DRAWS] = np.random.random() < 0.88
    p[IN_GAME] = p[HOLDING] = (1 << seats) - 1
    for rank in range(RANKS - size // 4, RANKS):
        p[PACK] |= of_rank(rank)

    p[STOCK] = LOWEST_TRUMP + np.random.randint(RANKS - size // 4, RANKS)
    p[SEEN] = 1 << p[STOCK]
    count = 1
    for card in range(4 * RANKS):
        if (p[PACK] & ~p[SEEN]) >> card & 1:
            p[STOCK + count] = card
            count += 1
    np.random.shuffle(p[STOCK + 1 : STOCK + size])
    for dealt in range(seats * HAND_SIZE):
        p[HANDS + dealt % seats] |= 1 << p[STOCK + size - 1 - dealt]
    p[STOCK_SIZE] = size - seats * HAND_SIZE
    set_roles(p, 0, 1)
