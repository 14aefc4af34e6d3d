"""From a node at any opset to the canonical, newest spelling of its op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rewriter.formats.onnx import conditions
from rewriter.formats.onnx.eras import Era
from rewriter.formats.onnx.provenance import ONNX
from rewriter.ir import dtypes
from rewriter.ir.op import Value
from rewriter.ir.tensor import Tensor


class Upgraded(NamedTuple):
    """`lifted` holds the constant operands that were attributes. `operands` lacks them."""

    name: str
    operands: list[Value | None]
    attrs: dict[str, Any]
    slots: Sequence[int]
    lifted: dict[int, Tensor]


def upgrade(
    era: Era,
    inputs: list[Value | None],
    written: dict[str, Any],
    outputs: Sequence[str],
    is_read: Callable[[str], bool],
) -> Upgraded | None:
    """None if no canonical op means what the node means."""
    attrs = {**era.defaults, **written}
    if era.notes and not _apply_notes(era, attrs, outputs, is_read):
        return None
    if len(inputs) > era.schema.max_input:
        return None
    if era.schema is not era.newest and not written.keys() <= era.schema.attributes.keys():
        return None
    slots = era.slots[: len(inputs)] or range(len(inputs))
    operands = inputs
    if era.slots or era.moved:
        operands = [None] * len(era.newest.inputs)
        for slot, value in zip(slots, inputs, strict=True):
            operands[slot] = value
    lifted = {}
    for name, slot in era.moved.items():
        if name in attrs:
            if (tensor := _lift(era, name, attrs.pop(name), operands[0])) is None:
                return None
            lifted[slot] = tensor
    name, when = era.name, era.notes.get("when")
    if when in conditions.READING and not conditions.READING[when](operands, attrs):
        return None
    if when == "last axis" and conditions.on_last_axis(operands, attrs):
        name = f"{ONNX}.{era.schema.name}"
    return Upgraded(name, operands, attrs, slots, lifted)


def _apply_notes(
    era: Era, attrs: dict[str, Any], outputs: Sequence[str], is_read: Callable[[str], bool]
) -> bool:
    if len(outputs) > int(era.notes.get("results", len(outputs))):
        return False
    if any(map(is_read, outputs[int(era.notes.get("unread", len(outputs))) :])):
        return False
    if any(attrs.pop(name, value) != value for name, value in era.values("requires").items()):
        return False
    if any(attrs.get(name) == value for name, value in era.values("dropped").items()):
        return False
    for name, spellings in era.notes.get("renamed", {}).items():
        if isinstance(attrs.get(name), str):
            attrs[name] = spellings.get(attrs[name], attrs[name])
    attrs.update(era.values("implies"))
    return True


def _lift(era: Era, name: str, value: Any, first: Value | None) -> Tensor | None:
    formals = era.newest.inputs
    if formals[era.moved[name]].type_str == formals[0].type_str:
        dtype = first.type.dtype if first else None
    else:
        dtype = "float32" if era.holds_floats(name) else "int64"
    array = np.asarray([value] if name in era.names("vectors") else value)
    if dtype in (None, "string") or array.dtype.kind not in "if":
        return None
    with np.errstate(all="ignore"):
        return Tensor.of(array.astype(dtypes.to_numpy(dtype)))
