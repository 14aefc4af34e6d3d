"""Building ops from their definitions. They stay detached until someone commits them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.dims import Sym
from rewriter.ir.graph import Graph
from rewriter.ir.op import NOTHING, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import Type
from rewriter.ir.unknown import Undecided
from rewriter.semantics.inference import analyse, record
from rewriter.semantics.matching import is_static
from rewriter.semantics.opinfo import Mismatch, OpInfo, OpTable, Slot, UnsupportedDtype
from rewriter.semantics.params import SCALAR_KINDS
from rewriter.semantics.rounding import to_tensor
from rewriter.semantics.values import data

_LIST_DTYPES = {"float": "float32", "floats": "float32", "bool": "bool"}


class Builder:
    """Builds ops outside any graph.

    `staged` holds the new ops, operands first. `inlined` holds regions to empty into a graph.
    """

    def __init__(self, table: OpTable) -> None:
        self.table = table
        # The op that the new ones stand for.
        self.root: Op | None = None
        self.staged: list[Op] = []
        self.hoisted: list[Op] = []
        self.inlined: list[tuple[Graph, Sequence[Value]]] = []

    def start(self) -> None:
        if self.staged or self.inlined:
            self.staged, self.hoisted, self.inlined = [], [], []

    def build(self, name: str, args: Sequence[Any], keywords: Mapping[str, Any] = NOTHING) -> Value:
        """The first result of a new op. Operands may be given by name, and as plain numbers."""
        return self.build_all(name, args, keywords)[0]

    def build_all(
        self,
        name: str,
        args: Sequence[Any],
        keywords: Mapping[str, Any] = NOTHING,
        count: int | None = None,
    ) -> tuple[Value, ...]:
        """The results of a new op: `count` of them, or else all that are not optional."""
        info = self.table[name]
        attrs = {key: value for key, value in keywords.items() if value is not None}
        regions = {key: attrs.pop(key) for key in info.regions if key in attrs}
        operands = self._operands(info, args, attrs)
        attrs = {key: _plain(value) for key, value in attrs.items()}
        op = Op(name, operands, attrs, count or 0, regions or NOTHING)
        try:
            found = analyse(op, info)
        except Mismatch as error:
            error.args = (f"the new {name} is not valid: {error}",)
            if isinstance(error, UnsupportedDtype):
                error.op = name
            raise
        if count is None:
            optional = sum(slot.arity == "optional" for slot in info.results)
            op.results = [Value(op, index) for index in range(len(found.types) - optional)]
        record(op, found)
        op.attrs = {
            key: op.params[key] if is_static(op.params[key]) else value
            for key, value in attrs.items()
            if key in op.tuned
        }
        self.staged.append(op)
        return tuple(op.results)

    def value(self, computed: Any, like: Type) -> Value:
        """`computed` if it is a value, and else a new constant with the dtype of `like`."""
        return computed if type(computed) is Value else self.constant(computed, like.dtype)

    def constant(self, computed: Any, dtype: str | None) -> Value:
        op = Op.constant(to_tensor(computed, dtype))
        self.staged.append(op)
        return op.results[0]

    def hoist(self, value: Value) -> Value:
        if value.op.operands or value.op not in self.staged:
            raise TypeError("hoist() takes a new op that has no operands")
        self.hoisted.append(value.op)
        return value

    def inline(self, region: Graph, *args: Any) -> tuple[Value, ...]:
        """The outputs of `region`, once its ops stand in the graph with `args` for its inputs."""
        if len(args) != len(region.inputs) or any(region is other for other, _ in self.inlined):
            raise Mismatch(f"a region is inlined once, with its {len(region.inputs)} arguments")
        given = {
            old: self.value(new, old.type) for old, new in zip(region.inputs, args, strict=True)
        }
        self.inlined.append((region, list(given.values())))
        return tuple(given.get(value, value) for value in region.outputs)

    def _operands(self, info: OpInfo, args: Sequence[Any], named: dict[str, Any]) -> list[Any]:
        """Takes the operands out of `named`, and makes constants of those that are numbers."""
        given = list(args)
        for slot in info.operands[len(given) :]:
            if slot.arity != "variadic":
                given.append(named.pop(slot.name, None))
        if given and not info.operands:
            raise Mismatch(f"{info.name} takes no operands")
        slots = [info.operand_at(position) for position in range(len(given))]
        variables = {
            slot.dtype: value.type.dtype
            for slot, value in zip(slots, given, strict=True)
            if type(value) is Value and slot.dtype and value.type.dtype
        }
        lists = [v for slot, v in zip(slots, given, strict=True) if slot.kind and type(v) is Value]
        for position, (slot, value) in enumerate(zip(slots, given, strict=True)):
            if value is None or type(value) is Value:
                continue
            if slot.kind:
                entries = np.asarray(data(value), object)
                value = entries if slot.kind in SCALAR_KINDS else entries.reshape(-1)
                dtype: str | None = _LIST_DTYPES.get(slot.kind, "int64")
                if lists and "like_lists" in info.traits:
                    dtype = lists[0].type.dtype
            else:
                dtype = variables.get(slot.dtype or "") or _fixed_dtype(slot.dtype, value)
                if dtype is None and type(value) is not Tensor:
                    dtype = self._float_dtype(info, slot, value, given)
            given[position] = self.constant(value, dtype)
        return given

    def _float_dtype(self, info: OpInfo, slot: Slot, value: Any, given: list[Any]) -> str | None:
        """The dtype of a constant of floats, where the op's signature leaves it open."""
        peers = [v for i, v in enumerate(given) if info.operand_at(i).dtype == slot.dtype]
        if slot.dtype and any(type(v) is Value and not v.type.dtype for v in peers):
            return None
        if slot.dtype and (stated := [v.dtype for v in peers if type(v) is Tensor]):
            return stated[0]
        numbers = np.asarray(data(value))
        # NumPy takes an empty list for floats, but it may as well hold indices.
        if numbers.dtype.kind not in "fV" or (isinstance(value, tuple | list) and not value):
            return None
        around = [*self.root.results, *self.root.operands] if self.root else []
        gives_result = any(result.dtype == slot.dtype for result in info.results)
        near = around if gives_result else [*given, *around]
        held = (v.type.dtype for v in near if type(v) is Value)
        dtype = next((name for name in held if name in dtypes.FLOATS), "float64")
        narrow = dtypes.to_numpy(dtype)
        if gives_result or narrow.itemsize > 2 or (numbers.astype(narrow) == numbers).all():
            return dtype
        return "float32"


