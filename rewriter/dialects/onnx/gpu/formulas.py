"""Elementwise ops that a `formula` cannot state: they depend on the dtype, or are variadic."""

from __future__ import annotations

import operator
from functools import reduce

from rewriter.dialects.onnx.kernels.elementwise import clipped
from rewriter.runtime.gpu.site import BRANCHES
from rewriter.runtime.gpu.tracing import FORMULAS

FORMULAS.update(
    {
        "onnx.Cast": lambda math, x, **_: x,
        "onnx.CastLike": lambda math, x, like, **_: x,
        "onnx.Clip": lambda math, x, low, high: clipped(math, math.dtype, x, low, high),
        "onnx.Max": lambda math, *xs: reduce(math.max, xs),
        "onnx.Min": lambda math, *xs: reduce(math.min, xs),
        "onnx.Sum": lambda math, *xs: reduce(operator.add, xs),
        "onnx.Mean": lambda math, *xs: reduce(operator.add, xs) / len(xs),
    }
)
BRANCHES["onnx.If"] = ("else_branch", "then_branch")
