"""Games for two in which the network reads the other hand, against itself and against other styles."""

from typing import Final, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from durak_bot.ai.bits import PLAIN, lowest
from durak_bot.ai.fast_rules import NOBODY, adders, end_bout, is_decided, mover, play, score, sensible_moves
from durak_bot.ai.inference import CARDS, add_draw, fit, hidden_cards, hidden_count, list_evidence, weigh
from durak_bot.ai.position import ATTACKER, HANDS, MATCHING, PASS, SIZE, STOCK_SIZE, TAKING
from durak_bot.ai.rollouts import greedy_move
from training.model import Ints, Model
from training.selfplay import HASTY_GAMES, MOST_DECISIONS, MOST_TAKES, Log, decide, learn_from, new_log
from training.tables import deal

Doubles = NDArray[np.float64]

_ITSELF, _GREEDY, _EARLIER = range(3)
_LIKELIHOOD_RATE: Final = 0.01
LEAST_LIKELIHOOD, MOST_LIKELIHOOD = 0.02, 30.0


class Reading(NamedTuple):
    """What an onlooker makes of each seat's hand."""

    likelihoods: Doubles
    chances: Doubles
    evidence: Ints


@njit(_nrt=False)
def start_reading(reading: Reading, p: Ints) -> None:
    for seat in range(2):
        for card in range(CARDS):
            reading.chances[seat, card] = 0
        add_draw(reading.chances[seat], hidden_cards(p), 0, hidden_count(p, seat))


@njit(_nrt=False)
def play_and_read(reading: Reading, p: Ints, seat: int, move: int, rate: float) -> None:
    """The likelihoods that were used then move towards the truth, by logistic regression."""
    if p[STOCK_SIZE] < 2:
        play(p, seat, move)
        return
    likelihoods, chances, evidence = reading.likelihoods, reading.chances[seat], reading.evidence
    list_evidence(p, seat, move, evidence)
    play(p, seat, move)
    weigh(chances, p, seat, evidence, likelihoods)
    cards = hidden_cards(p)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        factor = 1 + rate * ((p[HANDS + seat] >> card & 1) - chances[card])
        for index in (evidence[2 * card], evidence[2 * card + 1]):
            likelihoods[index] = min(max(likelihoods[index] * factor, LEAST_LIKELIHOOD), MOST_LIKELIHOOD)


@njit(_nrt=False)
def end_and_read(reading: Reading, p: Ints) -> None:
    before = hidden_count(p, 0), hidden_count(p, 1)
    end_bout(p)
    for seat in range(2 if p[STOCK_SIZE] > 1 else 0):
        add_draw(reading.chances[seat], hidden_cards(p), before[seat], hidden_count(p, seat) - before[seat])


@njit(_nrt=False)
def read_other(reading: Reading, p: Ints, seat: int, chances: Doubles) -> None:
    if p[STOCK_SIZE] > 1:
        for card in range(CARDS):
            chances[card] = reading.chances[1 - seat, card]
        fit(chances, hidden_cards(p) & ~p[HANDS + seat], hidden_count(p, 1 - seat))


@njit(_nrt=False)
def _play_game(
    model: Model, earlier: Model, reading: Reading, p: Ints, style: int, log: Log, spare: Log, scores: Doubles
) -> int:
    """One seat plays in `style`. Fill in `scores` and the log, and return the log's length."""
    hasty, styled = np.random.random() < HASTY_GAMES, np.random.randint(2)
    start_reading(reading, p)
    turns = takes = 0
    while takes < MOST_TAKES and turns < MOST_DECISIONS:
        seat, attacker = mover(p), p[ATTACKER]
        if seat == NOBODY:
            taken, stock = p[TAKING], p[STOCK_SIZE]
            end_and_read(reading, p)
            takes = takes + 1 if taken and p[STOCK_SIZE] == stock else 0
            if is_decided(p, 0) and is_decided(p, 1):
                scores[0], scores[1] = score(p, 0), score(p, 1)
                break
            continue
        if hasty and adders(p) >> attacker & 1 and p[HANDS + attacker] & p[MATCHING] & PLAIN:
            seat = attacker if np.random.random() < 0.5 else seat
        playing = style if seat == styled else _ITSELF
        own = spare if playing == _EARLIER else log
        count = sensible_moves(p, seat, own.moves)
        move = own.moves[0]
        if playing == _GREEDY:
            move = greedy_move(p, seat)
        elif playing == _EARLIER and count > 1:
            move = decide(earlier, p, seat, count, spare, 0)
        elif playing == _ITSELF and move != PASS:
            read_other(reading, p, seat, log.chances)
            move = decide(model, p, seat, count, log, turns)
            turns += 1
        play_and_read(reading, p, seat, move, _LIKELIHOOD_RATE)
    return turns


@njit(nogil=True)
def train(
    model: Model, likelihoods: Doubles, earlier: Model, decisions: int, mixed: float, rate: float, seed: int
) -> int:
    """Play and learn from so many decisions, and return the number of games.

    In a share `mixed` of the games, the opponent is the simple player or the `earlier` network.
    """
    np.random.seed(seed)
    p, log, spare = np.zeros(SIZE, np.int64), new_log(CARDS), new_log(0)
    reading = Reading(likelihoods, np.zeros((2, CARDS)), np.zeros(2 * CARDS, np.int64))
    games = 0
    while decisions > 0:
        deal(p, 2, False)
        luck = np.random.random()
        style = _ITSELF if luck >= mixed else _GREEDY if luck < mixed * 2 / 3 else _EARLIER
        scores = np.zeros(2)
        turns = _play_game(model, earlier, reading, p, style, log, spare, scores)
        learn_from(model, log, turns, scores, rate)
        games, decisions = games + 1, decisions - turns
    return games
