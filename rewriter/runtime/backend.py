"""How tensors are held while a graph runs."""

from __future__ import annotations

from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import SequenceType, TensorType, Type
from rewriter.runtime.array_math import ArrayMath

_HALVES = ("float16", "bfloat16")


class Backend:
    """NumPy arrays, each of its own dtype. A subclass may hold them elsewhere, or otherwise."""

    target = "CPU"

    def __init__(self, xp: Any = np, math: Any = None) -> None:
        self.xp = xp
        self.math = math or ArrayMath(xp)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, (self.xp.ndarray, np.ndarray, np.generic))

    def dtype_of(self, array: Any, declared: str | None) -> str:
        """The dtype that `array` stands for. `declared` is what the graph says, if anything."""
        return dtypes.from_numpy(array.dtype)

    def cast(self, array: Any, dtype: str) -> Any:
        """An array, a host array or plain numbers, as the array that stands for `dtype`."""
        return self.xp.asarray(array).astype(dtypes.to_numpy(dtype), copy=False)

    def constant(self, tensor: Tensor) -> Any:
        # Weights mapped from a file may be unaligned, and BLAS would copy them on every call.
        array = tensor.array
        return self.cast(array if array.flags.aligned else array.copy(), tensor.dtype)

    def to_host(self, array: Any) -> Array:
        return np.asarray(array)

    def widen(self, array: Any) -> Any:
        """16-bit floats as float32, in which they are computed."""
        if self.is_tensor(array) and dtypes.from_numpy(array.dtype) in _HALVES:
            return self.cast(array, "float32")
        return array

    def type_of(self, value: Any, declared: Type) -> Type:
        """The type of a value at run time. A sequence is a list."""
        if self.is_tensor(value):
            encoding = declared.encoding if type(declared) is TensorType else None
            return TensorType(self.dtype_of(value, declared.dtype), value.shape, encoding)
        if type(value) is list and isinstance(declared, TensorType | SequenceType):
            known = declared.element.dtype if isinstance(declared, SequenceType) else None
            dtype = self.dtype_of(value[0], known) if value and self.is_tensor(value[0]) else known
            return SequenceType(TensorType(dtype, None))
        return declared
