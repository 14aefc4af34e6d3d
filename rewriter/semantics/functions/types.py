"""Functions that make and read types, for the results of op definitions."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.op import Value
from rewriter.ir.types import DialectType, SequenceType, Shape, TensorType, Type
from rewriter.ir.unknown import UNKNOWN, Truth
from rewriter.semantics.functions.registry import declare, function
from rewriter.semantics.opinfo import Mismatch
from rewriter.semantics.signature import tensor_type
from rewriter.semantics.values import eq, shape_of

if TYPE_CHECKING:
    from rewriter.ir.graph import Graph

_SIGNIFICANT_BITS = {"bfloat16": 8, "float16": 11, "float32": 24, "float64": 53}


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
def type_params(value: Value, name: str) -> tuple[Hashable, ...]:
    """The parameters of a value's type, which must be the dialect's type `name`."""
    if not isinstance(value.type, DialectType) or value.type.name != name:
        raise Mismatch(f"an operand is {value.type}, not {name}")
    return value.type.params


@function
def inputs(region: Graph) -> tuple[Value, ...]:
    """The arguments of a region."""
    return tuple(region.inputs)


@function
def outputs(region: Graph) -> tuple[Value, ...]:
    """The values that a region returns."""
    return tuple(region.outputs)


@function
def with_arguments(region: Graph, *types: Type) -> Graph:
    """A copy of a region that first takes arguments of these types, and ignores them."""
    # Imported here, so that compiling rules does not load networkx.
    from rewriter.ir.copying import copy_graph

    copy = copy_graph(region)
    own = list(copy.inputs)
    copy.inputs = [*map(copy.add_input, types), *own]
    return copy


@function
def has_rank(value: Value) -> bool:
    """Whether the rank of a value is known."""
    return value.type.shape is not None


def _spanning(value: Value, sizes: Shape) -> Shape:
    return (1,) * (len(shape_of(value)) - len(sizes)) + tuple(sizes)


@declare(requires=lambda value, sizes: [("equal", shape_of(value), _spanning(value, sizes))])
def spans(value: Value, sizes: Shape) -> Truth:
    """Whether a value's shape is `sizes`, after any leading axes of size 1."""
    spanned: Truth = eq(shape_of(value), _spanning(value, sizes))
    return spanned


@function
def holds_every(source: str, target: str) -> bool:
    """Whether a cast from one dtype to another keeps every value."""
    if source == target or (source == "bool" and target in dtypes.CLASSES["number"]):
        return True
    if source in dtypes.INTEGERS and target in dtypes.INTEGERS:
        return bool(np.can_cast(source, target))
    if source in dtypes.INTEGERS and target in dtypes.FLOATS:
        return np.iinfo(source).bits <= _SIGNIFICANT_BITS[target]
    both_floats = source in dtypes.FLOATS and target in dtypes.FLOATS
    return both_floats and dtypes.to_numpy(source).itemsize < dtypes.to_numpy(target).itemsize


@function
def epsilon(dtype: str) -> float:
    """The gap between 1 and the next number of a float dtype."""
    return 2.0 ** (1 - _SIGNIFICANT_BITS[dtype])


@function
def largest(dtype: str) -> float:
    """The largest finite number of a float or an integer dtype."""
    if dtype in dtypes.INTEGERS:
        return int(np.iinfo(dtype).max)
    exponents = 1023 if dtype == "float64" else 15 if dtype == "float16" else 127
    return (2 - epsilon(dtype)) * 2.0**exponents


@function
def smallest(dtype: str) -> float:
    """The lowest finite number of a float or an integer dtype."""
    return int(np.iinfo(dtype).min) if dtype in dtypes.INTEGERS else -largest(dtype)


@function
def significant_bits(dtype: str) -> int:
    """How many binary digits a float dtype holds."""
    return _SIGNIFICANT_BITS[dtype]


@function
def just_below_one(dtype: str) -> float:
    """The largest number of a float dtype that is less than 1."""
    return 1 - epsilon(dtype) / 2


@function
def isolated(region: Any) -> bool:
    """Whether a region reads no value from around it."""
    if not hasattr(region, "digraph"):
        return True  # The fuzzer's sketch of a region, which is verified once it is built.
    read = (value for op in region.walk() for value in op.operands if value is not None)
    return all(region.encloses(value.op.graph) for value in read)
