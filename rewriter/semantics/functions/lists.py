"""Python's everyday functions, taught about symbolic sizes. Every list is a tuple."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from rewriter.ir import dims
from rewriter.ir.dims import Sym
from rewriter.ir.op import Value
from rewriter.ir.unknown import Truth, Undecided
from rewriter.semantics import values
from rewriter.semantics.functions.registry import declare, function
from rewriter.semantics.matching import is_static
from rewriter.semantics.values import data, numbers
from rewriter.support import limits


@function
def len_(items: Any) -> Any:
    """The number of entries."""
    return values.shape_of(items)[0] if type(items) is Value else len(items)


@function
def list_(items: Any) -> tuple[Any, ...]:
    """The entries of a list, or the rows of a constant, as a list."""
    items = data(items)
    if isinstance(items, np.ndarray) and items.ndim == 1:
        return tuple(numbers(items).tolist())
    return tuple(items)


@function
def range_(*bounds: Any) -> tuple[int, ...]:
    """The integers from a start up to a stop."""
    steps = range(*bounds)
    values.check_length(len(steps))
    return tuple(steps)


@function
def zip_(*lists: Any) -> tuple[Any, ...]:
    """Entries side by side, as far as the shortest list goes."""
    return tuple(zip(*map(list_, lists), strict=False))


@function
def enumerate_(items: Any) -> tuple[Any, ...]:
    """Each entry with its position."""
    return tuple(enumerate(list_(items)))


@function
def sorted_(items: Any) -> tuple[Any, ...]:
    """The entries in rising order."""
    return tuple(sorted(list_(items)))


@function
def reversed_(items: Any) -> tuple[Any, ...]:
    """The entries from last to first."""
    return list_(items)[::-1]


@declare("known")
def position(items: Any, item: Any) -> int:
    """Where `item` first stands in a list. The rule does not fire if it is not there."""
    found = [i for i, candidate in enumerate(list_(items)) if values.eq(candidate, item) is True]
    return found[0]


@function
def default(value: Any, fallback: Any) -> Any:
    """`fallback` where `value` is None, and else `value`."""
    return fallback if value is None else value


@declare("known")
def static(value: Any) -> bool:
    """Whether a size, or every size in a list, is a plain number."""
    return is_static(tuple(value.flat) if isinstance(value, np.ndarray) else value)


@declare("known")
def certain(truth: Any) -> bool:
    """True if a comparison is known to hold, and False if it fails or is undecided."""
    return values.all_hold([truth]) is True


@declare("known")
def is_const(value: Any) -> bool:
    """Whether a value is a constant."""
    return type(value) is Value and value.const is not None


@function
def is_read_by(value: Value, *names: str) -> bool:
    """Whether an op with one of these names, such as "onnx.Floor", reads a value."""
    return any(user.name in names for user, _ in value.uses)


@function
def count_reads(value: Value, *names: str) -> int:
    """How often ops with one of these names read a value. Past 32 readers it is undecided."""
    if len(value.uses) > limits.LONG_LIST:
        raise Undecided("the value has too many readers to count at each of them")
    return sum(user.name in names for user, _ in value.uses)


@function
def is_made_by(value: Value, *names: str) -> bool:
    """Whether an op with one of these names, such as "onnx.Conv", gives a value."""
    return value.op.name in names


def _truths(items: Any) -> Any:
    items = data(items)
    if isinstance(items, np.ndarray) and items.dtype == object:
        return items.flat
    return items if isinstance(items, tuple) else [items]


@function
def all_(truths: Any) -> Truth:
    """Whether every entry holds."""
    return values.all_hold(_truths(truths))


@function
def any_(truths: Any) -> Truth:
    """Whether some entry holds."""
    return values.any_holds(_truths(truths))


def _extreme(items: tuple[Any, ...], of_dims: Callable[..., Any], of_arrays: np.ufunc) -> Any:
    def pick(a: Any, b: Any) -> Any:
        if isinstance(a, Sym) or isinstance(b, Sym) or (isinstance(a, int) and isinstance(b, int)):
            return of_dims(a, b)
        if np.asarray(a).dtype == object or np.asarray(b).dtype == object:
            return np.frompyfunc(of_dims, 2, 1)(a, b)
        return of_arrays(a, b)

    entries = items if items[1:] else numbers(items[0])
    if not isinstance(entries, tuple):
        entries = np.atleast_1d(entries)
    if not (len(entries) if isinstance(entries, tuple) else entries.size):
        raise IndexError
    if isinstance(entries, np.ndarray) and entries.dtype != object:
        return of_arrays.reduce(entries, axis=None)
    return reduce(pick, map(numbers, entries))


def _along(reduction: np.ufunc, items: Any, axis: Any, keepdims: bool) -> Any:
    entries = np.asarray(numbers(items))
    if entries.dtype == object:
        raise Undecided
    if not entries.size and reduction.identity is None:
        raise IndexError
    return reduction.reduce(entries, axis=axis, keepdims=keepdims)


@function
def min_(*items: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """The least entry of a list or array, over all or the given axes; or of several, each least."""
    if axis is None and not keepdims:
        return _extreme(items, dims.minimum, np.minimum)
    return _along(np.minimum, items[0] if len(items) == 1 else items, axis, keepdims)


@function
def max_(*items: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """Like `min`, for the greatest."""
    if axis is None and not keepdims:
        return _extreme(items, dims.maximum, np.maximum)
    return _along(np.maximum, items[0] if len(items) == 1 else items, axis, keepdims)


@function
def sum_(items: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """The sum of a list, or of an array over all or the given axes."""
    items = numbers(items)
    if isinstance(items, tuple):
        return sum(map(numbers, items))
    return np.sum(items, axis=axis, keepdims=keepdims)


@function
def prod(items: Any, axis: Any = None, keepdims: bool = False) -> Any:
    """The product of a list's entries, or of an array over the given axes."""
    if axis is None and not keepdims:
        return reduce(operator.mul, list_(items), 1)
    return _along(np.multiply, items, axis, keepdims)


@function
def int_(number: Any) -> Any:
    """A number without its fraction."""
    number = numbers(number)
    return number if isinstance(number, Sym) else int(np.asarray(number).item())


@function
def float_(number: Any) -> float:
    """A number, or the only element of a constant, as a float."""
    return float(np.asarray(numbers(number)).item())


@function
def inverse(permutation: Any) -> tuple[int, ...]:
    """The permutation that undoes this one."""
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))
