"""From a canonical op to the inputs and attributes of one version of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from onnx import AttributeProto, defs

from rewriter.formats.onnx.value_types import dtype_codes, schema_type
from rewriter.formats.onnx.versions import OpVersion, defaults_at, schema_at
from rewriter.ir.op import Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import SequenceType
from rewriter.semantics.declarations import words
from rewriter.semantics.matching import is_static

# Before this opset, axes count from the front only.
_NEGATIVE_AXES = 11
_OPTION = defs.OpSchema.FormalParameterOption

Inputs = list[Value | Tensor | None]
# Each has a value and an ONNX type.
Attributes = Mapping[str, tuple[Any, int]]


class Unspellable(Exception):
    """The opset has no node for an op. The message says why."""


def resolved(op: Op, name: str, written: Any) -> Any:
    """Inference turns shorthands, such as one stride for all axes, into what ONNX expects."""
    value = op.params.get(name)
    return value if value is not None and is_static(value) else written


def downgrade(
    op: Op, version: OpVersion, opset: int, *, as_read: bool
) -> tuple[Inputs, Attributes]:
    """The node for `op` in one version. `as_read` says that it is unchanged since it was read."""
    return _Downgrade(op, version, opset, as_read).node()


class _Downgrade:
    def __init__(self, op: Op, version: OpVersion, opset: int, as_read: bool) -> None:
        self.op, self.version, self.opset, self.as_read = op, version, opset, as_read
        self.declared = version.schema.attributes
        self.operands: list[Any] = list(op.operands)
        self.attrs = {name: resolved(op, name, value) for name, value in op.attrs.items()}

    def refuse(self, what: str) -> Unspellable:
        return Unspellable(f"{self.version.schema.name} at opset {self.opset} cannot take {what}")

    def node(self) -> tuple[Inputs, Attributes]:
        op, version = self.op, self.version
        when = version.notes.get("when")
        exempt = version.namesake and op.name == version.name
        if when and not exempt and not version.holds(when, op.operands, self.attrs):
            raise self.refuse(f"this case: it needs '{when}'")
        if len(op.results) > int(version.notes.get("results", version.schema.max_output)):
            raise self.refuse(f"{len(op.results)} results")
        if any(
            value.uses for value in op.results[int(version.notes.get("unread", len(op.results))) :]
        ):
            raise self.refuse("a use of its later results")
        if op.name == "onnx.Split":
            self.settle_split()
        self.settle_attributes()
        inputs = self.place_operands()
        self.check_types(inputs)
        for name, formal in self.declared.items():
            needed = formal.required or name in version.names("stated")
            if needed and name not in self.attrs and name not in op.regions:
                if (value := resolved(op, name, None)) is None:
                    raise self.refuse(f"a missing '{name}'")
                self.attrs[name] = value
        return inputs, {
            name: (value, version.attribute_type(name)) for name, value in self.attrs.items()
        }

    def settle_split(self) -> None:
        """Only from opset 18 may the last part be smaller, and only there is the count stated."""
        op, count = self.op, len(self.op.results)
        self.attrs.pop("num_outputs", None)
        if any(op.operands[1:]):
            return
        if "num_outputs" in self.declared:
            self.attrs["num_outputs"] = count
            return
        shapes = [value.type.shape for value in op.results]
        # One that stands in a model with neither sizes nor a count was written for an old opset.
        was_even = op.graph is not None and "num_outputs" not in op.attrs
        if was_even or (None not in shapes and len(set(shapes)) == 1):
            return
        sizes = [shape and shape[self.attrs.get("axis", 0)] for shape in shapes]
        if not all(isinstance(size, int) for size in sizes):
            raise self.refuse("parts that may differ in size")
        self.operands[1:] = [Tensor.of(np.array(sizes, np.int64))]

    def settle_attributes(self) -> None:
        op, version, attrs = self.op, self.version, self.attrs
        canonical = op.name.partition(".")[2]
        current = defaults_at(canonical) if schema_at(canonical) else version.defaults
        for name in version.defaults.keys() - attrs.keys() - version.moved.keys():
            attrs[name] = resolved(op, name, current.get(name))
        conditions = version.notes.get("ignored", {}).items()
        ignored = {name for name, when in conditions if version.holds(when, op.operands, attrs)}
        for name in ignored:
            attrs.pop(name, None)
        for name, value in version.values("implies").items():
            if name not in ignored and (found := attrs.pop(name, current.get(name))) != value:
                raise self.refuse(f"{name}={found!r}")
        for name, listed in version.notes.get("lacks", {}).items():
            if attrs.get(name) in words(listed):
                raise self.refuse(f"{name}={attrs[name]!r}")
        for name, spellings in version.notes.get("renamed", {}).items():
            former = {new: old for old, new in spellings.items()}
            attrs[name] = former.get(attrs.get(name), attrs.get(name))
        for name, value in list(attrs.items()):
            if value is not None and name in self.declared and name not in version.moved:
                if not is_static(value):
                    raise self.refuse(f"a '{name}' that is known only at run time")
                continue
            is_default = (
                name not in op.tuned if op.kind else value == current.get(name, NotImplemented)
            )
            if value is not None and not is_default:
                raise self.refuse(f"{name}={value!r}")
            del attrs[name]

    def place_operands(self) -> list[Any]:
        version, operands = self.version, dict(enumerate(self.operands))
        for name, slot in version.moved.items():
            if (operand := operands.pop(slot, None)) is not None:
                self.attrs[name] = self.lower(name, operand)
            elif name in version.defaults:
                self.attrs[name] = resolved(self.op, name, None)
                if self.attrs[name] is None:
                    raise self.refuse(f"a missing '{name}'")
        count = min(version.schema.max_input, max(len(self.operands), len(version.schema.inputs)))
        inputs = [operands.pop(version.slot(position), None) for position in range(count)]
        for slot, operand in operands.items():
            if operand is not None and not self.is_redundant(slot, operand):
                raise self.refuse(f"operand {slot + 1}")
        for position, formal in enumerate(version.schema.inputs[:count]):
            if inputs[position] is None and formal.option == _OPTION.Single:
                inputs[position] = self.stand_in(formal.name)
        while inputs and inputs[-1] is None:
            inputs.pop()
        return inputs

    def is_redundant(self, slot: int, operand: Value) -> bool:
        if slot >= len(self.version.newest.inputs):
            return False
        name = self.version.newest.inputs[slot].name
        if name in self.version.names("empty"):
            return operand.type.shape == (0,)
        return name in self.op.params and name not in self.op.tuned

    def stand_in(self, name: str) -> Tensor:
        if name not in self.version.names("empty"):
            raise self.refuse(f"a missing '{name}'")
        return Tensor.of(np.zeros(0, np.float32))

    def lower(self, name: str, operand: Value | Tensor) -> Any:
        """The attribute that a constant operand becomes."""
        tensor = operand if isinstance(operand, Tensor) else operand.const
        # An empty list may mean something else as an attribute, unless it was read from one.
        if tensor is None or not (tensor.size or self.as_read):
            raise self.refuse(f"a '{name}' that is empty or not constant")
        entries, type = tensor.array.reshape(-1), self.version.attribute_type(name)
        with np.errstate(over="ignore"):
            if self.version.holds_floats(name) and (entries.astype(np.float32) != entries).any():
                raise self.refuse(f"a '{name}' that float32 does not hold")
        if type in (AttributeProto.INT, AttributeProto.FLOAT):
            if entries.size != 1:
                raise self.refuse(f"several numbers for '{name}'")
            return entries.item()
        if name == "axes" and self.opset < _NEGATIVE_AXES and (entries < 0).any():
            if (axes := resolved(self.op, name, None)) is None:
                raise self.refuse("negative axes")
            return axes
        return tuple(entries.tolist())

    def check_types(self, inputs: list[Any]) -> None:
        schema = self.version.schema
        bound: dict[str, str] = {}
        results = [value if value.uses or not value.index else None for value in self.op.results]
        for formals, values in ((schema.inputs, inputs), (schema.outputs, results)):
            for formal, spelled in _typed(formals, values):
                if spelled not in formal.types:
                    raise self.refuse(f"{spelled} as '{formal.name}'")
                if formal.is_homogeneous and bound.setdefault(formal.type_str, spelled) != spelled:
                    raise self.refuse(f"both {spelled} and {bound[formal.type_str]}")


def _typed(formals: Sequence[Any], values: list[Any]) -> Iterator[tuple[Any, str]]:
    for position, value in enumerate(values):
        if not isinstance(value, Value):
            continue
        formal = formals[min(position, len(formals) - 1)]
        if isinstance(value.type, SequenceType) and value.type.element.dtype:
            yield formal, f"seq({schema_type(value.type.element.dtype)})"
        elif value.type.dtype in dtype_codes():
            yield formal, schema_type(value.type.dtype)
