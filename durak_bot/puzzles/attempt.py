"""Playing a puzzle. An attempt is only the player's choices so far, so a button's id holds all of it."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from durak_bot.ai import endings
from durak_bot.engine import Game, View
from durak_bot.puzzles.collection import Puzzle

PLAYER, OPPONENT = 0, 1
DIGITS: Final = "0123456789abcdefghij"
"""The digits that spell an attempt. Each is a chosen move's index in `endings.numbered_moves`."""

Status = Literal["playing", "solved", "wrong"]


class Stage(NamedTuple):
    status: Status
    view: View
    """The player's view. After a wrong move, it is the view from just before that move."""
    opponent: View
    refutation: View | None = None
    """The end of the game, if both play their best after the wrong move."""


def stage(puzzle: Puzzle, path: str) -> Stage | None:
    """Return the puzzle's stage after the choices in `path`, or None if no buttons lead to that path."""
    game = puzzle.start
    for made, digit in enumerate(path, 1):
        view = game.view(PLAYER)
        if not 0 <= (index := DIGITS.find(digit)) < len(view.legal_moves):
            return None
        move = endings.numbered_moves(view)[index]
        if made == len(path) and not any(v.move == move and v.score == 1 for v in endings.verdicts(view)):
            return Stage("wrong", view, game.view(OPPONENT), endings.best_line(game.play(move)).view())
        game = _until_a_choice(game.play(move))
    if game.durak not in (None, (OPPONENT,)):
        return None
    return Stage("solved" if game.durak else "playing", game.view(PLAYER), game.view(OPPONENT))


def _until_a_choice(game: Game) -> Game:
    """Play the opponent's best replies and the player's forced passes, until the player has a choice."""
    while game.durak is None:
        view = endings.mover(game)
        if view.seat == PLAYER and any(move.kind != "pass" for move in view.legal_moves):
            break
        game = game.play(endings.best_move(view))
    return game
