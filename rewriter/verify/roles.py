"""What a model does with each input, which decides the values that are valid for it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.op import Op, Value
from rewriter.semantics.opinfo import CONVERTS

# A float input this small, beside larger ones, is a setting such as a speed or a temperature.
_SETTING_SIZE = 4
_SEARCHED_VALUES = 2000
# A larger one may also be a count, and ask for too much memory or time.
_LARGEST_SETTING = 1 << 16


class Role(NamedTuple):
    """`kind` is index, mask, length, setting or data. Indices stay below `limit`."""

    kind: str
    limit: int = 2


def role_of(value: Value, inputs: list[Value]) -> Role:
    dtype, rank = value.type.dtype, len(value.type.shape or ())
    named_mask = "mask" in value.name.lower()
    if dtypes.is_float(dtype):
        if named_mask and rank == 2:
            return Role("mask")
        beside_data = not all(map(_is_small, inputs))
        return Role("setting" if _is_small(value) and beside_data else "data")
    if dtype == "bool":
        return Role("mask" if rank > 1 else "data")
    uses = list(_final_uses(value))
    if limits := [limit for op, slot in uses if (limit := _index_limit(op, slot))]:
        return Role("index", min(limits))
    if rank == 1 and len(inputs) > 1 and any(_has(op, "lengths") or _orders(op) for op, _ in uses):
        return Role("length")
    # Pixels are cast to floats too, but they come in narrow types.
    weighs = dtype in dtypes.CLASSES["index"] and any(_has(op, CONVERTS) for op, _ in uses)
    return Role("mask" if named_mask or (weighs and rank > 1 and len(inputs) > 1) else "data")


def deciding_values(value: Value) -> Iterator[int]:
    """For an integer setting such as a sample rate, the numbers at which a test of it turns."""
    if not (dtypes.is_integer(value.type.dtype) and value.type.shape in ((), (1,))):
        return
    limits = np.iinfo(dtypes.to_numpy(str(value.type.dtype)))
    for op, _ in _final_uses(value):
        if not _has(op, "comparison"):
            continue
        for tensor in (v.const for v in op.operands if v and v.const and v.const.size == 1):
            for step in (0, -1, 1) if _orders(op) else (0,):
                number = int(tensor.array.item()) + step
                if limits.min <= number <= limits.max and abs(number) <= _LARGEST_SETTING:
                    yield number


def is_windowed(ops: Iterator[Op]) -> bool:
    """Whether a model slides windows, and so needs inputs of some extent."""
    return any(_has(op, "windowed") for op in ops)


def _has(op: Op, trait: str) -> bool:
    return op.info is not None and trait in op.info.traits


def _orders(op: Op) -> bool:
    return _has(op, "comparison") and not _has(op, "commutative")


def _is_data(op: Op, slot: int) -> bool:
    """Whether an operand is declared with the result's dtype, as an index or a condition is not."""
    # The parts of a split have no dtype of their own.
    result = op.info.results[0].dtype or op.info.operand_at(0).dtype
    return bool(op.info.operand_at(slot).dtype == result)


def _is_small(value: Value) -> bool:
    shape = value.type.shape
    return shape == () or shape in [(size,) for size in range(_SETTING_SIZE + 1)]


def _final_uses(value: Value) -> Iterator[tuple[Op, int]]:
    """The uses of an integer value and of its copies, other than those that copy it."""
    seen, pending = {value}, [value]
    while pending and len(seen) < _SEARCHED_VALUES:
        for op, slot in pending.pop().uses:
            casts = _has(op, CONVERTS) and slot == 0 and dtypes.is_integer(op.results[0].type.dtype)
            if casts or (_has(op, "layout") and _is_data(op, slot)):
                pending += [result for result in op.results if result not in seen]
                seen.update(op.results)
            else:
                yield op, slot


def _index_limit(op: Op, slot: int) -> int | None:
    if not _has(op, "lookup") or _is_data(op, slot):
        return None
    source = next(value for at, value in enumerate(op.operands) if _is_data(op, at))
    axis = op.attrs.get("axis", 0)
    shape = source.type.shape if source else None
    if shape is None or not isinstance(axis, int) or not -len(shape) <= axis < len(shape):
        return 2
    size = shape[axis]
    return max(size, 1) if isinstance(size, int) else 1
