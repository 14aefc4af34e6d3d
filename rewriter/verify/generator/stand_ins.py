"""Values that belong to no graph, and whose sizes may still be open."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from rewriter.ir.op import INPUT, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import TensorType, Type
from rewriter.semantics.matching import is_static
from rewriter.verify.generator.sizes import Sizes
from rewriter.verify.generator.style import Conflict


def leaf(type: Type) -> Value:
    return Op(INPUT, results=[type]).results[0]


def resolved(value: Any, sizes: Sizes) -> Any:
    """A value, or anything else that a name may hold, with its settled sizes filled in."""
    if type(value) is tuple:
        return tuple(resolved(item, sizes) for item in value)
    if type(value) is not Value:
        return sizes.resolve(value)
    copy = leaf(sizes.resolve(value.type))
    copy.const, copy.contents = value.const, sizes.resolve(value.contents)
    return copy


def list_operand(raw: Any, kind: str) -> Value:
    dtype = {"float": "float32", "floats": "float32", "bool": "bool"}.get(kind, "int64")
    entries = np.array(raw, object)
    if is_static(raw):
        return Op.constant(Tensor.of(entries.astype(dtype))).results[0]
    value = leaf(TensorType(dtype, entries.shape))
    value.contents = entries
    return value


def check_size(value: Value, most: int) -> None:
    # Kernels loop over the other axes of an empty tensor too.
    if math.prod(size or 1 for size in value.type.shape or () if type(size) is int) > most:
        raise Conflict("a tensor is too large to test")
