"""Bounds on values: what guards may ask of them, and what the `bounds` of ops are built from."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

from rewriter.ir import dims
from rewriter.ir.dims import Dim
from rewriter.ir.op import Value
from rewriter.semantics.functions.registry import declare, function
from rewriter.semantics.functions.types import epsilon, largest
from rewriter.semantics.intervals import Interval, bounds_of, hull, interval

# No axis is longer than this. Sums are doubled, which leaves room for their rounding.
_LONGEST = 2.0**31


def _bounds(x: Any) -> Interval:
    return bounds_of(x) if type(x) is Value else interval(0 if x is None else x)


def _most(count: Dim) -> float:
    return float(count) if isinstance(count, int) else min(dims.bounds(count)[1], _LONGEST)


@declare("known")
def lower_bound(x: Value) -> float:
    """A number that no element of a value is below, whatever the model's inputs. NaN aside."""
    return bounds_of(x).low


@declare("known")
def upper_bound(x: Value) -> float:
    """A number that no element of a value is above, whatever the model's inputs. NaN aside."""
    return bounds_of(x).high


@declare("known")
def never_nan(x: Value) -> bool:
    """Whether no input of the model can put a NaN into a value."""
    return not bounds_of(x).nan


@declare("known")
def always_finite(x: Value) -> bool:
    """Whether no input of the model can put a NaN or an infinity into a value."""
    return bounds_of(x).is_finite


@function
def bounds(*parts: Any) -> Interval:
    """Bounds that hold for all of some values and numbers, with None for 0. They take + - * /."""
    return _bounds(parts[0]) if len(parts) == 1 else hull(*map(_bounds, parts))


@function
def squashed_bounds(x: Value, low: float, high: float) -> Interval:
    """The bounds of a function that takes every number into a range."""
    return Interval(low, high, bounds_of(x).nan)


@function
def summed_bounds(terms: Any, count: Dim) -> Interval:
    """The bounds of a sum of `count` terms."""
    each = hull(_bounds(terms), 0)
    return (each + each) * max(_most(count), 1)


@function
def mean_bounds(x: Value, count: Dim, keepdims: bool) -> Interval:
    """The bounds of a mean over `count` elements, which is a sum first."""
    each, total = bounds_of(x), summed_bounds(x, count).rounded(str(x.type.dtype))
    if dims.bounds(count)[0] < 1:
        return replace(total, nan=True)
    mean = total if total.peak == math.inf else summed_bounds(x, 1)
    over = each.dominates if keepdims else None
    nan = mean.nan or (total.low, total.high) == (-math.inf, math.inf)
    return replace(
        mean, nan=nan, dominates=over and over._replace(factor=over.factor / _most(count))
    )


@function
def product_bounds(a: Value, b: Value, count: Dim) -> Interval:
    """The bounds of a matrix product over `count` terms."""
    left, right = bounds_of(a), bounds_of(b)
    total = summed_bounds(hull(left, 0) * right, 1 if left.sums_to_one else count)
    # Terms may overflow both ways.
    return total if total.rounded(str(a.type.dtype)).is_finite else Interval()


@function
def normalised_bounds(x: Value, count: Dim, added: float) -> Interval:
    """The bounds of rows of `count` elements over their root mean square, with an epsilon added."""
    squares = summed_bounds(bounds_of(x) * bounds_of(x), count) * 4
    if not added > 0:
        return Interval()
    peak = 2 * _most(count) ** 0.5 + 1e-3 / added**0.5
    return Interval(-peak, peak, not squares.rounded("float32").is_finite)


@function
def softmax_bounds(x: Value, along_last: bool) -> Interval:
    """The bounds of a softmax."""
    return Interval(0, 1, not bounds_of(x).is_finite, sums_to_one=along_last)


@function
def attention_bounds(scores: Interval, mask: Value | None, v: Value) -> Interval:
    """The bounds of attention, which gives zeros for a row that the mask hides whole."""
    dtype, bias = str(v.type.dtype), _bounds(mask)
    # Such scores can be added to any finite mask.
    small = scores.is_finite and scores.peak < largest(dtype) * epsilon(dtype) / 8
    settled = small and not bias.nan and bias.high < math.inf and bounds_of(v).is_finite
    return summed_bounds(v, 1) if settled else Interval()
