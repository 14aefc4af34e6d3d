"""Common-subexpression removal, for ops and for constants."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

from rewriter.drivers.cleanup import UNREPEATABLE, is_free_of
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.ir.tensor import Tensor
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.support.opinfo import SEALED, OpTable

NAME = "merge-duplicates"


class Twins:
    """Remembers ops by what they compute. Entries go stale, so each hit is checked."""

    def __init__(self, table: OpTable) -> None:
        self.table = table
        self.ops: dict[tuple[Graph | None, Hashable], Op] = {}
        self.constants: dict[tuple[Graph | None, Hashable], list[Op]] = {}
        # A constant's data is read only once another of its type turns up.
        self.unread: dict[Hashable, Op | None] = {}

    def of_op(self, op: Op) -> Op | None:
        """Another op in sight of `op` that computes the same, if one has been seen."""
        if op.regions or not is_free_of(UNREPEATABLE, op, self.table):
            return None
        key = self._key(op)
        for graph in _outwards(op, self.table):
            twin = self.ops.get((graph, key))
            if twin and twin is not op and twin.graph is graph and self._key(twin) == key:
                return twin
        self.ops[op.graph, key] = op
        return None

    def of_constant(self, op: Op) -> Op | None:
        tensor = _tensor(op)
        first = self.unread.setdefault(tensor.type, op)
        if first is op:
            return None
        if first is not None:
            self.unread[tensor.type] = None
            self.constants[first.graph, _tensor(first).fingerprint()] = [first]
        key = tensor.fingerprint()
        for graph in _outwards(op, self.table):
            for twin in self.constants.get((graph, key), ()):
                if twin is op:
                    return None
                if twin.graph is graph and _tensor(twin).same_bytes(tensor):
                    return twin
        self.constants.setdefault((op.graph, key), []).append(op)
        return None

    def forget(self, op: Op) -> None:
        """Let go of an erased constant, so that its memory can be freed."""
        tensor = _tensor(op)
        if self.unread.get(tensor.type) is op:
            del self.unread[tensor.type]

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
