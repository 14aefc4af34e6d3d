"""Functions over constants. Arithmetic runs in float64; moving data keeps its dtype."""

from __future__ import annotations

from typing import Any

import numpy as np

from rewriter.ir.dims import Sym
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.unknown import NoMatch, Undecided
from rewriter.semantics.functions.registry import Relation, declare, function
from rewriter.semantics.rounding import to_tensor
from rewriter.semantics.values import data, numbers, shape_of
from rewriter.support import limits


def _offer_elementwise(name: str, doc: str) -> None:
    def apply(x: Any) -> Any:
        x = numbers(x)
        if isinstance(x, Sym) or np.asarray(x).dtype == object:
            raise Undecided
        return getattr(np, name)(x)

    apply.__doc__ = doc
    function(apply, name)


_offer_elementwise("abs", "The magnitude of each element.")
_offer_elementwise("sign", "-1, 0 or 1 for each element.")
_offer_elementwise("sqrt", "The square root of each element.")
_offer_elementwise("exp", "e to the power of each element.")
_offer_elementwise("log", "The natural logarithm of each element.")
_offer_elementwise("log2", "The logarithm of each element, to base 2.")
_offer_elementwise("tanh", "The hyperbolic tangent of each element.")
_offer_elementwise("round", "Each element rounded to the nearest whole number, ties to even.")
_offer_elementwise("trunc", "Each element rounded towards zero.")
_offer_elementwise("floor", "Each element rounded down.")
_offer_elementwise("ceil", "Each element rounded up.")
_offer_elementwise("isfinite", "Whether each element is neither infinite nor NaN.")
_offer_elementwise("isnan", "Whether each element is NaN.")


def _plain(x: Any) -> Array:
    """The numbers of a constant or a list. Raises `Undecided` for symbolic sizes."""
    found = np.asarray(numbers(array(x)))
    if found.dtype == object:
        raise Undecided
    return found


def _offer_reduction(name: str, doc: str) -> None:
    def apply(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
        if not (entries := _plain(x)).size:
            raise NoMatch(f"{name}() has no elements to work on")
        return getattr(np, name)(entries, axis=axis, keepdims=keepdims)

    apply.__doc__ = doc
    function(apply, name)


_offer_reduction("mean", "The mean over all or the given axes.")
_offer_reduction("std", "The standard deviation over all or the given axes.")
_offer_reduction("argmin", "Where the least element first stands, in all or along an axis.")
_offer_reduction("argmax", "Where the greatest element first stands, in all or along an axis.")


@function
def cumsum(x: Any, axis: int | None = None) -> Array:
    """The running sums along an axis."""
    return np.cumsum(_plain(x), axis=axis)


@function
def clip(x: Any, low: Any, high: Any) -> Any:
    """Each element held between two bounds. A bound may be None."""
    low, high = (None if bound is None else _plain(bound) for bound in (low, high))
    return np.clip(_plain(x), low, high)


def _sizes(shape: Any) -> tuple[int, ...]:
    sizes = tuple(map(int, data(shape)))
    if np.prod(sizes, dtype=object) * 8 > limits.FOLDED_BYTES:
        raise NoMatch("a constant is over the size limit")
    return sizes


@function
def array(items: Any) -> Array:
    """A list as an array, so that arithmetic goes entry by entry."""
    items = data(items)
    return np.asarray([data(item) for item in items] if isinstance(items, tuple) else items)


@function
def cast(x: Any, dtype: str) -> Tensor:
    """A constant of the given dtype. The rule does not fire if the dtype cannot hold it."""
    return to_tensor(data(x), dtype)


@function
def keeps_term(total: Any, term: Any, dtype: str) -> bool:
    """Whether a sum still holds one of its terms once it is rounded, as 1 + 1e-9 does not."""
    lost = np.abs(numbers(cast(total, dtype)) - total)
    return bool(np.all(lost <= 1e-5 * np.abs(numbers(term))))


@function
def exact_in_doubles(reach: Any, dtype: str) -> bool:
    """Whether integers up to `reach` fit both a dtype and the doubles that a runtime may use."""
    return bool(np.all(reach < min(np.iinfo(dtype).max, 2**53)))


@function
def full(shape: Any, value: Any) -> Array:
    """An array of one value."""
    return np.asarray(np.full(_sizes(shape), numbers(value)))


@function
def where(condition: Any, a: Any, b: Any) -> Array:
    """`a` where the condition holds, and `b` elsewhere."""
    return np.asarray(np.where(data(condition), numbers(a), numbers(b)))


@function
def along(vector: Any, axis: int, rank: int) -> Array:
    """A vector laid along one axis of an array of the given rank, ready to broadcast."""
    shape = [1] * rank
    shape[axis] = array(vector).size
    return array(vector).reshape(shape)


@function
def reshape(x: Any, shape: Any) -> Array:
    """The same elements in another shape."""
    return array(x).reshape(tuple(map(int, data(shape))))


@function
def transpose(x: Any, perm: Any = None) -> Array:
    """The axes in another order, by default reversed."""
    return array(x).transpose(perm)


@function
def broadcast_to(x: Any, shape: Any) -> Array:
    """An array stretched to a shape."""
    return np.broadcast_to(array(x), _sizes(shape))


@function
def concatenate(parts: Any, axis: int = 0) -> Array:
    """Arrays joined along an axis."""
    return np.concatenate([array(part) for part in parts], axis=axis)


@function
def stack(parts: Any, axis: int = 0) -> Array:
    """Arrays joined along a new axis."""
    return np.stack([array(part) for part in parts], axis=axis)


@function
def expand_dims(x: Any, axis: Any) -> Array:
    """An array with new axes of size 1."""
    return np.expand_dims(array(x), axis)


@function
def repeat(x: Any, count: Any, axis: int) -> Array:
    """Each entry along an axis, `count` times in a row."""
    _sizes((*array(x).shape, count))
    return np.repeat(array(x), int(count), axis)


@function
def zero_pad(x: Any, shape: Any) -> Array:
    """An array with zeros after the end of each axis, up to a shape."""
    widths = [(0, new - old) for old, new in zip(array(x).shape, _sizes(shape), strict=True)]
    return np.pad(array(x), widths) if any(after for _, after in widths) else array(x)


@function
def take(x: Any, indices: Any, axis: int = 0) -> Any:
    """The entries at the given indices along an axis."""
    return np.take(array(x), array(indices).astype(np.int64), axis=axis)


def _along_channels(constant: Any, axis: int, rank: int, count: int) -> list[Relation]:
    channels = tuple(count if other == axis % rank else 1 for other in range(rank))
    return [("stretch", channels, shape_of(constant))]


@declare("declines", requires=_along_channels)
def per_channel(constant: Any, axis: int, rank: int, count: int) -> Array:
    """The vector that a constant amounts to, when it broadcasts against `count` channels.

    The rule does not fire if it varies along another axis, or would add axes or channels.
    """
    values = np.asarray(numbers(constant))
    sizes = [1] * (rank - values.ndim) + list(values.shape)
    own, others = sizes.pop(axis), sizes
    if len(others) >= rank or any(size != 1 for size in others) or own not in (1, int(count)):
        raise NoMatch("the constant is not one number per channel")
    return np.broadcast_to(values.reshape(-1), (int(count),))
