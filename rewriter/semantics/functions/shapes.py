"""Relations between shapes. Each gives a shape, or raises `Mismatch` where none exists."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, zip_longest
from typing import Any

from rewriter.ir import dims
from rewriter.ir.dims import Dim
from rewriter.ir.op import Value
from rewriter.ir.types import Shape, TensorType, Type
from rewriter.ir.unknown import UNKNOWN, Truth, Undecided
from rewriter.semantics.functions.registry import Relation, declare, function
from rewriter.semantics.opinfo import Impossible, Mismatch
from rewriter.semantics.params import KINDS
from rewriter.semantics.signature import tensor_type, unify
from rewriter.semantics.values import all_hold, any_holds, check_length, shape_of


@function
def unknown_size() -> Dim:
    """A size that is known only at run time."""
    return dims.fresh()


@function
def as_sizes(entries: Shape) -> Shape:
    """Integers that an op takes as sizes. One of which nothing was known is not negative."""
    return tuple(dims.maximum(n, 0) if dims.bounds(n)[0] == -math.inf else n for n in entries)


@declare(requires=lambda *shapes: [("broadcast", *pair) for pair in combinations(shapes, 2)])
def broadcast(*shapes: Shape) -> Shape:
    """The shape that several shapes broadcast to."""
    result: list[Dim] = []
    for column in zip_longest(*(shape[::-1] for shape in shapes), fillvalue=1):
        size: Dim = 1
        for other in column:
            if (merged := dims.broadcast(size, other)) is None:
                listed = ", ".join(str(list(shape)) for shape in shapes)
                raise Impossible(f"shapes {listed} do not broadcast")
            size = merged
        result.append(size)
    return tuple(result[::-1])


@declare(requires=lambda shape, target: [("stretch", target, shape)])
def stretches(shape: Shape, target: Shape) -> Truth:
    """Whether `shape` broadcasts to `target` and leaves it as it is."""
    pairs = zip(shape[::-1], target[::-1], strict=False)
    return len(shape) <= len(target) and all_hold(
        any_holds([dims.same(size, 1), dims.same(size, wanted)]) for size, wanted in pairs
    )


@function
def every_axis(rank: int) -> Any:
    """All the axes of a rank, as an `axes` attribute holds them."""
    return KINDS["axes"](tuple(range(rank)), rank)


@function
def replaced(shape: Shape, axes: Any, sizes: Any) -> Shape:
    """A shape with other sizes along some axes."""
    if axes is UNKNOWN or UNKNOWN in axes:
        return tuple(dims.fresh() for _ in shape)
    if sizes is UNKNOWN:
        sizes = [dims.fresh() for _ in axes]
    new = dict(zip(axes, as_sizes(sizes), strict=True))
    return tuple(new.get(axis, size) for axis, size in enumerate(shape))


@function
def reduced(shape: Shape, axes: Any, keepdims: bool) -> Shape:
    """A shape without some axes, or with size one along them."""
    if keepdims:
        return replaced(shape, axes, axes if axes is UNKNOWN else [1] * len(axes))
    if UNKNOWN in axes:
        raise Undecided
    return tuple(size for axis, size in enumerate(shape) if axis not in axes)


@function
def unsqueezed(shape: Shape, axes: Sequence[int]) -> Shape:
    """A shape with size one inserted at some axes of the result."""
    rest = iter(shape)
    return tuple(1 if axis in axes else next(rest) for axis in range(len(shape) + len(axes)))


@function
def inserted_in_turn(rank: int, axes: Sequence[int]) -> tuple[int, ...]:
    """Where new axes end up, if each position is counted after the insertions before it."""
    is_new = [False] * rank
    for axis in axes:
        if not -len(is_new) - 1 <= axis <= len(is_new):
            raise Mismatch(f"axis {axis} is outside rank {len(is_new) + 1}")
        is_new.insert(axis % (len(is_new) + 1), True)
    return tuple(axis for axis, new in enumerate(is_new) if new)


@function
def padded(shape: Shape, pads: Any, axes: Any) -> Shape:
    """A shape grown at both ends of some axes. `pads` lists all beginnings, then all ends."""
    if pads is UNKNOWN or axes is UNKNOWN:
        return replaced(shape, axes, UNKNOWN)
    sizes = [shape[axis] + pads[i] + pads[len(axes) + i] for i, axis in enumerate(axes)]
    if any(dims.at_least(size, 0) is False for size in sizes):
        raise Mismatch("it removes more than there is")
    return replaced(shape, axes, sizes)


@function
def shared_rank(values: Sequence[Value]) -> int:
    """The rank of values that all have the same one."""
    for value in values:
        if value.type.shape is not None:
            return len(value.type.shape)
    raise Undecided


def _agree_but_along(values: Sequence[Value], axis: int) -> list[Relation]:
    first, *others = (
        replaced(shape_of(value), [axis % shared_rank(values)], [0]) for value in values
    )
    return [("equal", first, other) for other in others]


@declare(requires=_agree_but_along)
def joined(values: Sequence[Value], axis: int) -> Shape:
    """The shape of values concatenated along an axis."""
    rank = shared_rank(values)
    common: Any = UNKNOWN
    length: Dim = 0
    for value in values:
        shape = value.type.shape
        if shape is None:
            length += dims.fresh()
            continue
        if len(shape) != rank:
            raise Mismatch("its operands differ in rank")
        common = unify(common, (*shape[:axis], 0, *shape[axis + 1 :]))
        length += shape[axis]
    return (*common[:axis], length, *common[axis + 1 :])


@function
def even_split(size: Dim, count: int) -> Shape:
    """`count` equal sizes that add up to `size`, but for the last, which may be smaller."""
    check_length(count)
    part = (size + count - 1) // count
    return (*[part] * (count - 1), size - part * (count - 1))


@function
def parts(dtype: Any, shape: Any, axis: Any, sizes: Any, count: Any) -> tuple[Type, ...]:
    """The types of a tensor's parts, which have the given sizes along an axis."""
    if sizes is UNKNOWN:
        check_length(count)
        sizes = [dims.fresh() for _ in range(count)]
    if shape is UNKNOWN:
        return (TensorType(dtype, None),) * len(sizes)
    return tuple(tensor_type(dtype, replaced(shape, [axis], [size])) for size in sizes)


