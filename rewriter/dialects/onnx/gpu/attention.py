"""Attention: through cuDNN, or else by the plain kernel."""

from __future__ import annotations

import math
from typing import Any

from rewriter.dialects.onnx.gpu.movement import take
from rewriter.runtime.gpu import source
from rewriter.runtime.gpu.calls import Attention
from rewriter.runtime.gpu.elementwise import (
    apply,
    cast,
    dense,
    number,
    reshape,
    store,
    store_into,
    widened,
)
from rewriter.runtime.gpu.program import WARP, PlanBuilder, divide_up
from rewriter.runtime.gpu.site import PlannedOp, lowering
from rewriter.runtime.gpu.tracing import CppValue, Pending
from rewriter.runtime.gpu.views import VECTOR_BYTES, View

# The plain kernel's tiles. At the greatest depth they take 43 KB of a block's 48 KB.
_WARPS, _ROWS, _MAX_DEPTH = 4, 4, 128
_SWAP_HEADS = (0, 2, 1, 3)


def _by_head(program: PlanBuilder, view: View, heads: int) -> View:
    shape = (*view.shape[:2], heads, view.shape[2] // heads)
    return reshape(program, view, shape).permuted(_SWAP_HEADS)


def _bias(program: PlanBuilder, mask: View, queries: int, keys: int) -> View:
    """The mask as cuDNN takes it: a whole, aligned row for each query. All layers share it."""
    whole = mask.broadcast((*(1, 1, *mask.shape[:-2])[-2:], queries, keys))
    if (key := ("bias", whole)) not in program.copies:
        pack = VECTOR_BYTES // mask.itemsize
        rows = View.new(mask.dtype, (*whole.shape[:3], divide_up(keys, pack) * pack))
        program.copies[key] = rows.sliced(3, 0, keys)
        tamed = CppValue("float32", "tamed_mask({})", (Pending.of(whole).node,))
        store_into(program, [Pending(tamed, mask.dtype, whole.shape)], [program.copies[key]])
    return program.copies[key]


@lowering("fused.attention")
def fused_attention(
    site: PlannedOp,
    q: View,
    k: View,
    v: View,
    mask: View | None,
    *,
    scale: float | None,
    causal: bool,
) -> View:
    site.require_floats(q, k, v, mask)
    site.require(site.dtype != "float64", "its dtype is float64")
    site.require(q.size and k.size, "an operand is empty")
    program = site.program
    q, k, v = (view if view.strides[3] == 1 else dense(program, view) for view in (q, k, v))
    (batch, heads, queries, depth), (_, shared, keys, value_depth) = q.shape, v.shape
    scale = 1 / math.sqrt(depth) if scale is None else float(scale)
    # The heads are stored side by side, so that joining them afterwards costs nothing.
    y = View.new(q.dtype, (batch, heads, queries, value_depth), _SWAP_HEADS)

    bias = mask and _bias(program, mask, queries, keys)
    if program.call(Attention, (q, k, v, bias, y), scale, causal):
        return y
    tile_depth = divide_up(max(depth, value_depth), WARP) * WARP
    site.require(tile_depth <= _MAX_DEPTH, f"its heads are deeper than {_MAX_DEPTH}")
    kernel = source.written(
        "attention.cu", "attention", T=q.dtype, DEPTH=tile_depth, WARPS=_WARPS, ROWS=_ROWS
    )
    sizes = (batch, heads, heads // shared, queries, keys, depth, value_depth, scale, int(causal))
    strides = [step for view in (y, q, k, v) for step in view.strides[:3]]
    strides += mask.broadcast((batch, heads, queries, keys)).strides if mask else (0,) * 4
    blocks = batch * heads * divide_up(queries, _WARPS * _ROWS)
    program.launch(kernel, blocks, _WARPS * WARP, [y], q, k, v, mask, *sizes, *strides)
    return y


@lowering("onnx.Attention")
def attention(
    site: PlannedOp,
    q: View,
    k: View,
    v: View,
    mask: View | None,
    *caches: View | None,
    **params: Any,
) -> View:
    """For the uses that no rule could turn into `fused.attention` before sizes were known."""
    program = site.program
    windowed = max(params["left_window_size"], params["right_window_size"]) >= 0
    site.require_one_result()
    site.require(
        not (any(caches) or windowed or params["softcap"]), "it has a cache, window or cap"
    )
    packed = q.rank == 3

    if packed:
        q = _by_head(program, q, params["q_num_heads"])
        k, v = (_by_head(program, view, params["kv_num_heads"]) for view in (k, v))
    site.require(mask is None or mask.shape[-1] == k.shape[2], "its mask is shorter than its keys")
    if mask and mask.dtype == "bool":
        terms = (number(x, q.dtype) for x in (0, -math.inf))
        (mask,) = store(program, [apply(program, "onnx.Where", mask, *terms)])
    y = fused_attention(site, q, k, v, mask, scale=params["scale"], causal=params["is_causal"])
    return reshape(program, y.permuted(_SWAP_HEADS), site.shape) if packed else y


@lowering("onnx.RotaryEmbedding")
def rotary_embedding(
    site: PlannedOp,
    x: View,
    cos: View,
    sin: View,
    positions: View | None,
    *,
    interleaved: bool,
    num_heads: int | None,
    **_: Any,
) -> View:
    program, packed, half = site.program, x.rank == 3, cos.shape[-1]
    x = _by_head(program, x, num_heads or 1) if packed else x
    site.require(2 * half == x.shape[3], "it turns only part of each head")
    y = View.new(x.dtype, x.shape, _SWAP_HEADS)

    def angles(table: View) -> View:
        rows = take(site, table, positions, 0) if positions else table
        return reshape(program, rows, (rows.shape[0], 1, *rows.shape[1:]))

    def halves(view: View) -> list[View]:
        starts, step = ((0, 1), 2) if interleaved else ((0, half), 1)
        return [view.sliced(3, start, half, step) for start in starts]

    a, b, c, s = (widened(view) for view in (*halves(x), angles(cos), angles(sin)))
    ac, bs, bc, as_ = (apply(program, "onnx.Mul", *p) for p in ((a, c), (b, s), (b, c), (a, s)))
    turned = apply(program, "onnx.Sub", ac, bs), apply(program, "onnx.Add", bc, as_)
    store_into(program, [cast(part, x.dtype) for part in turned], halves(y))
    return reshape(program, y.permuted(_SWAP_HEADS), site.shape) if packed else y
