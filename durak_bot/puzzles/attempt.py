"""Playing a puzzle. An attempt is only the player's choices so far, so a button's id holds all of it."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from durak_bot.ai import endings
from durak_bot.engine import Game, View
from durak_bot.puzzles.collection import Puzzle

PLAYER, OPPONENT = 0, 1
DIGITS: Final = "0123456789abcdefghij"
"""One for each choice: its place in `endings.in_order`."""

Status = Literal["playing", "solved", "wrong"]


class Stage(NamedTuple):
    status: Status
    view: View
    """The player's. After a wrong move it is from just before it."""
    opponent: View
    refutation: View | None = None
    """The end of the game, if both play their best after the wrong move."""


def stage(puzzle: Puzzle, path: str) -> Stage | None:
    """None if the path could not have come from our buttons."""
    game = puzzle.start
    for made, digit in enumerate(path, 1):
        view = game.view(PLAYER)
        if not 0 <= (index := DIGITS.find(digit)) < len(view.legal_moves):
            return None
        move = endings.in_order(view)[index]
        if made == len(path) and not any(v.move == move and v.score == 1 for v in endings.verdicts(view)):
            return Stage("wrong", view, game.view(OPPONENT), endings.best_line(game.play(move)).view())
        game = _until_a_choice(game.play(move))
    if game.durak not in (None, (OPPONENT,)):
        return None
    return Stage("solved" if game.durak else "playing", game.view(PLAYER), game.view(OPPONENT))


def _until_a_choice(game: Game) -> Game:
    """The opponent's most stubborn replies, and the passes that a table would make for the player."""
    while game.durak is None:
        view = endings.mover(game)
        if view.seat == PLAYER and any(move.kind != "pass" for move in view.legal_moves):
            break
        game = game.play(endings.best_move(view))
    return game
