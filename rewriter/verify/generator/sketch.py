"""A pattern with its alternatives chosen: its ops, the slots between them, and its conditions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from rewriter.lang import expr as e
from rewriter.lang.opdef import OpDef, Port
from rewriter.verify.generator.conditions import Hint


@dataclass(eq=False)
class Slot:
    """Something that a draw settles.

    `role` is leaf, result, param, rest, region, number (that of the leaf `of`), or drawn
    (by the sample line `value`). `form` narrows a leaf to const, splat or scalar.
    """

    name: str
    role: str
    form: str = ""
    of: Slot | None = None
    value: e.Expr | None = None


@dataclass(eq=False)
class Node:
    """One op. A param with no slot keeps its default. `exact` fixes the number of results.

    `key` is the same in every sketch of the pattern.
    """

    op: OpDef
    key: int = 0
    operands: list[Slot | None] = field(default_factory=list)
    params: dict[str, Slot] = field(default_factory=dict)
    regions: dict[str, Slot] = field(default_factory=dict)
    rest: Slot | None = None
    mentioned: tuple[str, ...] = ()
    results: list[Slot] = field(default_factory=list)
    exact: bool = False
    commutes: bool = False

    def port(self, position: int) -> Port:
        return self.op.operands[min(position, len(self.op.operands) - 1)]


class Condition(NamedTuple):
    """`origin` is guard, sample, pattern or computed.

    A pattern's reads `name == expression`. A computed one need only not abandon the match.
    """

    expr: e.Expr
    text: str
    origin: str


@dataclass
class Sketch:
    """`derived` holds the names that are computed from others.

    `tests` holds those of the rule's conditional expressions, which draws should take both ways.
    `numbers` holds those that the rule mentions. A lone op has no `rule`.
    """

    rule: str = ""
    numbers: list[float] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    roots: list[Node] = field(default_factory=list)
    slots: dict[str, Slot] = field(default_factory=dict)
    derived: dict[str, e.Expr] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)
    samples: list[Hint] = field(default_factory=list)
    tests: list[e.Expr] = field(default_factory=list)
    taken: set[str] = field(default_factory=set)
