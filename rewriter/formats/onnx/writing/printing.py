"""ONNX's own text syntax, written only where it reads back as the same model."""

from __future__ import annotations

import os
import re

import onnx
from google.protobuf.message import EncodeError, Message

from rewriter.support.errors import InputError

# What the syntax has no place for, and no runtime reads.
_NOTES = ("doc_string", "metadata_props", "denotation")


def to_text(proto: onnx.ModelProto) -> str:
    try:
        text = _printed(proto)
        # A carriage return in a string would be read back as a line end.
        if "\r" not in text and _meaning(onnx.parser.parse_model(text)) == _meaning(proto):
            return text + "\n"
    except (onnx.parser.ParseError, EncodeError, ValueError, IndexError, RuntimeError):
        pass
    raise InputError("ONNX's text syntax cannot hold this model", hint="use .onnx or .mlir")


def _printed(proto: onnx.ModelProto) -> str:
    """onnx's printer leaves out the attributes of a function that have defaults."""
    if not any(function.attribute_proto for function in proto.functions):
        return str(onnx.printer.to_text(proto))
    copy, prefix, defaults = onnx.ModelProto(), f"default_{os.urandom(8).hex()}_", list[str]()
    copy.CopyFrom(proto)
    for function in copy.functions:
        for default in function.attribute_proto:
            function.attribute.append(f"{prefix}{len(defaults)}")
            node = onnx.printer.to_text(onnx.NodeProto(op_type="Op", attribute=[default]))
            defaults.append(node[node.index("<") + 1 : node.rindex(">")])
        function.ClearField("attribute_proto")
    return re.sub(rf"{prefix}(\d+)", lambda n: defaults[int(n[1])], onnx.printer.to_text(copy))


def _meaning(item: object) -> object:
    """A message's fields, less its notes, its empty fields and how its tensors are stored."""
    if isinstance(item, onnx.TensorProto):
        array = onnx.numpy_helper.to_array(item)
        spelled = array.tolist() if array.dtype == object else array.tobytes()
        return item.data_type, array.shape, spelled
    if isinstance(item, Message):
        fields = ((f.name, value) for f, value in item.ListFields() if f.name not in _NOTES)
        return {name: _meaning(value) for name, value in fields if value not in ("", b"")}
    if isinstance(item, float):
        return item.hex()
    if isinstance(item, str | bytes | int):
        return item
    return [_meaning(part) for part in item]  # type: ignore[attr-defined]
