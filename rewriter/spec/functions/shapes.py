"""Relations between shapes. Each gives a shape, or raises `Mismatch` where none exists."""

from __future__ import annotations

from itertools import zip_longest

from rewriter.ir import dims
from rewriter.ir.dims import Dim
from rewriter.ir.types import Shape
from rewriter.spec.functions.registry import function
from rewriter.spec.support.opinfo import Mismatch


@function
def broadcast(*shapes: Shape) -> Shape:
    """The shape that several shapes broadcast to."""
    result: list[Dim] = []
    for column in zip_longest(*(shape[::-1] for shape in shapes), fillvalue=1):
        size: Dim = 1
        for other in column:
            if (merged := dims.broadcast(size, other)) is None:
                raise Mismatch(f"shapes {', '.join(str(list(s)) for s in shapes)} do not broadcast")
            size = merged
        result.append(size)
    return tuple(result[::-1])


@function
def windows(size: Shape, kernel: Shape, strides: Shape, dilations: Shape, pads: Shape) -> Shape:
    """How many windows fit along each axis. `pads` lists all beginnings, then all ends."""
    rank = len(kernel)
    if len(size) != rank:
        raise Mismatch(f"the window has {rank} axes, and the input {len(size)}")
    return tuple(
        (size[i] + pads[i] + pads[rank + i] - dilations[i] * (kernel[i] - 1) - 1) // strides[i] + 1
        for i in range(rank)
    )
