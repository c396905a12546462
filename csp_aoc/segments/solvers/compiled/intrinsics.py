"""Three machine operations that Numba does not expose, in portable LLVM."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

WINDOW = 64
_WORD = ir.IntType(WINDOW)
_BYTES = ir.VectorType(ir.IntType(8), WINDOW)


def _where(typing: Any, text: Any, at: Any, byte: Any, bits: Any) -> Any:
    """Bit i of the result says whether text[at + i] & bits == byte, for i below 64."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, offset, wanted, kept = arguments
        start = builder.gep(context.make_array(text)(context, builder, array).data, [offset])
        window = builder.load(builder.bitcast(start, _BYTES.as_pointer()), align=1)
        masked = builder.and_(window, _repeated(builder, kept))
        equal = builder.icmp_unsigned("==", masked, _repeated(builder, wanted))
        return builder.bitcast(equal, _WORD)

    return types.int64(text, types.int64, types.uint8, types.uint8), emit


def _repeated(builder: Any, byte: Any) -> Any:
    first = builder.insert_element(ir.Constant(_BYTES, None), byte, _WORD(0))
    all_from_first = ir.Constant(ir.VectorType(ir.IntType(32), WINDOW), None)
    return builder.shuffle_vector(first, first, all_from_first)


def _popcount(typing: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


def _lowest_bit(typing: Any, word: Any) -> Any:
    """The position of the lowest bit that is set."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.int64(types.int64), emit


where, popcount, lowest_bit = intrinsic(_where), intrinsic(_popcount), intrinsic(_lowest_bit)