def _fixed_dtype(declared: str | None, value: Any) -> str | None:
    """The dtype of a constant that no other operand settles. Indices default to int64."""
    if declared in dtypes.ALL:
        return declared
    kind = np.asarray(data(value)).dtype.kind
    return {"i": "int64", "O": "int64", "b": "bool"}.get(kind)


def _plain(attribute: Any) -> Any:
    """Raises `Undecided` for a symbolic size, which no file can hold as an attribute."""
    if Sym in map(type, attribute if type(attribute) is tuple else (attribute,)):
        raise Undecided
    if type(attribute) is Value:
        attribute = data(attribute)
    return attribute[()] if isinstance(attribute, np.ndarray) and not attribute.ndim else attribute


def expansion(op: Op, table: OpTable) -> Graph:
    """The graph that the `semantics` of an inferred op builds, with one input per operand."""
    expand = table[op.name].expand
    if expand is None:
        raise KeyError(op.name)
    graph = Graph(op.name)
    stand_in = Op(op.name, [v and _stand_in(graph, v) for v in op.operands], op.attrs, 0)
    stand_in.params, stand_in.results = op.params, op.results
    builder = Builder(table)
    builder.root = op
    computed: Iterable[Any] = expand(builder, stand_in)
    outputs = [builder.value(new, old.type) for new, old in zip(computed, op.results, strict=False)]
    for new in builder.staged:
        graph.insert(new)
    graph.set_outputs(outputs)
    return graph


def _stand_in(graph: Graph, value: Value) -> Value:
    copy = graph.add_input(value.type)
    copy.const, copy.contents = value.const, value.contents
    return copy
