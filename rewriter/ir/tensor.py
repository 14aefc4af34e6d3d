"""Constant tensors, which load lazily and are never changed in place."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rewriter.ir import dtypes
from rewriter.ir.types import TensorType

Array: TypeAlias = NDArray[Any]

_SAMPLE_SIZE = 64
_CHUNK_SIZE = 1 << 20


class Tensor:
    """The data of a constant.

    `origin` is the file format's own handle, which lets it copy untouched weights through.
    """

    __slots__ = ("_array", "_digest", "_load", "dtype", "origin", "shape")

    def __init__(
        self, dtype: str, shape: tuple[int, ...], load: Callable[[], Array], origin: Any = None
    ) -> None:
        self.dtype, self.shape, self.origin = dtype, shape, origin
        self._load = load
        self._array: Array | None = None
        self._digest: int | None = None

    @classmethod
    def of(cls, array: Any) -> Tensor:
        data = np.asarray(array)
        return cls(dtypes.from_numpy(data.dtype), data.shape, lambda: data)

    @property
    def array(self) -> Array:
        if self._array is None:
            self._array = self._load().view()
            self._array.flags.writeable = False
        return self._array

    @property
    def type(self) -> TensorType:
        return TensorType(self.dtype, self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * dtypes.to_numpy(self.dtype).itemsize

    def fingerprint(self) -> Hashable:
        """A cheap key that equal tensors share. It reads only a sample."""
        flat = self.array.flat
        middle = self.size // 2
        sample = flat[:] if self.size <= _SAMPLE_SIZE else flat[middle : middle + _SAMPLE_SIZE]
        return self.dtype, self.shape, tuple(sample) if self.dtype == "string" else sample.tobytes()

    def digest(self) -> Hashable:
        """A key that equal tensors share, and others almost never do."""
        if self._digest is None:
            flat = self.array.reshape(-1)
            if self.dtype == "string":
                self._digest = hash(tuple(flat.tolist()))
            else:
                starts = range(0, flat.size, _CHUNK_SIZE)
                self._digest = hash(
                    tuple(hash(flat[i : i + _CHUNK_SIZE].tobytes()) for i in starts)
                )
        return self._digest

    def same_bytes(self, other: Tensor) -> bool:
        if self is other:
            return True
        if (self.dtype, self.shape) != (other.dtype, other.shape):
            return False
        a, b = self.array.reshape(-1), other.array.reshape(-1)
        if self.dtype == "string":
            return a.tolist() == b.tolist()
        return all(
            a[start : start + _CHUNK_SIZE].tobytes() == b[start : start + _CHUNK_SIZE].tobytes()
            for start in range(0, a.size, _CHUNK_SIZE)
        )

    def __repr__(self) -> str:
        return f"{self.dtype}({self.array.tolist()})" if self.size <= 16 else str(self.type)
