"""One op of a .pdmodel, and its canonical spelling by the `versions.legacy` table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from rewriter.formats.paddle import protos
from rewriter.formats.paddle.spellings import DIALECT, entries, is_list, notes, words
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.semantics.inference import infer
from rewriter.semantics.opinfo import OpTable, Slot
from rewriter.semantics.values import contents_of, known

_KEYS = ("op", "when", "inputs", "outputs", "attrs", "requires", "clears", "ignores")
# These stand for the default.
_UNSET = {"dtype": -1, "choice": "AnyLayout"}


@dataclass
class LegacyOp:
    """Ports without arguments are left out. An attribute that names variables is an input."""

    type: str
    inputs: dict[str, list[str]]
    outputs: dict[str, list[str]]
    attrs: dict[str, Any]
    widths: dict[str, str]

    @classmethod
    def of(cls, proto: Any) -> LegacyOp:
        inputs, outputs = (
            {port.name: list(port.arguments) for port in ports if port.arguments}
            for ports in (proto.inputs, proto.outputs)
        )
        op = cls(proto.type, inputs, outputs, {}, {})
        for attr in proto.attrs:
            fields = [(f.name, value) for f, value in attr.ListFields() if f.name != "name"]
            field, value = fields[0] if fields else ("i32s", [])
            if field in ("var", "vars"):
                inputs[attr.name] = [value] if field == "var" else list(value)
            elif attr.name != "op_callstack":
                many = field.endswith("s")
                op.attrs[attr.name] = tuple(map(_plain, value)) if many else _plain(value)
                width = field.removesuffix("s").replace("scalar", "f64")
                op.widths[attr.name] = width + "[]" * many
        return op


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value.ListFields()[0][1] if hasattr(value, "ListFields") else value


class Untranslatable(Exception):
    """The op says something that its definition cannot hold."""


class LegacyTranslator:
    def __init__(self, table: OpTable) -> None:
        self.table, self.notes = table, notes(table)
        self.entries = entries(table, "legacy", _KEYS)

    def translate(
        self, op: LegacyOp, graph: Graph, lookup: Callable[[str], Value], read: Collection[str]
    ) -> tuple[Op, list[str]]:
        """A detached op, and the variables that its results go to. `read` has all that are read."""
        entry = self.entries.get(op.type, {})
        switches = entry.get("when", {})
        chosen = [name for flag, name in switches.items() if op.attrs.get(flag)]
        info = self.table.get(f"{DIALECT}.{chosen[0] if chosen else entry.get('op', op.type)}")
        if info is None or info.regions:
            raise Untranslatable
        ports = dict(zip(info.operands, words(entry.get("inputs", "X, Y")), strict=False))
        sources = {slot: words(text, "|") for slot, text in ports.items()}
        sources |= {a: words(entry.get("attrs", {}).get(a.name, a.name), "|") for a in info.attrs}
        listed = words(entry.get("outputs", "Out"))
        self._check_leftovers(
            op, entry, {name.partition(":")[0] for names in sources.values() for name in names}
        )
        own = {name for names in op.inputs.values() for name in names}
        spare = {name for port, names in op.outputs.items() if port not in listed for name in names}
        if any(name in read for name in spare - own) or not set(listed) <= set(op.outputs):
            raise Untranslatable

        attrs = {}
        for attr in info.attrs:
            value = _attribute(attr, _first(sources[attr], op, lookup))
            if value is not None and not op.attrs.get(entry.get("clears", {}).get(attr.name)):
                attrs[attr.name] = value
        operands = [
            value
            for slot in ports
            for value in self._operands(slot, _first(sources[slot], op, lookup), graph)
        ]
        names = [name for port in listed for name in op.outputs[port]]
        return Op(info.name, operands, attrs, len(names)), names

    def _check_leftovers(self, op: LegacyOp, entry: Mapping[str, Any], taken: set[str]) -> None:
        required = entry.get("requires", {})
        settled = {*taken, *self.notes, *required, *words(entry.get("ignores", ""))}
        settled |= {*entry.get("when", {}), *entry.get("clears", {}).values()}
        if (
            not taken.issuperset(op.inputs)
            or any(v and v != -1 for name, v in op.attrs.items() if name not in settled)
            or any(op.attrs.get(name, float(v)) != float(v) for name, v in required.items())
        ):
            raise Untranslatable

    def _operands(self, slot: Slot, found: Any, graph: Graph) -> list[Value | None]:
        if found is None:
            return [None]
        if not isinstance(found, list):
            return [graph.add_constant(_array(found))]
        if slot.arity == "variadic" or (len(found) == 1 and not (slot.kind and is_list(slot))):
            return found
        if not slot.kind:
            raise Untranslatable
        return [self._joined(found, graph)]

    def _joined(self, values: list[Value], graph: Graph) -> Value:
        """One vector, from a list that comes in pieces."""

        def add(name: str, *operands: Value, **attrs: Any) -> Value:
            value = graph.add(f"{DIALECT}.{name}", *operands, **attrs)
            infer(value.op, self.table)
            return value

        if len({value.type.dtype for value in values}) > 1:
            values = [add("cast", value, dtype="int64") for value in values]
        flat = [add("unsqueeze", v, axis=(0,)) if v.type.shape == () else v for v in values]
        return add("concat", *flat, axis=0) if flat[1:] else flat[0]


def _first(sources: list[str], op: LegacyOp, lookup: Callable[[str], Value]) -> Any:
    """The values of an input as a list, or the value of an attribute, or None."""
    for source in sources:
        port, _, entry = source.partition(":")
        if names := op.inputs.get(port):
            return [lookup(name) for name in (names[int(entry) :][:1] if entry else names)] or None
        if op.attrs.get(source, "") != "":
            return op.attrs[source]
    return None


def _attribute(attr: Slot, found: Any) -> Any:
    if isinstance(found, list):
        parts = [known(partial(contents_of, value)) for value in found]
        numbers = [
            n for part in parts for n in (part.flat if isinstance(part, np.ndarray) else [part])
        ]
        if not all(isinstance(number, int) for number in numbers):
            raise Untranslatable
        return tuple(numbers) if is_list(attr) else numbers[0]
    if found is None or found == _UNSET.get(attr.kind or ""):
        return None
    return protos.DTYPES[found] if attr.kind == "dtype" else found


def _array(found: Any) -> Any:
    """An attribute as a constant. A number may come as text, which keeps its precision."""
    if isinstance(found, tuple):
        return np.array(found, np.int64)
    if isinstance(found, str):
        found = {"True": "1", "False": "0"}.get(found, found)
        if found.lstrip("-").isdigit():
            return np.array([int(found)], np.int64)
    number = float(found)
    is_whole = number.is_integer() and abs(number) < 2**53 and str(number) != "-0.0"
    return np.array([number], np.int64 if is_whole else np.float64)
