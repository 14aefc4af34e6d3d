"""The functions that `sample` lines may call. Each public method of `Sampler` is one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.dims import Dim
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array
from rewriter.ir.types import TensorType
from rewriter.semantics.functions import FUNCTIONS
from rewriter.semantics.values import numbers
from rewriter.verify.generator.bodies import Body
from rewriter.verify.generator.sizes import Sizes
from rewriter.verify.generator.style import Conflict
from rewriter.verify.generator.values import Palette

_REACH = 4
# Making a generator takes longer than filling a tensor, so samplers reseed this one in turn.
_BULK = np.random.Generator(np.random.PCG64(0))
_BLANK_STATE: Any = _BULK.bit_generator.state


class Sampler:
    """Given a `dtype` and `shape`, it draws a number for each element from the palette."""

    def __init__(
        self,
        rng: Random,
        unknowns: Sizes,
        palette: Palette,
        dtype: str = "float64",
        shape: tuple[int, ...] | None = None,
    ) -> None:
        self.rng, self.unknowns, self._palette = rng, unknowns, palette
        self._dtype, self._shape = dtype, shape

    def __getattr__(self, name: str) -> Callable[..., Any]:
        """Sample lines may also call all that guards may."""
        return FUNCTIONS[name]

    @property
    def _bulk(self) -> np.random.Generator:
        state = {"state": self.rng.getrandbits(128), "inc": self.rng.getrandbits(127) * 2 + 1}
        _BULK.bit_generator.state = {**_BLANK_STATE, "state": state}
        return _BULK

    def _number(self, size: Any) -> Any:
        if type(size) is not int and size is not None:
            self.unknowns.settle(size if type(size) is tuple else [size])
        return numbers(self.unknowns.resolve(size))

    def values(self) -> Any:
        """What the fuzzer would draw anyway."""
        drawn = self._palette.fill(self._bulk, self._dtype, self._shape or ())
        return drawn.item() if self._shape is None else drawn

    def nonzero(self) -> Any:
        """Any numbers but zero."""
        drawn = np.asarray(self.values())
        return np.where(drawn == 0, np.ones_like(drawn), drawn)[()]

    def integers(self, min: Any = None, max: Any = None) -> Any:
        """Whole numbers between two bounds, both included."""
        low, high = self._number(min), self._number(max)
        low = low if low is not None else -_REACH if high is None else high - 2 * _REACH
        high = high if high is not None else low + 2 * _REACH
        if self._shape is None:
            return self.rng.randint(low, high)
        if 0 in self._shape:
            return np.zeros(self._shape, np.int64)
        return self._bulk.integers(low, high, self._shape, endpoint=True)

    def floats(self, min: Any = None, max: Any = None) -> Any:
        """Finite numbers between two bounds, both included."""
        low = -np.inf if min is None else self._number(min)
        high = np.inf if max is None else self._number(max)
        dtype = self._dtype if dtypes.is_float(self._dtype) else "float64"
        drawn = self._palette.fill(self._bulk, dtype, self._shape or ()).astype(np.float64)
        drawn = np.where(np.isfinite(drawn), drawn, 1.0)
        mirrored = high - abs(drawn) if min is None else low + abs(drawn)
        if min is not None and max is not None:
            mirrored = np.where(
                mirrored > high, self._bulk.uniform(low, high, drawn.shape), mirrored
            )
        inside = np.where((low <= drawn) & (drawn <= high), drawn, mirrored)
        return float(inside) if self._shape is None else inside

    def distinct(self, count: Any, axis: int = -1) -> Array:
        """Indices below `count` that do not repeat along an axis."""
        shape = list(self._shape or (1,))
        length, shape[axis] = shape[axis], self._number(count)
        if length > shape[axis]:
            raise Conflict("there are too few distinct indices")
        return self._bulk.random(shape).argsort(axis).take(range(length), axis)

    def choice(self, *options: Any) -> Any:
        """One of the arguments."""
        name = tuple(option for option in options if isinstance(option, int | float | str))
        return options[self.unknowns.rng.pick((name, len(options)), range(len(options)))]

    def chance(self, probability: float = 0.5) -> bool:
        """True, so often."""
        return self.rng.random() < probability

    def shuffled(self, items: Sequence[Any]) -> tuple[Any, ...]:
        """The entries of a list, in any order."""
        return tuple(self.rng.sample(items, len(items)))

    def sizes(self, count: int | None = None) -> Any:
        """A size, or a list of `count` sizes, left open for signatures and guards to settle."""
        if count is None:
            return self.unknowns.fresh()
        return tuple(self.unknowns.fresh() for _ in range(count))

    def respelled(self, shape: Sequence[Dim], copied: Sequence[Dim] = ()) -> tuple[Dim, ...]:
        """A reshape's target. It may hold one -1, and 0 for a size that `copied` has there."""
        entries = list(shape)
        if self.chance(0.3):
            for axis, size in enumerate(copied[: len(entries)]):
                if self.chance(0.7 if axis < min(len(entries), len(copied)) - 1 else 0.15):
                    self.unknowns.relate("equal", size, entries[axis])
                    entries[axis] = 0
        if entries and self.chance(0.4):
            entries[self.rng.randrange(len(entries))] = -1
        return tuple(entries)

    def body(self, inputs: Sequence[Any], outputs: Sequence[Any], ops: Any = None) -> Body:
        """A region with these arguments and results, as values or types, made of unary `ops`."""
        arguments, results = (
            tuple(item.type if type(item) is Value else item for item in side)
            for side in (inputs, outputs)
        )
        return Body(arguments, results, ops, self.rng.getrandbits(32))

    def countdown(self, carried: Sequence[Any]) -> Body:
        """A loop's body that ends. It gives a condition, then the next carried values."""
        return replace(self.body(carried, [TensorType("bool", ()), *carried]), counts_down=True)


def sample_functions() -> dict[str, Callable[..., Any]]:
    """All that a `sample` line may call, for checking names and arguments."""
    blank = Sampler.__new__(Sampler)
    return FUNCTIONS | {name: getattr(blank, name) for name in vars(Sampler) if name[0] != "_"}
