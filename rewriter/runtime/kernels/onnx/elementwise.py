"""Elementwise ops that a formula cannot state."""

from __future__ import annotations

from functools import reduce
from operator import add

from rewriter.runtime.context import Context
from rewriter.runtime.kernels.onnx.common import Array
from rewriter.runtime.registry import kernel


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
