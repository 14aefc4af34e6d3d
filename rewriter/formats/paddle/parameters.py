"""Stored parameters and runtime variables, and the conversion between them."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array
from rewriter.ir.types import DialectType, Shape, TensorType, Type

Lod = tuple[tuple[int, ...], ...]

_DENSE_TENSOR = "pd.dense_tensor"
_PLAIN: tuple[str, Lod, int] = ("NCHW", (), 0)


@dataclass(frozen=True)
class Parameter:
    """A weight as a program stores it: a type, and its elements as bytes."""

    type: Type
    data: bytes

    @classmethod
    def of(cls, constant: Value) -> Parameter:
        if constant.const is None:
            raise ValueError(f"{constant} is not a constant")
        return cls(constant.type, constant.const.array.tobytes())


@dataclass
class DenseTensor:
    """A variable as a running program holds it. `lod` has the offsets of each level of detail."""

    array: Array
    layout: str = "NCHW"
    lod: Lod = ()
    offset: int = 0


def dense_type(
    dtype: str, shape: Shape, layout: str = "NCHW", lod: Lod = (), offset: int = 0
) -> TensorType:
    if (layout, lod, offset) == _PLAIN:
        return TensorType(dtype, shape)
    return TensorType(dtype, shape, DialectType(_DENSE_TENSOR, (layout, json.dumps(lod), offset)))


def storage_of(type: TensorType) -> tuple[str, Lod, int]:
    """The layout, the levels of detail and the offset."""
    if not isinstance(type.encoding, DialectType) or type.encoding.name != _DENSE_TENSOR:
        return _PLAIN
    layout, lod, offset = map(str, type.encoding.params)
    return layout, tuple(map(tuple, json.loads(lod))), int(offset)


def to_variable(parameter: Parameter) -> DenseTensor | None:
    """A variable with its own copy of the bytes, or None unless the type is a dense tensor's."""
    type = parameter.type
    if not isinstance(type, TensorType) or type.dtype in (None, "string") or type.shape is None:
        return None
    if not all(isinstance(size, int) for size in type.shape):
        return None
    elements = np.frombuffer(parameter.data, dtypes.to_numpy(type.dtype))
    return DenseTensor(elements.reshape(tuple(map(int, type.shape))).copy(), *storage_of(type))


def to_parameter(variable: Any) -> Parameter | None:
    """A parameter with its own copy of the bytes, or None for anything but a dense tensor."""
    if not isinstance(variable, DenseTensor):
        return None
    array, dtype = variable.array, dtypes.from_numpy(variable.array.dtype)
    if dtype == "string":
        return None
    type = dense_type(dtype, array.shape, variable.layout, variable.lod, variable.offset)
    return Parameter(type, array.astype(dtypes.to_numpy(dtype), copy=False).tobytes())
