"""How each version of an op differs from its newest, by onnx's schemas and `versions:`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from onnx import IR_VERSION, AttributeProto, defs, helper

from rewriter.formats.onnx.attributes import read_plain
from rewriter.formats.onnx.domains import ONNX
from rewriter.ir.op import Value
from rewriter.semantics.declarations import words
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.values import holds
from rewriter.support.errors import InputError, suggest

OLDEST_OPSET = 7
# A model that names no opset gets this one, or the nearest that has all its ops.
DEFAULT_OPSET = 21
# Before this IR version every initializer is listed as an input, and none can be overridden.
OVERRIDABLE_SINCE = 4
NEWEST_OPSET: int = defs.onnx_opset_version()

_KEYS = (
    "before", "as", "opaque", "when", "inputs", "moved", "vectors", "defaults", "implies",
    "requires", "renamed", "lacks", "dropped", "empty", "results", "unread", "read_when", "ignored",
    "stated",
)  # fmt: skip


def ir_version_for(opset: int) -> int:
    """The oldest IR version that has `opset`, since runtimes refuse newer ones than they know."""
    versions = (row[1] for row in helper.VERSION_TABLE if row[2] >= opset)
    return int(next(versions, IR_VERSION))


@cache
def schema_at(op_type: str, opset: int = NEWEST_OPSET) -> defs.OpSchema | None:
    try:
        return defs.get_schema(op_type, opset)
    except (defs.SchemaError, TypeError):
        return None


def same_version(op_type: str, one: int, other: int) -> bool:
    a, b = schema_at(op_type, one), schema_at(op_type, other)
    return (a and a.since_version) == (b and b.since_version)


@cache
def defaults_at(op_type: str, opset: int = NEWEST_OPSET) -> dict[str, Any]:
    schema = schema_at(op_type, opset)
    found = {name: a.default_value for name, a in (schema.attributes if schema else {}).items()}
    return {name: read_plain(value) for name, value in found.items() if value.type}


@dataclass(frozen=True)
class OpVersion:
    """One version of an op. rules/onnx/ops/versions.yaml explains the keys of `notes`.

    `slots` places its inputs among the newest form's, and `moved` its attributes that became
    inputs. `defaults` holds those of its defaults that the newest form does not share.
    """

    schema: defs.OpSchema
    newest: defs.OpSchema
    slots: tuple[int, ...]
    moved: Mapping[str, int]
    defaults: Mapping[str, Any]
    notes: Mapping[str, Any]
    table: OpTable

    @property
    def name(self) -> str:
        return f"{ONNX}.{self.notes.get('as', self.schema.name)}"

    @property
    def namesake(self) -> str:
        """The canonical op of its own name, if it stands for that one only under `when`."""
        own = f"{ONNX}.{self.schema.name}"
        return own if own != self.name and "when" in self.notes and self.table.get(own) else ""

    def holds(
        self, condition: str, operands: Sequence[Value | None], attrs: Mapping[str, Any]
    ) -> bool:
        """Whether one of the dialect's `conditions` is certain, for the canonical op's parts."""
        slots = [slot.name for slot in self.table[self.name].operands]
        names = {**dict(zip(slots, operands, strict=False)), **attrs, "operands": tuple(operands)}
        test = _condition(condition, self.table)
        try:
            return holds(lambda: test(defaultdict(lambda: None, names)))
        except (TypeError, ValueError):
            return False  # The node is not valid.

    def slot(self, position: int) -> int:
        return self.slots[position] if position < len(self.slots) else position

    def attribute_type(self, name: str) -> int:
        declared: Any = self.schema.attributes[name].type
        return int(declared)

    def holds_floats(self, name: str) -> bool:
        return self.attribute_type(name) in (AttributeProto.FLOAT, AttributeProto.FLOATS)

    def values(self, key: str) -> dict[str, Any]:
        return {name: _scalar(text) for name, text in self.notes.get(key, {}).items()}

    def names(self, key: str) -> list[str]:
        return words(self.notes.get(key, ""))


@lru_cache(maxsize=64)
def _condition(name: str, table: OpTable) -> Callable[..., Any]:
    # Imported here, as most models never need the parser.
    from rewriter.compiler.expressions import evaluator
    from rewriter.lang import document, expr, scope, syntax

    known = table.section(ONNX, "conditions")
    if name not in known:
        raise InputError(f"versions: no condition is named '{name}'", hint=suggest(name, known))
    test = syntax.parse_expression(document.Text.alone(known[name], name))
    variables = frozenset(expr.names_in(test)).difference(scope.CONSTANTS)
    return evaluator(scope.Scope(variables).resolve(test))


def _scalar(text: str) -> int | str:
    return int(text) if text.lstrip("-").isdigit() else text


@lru_cache(maxsize=8)
def entries(table: OpTable) -> dict[str, list[Mapping[str, Any]]]:
    found = {
        op_type: listed if isinstance(listed, list) else [listed]
        for op_type, listed in table.section(ONNX, "versions").items()
    }
    for op_type, listed in found.items():
        for key in (key for entry in listed for key in entry if key not in _KEYS):
            raise InputError(f"versions: {op_type} has no key '{key}'", hint=suggest(key, _KEYS))
    return found


@lru_cache(maxsize=4096)
def version_of(op_type: str, opset: int, table: OpTable) -> OpVersion | None:
    """None if the opset lacks the op, or has it with a meaning that no canonical op gives."""
    schema = schema_at(op_type, opset)
    if (
        schema is None
        or opset > NEWEST_OPSET
        or (opset < OLDEST_OPSET and not same_version(op_type, opset, OLDEST_OPSET))
    ):
        return None
    notes: dict[str, Any] = {}
    for entry in entries(table).get(op_type, ()):
        if opset < int(entry.get("before", opset + 1)):
            notes |= entry
    if "opaque" in notes or schema.deprecated:
        return None
    newest = schema_at(notes.get("as", op_type)) or schema
    inputs = {formal.name.lower(): slot for slot, formal in enumerate(newest.inputs)}
    renamed = {name: notes.get("moved", {}).get(name, name) for name in schema.attributes}
    moved = {
        name: inputs[new]
        for name, new in renamed.items()
        if new in inputs and name not in newest.attributes
    }
    current = defaults_at(newest.name, newest.since_version)
    defaults = {
        name: value
        for name, value in defaults_at(op_type, opset).items()
        if name in newest.attributes and current.get(name) != value
    }
    defaults |= {name: _scalar(text) for name, text in notes.get("defaults", {}).items()}
    slots = tuple(inputs[name] for name in words(notes.get("inputs", "")))
    return OpVersion(schema, newest, slots, moved, defaults, notes, table)


@lru_cache(maxsize=4096)
def versions_for(name: str, opset: int, table: OpTable) -> list[OpVersion]:
    """The ops of an opset that may be able to stand for the canonical op `name`."""
    op_type = name.partition(".")[2]
    former = [
        other
        for other, listed in entries(table).items()
        if any(entry.get("as") == op_type for entry in listed)
    ]
    versions = (version_of(candidate, opset, table) for candidate in (op_type, *former))
    return [
        version
        for version in versions
        if version and (version.name == name or version.schema.name == op_type)
    ]
