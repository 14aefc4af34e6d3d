"""What a search must meet in one sketch: its conditions, and the slots that each waits for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rewriter.lang import expr as e
from rewriter.semantics.functions.registry import TRAITS
from rewriter.verify.generator.conditions import (
    calls,
    reads_known,
    thresholds,
)
from rewriter.verify.generator.needs import Needs
from rewriter.verify.generator.sketch import Condition, Sketch, Slot

_OPPOSITES = {"!=": "==", "==": "!=", "not in": "in", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


@dataclass(eq=False)
class Check:
    """A condition that can run once its `slots` are known. A `broken` one must fail.

    `assumed` is what to make true while sizes are open. `soft` marks a condition about symbolic
    sizes, which only staging can meet. `forks` marks a computation with two branches.
    """

    condition: Condition
    assumed: e.Expr | None
    slots: frozenset[Slot]
    broken: bool
    soft: bool
    forks: bool


class Agenda:
    """The checks of a sketch, of which the one at position `broken` must fail, for a near miss.

    `draws` holds the slots of sample lines, with those that they read. `thresholds` holds each
    slot whose numbers a guard reads, with what it measures them against.
    """

    def __init__(self, sketch: Sketch, broken: int | None = None) -> None:
        self.sketch = sketch
        wanted = [_opposite(c) if i == broken else c for i, c in enumerate(sketch.conditions)]
        self.needs = Needs(sketch, wanted)
        self.checks = [self._check(*pair) for pair in zip(sketch.conditions, wanted, strict=True)]
        self.thresholds: dict[Slot, list[e.Expr]] = {}
        for test in (*(c.expr for c in wanted if c.origin != "computed"), *sketch.tests):
            for name in (name for tree in self._expanded(test) for name in _data_names(tree)):
                if slot := sketch.slots.get(name):
                    self.thresholds.setdefault(slot.of or slot, []).extend(thresholds(test, name))
        self.draws = {s: self._slots(s.value) for s in sketch.slots.values() if s.value}

    def _expanded(self, expr: e.Expr) -> list[e.Expr]:
        """An expression, and those of the derived names that it reads."""
        trees, derived = [expr], dict(self.sketch.derived)
        for tree in trees:
            names = (name for name in e.names_in(tree) if name not in self.sketch.slots)
            trees += [derived.pop(name) for name in names if name in derived]
        return trees

    def _slots(self, expr: e.Expr) -> frozenset[Slot]:
        names = (name for tree in self._expanded(expr) for name in e.names_in(tree))
        return frozenset(self.sketch.slots[name] for name in names if name in self.sketch.slots)

    def _check(self, condition: Condition, wanted: Condition) -> Check:
        expr, computed = condition.expr, condition.origin == "computed"
        trees = self._expanded(expr)
        soft = any("static" in calls(tree) for tree in trees)
        assumed = not (soft or any(map(reads_known, trees[1:])))
        if computed:
            # Where any other function fails the rule is wrong, so do not avoid that.
            assumed = isinstance(expr, e.Call) and expr.function in TRAITS["declines"]
        test = wanted.expr if assumed else None
        forks = computed and any(isinstance(p, e.Choice) for tree in trees for p in e.walk(tree))
        return Check(condition, test, self._slots(expr), wanted is not condition, soft, forks)


def _opposite(condition: Condition) -> Condition:
    test = condition.expr
    if isinstance(test, e.Binary) and test.operator in _OPPOSITES:
        return condition._replace(expr=replace(test, operator=_OPPOSITES[test.operator]))
    return condition._replace(expr=e.Unary("not", test))


def _data_names(expr: e.Expr) -> Iterator[str]:
    """The names of which an expression reads more than the type."""
    if isinstance(expr, e.Name):
        yield expr.id
    elif not isinstance(expr, e.Field) or expr.name == "contents":
        for child in e.children(expr):
            yield from _data_names(child)
