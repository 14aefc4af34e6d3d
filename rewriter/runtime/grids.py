"""The kernel that an op's `elements` stand for. Each index is an array over the whole result."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Tensor
from rewriter.runtime.context import Context
from rewriter.semantics import values
from rewriter.support.errors import RewriterError


@dataclass
class Defined:
    """A tensor that is given element by element. Only a result has a shape."""

    shape: Any = None
    dtype: Any = None
    element: Callable[[tuple[Any, ...]], Any] | None = None


class Grids:
    """What compiled `elements` call. A function that is not written here is a formula's."""

    def __init__(self, context: Context) -> None:
        self.context, self.xp, self.math = context, context.xp, context.math
        self.grid: tuple[Any, ...] = ()
        self.shape: tuple[int, ...] = ()
        # Where the branch that is being computed is the one that counts.
        self.taken: Any = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.math, name)

    @property
    def dtype(self) -> str:
        return str(self.context.types[0].dtype)

    def compute(self, results: Sequence[Any]) -> tuple[Any, ...]:
        """A result is given element by element, or whole."""
        arrays: list[Any] = []
        for position, type in enumerate(self.context.types):
            result = results[min(position, len(results) - 1)]
            if not isinstance(result, Defined):
                arrays.append(list(result) if isinstance(result, tuple) else result)
                continue
            part = () if result.shape is not None else (position - len(results) + 1,)
            if result.element is None:
                raise RewriterError(f"its 'elements' do not give result {position}")
            self.shape = shape = tuple(map(int, type.shape or ()))
            self.grid = self.xp.ix_(*map(self.xp.arange, shape))
            found = result.element((*part, *self.grid)) if all(shape) else self.xp.zeros(shape)
            if found is None:
                self.unspecified("element")
            if getattr(found, "shape", None) != shape:
                found = self.xp.broadcast_to(self.cast(found, str(type.dtype)), shape)
            arrays.append(found)
        for result in filter(lambda result: isinstance(result, Defined), results):
            # It may read its own shape, and that cycle would keep the operands alive.
            result.element = None
        return tuple(arrays)

    def result(self, position: int, several: bool = False) -> Defined:
        types = self.context.types[position:]
        return Defined(types[0].shape, types[0].dtype) if types and not several else Defined()

    def define(self, element: Callable[..., Any], result: Defined | None = None) -> Defined:
        return replace(result or Defined(), element=element)

    def require(self, condition: Any, text: str) -> None:
        if not condition:
            raise RewriterError(f"it needs {text}")

    def unspecified(self, name: str, *_: Any) -> None:
        raise RewriterError(f"its 'elements' leave this {name} unspecified, and it has no kernel")

    def at(self, x: Any, index: Any) -> Any:
        if isinstance(x, tuple | list):
            return x[index] if _is_plain(index) else self.at(self.xp.asarray(x), index)
        index = index if isinstance(index, tuple) else (index,)
        if isinstance(x, Defined):
            return x.element and x.element(index)
        if x.shape == self.shape and list(map(id, index)) == list(map(id, self.grid)):
            return x
        inside = []
        for i, size in zip(index, x.shape, strict=True):
            i = self.xp.asarray(self.context.backend.to_host(i) if _holds_terms(i) else i)
            if (((i < 0) | (i >= size)) & self.xp.asarray(self.taken).astype(bool)).any():
                raise IndexError(f"an index is outside a size of {size}")
            inside.append(self.xp.clip(i, 0, size - 1))
        return x[(*inside, ...)] if x.size else self.xp.zeros((), x.dtype)

    def choose(self, test: Any, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
        if _is_plain(test):
            return then() if test else otherwise()
        outer, branches = self.taken, []
        for taken, branch in ((test, then), (self.math.logical_not(test), otherwise)):
            self.taken = outer if _holds_terms(test) else self.math.logical_and(outer, taken)
            branches.append(branch())
        self.taken = outer
        return self.math.where(test, *branches)

    def equal(self, a: Any, b: Any) -> Any:
        if isinstance(a, tuple) and isinstance(b, tuple):
            return len(a) == len(b) and self.all(tuple(map(self.equal, a, b)))
        return values.eq(a, b) if _is_plain(a) and _is_plain(b) else a == b

    def among(self, item: Any, items: Sequence[Any]) -> Any:
        return self.any([self.equal(item, other) for other in items])

    def positions(self, shape: Sequence[int]) -> tuple[tuple[int, ...], ...]:
        values.check_length(math.prod(shape))
        return tuple(itertools.product(*map(range, shape)))

    def over(self, x: Any, axes: Sequence[int], index: Sequence[Any]) -> tuple[Any, ...]:
        others = [a for a in range(x.ndim) if a not in axes]
        kept = [index[a] for a in others] if len(index) == x.ndim else index
        order = np.argsort([*axes, *others])
        return tuple(
            self.at(x, tuple((*position, *kept)[a] for a in order))
            for position in self.positions([x.shape[a] for a in axes])
        )

    def sum(self, items: Sequence[Any]) -> Any:
        return reduce(operator.add, items) if len(items) else np.int64(0)

    def prod(self, items: Sequence[Any]) -> Any:
        return reduce(operator.mul, items) if len(items) else 1

    def all(self, items: Sequence[Any]) -> Any:
        return reduce(self.math.logical_and, items, True)

    def any(self, items: Sequence[Any]) -> Any:
        return reduce(self.math.logical_or, items, False)

    def max(self, *items: Any) -> Any:
        return self._extreme(self.math.max, items if items[1:] else items[0], 0)

    def min(self, *items: Any) -> Any:
        return self._extreme(self.math.min, items if items[1:] else items[0], 1)

    def _extreme(self, pick: Callable[..., Any], items: Sequence[Any], end: int) -> Any:
        """Of no elements, it is the end of the first result's dtype."""
        if len(items):
            return reduce(pick, items)
        dtype = self.dtype
        if dtype in dtypes.INTEGERS:
            return (np.iinfo(dtype).min, np.iinfo(dtype).max)[end]
        return bool(end) if dtype == "bool" else (-math.inf, math.inf)[end]

    def cast(self, x: Any, dtype: str) -> Any:
        backend = self.context.backend
        return backend.cast(backend.constant(x) if type(x) is Tensor else x, dtype)

    def reshape(self, x: Any, shape: Sequence[int]) -> Any:
        return x.reshape(shape)

    def broadcast_to(self, x: Any, shape: Sequence[int]) -> Any:
        return x if x.shape == shape else self.xp.broadcast_to(x, shape)

    def concatenate(self, parts: Sequence[Any], axis: int = 0) -> Any:
        return self.xp.concatenate(parts, axis)


def _is_plain(x: Any) -> bool:
    return isinstance(x, np.generic) or not hasattr(x, "ndim")


def _holds_terms(x: Any) -> bool:
    return getattr(x, "dtype", None) == np.dtype(object)


def by_elements(compiled: Callable[..., Any]) -> Callable[..., Any]:
    def run(context: Context, /, *tensors: Any) -> tuple[Any, ...]:
        grids = Grids(context)
        return grids.compute(compiled(grids, *tensors))

    return run
