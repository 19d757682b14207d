"""Deals that anyone can check afterwards. The method is specified in docs/fair-deals.md."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import MutableSequence
from typing import Any


def commitment(seed: str) -> str:
    """What the lobby shows before the deal."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Chance:
    """The numbers that follow from a secret seed and the id of the click on "Deal"."""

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
