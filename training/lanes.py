"""A whole row of a float32 matrix as one value in compiled code.

numba leaves short loops of a fixed length unvectorised. These also fix the order of every sum, so the result
does not depend on how wide the processor's registers are.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from durak_bot.ai.network import NARROW, WIDE


class _Row(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.vector = ir.VectorType(ir.FloatType(), width)
        super().__init__(f"Row{width}")


@register_model(_Row)
class _RowModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, row: _Row) -> None:
        super().__init__(manager, row, row.vector)


def _address(context: Any, builder: Any, signature: Any, args: Any, row: _Row) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(data, row.vector.as_pointer()), [args[1]])


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(
        vector, vector, ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes)
    )


def _loader(row: _Row) -> Any:
    def load(_context: Any, matrix: Any, _index: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.load(_address(context, builder, signature, args, row), align=4, typ=row.vector)

        return row(matrix, types.int64), build

    return intrinsic(load)


wide_row = _loader(_Row(WIDE))
narrow_row = _loader(_Row(NARROW))


@intrinsic
def store(_context: Any, matrix: Any, _index: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, signature, args, row), align=4)
        return context.get_dummy_value()

    return types.none(matrix, types.int64, row), build


@intrinsic
def add_scaled(_context: Any, total: Any, row: Any, _scale: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(ir.Constant(row.vector, None), args[2], ir.IntType(32)(0))
        return builder.fadd(args[0], builder.fmul(args[1], _pick(builder, first, [0] * row.vector.count)))

    return total(total, row, types.float32), build


@intrinsic
def dot(_context: Any, left: Any, right: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        terms = builder.fmul(*args)
        while half := terms.type.count // 2:
            lanes = list(range(2 * half))
            terms = builder.fadd(_pick(builder, terms, lanes[:half]), _pick(builder, terms, lanes[half:]))
        return builder.extract_element(terms, ir.IntType(32)(0))

    return types.float32(left, right), build
