"""Attention and rotary embeddings."""

from __future__ import annotations

import math
from typing import Any

from rewriter.dialects.onnx.kernels.common import Array, checked, padded
from rewriter.dialects.onnx.kernels.reductions import maximum, total
from rewriter.runtime.context import Context
from rewriter.runtime.registry import kernel


def _by_head(x: Array, heads: int | None) -> Array:
    """By batch, head, position and feature."""
    if x.ndim == 4:
        return x
    if not heads:
        raise ValueError("operands of rank 3 need the number of heads")
    return x.reshape(*x.shape[:2], heads, x.shape[2] // heads).transpose(0, 2, 1, 3)


def _joined(ctx: Context, y: Array) -> Array:
    return y if len(ctx.shape) == 4 else y.transpose(0, 2, 1, 3).reshape(ctx.shape)


def _grouped_product(a: Array, b: Array) -> Array:
    """`a @ b`, where several heads of `a` share each head of `b`."""
    batch, heads, length, width = a.shape
    groups = a.reshape(batch, b.shape[1], heads // max(b.shape[1], 1) * length, width)
    return (groups @ b).reshape(batch, heads, length, b.shape[3])


def _masked(ctx: Context, scores: Array, mask: Array) -> Array:
    boolean = ctx.backend.dtype_of(mask, None) == "bool"
    mask = padded(ctx, mask, [0], [scores.shape[3] - mask.shape[-1]], 0 if boolean else -math.inf)
    # The standard adds a boolean mask too, so it hides no NaN.
    return ctx.math.where(mask, scores, scores - math.inf) if boolean else scores + mask


@kernel("onnx.Attention", widen=True)
def attention(
    ctx: Context,
    *operands: Array,
    is_causal: bool,
    q_num_heads: int | None,
    kv_num_heads: int | None,
    scale: float | None,
    softcap: float,
    qk_matmul_output_mode: int,
    left_window_size: int,
    right_window_size: int,
    **_: Any,
) -> tuple[Array, ...]:
    q, k, v, mask, past_key, past_value, lengths = operands
    xp, where = ctx.xp, ctx.math.where
    q, k, v = _by_head(q, q_num_heads), _by_head(k, kv_num_heads), _by_head(v, kv_num_heads)
    queries = xp.arange(q.shape[2])[:, None]
    if past_key is not None:
        k, v = xp.concatenate([past_key, k], 2), xp.concatenate([past_value, v], 2)
        queries = queries + past_key.shape[2]
    scale = 1 / math.sqrt(q.shape[3]) if scale is None else scale
    raw = _grouped_product(q * scale, k.transpose(0, 1, 3, 2))
    capped = softcap * ctx.math.tanh(raw / softcap) if softcap > 0 else raw
    keys = xp.arange(k.shape[2])
    allowed = []
    if lengths is not None:
        lengths = lengths.reshape(-1, 1, 1, 1)
        allowed.append(keys < lengths)
        queries = queries + lengths - q.shape[2]
    if is_causal or right_window_size >= 0:
        allowed.append(keys <= queries + (0 if is_causal else right_window_size))
    if left_window_size >= 0:
        allowed.append(keys >= queries - left_window_size)

    def hide(scores: Array) -> Array:
        scores = scores if mask is None else _masked(ctx, scores, mask)
        for visible in allowed:
            scores = where(visible, scores, -math.inf)
        return scores

    scores = hide(capped)
    peak = maximum(ctx, scores, [3])
    # A query that may see no key gives zeros. One whose own scores are all -inf gives NaN.
    blind = maximum(ctx, hide(xp.zeros((1, 1, *raw.shape[2:]), raw.dtype)), [3]) == -math.inf
    weights = ctx.math.exp(scores - where(blind, 0, peak))
    weights /= where(blind, 1, total(weights, [3]))
    shown = (raw, capped, scores, weights)[qk_matmul_output_mode]
    return _joined(ctx, _grouped_product(weights, v)), k, v, shown


@kernel("onnx.RotaryEmbedding", widen=True)
def rotary_embedding(
    ctx: Context,
    x: Array,
    cos: Array,
    sin: Array,
    positions: Array,
    *,
    interleaved: bool,
    num_heads: int | None,
    rotary_embedding_dim: int,
) -> Array:
    x = _by_head(x, num_heads)
    half = (rotary_embedding_dim or x.shape[3]) // 2
    if positions is not None:
        positions = checked(positions, len(cos))
        cos, sin = cos[positions], sin[positions]
    cos, sin = cos[:, None], sin[:, None]
    first = slice(0, 2 * half, 2) if interleaved else slice(half)
    second = slice(1, 2 * half, 2) if interleaved else slice(half, 2 * half)
    y = x.copy()
    y[..., first] = cos * x[..., first] - sin * x[..., second]
    y[..., second] = sin * x[..., first] + cos * x[..., second]
    return _joined(ctx, y)
