"""The conditions that `when:` may name, under which an old op and its newest form agree.

Each takes the canonical operands and attributes.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from rewriter.ir.op import Value

Operands = Sequence[Value | None]


def on_last_axis(operands: Operands, attrs: Mapping[str, Any]) -> bool:
    shape = operands[0].type.shape if operands and operands[0] else None
    axis = attrs.get("axis", -1)
    return bool(axis == -1 or (shape is not None and axis == len(shape) - 1))


def _never_shrinks_by_nearest(operands: Operands, attrs: Mapping[str, Any]) -> bool:
    return attrs.get("mode", "nearest") != "nearest" or _shrinks(operands) is False


def _may_enlarge(operands: Operands, attrs: Mapping[str, Any]) -> bool:
    """Upsample refuses smaller scales when it runs, so unknown ones give no wrong result."""
    return not _shrinks(operands)


def _shrinks(operands: Operands) -> bool | None:
    scales = operands[2].const if len(operands) > 2 and operands[2] else None
    if scales is None or scales.dtype != "float32":
        return None
    return bool((scales.array < 1).any())


def _equal_shapes(operands: Operands, attrs: Mapping[str, Any]) -> bool:
    shapes = {value.type.shape for value in operands if value}
    return len(operands) == 1 or (len(shapes) == 1 and None not in shapes)


def _one_scale(operands: Operands, attrs: Mapping[str, Any]) -> bool:
    return all(value.type.shape in ((), (1,)) for value in operands[1:] if value)


def _ordered_bounds(operands: Operands, attrs: Mapping[str, Any]) -> bool:
    """ONNX Runtime does not load a Clip whose attributes cross. Absent ones are finite limits."""
    top = np.finfo(np.float32).max
    bounds: list[Any] = [-top, top]
    for position, value in enumerate(operands[1:]):
        if value and value.const:
            bounds[position] = value.const.array
    return bool(np.all(bounds[0] <= bounds[1]))


# Reading checks only these: the others hold for every valid node of the old op.
READING: dict[str, Callable[[Operands, Mapping[str, Any]], bool]] = {
    "never shrinks by nearest": _never_shrinks_by_nearest,
}
WRITING = READING | {
    "last axis": on_last_axis,
    "may enlarge": _may_enlarge,
    "equal shapes": _equal_shapes,
    "one scale": _one_scale,
    "ordered bounds": _ordered_bounds,
}
