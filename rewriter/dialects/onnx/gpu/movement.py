"""Ops that move elements. Most only change a view, and launch nothing."""

from __future__ import annotations

import math
from itertools import accumulate
from typing import Any

from rewriter.runtime.gpu import source
from rewriter.runtime.gpu.elementwise import copy, dense, number, reshape
from rewriter.runtime.gpu.site import PlannedOp, lowering
from rewriter.runtime.gpu.views import VECTOR_BYTES, Ints, View, pack_width


@lowering("onnx.Identity", "onnx.Reshape", "onnx.Flatten", "onnx.Squeeze", "onnx.Unsqueeze")
def reshaped(site: PlannedOp, x: View, **_: Any) -> View:
    return reshape(site.program, x, site.shape)


@lowering("onnx.Dropout")
def dropout(site: PlannedOp, x: View, ratio: View | None, *, training_mode: bool, **_: Any) -> View:
    site.require(not training_mode and len(site.results) == 1, "it trains or gives its mask")
    return x


@lowering("onnx.Transpose")
def transposed(site: PlannedOp, x: View, *, perm: Ints) -> View:
    return x.permuted(perm)


@lowering("onnx.Expand")
def expanded(site: PlannedOp, x: View, **_: Any) -> View:
    return x.broadcast(site.shape)


@lowering("onnx.Slice")
def sliced(site: PlannedOp, x: View, *, starts: Ints, axes: Ints, steps: Ints, **_: Any) -> View:
    for axis, start, step in zip(axes, starts, steps, strict=True):
        size = x.shape[axis]
        first = min(max(start + size if start < 0 else start, 0), size - 1)
        x = x.sliced(axis, first, site.shape[axis], step)
    return x


@lowering("onnx.Split")
def split(site: PlannedOp, x: View, *, axis: int, **_: Any) -> list[View]:
    sizes = [shape[axis] for _, shape in site.results]
    starts = accumulate(sizes, initial=0)
    return [x.sliced(axis, start, size) for start, size in zip(starts, sizes, strict=False)]


@lowering("onnx.Concat")
def concat(site: PlannedOp, *xs: View, axis: int) -> View:
    y = View.new(site.dtype, site.shape)
    for start, x in zip(accumulate((x.shape[axis] for x in xs), initial=0), xs, strict=False):
        copy(site.program, x, y.sliced(axis, start, x.shape[axis]))
    return y


@lowering("onnx.Pad")
def pad(site: PlannedOp, x: View, fill: View | None, *, pads: Ints, axes: Ints, mode: str) -> View:
    site.require(mode == "constant" and min(pads, default=0) >= 0, "it crops or repeats the data")
    program, y = site.program, View.new(site.dtype, site.shape)
    inner = y
    for axis, before in zip(axes, pads, strict=False):
        inner = inner.sliced(axis, before, x.shape[axis])
    copy(program, reshape(program, fill or number(0, x.dtype), ()).broadcast(y.shape), y)
    copy(program, x, inner)
    return y


@lowering("onnx.Gather")
def gather(site: PlannedOp, x: View, indices: View, *, axis: int) -> View:
    entries = x.shape[axis]
    if indices.size != 1 or indices.buffer.data is None:
        return take(site, x, indices, axis)
    index = int(indices.on_host().item())
    site.require(-entries <= index < entries, "its index is out of range")
    return reshape(site.program, x.sliced(axis, index % entries, 1), site.shape)


def take(site: PlannedOp, x: View, indices: View, axis: int) -> View:
    program = site.program
    table, row = dense(program, x), x.shape[axis + 1 :]
    y = View.new(x.dtype, (*x.shape[:axis], *indices.shape, *row))
    row_bytes = math.prod(row) * x.itemsize
    step = pack_width(VECTOR_BYTES, row_bytes, table.alignment)
    kernel = source.written("embedding.cu", "embedding", BYTES=step, INDEX=indices.dtype)
    total = y.size * y.itemsize // step
    sizes = (total, indices.size, x.shape[axis], row_bytes // step)
    fault = program.flag(f"{site.op}: an index is outside a size of {x.shape[axis]}")
    program.spread(kernel, total, [y], fault, table, dense(program, indices), *sizes)
    return y
