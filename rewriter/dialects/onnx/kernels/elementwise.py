"""Elementwise ops that neither a formula nor `elements` can state."""

from __future__ import annotations

from typing import Any

from rewriter.dialects.onnx.kernels.common import Array
from rewriter.ir import dtypes
from rewriter.runtime.context import Context
from rewriter.runtime.registry import kernel
from rewriter.semantics.functions.types import largest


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
