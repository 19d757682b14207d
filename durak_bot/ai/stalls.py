"""Noticing that the same cards are going round the table, and putting an end to it."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Final

from durak_bot.ai.appraisal import Option, pick
from durak_bot.engine import Move

_LONG_RUN_OF_TAKES: Final = 15


def is_stalling(moves: Sequence[Move]) -> bool:
    return takes_in_a_row(moves) >= _LONG_RUN_OF_TAKES


def takes_in_a_row(moves: Sequence[Move]) -> int:
    takes, taker = 0, None
    for move in reversed(moves):
        if move.kind == "take":
            takes, taker = takes + 1, move.seat
        elif move.kind in ("transfer", "show"):
            taker = None
        elif move.kind == "beat" and takes and move.seat != taker:
            break
    return takes


def break_stall(choices: Sequence[Option], rng: Random) -> Move:
    """Return a move to end a stall: a beat if possible, or else varied play. No proved result is given up."""
    surest = max(choice.least for choice in choices)
    safe = [choice for choice in choices if choice.least == surest]
    if beats := [choice for choice in safe if choice.move.kind == "beat"]:
        return pick(beats).move
    return (safe[int(rng.random() * len(safe))] if rng.random() < 0.5 else pick(safe)).move
