"""Elementwise ops that a formula cannot state."""

from __future__ import annotations

from functools import reduce
from operator import add
from typing import Any

from rewriter.dialects.onnx.kernels.common import Array
from rewriter.ir import dtypes
from rewriter.runtime.context import Context
from rewriter.runtime.registry import kernel
from rewriter.semantics.functions.types import largest


@kernel("onnx.Max", widen=True)
def greatest(ctx: Context, *xs: Array) -> Array:
    return reduce(ctx.math.max, xs)


@kernel("onnx.Min", widen=True)
def least(ctx: Context, *xs: Array) -> Array:
    return reduce(ctx.math.min, xs)


@kernel("onnx.Sum", widen=True)
def summed(ctx: Context, *xs: Array) -> Array:
    return reduce(add, xs)


@kernel("onnx.Mean", widen=True)
def averaged(ctx: Context, *xs: Array) -> Array:
    return reduce(add, xs) / len(xs)


@kernel("onnx.BitShift")
def bit_shift(ctx: Context, a: Array, b: Array, *, direction: str) -> Array:
    return a << b if direction == "LEFT" else a >> b


@kernel("onnx.Clip", widen=True)
def clip(ctx: Context, x: Array, low: Array, high: Array) -> Array:
    return clipped(ctx.math, str(ctx.types[0].dtype), x, low, high)


def clipped(math: Any, dtype: str, x: Any, low: Any, high: Any) -> Any:
    """A bound that is left out is the dtype's finite limit, which the formula cannot name."""
    if dtype in dtypes.FLOATS:
        low = -largest(dtype) if low is None else low
        high = largest(dtype) if high is None else high
    x = x if low is None else math.max(x, low)
    return x if high is None else math.min(x, high)
