"""Any moment of a game's past, for one pass over its moves."""

from __future__ import annotations

from itertools import accumulate

from durak_bot.engine.game import Game
from durak_bot.engine.legality import legal_moves
from durak_bot.engine.play import apply


class Timeline:
    """Time and memory are linear. Each game from `Game.history` has its own copy of the moves so far."""

    def __init__(self, game: Game) -> None:
        self.moves = game.moves
        self._states = list(accumulate(game.moves, apply, initial=game._start))

    def after(self, count: int) -> Game:
        """The game as it stood after that many moves."""
        return Game(self._states[0], self.moves[:count], self._states[count])

    def bout_after(self, count: int) -> int:
        return self._states[count].bout.number

    def was_a_choice(self, index: int) -> bool:
        """Whether whoever made that move had another."""
        seat = self.moves[index].seat
        return sum(move.seat == seat for move in legal_moves(self._states[index])) > 1
