"""From a node at any opset to the canonical, newest spelling of its op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rewriter.formats.onnx.versions import OpVersion
from rewriter.ir import dtypes
from rewriter.ir.op import Value
from rewriter.ir.tensor import Tensor


class Upgraded(NamedTuple):
    """A node as its canonical op.

    `lifted` holds the constant operands that were attributes. `operands` lacks them.
    """

    name: str
    operands: list[Value | None]
    attrs: dict[str, Any]
    slots: Sequence[int]
    lifted: dict[int, Tensor]


def upgrade(
    version: OpVersion,
    inputs: list[Value | None],
    written: dict[str, Any],
    outputs: Sequence[str],
    is_read: Callable[[str], bool],
) -> Upgraded | None:
    """None if no canonical op means what the node means."""
    attrs = {**version.defaults, **written}
    if version.notes and not _apply_notes(version, attrs, outputs, is_read):
        return None
    if len(inputs) > version.schema.max_input:
        return None
    if (
        version.schema is not version.newest
        and not written.keys() <= version.schema.attributes.keys()
    ):
        return None
    slots = version.slots[: len(inputs)] or range(len(inputs))
    operands = inputs
    if version.slots or version.moved:
        operands = [None] * len(version.newest.inputs)
        for slot, value in zip(slots, inputs, strict=True):
            operands[slot] = value
    lifted = {}
    for name, slot in version.moved.items():
        if name in attrs:
            if (tensor := _lift(version, name, attrs.pop(name), operands[0])) is None:
                return None
            lifted[slot] = tensor
    if (when := version.notes.get("read_when")) and not version.holds(when, operands, attrs):
        return None
    agrees = version.namesake and version.holds(version.notes["when"], operands, attrs)
    return Upgraded(version.namesake if agrees else version.name, operands, attrs, slots, lifted)


def _apply_notes(
    version: OpVersion,
    attrs: dict[str, Any],
    outputs: Sequence[str],
    is_read: Callable[[str], bool],
) -> bool:
    if len(outputs) > int(version.notes.get("results", len(outputs))):
        return False
    if any(map(is_read, outputs[int(version.notes.get("unread", len(outputs))) :])):
        return False
    if any(attrs.pop(name, value) != value for name, value in version.values("requires").items()):
        return False
    if any(attrs.get(name) == value for name, value in version.values("dropped").items()):
        return False
    for name, spellings in version.notes.get("renamed", {}).items():
        if isinstance(attrs.get(name), str):
            attrs[name] = spellings.get(attrs[name], attrs[name])
    attrs.update(version.values("implies"))
    return True


def _lift(version: OpVersion, name: str, value: Any, first: Value | None) -> Tensor | None:
    formals = version.newest.inputs
    if formals[version.moved[name]].type_str == formals[0].type_str:
        dtype = first.type.dtype if first else None
    else:
        dtype = "float32" if version.holds_floats(name) else "int64"
    array = np.asarray([value] if name in version.names("vectors") else value)
    if dtype in (None, "string") or array.dtype.kind not in "if":
        return None
    with np.errstate(all="ignore"):
        return Tensor.of(array.astype(dtypes.to_numpy(dtype)))
