"""From a graph to a Paddle 3 program, with the lists and fills that the reader took apart."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from rewriter.formats.paddle.aliases import is_alias
from rewriter.formats.paddle.parameters import storage_of
from rewriter.formats.paddle.pir_values import VECTOR, write_attribute, write_shape, write_type
from rewriter.formats.paddle.spellings import (
    DIALECT,
    REST,
    PirSpelling,
    PirSpellings,
    is_list,
    usual_width,
)
from rewriter.formats.paddle.weights import Weight
from rewriter.ir import dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.op import INPUT, STRUCTURAL, Op, Value
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import TensorType, Type
from rewriter.ir.unknown import UNKNOWN
from rewriter.semantics.matching import is_static
from rewriter.semantics.opinfo import OpTable, Slot

# The operands or results of one position in the file: one value, a list of them, or nothing.
Group = Value | list[Value] | None

_ANYWHERE, _HOST = ({"#": "1.a_place", "D": [device, 0, ""]} for device in (0, 1))
_LONGEST_LIST = 64
_CONTROL = ("pd.if", "pd.while")


class Unwritable(Exception):
    """A program cannot hold something. The message says what."""


def has_spelling(op: Op, table: OpTable) -> bool:
    if op.dialect == DIALECT:
        return not is_alias(op, table) and not (op.regions and op.kind and op.name not in _CONTROL)
    return op.dialect == "pir" or op.name in STRUCTURAL


def write_program(graph: Graph, table: OpTable, version: int) -> tuple[Any, dict[str, Weight]]:
    writer = _Writer(table, version)
    header = {"magic": "pir", "trainable": True, "version": version}
    return {"base_code": header, "program": {"regions": [writer.program(graph)]}}, writer.weights


def _attributes(spelled: Mapping[str, Any]) -> list[Any]:
    return [{"AT": value, "N": name} for name, value in spelled.items()]


class _Writer:
    def __init__(self, table: OpTable, version: int) -> None:
        self.table, self.spellings = table, PirSpellings(table, version)
        self.weights: dict[str, Weight] = {}
        self.parameters: list[Any] = []
        self.numbers: dict[Value, int] = {}
        self.serials, self.arguments = itertools.count(1), itertools.count(-1, -1)
        self.regions = itertools.count()
        self.taken: set[str] = set()
        # The ops of the block being written, and the fills that it can see, by their contents.
        self.ops: list[Any] = []
        self.fills: dict[Any, int] = {}

    def program(self, graph: Graph) -> Any:
        index = next(self.regions)
        self.taken = {value.name for value in graph.inputs} | set(graph.output_names)
        try:
            for position, value in enumerate(graph.inputs):
                self.data(value, value.name or f"input_{position}")
            self.body(graph)
            self.fetch_outputs(graph)
        except ValueError as error:
            raise Unwritable(f"an input or output: {error}") from None
        return _region(index, [], self.parameters + self.ops)

    def fetch_outputs(self, graph: Graph) -> None:
        """Paddle Inference renames what it fetches, so each output needs a value of its own."""
        latest: dict[int, int] = {}
        for column, value in enumerate(graph.outputs):
            number, types = self.number(value), [write_type(value.type)]
            source = latest.get(number, number)
            if number in latest or value.op.name in STRUCTURAL:
                # Copies form a chain, since Paddle would merge two copies of one value.
                (source,) = self.emit("1.assign", [source], {}, types)
            latest[number] = source
            name = "".join(graph.output_names[column : column + 1]) or f"fetch_name_{column}"
            attrs = {"name": write_attribute(name, "str"), "col": write_attribute(column, "i32")}
            self.emit("1.fetch", [source], attrs, types)
            self.ops[-1]["OA"] += _attributes({"persistable": write_attribute([1], "bool[]")})

    def data(self, value: Value, name: str) -> None:
        type = write_type(value.type)
        attrs = {
            "name": write_attribute(name, "str"),
            "shape": write_attribute(write_shape(value.type.shape or ()), "intarray"),
            "dtype": write_attribute(value.type.dtype, "dtype"),
            "place": _ANYWHERE,
        }
        (self.numbers[value],) = self.emit("1.data", [], attrs, [type], [value])

    def body(self, graph: Graph) -> None:
        for op in graph.body():
            if not has_spelling(op, self.table):
                raise Unwritable(f"{op}: Paddle 3 has no such op, or spells it in an unknown way")
            try:
                self.op(op)
            except ValueError as error:
                raise Unwritable(f"{op}: {error}") from None

    def region(self, graph: Graph) -> Any:
        outer = self.ops, self.fills
        index, self.ops, self.fills = next(self.regions), [], dict(self.fills)
        self.numbers.update(zip(graph.inputs, self.arguments, strict=False))
        arguments = [{"#": self.numbers[v], "TT": write_type(v.type)} for v in graph.inputs]
        self.body(graph)
        self.emit("2.yield", [self.number(value) for value in graph.outputs], {}, [])
        region = _region(index, arguments, self.ops)
        self.ops, self.fills = outer
        return region

    def emit(
        self,
        tag: str,
        operands: Sequence[int],
        attrs: Mapping[str, Any],
        types: Sequence[Any],
        results: Sequence[Group] = (),
    ) -> list[int]:
        numbers = [next(self.serials) for _ in types]
        known = [isinstance(v, Value) and v.meta.get("stop_gradient", False) for v in results]
        stops = write_attribute(known + [not operands] * (len(types) - len(known)), "bool[]")
        self.ops.append({
            "#": tag,
            "A": _attributes(attrs),
            "I": [{"%": number} for number in operands],
            "O": [{"%": number, "TT": type} for number, type in zip(numbers, types, strict=True)],
            "OA": _attributes({"stop_gradient": stops} if types else {}),
        })  # fmt: skip
        return numbers

    def op(self, op: Op) -> None:
        meta = op.meta.get("paddle", {})
        meta = meta if meta.get("of") == op.name else {}
        widths = meta.get("widths", {})
        if info := self.table.get(op.name):
            spelling = self.spellings.of(info)
            tag, regions = f"1.{spelling.name}", [op.regions[name] for name in info.regions]
            operands = self.defined_operands(op, spelling)
            attrs = _defined_attributes(op, spelling, widths)
            results, spare = _defined_results(op, spelling, meta.get("results"))
        else:
            name = op.name.partition(".")[2]
            tag, regions = name if op.dialect == "pir" else f"1.{name}", list(op.regions.values())
            operands = self.unknown_operands(tag, _grouped(op.operands, meta.get("operands")))
            attrs = {
                name: write_attribute(value, widths.get(name) or usual_width(value))
                for name, value in op.attrs.items()
            }
            results, spare = _grouped(op.results, meta.get("results")), []
        if op.label:
            attrs["struct_name"] = write_attribute(op.label, "str")
        written = [self.region(region) for region in regions]
        numbers = self.emit(tag, operands, attrs, [*map(_group_type, results), *spare], results)
        if written:
            self.ops[-1]["regions"] = written
        for group, number in zip(results, numbers, strict=False):
            if isinstance(group, Value):
                self.numbers[group] = number
            elif group:
                parts = self.emit(
                    "0.split", [number], {}, [write_type(v.type) for v in group], group
                )
                self.numbers.update(zip(group, parts, strict=True))

    def defined_operands(self, op: Op, spelling: PirSpelling) -> list[int]:
        numbers: list[int] = []
        for position in spelling.positions:
            attr, slot = position.attr, position.slot
            given = [] if slot is None else [v for v in op.operands[slot:] if v]
            if position.is_scratch:
                # Paddle writes to it, so it is shared with nothing.
                visible, self.fills = self.fills, {}
                numbers.append(self.fill(np.zeros((), np.uint8), _ANYWHERE))
                self.fills = visible
            elif position.count:
                numbers.append(self.group([v for v in op.operands[slot:][: position.count] if v]))
            elif slot is not None and spelling.info.operands[slot].arity == "variadic":
                numbers += map(self.number, given) if op.regions else [self.group(given or None)]
            elif slot is not None and any(op.operands[slot : slot + 1]):
                numbers.append(self.number(given[0]))
            else:
                numbers.append(
                    self.fill(_as_operand(attr, _setting(op, attr)), _HOST) if attr else 0
                )
        return numbers

    def unknown_operands(self, tag: str, groups: list[Group]) -> list[int]:
        numbers = [self.group(group) for group in groups]
        position = self.spellings.mutated(tag.removeprefix("1."))
        value = groups[position] if position is not None and position < len(groups) else None
        # Here the op gives a new value, so Paddle must not overwrite one that others can see.
        if position is not None and isinstance(value, Value) and _may_be_seen(value):
            type = write_type(value.type)
            (numbers[position],) = self.emit("1.assign", [numbers[position]], {}, [type])
        return numbers

    def group(self, group: Group) -> int:
        if not isinstance(group, list):
            return self.number(group) if group else 0
        return self.emit("0.combine", [self.number(v) for v in group], {}, [_group_type(group)])[0]

    def number(self, value: Value) -> int:
        if value in self.numbers or value.const is None:
            return self.numbers[value]
        if not value.meta.get("parameter") and _is_fill(value.const):
            return self.fill(value.const.array, _ANYWHERE)
        self.numbers[value] = self.parameter(value.const, value.name, value.type)
        return self.numbers[value]

    def fill(self, array: Array, place: Any) -> int:
        tensor = Tensor.of(array)
        key = tensor.dtype, tensor.shape, array.tobytes(), place is _HOST
        if key not in self.fills:
            dtype = write_attribute(tensor.dtype, "dtype")
            if _is_int_array(tensor):
                tag, place = "1.full_int_array", _HOST
                attrs = {"value": write_attribute(array, "i64[]")}
            else:
                tag, attrs = "1.full", {"shape": write_attribute(array.shape, "intarray")}
                attrs["value"] = write_attribute(array.flat[0], "f64")
            attrs |= {"dtype": dtype, "place": place}
            (self.fills[key],) = self.emit(tag, [], attrs, [write_type(tensor.type)])
        return self.fills[key]

    def parameter(self, tensor: Tensor, name: str, type: Type) -> int:
        numbered = (f"{name or 'constant'}.{n}" for n in itertools.count(len(self.weights)))
        name = next(n for n in itertools.chain([name], numbered) if n and n not in self.taken)
        self.taken.add(name)
        assert isinstance(type, TensorType)
        result = {"%": next(self.serials), "TT": write_type(type._replace(shape=tensor.shape))}
        self.weights[name] = Weight(tensor, storage_of(type)[1])
        # Not distributed, a parameter, clipped; then persistable, with a gradient, trainable.
        trains = int(dtypes.is_float(tensor.dtype))
        flags = {"A": [0, 1, 1, name], "OA": [1, 1 - trains, trains]}
        self.parameters.append({"#": "p", **flags, "DA": [], "O": result, "QA": []})
        return int(result["%"])


def _region(index: int, arguments: list[Any], ops: list[Any]) -> Any:
    block = {"#": f"block_{index}", "args": arguments, "ops": ops}
    return {"#": f"region_{index}", "blocks": [block]}


def _may_be_seen(value: Value) -> bool:
    is_private = value.op.kind and not value.op.regions and len(value.uses) == 1
    is_local = all(user.graph is value.op.graph for user, _ in value.uses)
    return isinstance(value.type, TensorType) and not (is_private and is_local)


def _setting(op: Op, attr: Slot) -> Any:
    """An attribute with its default filled in. Some of Paddle's kernels take no negative axis."""
    value = op.params.get(attr.name, UNKNOWN)
    if not is_static(value):
        value = op.attrs.get(attr.name, UNKNOWN if op.kind else None)
    if value is UNKNOWN or (value is None and attr.kind != "dtype"):
        raise ValueError(f"its attribute '{attr.name}' is not known")
    return value


