"""The parts of Paddle's protobuf messages that are read, declared by their field numbers."""

from __future__ import annotations

from functools import cache
from typing import Any

DTYPES = {
    0: "bool", 1: "int16", 2: "int32", 3: "int64", 4: "float16", 5: "float32", 6: "float64",
    20: "uint8", 21: "int8", 22: "bfloat16", 23: "complex64", 24: "complex128",
    32: "float8_e4m3fn", 33: "float8_e5m2", 36: "uint16", 37: "uint32", 38: "uint64",
}  # fmt: skip
DTYPE_CODES = {dtype: code for code, dtype in DTYPES.items()}
DENSE_TENSOR = 7

# A star marks a repeated field.
_MESSAGES = {
    "Tensor": {"dtype": (1, "int32"), "dims": (2, "*int64")},
    "Dense": {"tensor": (1, "Tensor")},
    "VarType": {"kind": (1, "int32"), "dense": (3, "Dense")},
    "Var": {"name": (1, "string"), "type": (2, "VarType"), "persistable": (3, "bool")},
    "Port": {"name": (1, "string"), "arguments": (2, "*string")},
    "Scalar": {"b": (2, "bool"), "i": (3, "int64"), "r": (4, "double")},
    "Attr": {
        "name": (1, "string"), "i32": (3, "int32"), "f32": (4, "float"), "str": (5, "bytes"),
        "i32s": (6, "*int32"), "f32s": (7, "*float"), "strs": (8, "*bytes"), "bool": (10, "bool"),
        "bools": (11, "*bool"), "block": (12, "int32"), "i64": (13, "int64"),
        "i64s": (15, "*int64"), "f64s": (16, "*double"), "var": (17, "string"),
        "vars": (18, "*string"), "f64": (19, "double"), "scalar": (20, "Scalar"),
        "scalars": (21, "*Scalar"),
    },
    "Op": {
        "inputs": (1, "*Port"), "outputs": (2, "*Port"), "type": (3, "string"),
        "attrs": (4, "*Attr"),
    },
    "Block": {"vars": (3, "*Var"), "ops": (4, "*Op")},
    "Program": {"blocks": (1, "*Block")},
}  # fmt: skip


@cache
def _classes() -> dict[str, Any]:
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

    file = descriptor_pb2.FileDescriptorProto(name="paddle.proto", package="paddle")
    for name, fields in _MESSAGES.items():
        declared = file.message_type.add(name=name)
        for field_name, (number, spelling) in fields.items():
            field = declared.field.add(name=field_name, number=number)
            kind = spelling.removeprefix("*")
            field.label = field.LABEL_OPTIONAL if kind == spelling else field.LABEL_REPEATED
            if kind in _MESSAGES:
                field.type, field.type_name = field.TYPE_MESSAGE, f".paddle.{kind}"
            else:
                field.type = getattr(field, f"TYPE_{kind.upper()}")
    found = message_factory.GetMessages([file], descriptor_pool.DescriptorPool())
    return {name: found[f"paddle.{name}"] for name in _MESSAGES}


def message(name: str, **fields: Any) -> Any:
    return _classes()[name](**fields)


def parse(name: str, data: bytes) -> Any:
    """Raises `ValueError` if the bytes are not such a message."""
    from google.protobuf.message import DecodeError

    try:
        return _classes()[name].FromString(data)
    except DecodeError:
        raise ValueError(f"the bytes are not a {name} message") from None
