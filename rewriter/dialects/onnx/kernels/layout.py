"""Ops that make tensors or move their elements without reading them."""

from __future__ import annotations

from itertools import accumulate, pairwise
from typing import Any

from rewriter.dialects.onnx.kernels.common import Array, Ints, along, padded, scalar
from rewriter.ir.tensor import Tensor
from rewriter.runtime.context import Context
from rewriter.runtime.registry import Place, kernel


@kernel("onnx.Identity")
def identity(ctx: Context, x: Any) -> Any:
    return x


@kernel("onnx.Reshape", "onnx.Flatten", "onnx.Squeeze", "onnx.Unsqueeze")
def reshape(ctx: Context, x: Array, **_: Any) -> Array:
    return x.reshape(ctx.shape)


@kernel("onnx.Expand")
def expand(ctx: Context, x: Array, **_: Any) -> Array:
    return ctx.xp.broadcast_to(x, ctx.shape)


@kernel("onnx.Shape", arguments={"shape": Place("CPU")})
def shape_of(ctx: Context, x: Array, start: int = 0, end: int | None = None) -> list[int]:
    return list(x.shape[start:end])


@kernel("onnx.Transpose")
def transpose(ctx: Context, x: Array, perm: Ints) -> Array:
    return x.transpose(perm)


@kernel("onnx.Concat")
def concat(ctx: Context, *xs: Array, axis: int) -> Array:
    return ctx.xp.concatenate(xs, axis)


def pieces(x: Array, sizes: Ints, axis: int) -> list[Array]:
    if sum(sizes) != x.shape[axis] or min(sizes, default=0) < 0:
        raise ValueError(f"parts of {list(sizes)} do not make up a size of {x.shape[axis]}")
    return [x[along(axis, slice(*ends))] for ends in pairwise(accumulate(sizes, initial=0))]


@kernel("onnx.Split")
def split(ctx: Context, x: Array, *, axis: int, **_: Any) -> tuple[Array, ...]:
    shapes: list[Any] = [type.shape for type in ctx.types]
    return tuple(pieces(x, [shape[axis] for shape in shapes], axis))


@kernel("onnx.Slice")
def slice_(ctx: Context, x: Array, starts: Ints, ends: Ints, axes: Ints, steps: Ints) -> Array:
    index = [slice(None)] * x.ndim
    for axis, start, step in zip(axes, starts, steps, strict=True):
        size = x.shape[axis]
        # Unlike Python, ONNX moves a start before the front to the first element when going back.
        first = min(max(start + size if start < 0 else start, 0), size - (step < 0))
        stop = first + step * ctx.shape[axis]
        index[axis] = slice(first, stop if stop >= 0 else None, step)
    return x[(*index, ...)]


@kernel("onnx.Tile")
def tile(ctx: Context, x: Array, repeats: Ints) -> Array:
    return ctx.xp.tile(x, repeats)


@kernel("onnx.Pad")
def pad(
    ctx: Context, x: Array, constant_value: Any = None, *, pads: Ints, axes: Ints, mode: str
) -> Array:
    before, after = [0] * x.ndim, [0] * x.ndim
    for position, axis in enumerate(axes):
        before[axis], after[axis] = pads[position], pads[len(axes) + position]
    if mode == "constant":
        if constant_value is None:
            constant_value = "" if ctx.types[0].dtype == "string" else 0
        else:
            constant_value = constant_value.reshape(())
        return padded(ctx, x, before, after, constant_value)
    cropped = padded(ctx, x, [min(n, 0) for n in before], [min(n, 0) for n in after])
    widths = [(max(b, 0), max(a, 0)) for b, a in zip(before, after, strict=True)]
    return ctx.xp.pad(cropped, widths, mode) if widths else x


@kernel("onnx.DepthToSpace")
def depth_to_space(ctx: Context, x: Array, blocksize: int, mode: str = "DCR") -> Array:
    batch, depth, height, width = x.shape
    channels = depth // blocksize**2
    if mode == "DCR":
        blocks = x.reshape(batch, blocksize, blocksize, channels, height, width)
        return blocks.transpose(0, 3, 4, 1, 5, 2).reshape(ctx.shape)
    blocks = x.reshape(batch, channels, blocksize, blocksize, height, width)
    return blocks.transpose(0, 1, 4, 2, 5, 3).reshape(ctx.shape)


@kernel("onnx.SpaceToDepth")
def space_to_depth(ctx: Context, x: Array, blocksize: int, mode: str = "DCR") -> Array:
    batch, _, height, width = ctx.shape
    blocks = x.reshape(batch, x.shape[1], height, blocksize, width, blocksize)
    order = (0, 3, 5, 1, 2, 4) if mode == "DCR" else (0, 1, 3, 5, 2, 4)
    return blocks.transpose(order).reshape(ctx.shape)


@kernel("onnx.ConstantOfShape")
def constant_of_shape(ctx: Context, *, shape: Ints, value: Tensor) -> Array:
    return ctx.xp.broadcast_to(ctx.backend.constant(value).reshape(()), shape).copy()


@kernel("onnx.Range", widen=True)
def range_(ctx: Context, start: Any, limit: Any, delta: Any, **_: Any) -> Array:
    first, last, step = (scalar(ctx, bound) for bound in (start, limit, delta))
    if step == 0:
        raise ZeroDivisionError("the step is 0")
    count = (
        -((first - last) // step) if isinstance(step, int) else ctx.math.ceil((last - first) / step)
    )
    return first + ctx.xp.arange(max(int(count), 0)) * step
