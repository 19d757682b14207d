"""The reasons that the coach gives for a move. Each is checked against the view before it is given."""

from __future__ import annotations

from enum import StrEnum

from durak_bot.ai.bits import PLAIN, beaters, can_beat_all
from durak_bot.ai.position import card_numbers, card_set, trumpable
from durak_bot.engine import Card, Move, View
from durak_bot.engine.cards import pack


class Advice(StrEnum):
    """ "Cheap" puts plain cards before trumps, and low ranks before high."""

    FORCED_WIN = "forced-win"
    """With best play from here you win, whatever your opponent does."""
    FORCED_DRAW = "forced-draw"
    """With best play from here you get at least a draw, whatever your opponent does."""
    ONLY_MOVE = "only-move"
    """You have no other move."""
    CANNOT_BEAT = "cannot-beat"
    """Take: you cannot beat everything on the table."""
    SAVES_TRUMPS = "saves-trumps"
    """Take or pass: playing on would cost you a trump."""
    KEEPS_CARDS = "keeps-cards"
    """Take or pass: you could play on, but this keeps those cards for later."""
    TRANSFERS = "transfers"
    """It passes the whole attack on, so that somebody else must beat it."""
    LAST_CARD = "last-card"
    """It is your last card, and there is nothing left to draw."""
    PILES_ON = "piles-on"
    """The defender has given up, and must pick this card up too."""
    UNBEATABLE = "unbeatable"
    """No card that the defender can hold beats it."""
    NEEDS_TRUMP = "needs-trump"
    """The defender holds no higher card of its suit, so only a trump could beat it."""
    PAIR = "pair"
    """You hold another plain card of this rank to follow it with."""
    CHEAPEST = "cheapest"
    """It is the cheapest card that you can lead or add."""
    CHEAPEST_COVER = "cheapest-cover"
    """It is your cheapest card that beats that one."""
    NO_NEW_RANK = "no-new-rank"
    """Its rank is on the table already, so it gives the attackers nothing new to add."""
    BEST_ODDS = "best-odds"
    """No simple rule applies, but by the computer's estimate no move gives you clearly better chances."""


def explain(view: View, move: Move) -> Advice:
    """Why the computer's move is good, short of a proof by the solver."""
    if move.kind == "take":
        return _why_take(view)
    if len(view.legal_moves) == 1 and move.seat in view.waiting_for:
        return Advice.ONLY_MOVE
    if move.card is None:
        trumps_only = all(other.card.suit == view.trump for other in view.legal_moves if other.card)
        return Advice.SAVES_TRUMPS if trumps_only else Advice.KEEPS_CARDS
    if move.kind in ("transfer", "show"):
        return Advice.TRANSFERS
    if len(view.hand) == 1 and not view.stock:
        return Advice.LAST_CARD
    if move.kind == "attack":
        return _why_attack(view, move, move.card)
    if _is_cheapest(view, move, move.card):
        return Advice.CHEAPEST_COVER
    ranks = {card.rank for card in view.bout.cards}
    return Advice.NO_NEW_RANK if move.card.rank in ranks else Advice.BEST_ODDS


def _why_take(view: View) -> Advice:
    hand, attacks = card_set(view.hand, view.trump), card_set(view.bout.unbeaten, view.trump)
    by_trumps = trumpable(view.rules, view.trump)
    if not can_beat_all(hand, attacks, by_trumps):
        return Advice.CANNOT_BEAT
    plain_transfer = any(
        move.kind == "show" or (move.kind == "transfer" and move.card and move.card.suit != view.trump)
        for move in view.legal_moves
    )
    return (
        Advice.KEEPS_CARDS
        if plain_transfer or can_beat_all(hand & PLAIN, attacks, by_trumps)
        else Advice.SAVES_TRUMPS
    )


def _why_attack(view: View, move: Move, card: Card) -> Advice:
    if view.bout.taking:
        return Advice.PILES_ON
    answers = _defender_may_hold(view) & beaters(
        card_numbers(view.trump)[card], trumpable(view.rules, view.trump)
    )
    if not answers:
        return Advice.UNBEATABLE
    if card.suit != view.trump and not answers & PLAIN:
        return Advice.NEEDS_TRUMP
    twins = [other for other in view.hand if other.rank == card.rank and other is not card]
    if any(twin.suit != view.trump for twin in twins) and len(view.bout.attacks) + 2 <= view.bout.limit:
        return Advice.PAIR
    return Advice.CHEAPEST if _is_cheapest(view, move, card) else Advice.BEST_ODDS


def _defender_may_hold(view: View) -> int:
    defender = view.bout.defender
    cards = set(view.known[defender])
    if len(cards) < view.counts[defender]:
        placed = {*view.hand, *view.discards, *view.bout.cards, view.trump_card}.union(*view.known)
        cards.update(card for card in pack(view.rules.deck) if card not in placed)
    return card_set(cards, view.trump)


def _is_cheapest(view: View, move: Move, card: Card) -> bool:
    rivals = (
        other.card for other in view.legal_moves if other.kind == move.kind and other.target is move.target
    )
    price = (card.suit == view.trump, card.rank)
    return all(price <= (rival.suit == view.trump, rival.rank) for rival in rivals if rival)
