"""Common-subexpression removal, for ops and for constants."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from operator import attrgetter
from typing import Any

from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.ir.tensor import Tensor
from rewriter.ir.unknown import UNKNOWN
from rewriter.rewrite.cleanup import UNREPEATABLE, is_free_of
from rewriter.semantics.opinfo import SEALED, OpTable

NAME = "merge-duplicates"

_KEYS: tuple[Callable[[Tensor], Hashable], ...] = (
    attrgetter("type"),
    Tensor.fingerprint,
    Tensor.digest,
)


class Duplicates:
    """Remembers ops by what they compute. Entries go stale, so each hit is checked."""

    def __init__(self, table: OpTable) -> None:
        self.table = table
        self.ops: dict[tuple[Graph | None, Hashable], Op] = {}
        self.constants: dict[tuple[Graph | None, Hashable], list[Op]] = {}
        # The only constant with a key, or None once there are several.
        self.lone: dict[Hashable, Op | None] = {}

    def of_op(self, op: Op) -> Op | None:
        """Another op in sight of `op` that computes the same, if one has been seen."""
        if op.regions or not is_free_of(UNREPEATABLE, op, self.table):
            return None
        key = self._key(op)
        for graph in _outwards(op, self.table):
            duplicate = self.ops.get((graph, key))
            if (
                duplicate
                and duplicate is not op
                and duplicate.graph is graph
                and self._key(duplicate) == key
            ):
                return duplicate
        self.ops[op.graph, key] = op
        return None

    def of_constant(self, op: Op) -> Op | None:
        tensor = _tensor(op)
        key: Hashable = ()
        # A constant's data is read only as far as it takes to tell it from the others.
        for level, read in enumerate(_KEYS):
            key = (key, read(tensor))
            first = self.lone.setdefault(key, op)
            if first is op:
                return None
            if first is not None:
                if first.graph is None:
                    self.lone[key] = op
                    return None
                self.lone[key] = None
                if level + 1 < len(_KEYS):
                    self.lone[key, _KEYS[level + 1](_tensor(first))] = first
                else:
                    self.constants[first.graph, key] = [first]
        for graph in _outwards(op, self.table):
            for duplicate in self.constants.get((graph, key), ()):
                if duplicate is op:
                    return None
                if duplicate.graph is graph and _tensor(duplicate).same_bytes(tensor):
                    return duplicate
        others = self.constants.get((op.graph, key), ())
        self.constants[op.graph, key] = [*(other for other in others if other.graph), op]
        return None

    def _key(self, op: Op) -> Hashable:
        operands: list[Hashable] = list(op.operands)
        if "commutative" in self.table[op.name].traits and len(operands) > 1:
            operands[:2] = [frozenset(operands[:2])]
        params = op.attrs if any(value is UNKNOWN for value in op.params.values()) else op.params
        spelled = tuple((name, _hashable(params[name])) for name in params if name in op.tuned)
        return op.name, tuple(operands), spelled, len(op.results)


def _tensor(op: Op) -> Tensor:
    tensor = op.results[0].const
    assert tensor is not None
    return tensor


def _outwards(op: Op, table: OpTable) -> Iterator[Graph]:
    """The graphs whose values `op` may read, from its own on."""
    graph = op.graph
    while graph is not None:
        yield graph
        holder = graph.parent
        if holder is None or ((info := table.get(holder.name)) and SEALED in info.traits):
            return
        graph = holder.graph


def _hashable(value: Any) -> Hashable:
    if isinstance(value, tuple | list):
        return tuple(map(_hashable, value))
    if isinstance(value, float):
        return value.hex()
    if isinstance(value, Tensor) and value.size <= 1:
        return value.fingerprint()
    return value if isinstance(value, Hashable) else id(value)