def _defined_attributes(op: Op, spelling: PirSpelling, widths: Mapping[str, str]) -> dict[str, Any]:
    spelled = {}
    defined = {attr.name: attr for attr in spelling.info.attrs}
    for name, file_name in spelling.stored.items():
        if widths and file_name not in widths and not op.kind:
            continue  # it passes through as it was read
        value = _setting(op, defined[name])
        width = widths.get(file_name) or spelling.width(defined[name], value)
        spelled[file_name] = write_attribute(value, width)
    for name, value in op.attrs.items():
        if name not in defined:
            spelled[name] = write_attribute(value, widths.get(name) or usual_width(value))
    return spelled | ({"place": _ANYWHERE} if spelling.placed else {})


def _defined_results(
    op: Op, spelling: PirSpelling, sizes: Sequence[int | None] | None
) -> tuple[list[Group], list[Any]]:
    """The groups of results, and the types of the further ones that Paddle expects."""
    if not op.regions and [slot.arity for slot in spelling.info.results] == ["variadic"]:
        return [op.results], []
    if REST in spelling.spare and (op.kind or len(op.results) < len(sizes or ())):
        first, *rest = op.results
        unread = Op(INPUT, results=[TensorType(w, (-1,)) for w in spelling.spare if w != REST])
        others = iter(unread.results)
        return [first, *(rest if word == REST else next(others) for word in spelling.spare)], []
    groups = _grouped(op.results, sizes if len(op.results) > 1 else None)
    spare = []
    for word in spelling.spare[len(groups) - 1 :]:
        dtype = word if word in dtypes.ALL else op.results[0].type.dtype
        type = write_type(TensorType(dtype, (-1,)))
        spare.append({"#": VECTOR, "D": [type] * len(op.operands)} if word == "list" else type)
    return groups, spare


