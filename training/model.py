"""The network in floating point: its value of a position, a step of gradient descent, and its file."""

import gzip
import math
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from durak_bot.ai.features import FEATURES
from durak_bot.ai.network import NARROW, SCALE, WIDE
from training.lanes import add_scaled, dot, narrow_row, store, wide_row

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

_BIASES, _OUTPUT = WIDE, WIDE + 1


class Model(NamedTuple):
    """`first` and `second` are laid out as in the file. The rest is what the last `value` left behind."""

    first: Floats
    second: Floats
    wide: Floats
    narrow: Floats
    active: Ints


def _aligned(values: NDArray[Any]) -> Floats:
    """A copy that starts on a cache line, so that no load straddles two."""
    spare = np.zeros(values.size + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    copy = spare[start : start + values.size].reshape(values.shape)
    copy[:] = values
    return copy


def _model(first: NDArray[Any], second: NDArray[Any]) -> Model:
    arrays = map(_aligned, (first, second, np.zeros(WIDE), np.zeros(NARROW)))
    return Model(*arrays, np.zeros(WIDE + 1, np.int64))  # type: ignore[call-arg]


def untrained(seed: int) -> Model:
    rng = np.random.RandomState(seed)
    second = rng.normal(0, WIDE**-0.5, (WIDE + 2, NARROW))
    second[_OUTPUT] = np.resize([0.25, -0.25], NARROW)
    return _model(rng.normal(0, 0.02, (FEATURES, WIDE)), second)


def load(path: Path) -> Model:
    weights = np.frombuffer(gzip.decompress(path.read_bytes()), "<i2") / SCALE
    first, second = np.split(weights, [-(WIDE + 2) * NARROW])
    return _model(first.reshape(-1, WIDE), second.reshape(-1, NARROW))


def with_features(model: Model, features: int) -> Model:
    """A copy that has so many features. The new ones have no effect yet."""
    return _model(np.pad(model.first, ((0, features - len(model.first)), (0, 0))), model.second)


def save(model: Model, path: Path) -> None:
    save_numbers(np.concatenate([model.first.ravel(), model.second.ravel()]), path)


def save_numbers(numbers: NDArray[Any], path: Path) -> None:
    weights = np.rint(numbers * SCALE)
    if not np.all(np.abs(weights) < 2**15):
        raise OverflowError("training has diverged: lower the learning rate")
    path.write_bytes(gzip.compress(weights.astype("<i2").tobytes(), mtime=0))


@njit(_nrt=False)
def value(model: Model, found: Ints) -> float:
    first, second, wide, narrow, active = model
    total = wide_row(first, found[1])
    for index in range(2, found[0] + 1):
        total = add_scaled(total, wide_row(first, found[index]), 1.0)
    store(wide, 0, total)

    # Listing the active units first saves a branch that cannot be predicted.
    count = 0
    for unit in range(WIDE):
        active[count] = unit
        count += wide[unit] > 0
    active[WIDE] = count
    sums = narrow_row(second, _BIASES)
    for index in range(count):
        sums = add_scaled(sums, narrow_row(second, active[index]), wide[active[index]])
    store(narrow, 0, sums)
    for unit in range(NARROW):
        narrow[unit] = max(narrow[unit], np.float32(0))
    return 1 / (1 + math.exp(-dot(narrow_row(narrow, 0), narrow_row(second, _OUTPUT))))


@njit(_nrt=False)
def learn(model: Model, found: Ints, target: float, rate: float) -> None:
    """One step down the cross-entropy between the value and `target`."""
    first, second, wide, narrow, active = model
    step = np.float32(rate * (target - value(model, found)))
    for unit in range(NARROW):
        output = narrow[unit]
        narrow[unit] = step * second[_OUTPUT, unit] * np.float32(output > 0)
        second[_OUTPUT, unit] += step * output
    change = narrow_row(narrow, 0)
    store(second, _BIASES, add_scaled(narrow_row(second, _BIASES), change, 1.0))

    for unit in range(WIDE):
        wide[unit] = max(wide[unit], np.float32(0))
    for index in range(active[WIDE]):
        unit = active[index]
        weights = narrow_row(second, unit)
        store(second, unit, add_scaled(weights, change, wide[unit]))
        wide[unit] = dot(weights, change)
    wide_change = wide_row(wide, 0)
    for index in range(1, found[0] + 1):
        store(first, found[index], add_scaled(wide_row(first, found[index]), wide_change, 1.0))
