"""Ops and the values that connect them. Only `Graph` changes how they are wired."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import UNTYPED, Type

if TYPE_CHECKING:
    from rewriter.ir.graph import Graph

# Every value has a producer and every output a user, so matchers need no special cases.
INPUT = "builtin.input"
CONSTANT = "builtin.constant"
OUTPUT = "builtin.output"
STRUCTURAL = frozenset({INPUT, CONSTANT, OUTPUT})

NOTHING: Mapping[str, Any] = MappingProxyType({})
_NO_NAMES: frozenset[str] = frozenset()


class Value:
    """One result of an op.

    `uses` holds (user, operand slot) pairs, users inside regions included. `const` is set on the
    result of a constant. `contents` is an object array of dimensions, for a small integer tensor
    whose elements are known symbolically. `bounds` holds what is known of its elements, once a
    guard has asked. `meta` belongs to the file format; replace it whole.
    """

    __slots__ = ("bounds", "const", "contents", "index", "meta", "name", "op", "type", "uses")

    def __init__(self, op: Op, index: int, type: Type = UNTYPED, name: str = "") -> None:
        self.op, self.index, self.type, self.name = op, index, type, name
        self.uses: dict[tuple[Op, int], None] = {}
        self.const: Tensor | None = None
        self.contents: Array | None = None
        self.bounds: Any = None
        self.meta = NOTHING

    def __repr__(self) -> str:
        return f"%{self.name or self.op.name}: {self.type}"


class Op:
    """An operation, named `dialect.Name`. An absent optional operand is None.

    `attrs` holds the attributes as written. Inference fills in the rest:

    - `kind` is the name, once the op is known to fit its definition, and else None. Rules, folding
      and merging go by `kind`, so an op that is not understood passes through untouched.
    - `info` is that definition.
    - `params` holds every attribute and list operand, defaults filled in and axes non-negative.
    - `tuned` names the params that differ from their defaults.

    `loc` lists the source places that the op stands for. `order` never falls along an edge.
    """

    __slots__ = (
        "attrs", "graph", "info", "kind", "label", "loc", "meta", "name", "operands", "order",
        "params", "regions", "results", "stale", "tuned",
    )  # fmt: skip

    def __init__(
        self,
        name: str,
        operands: Iterable[Value | None] = (),
        attrs: Mapping[str, Any] = NOTHING,
        results: int | Iterable[Type] = 1,
        regions: Mapping[str, Graph] = NOTHING,
        *,
        label: str = "",
        loc: tuple[str, ...] = (),
        meta: Mapping[str, Any] = NOTHING,
    ) -> None:
        self.name = sys.intern(name)
        self.operands = list(operands)
        while name != OUTPUT and self.operands and self.operands[-1] is None:
            self.operands.pop()
        types = [UNTYPED] * results if isinstance(results, int) else results
        self.results = [Value(self, index, type) for index, type in enumerate(types)]
        self.attrs, self.regions = attrs, regions
        self.label, self.loc, self.meta = label, loc, meta
        self.graph: Graph | None = None
        self.order = 0
        self.kind: str | None = None
        self.info: Any = None
        self.params = NOTHING
        self.tuned = _NO_NAMES
        self.stale = name not in STRUCTURAL

    @classmethod
    def constant(cls, tensor: Tensor, name: str = "") -> Op:
        op = cls(CONSTANT, results=(tensor.type,))
        op.results[0].const, op.results[0].name = tensor, name
        return op

    @property
    def dialect(self) -> str:
        return self.name.partition(".")[0]

    def invalidate(self) -> None:
        """Have inference look at the op again."""
        self.stale = self.name not in STRUCTURAL

    def nested(self) -> Iterator[Op]:
        """Every op inside this op's regions, at any depth, in no set order."""
        pending = list(self.regions.values())
        while pending:
            for op in pending.pop().digraph:
                yield op
                pending.extend(op.regions.values())

    def captures(self) -> list[Value]:
        """The outer values that this op's regions read."""
        inside = dict.fromkeys(self.nested())
        read = (value for op in inside for value in op.operands if value is not None)
        return list(dict.fromkeys(value for value in read if value.op not in inside))

    def __repr__(self) -> str:
        where = self.label or next(iter(self.loc), "") or (self.results and self.results[0].name)
        return f"{self.name} '{where}'" if where else self.name