def _grouped(values: Iterable[Value | None], sizes: Sequence[int | None] | None) -> list[Group]:
    if sizes is None:
        return list(values)
    rest = iter(values)
    return [
        next(rest, None) if size is None else [v for v in itertools.islice(rest, size) if v]
        for size in sizes
    ]


def _group_type(group: Group) -> Any:
    if isinstance(group, Value):
        return write_type(group.type)
    return {"#": VECTOR, "D": [write_type(value.type) for value in group or ()]}


def _as_operand(attr: Slot, value: Any) -> Array:
    if is_list(attr):
        return np.array(value, np.int64)
    if attr.kind != "float":
        return np.array([value], np.int32)
    with np.errstate(over="ignore"):
        return np.array([value], np.float32 if float(np.float32(value)) == value else np.float64)


def _is_int_array(tensor: Tensor) -> bool:
    return tensor.dtype == "int64" and len(tensor.shape) == 1 and tensor.size <= _LONGEST_LIST


def _is_fill(tensor: Tensor) -> bool:
    """Whether `full_int_array` or `full`, whose value is a double, gives exactly this tensor."""
    if _is_int_array(tensor):
        return True
    if not tensor.size or tensor.dtype not in (*dtypes.CLASSES["number"], "bool"):
        return False
    first = tensor.array.flat[:1]
    is_exact = dtypes.is_float(tensor.dtype) or abs(int(first[0])) <= 2**53
    return (
        is_exact
        and tensor.size <= _LONGEST_LIST
        and tensor.array.tobytes() == first.tobytes() * tensor.size
    )
