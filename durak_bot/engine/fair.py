"""Deals that anyone can check afterwards. The method is specified in docs/fair-deals.md."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import MutableSequence
from typing import Any

from durak_bot.engine.cards import spell
from durak_bot.engine.deal import deal
from durak_bot.engine.records import Fields, RecordError, parse_record, read_record
from durak_bot.engine.state import State


def commitment(seed: str) -> str:
    """Return the hash of the seed, which the lobby shows before the deal."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Chance:
    """The random numbers that follow from a secret seed and the id of the click on "Deal"."""

    def __init__(self, seed: str, click: int) -> None:
        self._key = seed.encode()
        self._click = click
        self._drawn = 0

    def below(self, bound: int) -> int:
        digest = hmac.digest(self._key, f"{self._click}:{self._drawn}".encode(), "sha256")
        self._drawn += 1
        # With 256 bits, the remainder's bias is under 2**-250.
        return int.from_bytes(digest) % bound

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def deal_notes(seed: str, click: int, dealer: int, by_lot: bool) -> dict[str, object]:
    """Return the record keys that `verify` needs. The click is text, as many JSON readers would round it."""
    notes = {"commitment": commitment(seed), "seed": seed, "click": str(click), "dealer_by_lot": by_lot}
    return {"dealer": dealer, "deal": notes}


def verify(data: str | bytes) -> str:
    """Return the commitment that the record's deal follows from, or raise `RecordError` if it does not."""
    game = read_record(data)
    try:
        record = parse_record(data)
        notes = record.take("deal", Fields)
        seed, click = notes.take("seed", str).strip().lower(), notes.take("click", str).strip()
        if not (seed.isascii() and click.isascii() and click.isdigit() and len(click) <= 20):
            raise ValueError("the seed must be hexadecimal, and the click a Discord id")
        if commitment(seed) != notes.take("commitment", str).strip().lower():
            raise ValueError("the seed is not the one that the commitment sealed")
        chance, seats, dealer = Chance(seed, int(click)), len(game._start.hands), record.take("dealer", int)
        lot = chance.below(seats)
        if notes.get("dealer_by_lot") and lot != dealer:
            raise ValueError(f"the seed makes seat {lot} the dealer, not seat {dealer}")
        _compare(game._start, deal(game._start.setting.rules, seats, dealer, chance.shuffle))
    except ValueError as error:
        raise RecordError(str(error)) from None
    return commitment(seed)


def _compare(recorded: State, dealt: State) -> None:
    for seat, (hand, due) in enumerate(zip(recorded.hands, dealt.hands, strict=True)):
        if set(hand) != set(due):
            raise ValueError(f"the seed deals seat {seat} {spell(due)}, not {spell(hand)}")
    if recorded.setting.stock != dealt.setting.stock:
        raise ValueError(f"the seed leaves the stock {spell(dealt.setting.stock)}, which is not the record's")
    if (recorded.setting.trump, recorded.bout.attacker) != (dealt.setting.trump, dealt.bout.attacker):
        raise ValueError(
            f"the seed makes {dealt.setting.trump} trumps and has seat {dealt.bout.attacker} lead"
        )
