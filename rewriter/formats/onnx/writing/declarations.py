"""What a graph states about its values: the interface, `value_info` and annotations."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from itertools import zip_longest

import onnx

from rewriter.formats.onnx.value_types import read_type, write_type
from rewriter.ir.dims import Dim
from rewriter.ir.op import INPUT, Value
from rewriter.ir.types import TensorType, conflict, refine


def declare(
    proto: onnx.ValueInfoProto,
    name: str,
    value: Value,
    declared: onnx.ValueInfoProto | None,
    *,
    sharpen: bool = False,
) -> None:
    """As `declared`, if the file declared it. `sharpen` adds the sizes that are now fixed."""
    if declared is None:
        write_type(value.type, proto.type)
    else:
        proto.CopyFrom(declared)
        stated = read_type(declared.type)
        if value.const and (stated.dtype is None or conflict(stated, value.type)):
            # Nothing is inferred for an initializer, so its declaration must be whole and right.
            proto.ClearField("type")
            write_type(value.type, proto.type)
        elif sharpen and is_sharper(value, declared):
            _sharpen(proto, value)
    proto.name = name


def declare_part(proto: onnx.ValueInfoProto, value: Value, axes: Sequence[int | None]) -> None:
    """Turn the declaration of a tensor into that of its part, in which `axes` are as they were."""
    tensor = proto.type.tensor_type
    whole = dict(enumerate(map(copy.copy, tensor.shape.dim)))
    tensor.shape.ClearField("dim")
    tensor.shape.SetInParent()
    for axis, size in zip_longest(axes, value.type.shape or ()):
        dim = tensor.shape.dim.add()
        if axis in whole:
            dim.CopyFrom(whole[axis])
        if isinstance(size, int):
            dim.dim_value = size


def is_sharper(value: Value, declared: onnx.ValueInfoProto | None) -> bool:
    """Whether a size that the file left open is now fixed, or in an input has another name."""
    if declared is None or not isinstance(value.type, TensorType) or value.type.shape is None:
        return False
    tensor = declared.type.tensor_type
    if not tensor.HasField("shape"):
        return True
    return len(tensor.shape.dim) == len(value.type.shape) and any(
        _stated(size, value) not in (None, getattr(dim, dim.WhichOneof("value") or "dim_param"))
        for size, dim in zip(value.type.shape, tensor.shape.dim, strict=True)
    )


def _stated(size: Dim, value: Value) -> int | str | None:
    if isinstance(size, int):
        return size
    return size.name if value.op.name == INPUT else None


def _sharpen(proto: onnx.ValueInfoProto, value: Value) -> None:
    tensor = proto.type.tensor_type
    if not tensor.HasField("shape"):
        write_type(refine(read_type(proto.type), value.type), proto.type)
    for dim, size in zip(tensor.shape.dim, value.type.shape or (), strict=True):
        if (stated := _stated(size, value)) is not None:
            setattr(dim, "dim_value" if isinstance(stated, int) else "dim_param", stated)


def write_annotations(
    source: onnx.GraphProto, proto: onnx.GraphProto, values: Mapping[str, Value]
) -> None:
    """Keep what the file said of values that are still there, unless it is known to be wrong."""
    proto.value_info.extend(
        item
        for item in source.value_info
        if item.name in values and not conflict(read_type(item.type), values[item.name].type)
    )
    proto.quantization_annotation.extend(
        item for item in source.quantization_annotation if item.tensor_name in values
    )


def list_initializers(source: onnx.GraphProto, proto: onnx.GraphProto) -> None:
    declared = {item.name: item for item in source.input}
    listed = {item.name: item for item in proto.input}
    for tensor in proto.initializer:
        made = onnx.helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
        known = declared.get(tensor.name)
        holds = known and not conflict(read_type(known.type), read_type(made.type))
        listed.setdefault(tensor.name, known if known and holds else made)
    ordered = [listed[name] for name in {**declared, **listed} if name in listed]
    copies = onnx.GraphProto(input=ordered)
    proto.ClearField("input")
    proto.input.extend(copies.input)
