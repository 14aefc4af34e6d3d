"""Functions that make and read types, for the results of op definitions."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from rewriter.ir.graph import Graph
from rewriter.ir.op import Value
from rewriter.ir.types import DialectType, SequenceType, TensorType, Type
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions.registry import function
from rewriter.spec.support.signature import tensor_type


@function
def tensor(dtype: Any, shape: Any = None) -> TensorType:
    """The type of a tensor."""
    return tensor_type(dtype, shape)


@function
def sequence(element: Any) -> SequenceType:
    """The type of a list of tensors, from their type or dtype."""
    plain = element is None or element is UNKNOWN or isinstance(element, str)
    return SequenceType(tensor_type(element, None) if plain else element)


@function
def dialect_type(name: str, *params: Hashable) -> DialectType:
    """A type that a dialect adds, such as `dialect_type("trt.engine")`."""
    return DialectType(name, params)


@function
def type_of(value: Value) -> Type:
    """The type of a value."""
    return value.type


@function
def inputs(region: Graph) -> tuple[Value, ...]:
    """The arguments of a region."""
    return tuple(region.inputs)


@function
def outputs(region: Graph) -> tuple[Value, ...]:
    """The values that a region returns."""
    return tuple(region.outputs)
