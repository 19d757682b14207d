"""Games of the network against itself, and learning from them by TD(λ)."""

from typing import Final, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from durak_bot.ai.bits import PLAIN
from durak_bot.ai.duel_features import describe_duel
from durak_bot.ai.fast_rules import (
    MOST_MOVES,
    NOBODY,
    adders,
    end_bout,
    is_decided,
    mover,
    play,
    score,
    sensible_moves,
)
from durak_bot.ai.features import MOST_FOUND, describe
from durak_bot.ai.position import (
    ATTACKER,
    HANDS,
    IN_GAME,
    MATCHING,
    PASS,
    SEATS,
    SIZE,
    STOCK,
    STOCK_SIZE,
    TAKING,
)
from durak_bot.ai.rollouts import greedy_move
from training.model import Ints, Model, learn, value
from training.tables import deal

_TRACE_DECAY: Final = 0.7
# Of two equal ways to win, the shorter is better company.
_DISCOUNT: Final = 0.9995
_EXPLORATION: Final = 0.03
HASTY_GAMES: Final = 0.1
MOST_DECISIONS: Final = 1000
# So many takes in a row with nothing drawn lose for all who are left, so stalling never pays.
MOST_TAKES: Final = 30


class Log(NamedTuple):
    """The network's decisions in one game, and space to make them in."""

    found: Ints
    seat: Ints
    best: NDArray[np.float64]
    explored: NDArray[np.bool_]
    moves: Ints
    after: Ints
    chances: NDArray[np.float64]
    """Of the other hand's cards, for the network that takes them. Otherwise empty."""


@njit
def new_log(chances: int) -> Log:
    rows = MOST_DECISIONS + 1
    return Log(
        np.zeros((rows, MOST_FOUND), np.int64),
        np.zeros(rows, np.int64),
        np.zeros(rows),
        np.zeros(rows, np.bool_),
        np.zeros(MOST_MOVES, np.int64),
        np.zeros(SIZE, np.int64),
        np.zeros(chances),
    )


@njit(_nrt=False)
def _describe_after(p: Ints, seat: int, move: int, log: Log, found: Ints) -> None:
    for index in range(STOCK + 1):
        log.after[index] = p[index]
    play(log.after, seat, move)
    if len(log.chances):
        describe_duel(log.after, seat, log.chances, found)
    else:
        describe(log.after, seat, found)


@njit(_nrt=False)
def decide(model: Model, p: Ints, seat: int, count: int, log: Log, turn: int) -> int:
    found, trial = log.found[turn], log.found[turn + 1]
    best, chosen = -1.0, 0
    for index in range(count):
        _describe_after(p, seat, log.moves[index], log, trial)
        worth = value(model, trial)
        if worth > best:
            best, chosen = worth, index
            for place in range(trial[0] + 1):
                found[place] = trial[place]
    other = int(np.random.random() * count) if np.random.random() < _EXPLORATION else chosen
    if other != chosen:
        _describe_after(p, seat, log.moves[other], log, found)
    log.seat[turn], log.best[turn], log.explored[turn] = seat, best, other != chosen
    return int(log.moves[other])


@njit(_nrt=False)
def _play_game(model: Model, p: Ints, greedy_seats: int, log: Log, scores: NDArray[np.float64]) -> int:
    """Fill in `scores` and the log, and return the log's length."""
    hasty = np.random.random() < HASTY_GAMES
    turns, takes, undecided = 0, 0, p[IN_GAME]
    while undecided & ~greedy_seats and takes < MOST_TAKES and turns < MOST_DECISIONS:
        seat, attacker = mover(p), p[ATTACKER]
        if seat == NOBODY:
            taken, stock = p[TAKING], p[STOCK_SIZE]
            end_bout(p)
            takes = takes + 1 if taken and p[STOCK_SIZE] == stock else 0
            for other in range(p[SEATS]):
                if undecided >> other & 1 and is_decided(p, other):
                    scores[other] = score(p, other)
                    undecided ^= 1 << other
            continue
        # People often put down several cards at once, and the network must know what to do about it.
        if hasty and adders(p) >> attacker & 1 and p[HANDS + attacker] & p[MATCHING] & PLAIN:
            seat = attacker if np.random.random() < 0.5 else seat
        if greedy_seats >> seat & 1:
            move = greedy_move(p, seat)
        else:
            count = sensible_moves(p, seat, log.moves)
            move = log.moves[0]
            if move != PASS:
                move = decide(model, p, seat, count, log, turns)
                turns += 1
        play(p, seat, move)
    return turns


@njit(_nrt=False)
def learn_from(model: Model, log: Log, turns: int, targets: NDArray[np.float64], rate: float) -> None:
    """`targets` starts as the seats' scores."""
    for turn in range(turns - 1, -1, -1):
        seat = log.seat[turn]
        learn(model, log.found[turn], targets[seat], rate)
        # What followed a random move says nothing about the moves before it.
        trace = 0.0 if log.explored[turn] else _TRACE_DECAY
        targets[seat] = _DISCOUNT * (trace * targets[seat] + (1 - trace) * log.best[turn])


@njit
def seed_games(seed: int) -> None:
    np.random.seed(seed)


@njit
def train(
    model: Model, decisions: int, seat_counts: Ints, teams: bool, mixed: float, rate: float
) -> tuple[int, float]:
    """Play and learn from so many decisions. In a share `mixed` of the games, most seats are simple players.

    Returns the number of games, and the network's mean score in the mixed ones as a sign of progress.
    """
    p, log = np.zeros(SIZE, np.int64), new_log(0)
    games, total, counted = 0, 0.0, 0
    while decisions > 0:
        seats = seat_counts[np.random.randint(len(seat_counts))]
        deal(p, seats, teams)
        learner, greedy_seats = np.random.randint(seats), 0
        if np.random.random() < mixed:
            for seat in range(seats):
                if seat != learner and np.random.random() < 0.75:
                    greedy_seats |= 1 << seat

        targets = np.zeros(seats)
        turns = _play_game(model, p, greedy_seats, log, targets)
        games, decisions = games + 1, decisions - turns
        if greedy_seats:
            total, counted = total + targets[learner], counted + 1
        learn_from(model, log, turns, targets, rate)
    return games, total / max(1, counted)
