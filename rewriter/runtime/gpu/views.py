"""Tensors of a plan: strided views of buffers that have no address yet."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Array

Ints: TypeAlias = tuple[int, ...]

# Every buffer starts at a multiple of this many bytes.
ALIGNMENT = 256
# The widest load or store of one thread, in bytes.
VECTOR_BYTES = 16
DEVICE_DTYPES = frozenset({*dtypes.FLOATS, *dtypes.INTEGERS, "bool"})


@dataclass(eq=False)
class Buffer:
    """A part of the arena or, with `data`, a constant that is uploaded once."""

    nbytes: int
    data: Array | None = None
    # Dense copies of a constant's views, by their shape, strides and offset.
    rearranged: dict[tuple[Ints, Ints, int], View] = field(default_factory=dict)


class Layout(NamedTuple):
    """What a library must know of a tensor. `alignment` is that of its address, in bytes."""

    dtype: str
    shape: Ints
    strides: Ints
    alignment: int

    @property
    def nbytes(self) -> int:
        reach = sum((n - 1) * step for n, step in zip(self.shape, self.strides, strict=True))
        return (reach + 1) * itemsize(self.dtype)


def itemsize(dtype: str) -> int:
    return dtypes.to_numpy(dtype).itemsize


def dense_strides(shape: Sequence[int]) -> Ints:
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


@dataclass(frozen=True)
class View:
    """A tensor in a buffer. `strides` and `offset` count elements."""

    buffer: Buffer
    dtype: str
    shape: Ints
    strides: Ints
    offset: int = 0

    @classmethod
    def new(cls, dtype: str, shape: Sequence[int], order: Sequence[int] | None = None) -> View:
        """A fresh buffer. `order` lists its axes from the outermost in memory to the innermost."""
        if order is not None:
            stored = cls.new(dtype, [shape[axis] for axis in order])
            return stored.permuted([order.index(axis) for axis in range(len(shape))])
        buffer = Buffer(math.prod(shape) * itemsize(dtype))
        return cls(buffer, dtype, tuple(shape), dense_strides(shape))

    @classmethod
    def constant(cls, array: Array) -> View:
        dtype = dtypes.from_numpy(array.dtype)
        return cls(Buffer(array.nbytes, array), dtype, array.shape, dense_strides(array.shape))

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def itemsize(self) -> int:
        return itemsize(self.dtype)

    @property
    def is_dense(self) -> bool:
        axes = zip(self.shape, self.strides, dense_strides(self.shape), strict=True)
        return not self.size or all(n == 1 or step == dense for n, step, dense in axes)

    @property
    def alignment(self) -> int:
        return math.gcd(self.offset * self.itemsize, ALIGNMENT)

    @property
    def layout(self) -> Layout:
        return Layout(self.dtype, self.shape, self.strides, self.alignment)

    @property
    def distinct_bytes(self) -> int:
        """The bytes that reading all of it touches."""
        axes = zip(self.shape, self.strides, strict=True)
        return math.prod(n if step else min(n, 1) for n, step in axes) * self.itemsize

    def extent(self) -> tuple[int, int]:
        """From its lowest byte to the end of its highest, counted from its first element."""
        if not self.size:
            return 0, 0
        reaches = [(n - 1) * step for n, step in zip(self.shape, self.strides, strict=True)]
        low, high = sum(r for r in reaches if r < 0), sum(r for r in reaches if r > 0)
        return low * self.itemsize, (high + 1) * self.itemsize

    def permuted(self, order: Iterable[int]) -> View:
        axes = list(order)
        shape, strides = (tuple(of[axis] for axis in axes) for of in (self.shape, self.strides))
        return replace(self, shape=shape, strides=strides)

    def broadcast(self, shape: Sequence[int]) -> View:
        new = len(shape) - self.rank
        axes = zip(self.shape, self.strides, shape[new:], strict=True)
        strides = (0,) * new + tuple(step if n == wanted else 0 for n, step, wanted in axes)
        return replace(self, shape=tuple(shape), strides=strides)

    def sliced(self, axis: int, start: int, count: int, step: int = 1) -> View:
        shape, strides = list(self.shape), list(self.strides)
        offset = self.offset + start * strides[axis] if count else self.offset
        shape[axis], strides[axis] = count, strides[axis] * (step if count > 1 else 1)
        return replace(self, shape=tuple(shape), strides=tuple(strides), offset=offset)

    def reshaped(self, shape: Sequence[int]) -> View | None:
        """The same elements in another shape, or None if that takes a copy."""
        if self.is_dense:
            return replace(self, shape=tuple(shape), strides=dense_strides(shape))
        sizes, (steps,) = collapse(self.shape, [self.strides])
        runs = list(zip(sizes, steps, strict=True))
        strides: list[int] = []
        left, step = runs.pop()
        for n in reversed(shape):
            if left == 1 and n != 1:
                left, step = runs.pop()
            if left % n:
                return None
            strides.append(step)
            left, step = left // n, step * n
        return replace(self, shape=tuple(shape), strides=tuple(reversed(strides)))

    def on_host(self) -> Array:
        """The elements of a view of a constant."""
        assert self.buffer.data is not None
        flat = np.ascontiguousarray(self.buffer.data).reshape(-1)
        steps = [step * self.itemsize for step in self.strides]
        bits = flat.view(f"u{self.itemsize}")[self.offset :]
        return np.lib.stride_tricks.as_strided(bits, self.shape, steps).view(flat.dtype)


def collapse(shape: Ints, strides: Sequence[Ints]) -> tuple[Ints, list[Ints]]:
    """The fewest axes, at least one, that walk several tensors of one shape in the same order."""
    sizes: list[int] = []
    columns: list[Ints] = []
    for axis, size in enumerate(shape):
        column = tuple(steps[axis] for steps in strides)
        if size == 1:
            continue
        if columns and columns[-1] == tuple(step * size for step in column):
            sizes[-1] *= size
            columns[-1] = column
        else:
            sizes.append(size)
            columns.append(column)
    if not sizes:
        return (1,), [(1,)] * len(strides)
    return tuple(sizes), list(zip(*columns, strict=True))


def pack_width(widest: int, *counts: int) -> int:
    """The greatest power of two, up to `widest`, that divides all the counts."""
    return math.gcd(widest, *counts)
