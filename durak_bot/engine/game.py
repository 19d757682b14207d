"""A game: an opening position and the moves since."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from durak_bot.engine.deal import Shuffle, deal
from durak_bot.engine.legality import legal_moves
from durak_bot.engine.moves import Move
from durak_bot.engine.play import apply
from durak_bot.engine.rules import Rules
from durak_bot.engine.state import State
from durak_bot.engine.view import View, view


@dataclass(slots=True, repr=False)
class Game:
    """An opening position and the moves since. Get a game from `Game.deal` or `read_record`.

    A game never changes: playing a move returns a new game.
    """

    _start: State
    _moves: tuple[Move, ...]
    _state: State

    @classmethod
    def deal(cls, rules: Rules, seats: int, shuffle: Shuffle, dealer: int = 0) -> Game:
        """Deal a new game.

        `shuffle` reorders a list in place, as `random.shuffle` does. It is the only source of chance.
        """
        start = deal(rules, seats, dealer, shuffle)
        return cls(start, (), start)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._moves

    @property
    def legal_moves(self) -> list[Move]:
        """The legal moves of all seats. They give hands away, so players get their own from `view`."""
        return legal_moves(self._state)

    @property
    def stock(self) -> int:
        """How many cards are left to draw."""
        return len(self._state.setting.stock)

    @property
    def durak(self) -> tuple[int, ...] | None:
        """The losing seats: empty after a draw, and None while the game runs."""
        outcome = self._state.setting.outcome
        return None if outcome is None else outcome.durak

    def play(self, move: Move | str) -> Game:
        """Return the game after the move, or raise `IllegalMove` with the reason."""
        if isinstance(move, str):
            move = Move.parse(move)
        return Game(self._start, (*self._moves, move), apply(self._state, move))

    def view(self, seat: int | None = None) -> View:
        """Return what `seat` may know or, without a seat, what everybody may know."""
        return view(self._state, self._moves, seat)

    def history(self) -> Iterator[Game]:
        """Yield the game as it stood at the opening and after each move."""
        game = Game(self._start, (), self._start)
        yield game
        for move in self._moves:
            game = game.play(move)
            yield game

    def __repr__(self) -> str:
        # The cards are left out, since a repr ends up in logs.
        return f"<Game of {len(self._state.hands)} seats after {len(self._moves)} moves>"
