"""Who attacks, defends and may throw in."""

from __future__ import annotations

from durak_bot.engine.rules import HAND_SIZE
from durak_bot.engine.state import Bout, Hands, Setting


def left_of(seat: int, in_game: tuple[int, ...], team: int | None = None) -> int:
    """Return the next seat clockwise that is in the game, and in `team` if given. It may be `seat` itself."""
    seats = in_game if team is None else [other for other in in_game if other % 2 == team]
    for other in seats:
        if other > seat:
            return other
    return seats[0]


def attack_limit(setting: Setting, cards_held: int) -> int:
    five = setting.rules.five_until_discard and not setting.discards
    return min(HAND_SIZE - five, cards_held)


def throwers(setting: Setting, attacker: int, defender: int) -> tuple[int, ...]:
    rules = setting.rules
    if rules.throwers == "attacker":
        return (attacker,)
    if rules.throwers == "neighbours":
        # Without teams the attacker is always the neighbour on the defender's right.
        return tuple(sorted({attacker, left_of(defender, setting.in_game)}))
    if rules.teams:
        return tuple([seat for seat in setting.in_game if seat % 2 == attacker % 2])
    return tuple([seat for seat in setting.in_game if seat != defender])


def open_bout(setting: Setting, hands: Hands, number: int, attacker: int, defender: int) -> Bout:
    limit = attack_limit(setting, len(hands[defender]))
    return Bout(number, attacker, defender, throwers(setting, attacker, defender), limit)


def first_defender(setting: Setting, attacker: int) -> int:
    return left_of(attacker, setting.in_game, 1 - attacker % 2 if setting.rules.teams else None)


def next_defender(setting: Setting, bout: Bout) -> int:
    """Return the seat that defends when the defender turns attacker, by a transfer or by beating off."""
    if setting.rules.teams:
        return left_of(bout.attacker, setting.in_game, bout.attacker % 2)
    return left_of(bout.defender, setting.in_game)


def next_bout(setting: Setting, hands: Hands, ended: Bout) -> Bout:
    """Return the bout that follows `ended`. `setting` must already omit the seats that just went out."""
    in_game = setting.in_game
    if not setting.rules.teams:
        attacker = ended.defender
        if ended.taking or attacker not in in_game:
            attacker = left_of(attacker, in_game)
        defender = left_of(attacker, in_game)
    elif ended.taking:
        attacker = left_of(ended.attacker, in_game, ended.attacker % 2)
        defender = left_of(ended.defender, in_game, ended.defender % 2)
    else:
        attacker = ended.defender
        if attacker not in in_game:
            attacker = left_of(attacker, in_game, attacker % 2)
        defender = next_defender(setting, ended)
    return open_bout(setting, hands, ended.number + 1, attacker, defender)
