"""Lets numba compile the shipped rules, features and rollouts as they stand. Import it before using them."""

import inspect
from typing import Any

from numba import njit, types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable

from durak_bot.ai import bits, duel_features, fast_rules, features, inference, rollouts


@intrinsic
def _population(_context: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(value: Any) -> Any:
    def compiled(value: Any) -> Any:
        return _population(value)

    return compiled


@overload(bits.lowest)
def _lowest(bits: Any) -> Any:
    def compiled(bits: Any) -> Any:
        return trailing_zeros(bits)

    return compiled


@overload(bits.highest)
def _highest(bits: Any) -> Any:
    def compiled(bits: Any) -> Any:
        return 63 - leading_zeros(bits)

    return compiled


for _module in (bits, duel_features, fast_rules, features, inference, rollouts):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__ and _function not in (bits.lowest, bits.highest):
            # Nothing here allocates, and counting references to the arrays would take most of the time.
            register_jitable(_nrt=False, error_model="numpy", forceinline=_function is features.note)(
                _function
            )

rollout_score = njit(rollouts.rollout_score)
