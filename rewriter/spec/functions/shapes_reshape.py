"""What a Reshape's target means, and the constant target that gives a wanted shape."""

from __future__ import annotations

from typing import Any

from rewriter.ir import dims
from rewriter.ir.dims import Dim, Sym
from rewriter.ir.types import Shape
from rewriter.ir.unknown import UNKNOWN, NoMatch
from rewriter.spec.functions.registry import function
from rewriter.spec.support.opinfo import Mismatch


def _entry_size(entry: Dim, copied: Dim | None, total: Dim | None) -> Dim:
    """The size that an entry other than -1 asks for, where 0 asks for `copied`."""
    if not isinstance(entry, Sym):
        return copied if entry == 0 and copied is not None else entry
    if entry.low < 0:
        return dims.fresh()
    # An entry that divides the total is 0 only where the tensor is empty. See docs/shapes.md.
    if copied is None or (total is not None and dims.exact_quotient(total, entry) is not None):
        return entry
    return dims.unless_zero(entry, copied)


@function
def reshaped(shape: Any, target: Shape, allowzero: bool = False) -> Shape:
    """The shape that a Reshape gives. In `target`, -1 takes what is left and 0 copies a size."""
    target = tuple(target)
    if target.count(-1) > 1 or (allowzero and 0 in target and -1 in target):
        raise Mismatch(f"{list(target)} leaves a size open")
    total = None if shape is UNKNOWN else dims.product(shape)
    sizes = []
    for axis, entry in enumerate(target):
        copied = None
        if not allowzero and (shape is UNKNOWN or axis < len(shape)):
            copied = dims.fresh() if shape is UNKNOWN else shape[axis]
        elif entry == 0 and not allowzero:
            raise Mismatch(f"there is no axis {axis} to copy")
        sizes.append(_entry_size(entry, copied, total))
    if -1 in sizes:
        axis = sizes.index(-1)
        others = sizes[:axis] + sizes[axis + 1 :]
        sizes[axis] = dims.fresh() if total is None else _left_over(shape, others)
    if total is not None and dims.same(total, dims.product(sizes)) is False:
        raise Mismatch(f"{list(shape)} does not fit into {list(target)}")
    return tuple(sizes)


def _left_over(shape: Shape, others: list[Dim]) -> Dim:
    if 0 in others:
        raise Mismatch("-1 is open beside a size of 0")
    rest, divisors = list(shape), []
    for size in others:
        if size in rest:
            rest.remove(size)
        else:
            divisors.append(size)
    return dims.product(rest) // dims.product(divisors)


@function
def reshape_target(source: Shape, shape: Shape) -> tuple[int, ...]:
    """The constant with which Reshape turns `source` into `shape`. Without one, no rule fires.

    The two must hold equally many elements. A dynamic size is copied with 0 where it stays on
    its axis, and one more may be -1.
    """
    target = []
    for axis, size in enumerate(shape):
        if isinstance(size, Sym) or size == 0:
            target.append(0 if source[axis : axis + 1] == (size,) else -1)
        else:
            target.append(int(size))
    if target.count(-1) > 1 or (-1 in target and shape.count(0) > (shape[target.index(-1)] == 0)):
        raise NoMatch(f"no constant reshapes {list(source)} into {list(shape)}")
    return tuple(target)