@declare(requires=lambda a, b: [("equal", a[-1], b[-2:][0]), ("broadcast", a[:-2], b[:-2])])
def multiplied(a: Shape, b: Shape) -> Shape:
    """The shape of a matrix product, where a vector acts as one row or one column."""
    return (*broadcast(a[:-2], b[:-2]), *a[-2:-1], *(b[-1:] if b[1:] else ()))


@function
def by_head(shape: Shape, heads: int | None) -> Shape:
    """[heads, steps, head size], from itself or from [steps, heads * head size]."""
    if len(shape) == 3:
        return shape
    if len(shape) != 2 or not heads or dims.same(shape[1] % heads, 0) is False:
        raise Mismatch("an operand needs rank 4, or rank 3 and a fitting number of heads")
    return heads, shape[0], shape[1] // heads


def _labels_agree(equation: str, shapes: Sequence[Shape]) -> Iterator[Relation]:
    sizes: dict[str, Dim] = {}
    for term, shape in zip(
        equation.replace(" ", "").split("->")[0].split(","), shapes, strict=True
    ):
        head, _, tail = term.partition("...")
        for label, size in (
            *zip(head, shape, strict=False),
            *zip(tail[::-1], shape[::-1], strict=False),
        ):
            yield "equal", sizes.setdefault(label, size), size


@declare(requires=_labels_agree)
def contracted(equation: str, shapes: Sequence[Shape]) -> Shape:
    """The shape that an Einstein summation gives."""
    left, arrow, right = equation.replace(" ", "").replace("...", ".").partition("->")
    sizes: dict[str, Shape] = {}
    for term, shape in zip(left.split(","), shapes, strict=True):
        extra = len(shape) - len(term) + 1
        if term.count(".") > 1 or (extra < 0 if "." in term else extra != 1):
            raise Mismatch(f"'{term}' does not fit rank {len(shape)}")
        for label in term:
            width = extra if label == "." else 1
            sizes[label], shape = broadcast(sizes.get(label, ()), shape[:width]), shape[width:]
    if not arrow:
        right = "." + "".join(sorted(c for c in sizes if c != "." and left.count(c) == 1))
    if set(right) - {".", *sizes} or (sizes.get(".") and "." not in right):
        raise Mismatch(f"'{right}' does not follow from its operands")
    return tuple(size for label in right for size in sizes.get(label, ()))
