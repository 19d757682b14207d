"""The learned evaluator: from features to the chance of not being the durak.

All of it is integer arithmetic, so every machine and Python version agrees to the last bit. A row of weights
is one big int with a lane for each unit, which adds a whole row in a single operation.
"""

from __future__ import annotations

import gzip
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from typing import Final, Literal

from durak_bot.ai import duel_features, features

Name = Literal["duel", "crowd", "teams", "informed"]

WIDE: Final = 128
NARROW: Final = 32
SCALE: Final = 512
"""The factor by which a real weight is multiplied before it is rounded and stored."""


class _Lanes:
    """A format that packs signed numbers side by side in one int."""

    def __init__(self, count: int, code: str) -> None:
        self._format = struct.Struct(f"<{count}{code}")
        sign_bit = 1 << 8 * struct.calcsize(f"<{code}") - 1
        self._signs = int.from_bytes(self._format.pack(*[-sign_bit] * count), "little")

    def join(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*numbers), "little") ^ self._signs) - self._signs

    def split(self, joined: int) -> tuple[int, ...]:
        return self._format.unpack((joined + self._signs ^ self._signs).to_bytes(self._format.size, "little"))


_WIDE: Final = _Lanes(WIDE, "i")
_NARROW: Final = _Lanes(NARROW, "q")


class Network:
    """A network with two layers of rectified units and one output.

    `data` is little-endian 16-bit integers: `inputs` rows of WIDE, then rows of NARROW, which are WIDE rows
    of weights, the biases, and the output's weights.
    """

    def __init__(self, data: bytes, inputs: int = features.FEATURES) -> None:
        first_size = 2 * inputs * WIDE
        if len(data) != first_size + 2 * (WIDE + 2) * NARROW:
            raise ValueError("the weights do not fit the features: run `make weights`")
        self._first = [_WIDE.join(row) for row in struct.iter_unpack(f"<{WIDE}h", data[:first_size])]
        *second, biases, self._output = struct.iter_unpack(f"<{NARROW}h", data[first_size:])
        self._second = [_NARROW.join(row) for row in second]
        self._biases = _NARROW.join(biases) * SCALE

    def log_odds(self, features: Sequence[int]) -> float:
        wide = _WIDE.split(sum(map(self._first.__getitem__, features)))
        active = [unit > 0 for unit in wide]
        narrow = _NARROW.split(
            sum(map(mul, compress(wide, active), compress(self._second, active)), self._biases)
        )
        total = sum([unit * weight for unit, weight in zip(narrow, self._output, strict=True) if unit > 0])
        return total / SCALE**3

    def chance(self, features: Sequence[int]) -> float:
        # The C library's exp differs between machines in its last bit, so (1 + x/1024)**1024 replaces it.
        odds = 1 + max(-30.0, min(30.0, self.log_odds(features))) / 1024
        for _ in range(10):
            odds *= odds
        return odds / (1 + odds)


def weights(name: str) -> bytes:
    return gzip.decompress((files("durak_bot.ai") / "weights" / f"{name}.bin.gz").read_bytes())


@cache
def network(name: Name) -> Network:
    return Network(weights(name), duel_features.FEATURES if name == "informed" else features.FEATURES)
