"""Norms, softmax and reductions: a block of threads to each row."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from rewriter.runtime.gpu import source
from rewriter.runtime.gpu.elementwise import apply, cast, dense, number, reshape, store, widened
from rewriter.runtime.gpu.program import THREADS, WARP, divide_up
from rewriter.runtime.gpu.site import PlannedOp, lowering
from rewriter.runtime.gpu.tracing import Pending
from rewriter.runtime.gpu.views import VECTOR_BYTES, Ints, View, collapse, pack_width

# The leading axes that softmax.cu tells apart to find a row's mask.
_MASK_AXES = 3


def _threads(items: int) -> int:
    return min(THREADS, max(1, divide_up(items, WARP)) * WARP)


def _row_width(columns: int, views: Iterable[View | None]) -> int:
    present = [view for view in views if view]
    return pack_width(VECTOR_BYTES // present[0].itemsize, columns, *(v.offset for v in present))


def _norm(
    site: PlannedOp,
    x: View,
    residual: View | None,
    scale: View | None,
    bias: View | None,
    axis: int,
    epsilon: float,
    *,
    centred: bool,
    total: View | None = None,
) -> View:
    program, row = site.program, x.shape[axis:]
    site.require_floats(x, scale, bias)

    def per_column(view: View) -> View:
        site.require(
            math.prod(view.shape[: max(0, view.rank - len(row))]) == 1, "its gains vary by row"
        )
        return dense(program, reshape(program, view, view.shape[-len(row) :]).broadcast(row))

    gains = (scale and per_column(scale), bias and per_column(bias))
    operands = (dense(program, x), residual and dense(program, residual), *gains)
    y, columns = View.new(x.dtype, x.shape), math.prod(row)
    width, rows = _row_width(columns, operands), x.size // columns
    kernel = source.written("norm.cu", "norm_rows", T=x.dtype, WIDTH=width, CENTRED=centred)
    threads = _threads(columns // width)
    program.launch(kernel, rows, threads, [y, total], *operands, rows, columns, float(epsilon))
    return y


@lowering("onnx.LayerNormalization")
def layer_norm(
    site: PlannedOp, x: View, scale: View, bias: View | None, *, axis: int, epsilon: float, **_: Any
) -> View:
    site.require_one_result()
    return _norm(site, x, None, scale, bias, axis, epsilon, centred=True)


@lowering("onnx.RMSNormalization")
def rms_norm(site: PlannedOp, x: View, scale: View, *, axis: int, epsilon: float, **_: Any) -> View:
    return _norm(site, x, None, scale, None, axis, epsilon, centred=False)


@lowering("fused.add_norm")
def add_norm(
    site: PlannedOp, a: View, b: View, scale: View, bias: View | None, *, kind: str, epsilon: float
) -> tuple[View, View]:
    total = View.new(site.dtype, site.shape)
    wanted = total if any(value.uses for value in site.op.results[1:]) else None
    x, residual = a.broadcast(site.shape), b.broadcast(site.shape)
    y = _norm(site, x, residual, scale, bias, -1, epsilon, centred=kind == "layer", total=wanted)
    return y, total


def _per_channel(site: PlannedOp, vector: View, dtype: str) -> Pending:
    shape = (vector.size, *[1] * (len(site.shape) - 2))
    return cast(reshape(site.program, vector, shape), dtype)


def _scale_and_shift(site: PlannedOp, x: Pending, scale: View, bias: View) -> View:
    program = site.program
    y = apply(program, "onnx.Mul", x, _per_channel(site, scale, x.dtype))
    y = apply(program, "onnx.Add", y, _per_channel(site, bias, x.dtype))
    return store(program, [cast(y, site.dtype)])[0]


@lowering("onnx.GroupNormalization", "onnx.InstanceNormalization")
def group_norm(
    site: PlannedOp,
    x: View,
    scale: View,
    bias: View,
    *,
    epsilon: float,
    num_groups: int = 0,
    **_: Any,
) -> View:
    program, rows = site.program, x.shape[0] * (num_groups or x.shape[1])
    groups = reshape(program, x, (rows, x.size // rows))
    normal = _norm(site, groups, None, None, None, 1, epsilon, centred=True)
    return _scale_and_shift(site, widened(reshape(program, normal, x.shape)), scale, bias)


@lowering("onnx.BatchNormalization")
def batch_norm(
    site: PlannedOp, x: View, scale: View, bias: View, mean: View, var: View, **params: Any
) -> View:
    site.require(not params["training_mode"], "it trains")
    program, wide = site.program, widened(x)
    epsilon = number(params["epsilon"], wide.dtype)
    padded = apply(program, "onnx.Add", _per_channel(site, var, wide.dtype), epsilon)
    centred = apply(program, "onnx.Sub", wide, _per_channel(site, mean, wide.dtype))
    normal = apply(program, "onnx.Div", centred, apply(program, "onnx.Sqrt", padded))
    return _scale_and_shift(site, normal, scale, bias)


@lowering("fused.masked_softmax")
def masked_softmax(site: PlannedOp, x: View, mask: View | None, *, scale: float) -> View:
    return _softmax(site, x.broadcast(site.shape), mask and mask.broadcast(site.shape), scale)


@lowering("onnx.Softmax")
def softmax(site: PlannedOp, x: View, *, axis: int) -> View:
    order = list(range(x.rank))
    order[axis], order[-1] = order[-1], order[axis]
    return _softmax(site, x.permuted(order), None, 1.0).permuted(order)


def _softmax(site: PlannedOp, x: View, mask: View | None, scale: float) -> View:
    program, x, y = site.program, dense(site.program, x), View.new(x.dtype, x.shape)
    columns = x.shape[-1]
    rows, width = x.size // columns, _row_width(columns, [x])
    walk: Ints = (1, 1, 0, 0, 0, 0)
    if mask:
        if len(collapse(x.shape[:-1], [mask.strides])[0]) > _MASK_AXES:
            mask = dense(program, mask)
        sizes, (steps,) = collapse(x.shape[:-1], [mask.strides])
        walk = (*(1, 1, *sizes)[-2:], *(0, 0, *steps)[-_MASK_AXES:], mask.strides[-1])
    kernel = source.written("softmax.cu", "softmax_rows", T=x.dtype, WIDTH=width)
    threads = _threads(columns // width)
    program.launch(kernel, rows, threads, [y], x, mask, rows, columns, float(scale), *walk)
    return y


def _reduce(
    site: PlannedOp, x: View, axes: Iterable[int], join: str, *, mean: bool = False
) -> View:
    site.require_floats(x)
    program, reduced = site.program, list(axes)
    kept = [axis for axis in range(x.rank) if axis not in reduced]
    x, y = x.permuted(kept + reduced), View.new(site.dtype, site.shape)
    outer, length = x.shape[0] if kept else 1, math.prod(x.shape[len(kept) :])
    x = reshape(program, x, (outer, y.size // outer, length))
    kernel = source.written("reduce.cu", "reduce_rows", T=x.dtype, JOIN=join)
    sizes = (y.size, *x.shape[1:], *x.strides, float(length if mean else 1))
    program.launch(kernel, y.size, _threads(divide_up(length, 4)), [y], x, *sizes)
    return y


@lowering("onnx.ReduceSum")
def reduce_sum(site: PlannedOp, x: View, *, axes: Ints, **_: Any) -> View:
    return _reduce(site, x, axes, "Sum")


@lowering("onnx.ReduceMean")
def reduce_mean(site: PlannedOp, x: View, *, axes: Ints, **_: Any) -> View:
    return _reduce(site, x, axes, "Sum", mean=True)


@lowering("onnx.ReduceMax")
def reduce_max(site: PlannedOp, x: View, *, axes: Ints, **_: Any) -> View:
    return _reduce(site, x, axes, "Max")


@lowering("onnx.GlobalAveragePool")
def global_average(site: PlannedOp, x: View) -> View:
    return _reduce(site, x, range(2, x.rank), "Sum", mean=True)


@lowering("onnx.GlobalMaxPool")
def global_max(site: PlannedOp, x: View) -> View:
    return _reduce(site, x, range(2, x.rank), "Max")
