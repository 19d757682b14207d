"""The easy level: the simple player, with the slips of someone new to the game."""

from __future__ import annotations

from random import Random
from typing import Final

from durak_bot.ai.simple import simple_move
from durak_bot.engine import Card, Move, View
from durak_bot.engine.cards import cheapness

_SLIP_CHANCE: Final = 0.3
# With so few cards there is little to overlook.
_SMALL_HAND: Final = 3


def beginner_move(view: View, rng: Random) -> Move:
    move = simple_move(view)
    if move.card is None or len(view.hand) <= _SMALL_HAND or rng.random() >= _SLIP_CHANCE:
        return move
    return _slip(view, move, move.card) or move


def _slip(view: View, move: Move, card: Card) -> Move | None:
    by_kind = {other.kind: other for other in view.legal_moves}
    if move.kind == "attack" and view.bout.attacks:
        # A beginner overlooks a card that could be thrown in.
        return by_kind.get("pass")
    if move.kind in ("transfer", "show"):
        # A beginner overlooks a transfer.
        return (
            _plain_card_above(view, None, "beat", view.bout.unbeaten[0])
            if len(view.bout.unbeaten) == 1
            else None
        )
    if move.kind == "beat" and card.suit == view.trump:
        # A beginner cannot bear to spend a trump on a small attack.
        return by_kind["take"] if len(view.bout.attacks) <= 2 else None
    # A beginner leads or covers with a higher card than is needed.
    return _plain_card_above(view, card, move.kind, move.target)


def _plain_card_above(view: View, floor: Card | None, kind: str, target: Card | None) -> Move | None:
    moves = {
        move.card: move
        for move in view.legal_moves
        if move.kind == kind and move.target is target and move.card and move.card.suit != view.trump
    }
    cards = [card for card in moves if floor is None or card.rank > floor.rank]
    return moves[min(cards, key=cheapness(view.trump))] if cards else None
