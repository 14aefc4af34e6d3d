"""ONNX's element types and value types, to and from ours."""

from __future__ import annotations

import re
from functools import cache

import onnx

from rewriter.ir import dims, dtypes
from rewriter.ir.dims import Dim, Sym
from rewriter.ir.types import UNTYPED, DialectType, SequenceType, TensorType, Type

_OPTIONAL = "onnx.optional"
# Maps, sparse tensors and opaque types, which only pass through.
_OTHER = "onnx.other"
# Exporters give these to sizes that have nothing to do with each other.
_PLACEHOLDER = re.compile(r"[\W_]*|-\d+|none|null|nan|unk|unknown|dyn|dynamic|any", re.IGNORECASE)


@cache
def dtype_names() -> dict[int, str]:
    codes = onnx.helper.get_all_tensor_dtypes()
    names = {code: dtypes.from_numpy(onnx.helper.tensor_dtype_to_np_dtype(code)) for code in codes}
    return {code: name for code, name in names.items() if name in dtypes.ALL}


@cache
def dtype_codes() -> dict[str, int]:
    return {name: code for code, name in dtype_names().items()}


@cache
def schema_type(dtype: str) -> str:
    """How op schemas spell a tensor of `dtype`."""
    return f"tensor({onnx.TensorProto.DataType.Name(dtype_codes()[dtype]).lower()})"


def read_type(proto: onnx.TypeProto, *, trust_names: bool = False) -> Type:
    """Unless `trust_names` is set, two sizes of one name are not taken to be equal."""
    match proto.WhichOneof("value"):
        case None:
            return UNTYPED
        case "tensor_type":
            tensor = proto.tensor_type
            shape = tuple(_read_dim(dim, trust_names) for dim in tensor.shape.dim)
            dtype = dtype_names().get(tensor.elem_type)
            return TensorType(dtype, shape if tensor.HasField("shape") else None)
        case "sequence_type":
            return SequenceType(read_type(proto.sequence_type.elem_type))
        case "optional_type":
            return DialectType(_OPTIONAL, (_without_shape(proto.optional_type.elem_type),))
    return DialectType(_OTHER, (proto.SerializeToString().hex(),))


def _without_shape(proto: onnx.TypeProto) -> Type:
    if proto.HasField("sequence_type"):
        return SequenceType(_without_shape(proto.sequence_type.elem_type))
    type = read_type(proto)
    return type._replace(shape=None) if isinstance(type, TensorType) else type


def _read_dim(dim: onnx.TensorShapeProto.Dimension, trust_names: bool) -> Dim:
    if dim.HasField("dim_value") and 0 <= dim.dim_value < dims.MAX_SIZE:
        return int(dim.dim_value)
    name = dim.dim_param
    if trust_names and isinstance(name, str) and not _PLACEHOLDER.fullmatch(name):
        return dims.named(name)
    return dims.fresh()


def write_type(type: Type, proto: onnx.TypeProto) -> None:
    if isinstance(type, SequenceType):
        write_type(type.element, proto.sequence_type.elem_type)
    elif isinstance(type, DialectType):
        held = type.params[0] if type.params else None
        if type.name == _OPTIONAL and isinstance(held, TensorType | SequenceType):
            write_type(held, proto.optional_type.elem_type)
        elif type.name == _OTHER:
            proto.ParseFromString(bytes.fromhex(str(held)))
    elif type.dtype:
        proto.tensor_type.elem_type = dtype_codes()[type.dtype]
        if type.shape is not None:
            proto.tensor_type.shape.SetInParent()
        for size in type.shape or ():
            dim = proto.tensor_type.shape.dim.add()
            if not isinstance(size, Sym):
                dim.dim_value = size
            elif size.name:
                dim.dim_param = size.name
