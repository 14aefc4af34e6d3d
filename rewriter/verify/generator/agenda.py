"""The steps that draw one sketch, in order, and which earlier steps each may blame.

First each op is drafted with open sizes. Then the sizes are settled, the leaves are filled and
each op is built for real. A condition runs as soon as its names are known, in both rounds.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from rewriter.spec import expr as e
from rewriter.verify.generator.conditions import (
    IMPATIENT,
    Assumption,
    Wish,
    assigned,
    assumption,
    calls,
    landmarks,
    wishes,
)
from rewriter.verify.generator.sketch import Condition, Node, Sketch, Slot


class Check(NamedTuple):
    """`soft` marks a condition about symbolic sizes, which only staging can meet."""

    condition: Condition
    assume: Assumption | None
    slots: frozenset[Slot]
    reads_data: bool
    soft: bool
    broken: bool


class Step(NamedTuple):
    """`action` names a method of the search. `causes` lists steps, the latest first."""

    action: str
    subject: Any
    causes: tuple[int, ...]


class Agenda:
    """`broken` is the position of a condition that must fail, for a near miss."""

    def __init__(self, sketch: Sketch, broken: int | None = None) -> None:
        self.sketch = sketch
        self.checks = [self._check(c, i == broken) for i, c in enumerate(sketch.conditions)]
        self.wishes: dict[tuple[Slot, str | int], list[Wish]] = defaultdict(list)
        self.landmarks: dict[Slot, list[e.Expr]] = defaultdict(list)
        self._gather_wishes()
        self.steps: list[Step] = []
        # For each slot, the steps that its type depends on, and those that its numbers do.
        self._drafted: dict[Slot, set[int]] = {}
        self._built: dict[Slot, set[int]] = {}
        self._schedule()

    @cached_property
    def literals(self) -> list[float]:
        trees = [*(c.expr for c in self.sketch.conditions), *self.sketch.derived.values()]
        found = (
            part.value for tree in trees for part in e.walk(tree) if isinstance(part, e.Literal)
        )
        return list(dict.fromkeys(float(n) for n in found if type(n) in (int, float)))

    def _expanded(self, expr: e.Expr) -> Iterator[e.Expr]:
        """An expression, and those of the derived names that it reads."""
        seen, pending = set(), [expr]
        while pending:
            yield (tree := pending.pop())
            for name in e.names_in(tree):
                if (
                    name not in seen
                    and name not in self.sketch.slots
                    and name in self.sketch.derived
                ):
                    seen.add(name)
                    pending.append(self.sketch.derived[name])

    def _slots(self, expr: e.Expr) -> frozenset[Slot]:
        names = (name for tree in self._expanded(expr) for name in e.names_in(tree))
        return frozenset(self.sketch.slots[name] for name in names if name in self.sketch.slots)

    def _check(self, condition: Condition, broken: bool) -> Check:
        trees = list(self._expanded(condition.expr))
        soft = any("static" in calls(tree) for tree in trees)
        reads_data = any(map(_reads_data, trees))
        slots = self._slots(condition.expr)
        impatient = any(calls(tree) & IMPATIENT for tree in trees[1:])
        assumed = not (broken or soft or impatient)
        if condition.origin == "computed":
            # Where `broadcast` fails in a computation the rule is wrong, so draws must not avoid it.
            assumed = isinstance(trees[0], e.Call) and trees[0].function == "per_channel"
        assume = assumption(condition.expr) if assumed else None
        return Check(condition, assume, slots, reads_data, soft, broken)

    def _gather_wishes(self) -> None:
        slots = self.sketch.slots
        asked = [
            w for check in self.checks if not check.broken for w in wishes(check.condition.expr)
        ]
        for wish in (*self.sketch.samples, *asked):
            # A name from a list pattern, as in `starts=[first]`, stands for an entry.
            if wish.part == "value" and isinstance(
                entry := self.sketch.derived.get(wish.name), e.Index
            ):
                wish = next(assigned(entry, wish.value, wish.weight, among=wish.among), wish)
            if slot := slots.get(wish.name):
                key = (slot.of, "each") if slot.of else (slot, wish.part)
                self.wishes[key].append(wish)
        self._pass_on_wishes()
        for node in self.sketch.nodes:
            for port, operand in zip(node.op.operands, node.operands, strict=False):
                if operand and port.tensor and (written := port.tensor.dims) is not None:
                    starred = any(isinstance(dim, e.Star) for dim in written)
                    part, rank = "least rank" if starred else "rank", len(written) - starred
                    if rank or not starred:
                        self.wishes[operand, part].append(Wish(operand.name, part, e.Literal(rank)))
            for name, slot in node.params.items():
                # The length of a permutation is the rank of what it permutes.
                if node.op.params[name].kind == "permutation" and (first := node.operands[0]):
                    found = self.wishes.get((slot, "value"), ())
                    self.wishes[first, "shape"] += [w for w in found if not w.among]
        for check in self.checks:
            measures = check.reads_data and check.condition.origin != "computed"
            for name in e.names_in(check.condition.expr) if measures else ():
                if slot := slots.get(name):
                    self.landmarks[slot.of or slot] += landmarks(check.condition.expr, name)

    def _pass_on_wishes(self) -> None:
        """Under `a.rank == b.rank == 4`, whatever is asked of b is asked of a."""
        for found in list(self.wishes.values()):
            for wish in found:
                for other in assigned(wish.value, wish.value) if wish.weight == 1 else ():
                    if not wish.among and (slot := self.sketch.slots.get(other.name)):
                        further = self.wishes.get((slot, other.part), ())
                        found += [w for w in further if not any(w is own for own in found)]

    def _add(self, action: str, subject: Any, causes: Iterable[int]) -> set[int]:
        found = {*causes, len(self.steps)}
        self.steps.append(Step(action, subject, tuple(sorted(found, reverse=True))))
        return found

    def _schedule(self) -> None:
        drawn = [slot for slot in dict.fromkeys(self.sketch.slots.values()) if slot.value]
        waiting = [check for check in self.checks if check.assume]

        def catch_up(known: dict[Slot, set[int]], run: Callable[[Check], None]) -> None:
            for slot in list(drawn):
                assert slot.value is not None
                if (reads := self._slots(slot.value)) <= known.keys():
                    drawn.remove(slot)
                    cone = self._add("draw", slot, _union(known, reads))
                    self._drafted[slot] = self._built[slot] = cone
            for check in [check for check in waiting if check.slots <= known.keys()]:
                waiting.remove(check)
                run(check)

        def assume(check: Check) -> None:
            self._add("assume", check, _union(self._drafted, check.slots))

        catch_up(self._drafted, assume)
        for node in self.sketch.nodes:
            cone = self._add("draft", node, _union(self._drafted, _parts(node)))
            for slot in _parts(node):
                self._drafted.setdefault(slot, cone)
            catch_up(self._drafted, assume)
        settling = max(self._add("settle", None, range(len(self.steps))))

        def verify(check: Check) -> None:
            data = _union(self._built, check.slots) if check.reads_data else ()
            types = _union(self._drafted, (slot.of or slot for slot in check.slots))
            self._add("verify", check, {*data, *types, settling} if check.slots else ())

        waiting += [check for check in self.checks if check not in waiting]
        catch_up(self._built, verify)
        numbers = {slot.of: slot for slot in self.sketch.slots.values() if slot.of}
        for node in self.sketch.nodes:
            for slot in node.operands:
                if slot and slot not in self._built:
                    filling = max(self._add("fill", slot, {settling, *self._drafted[slot]}))
                    self._built[slot] = self._built[numbers.get(slot, slot)] = {filling}
                    catch_up(self._built, verify)
            data = _union(self._built, _parts(node))
            self._add("build", node, {settling, *data, *_union(self._drafted, _parts(node))})
            for slot in _parts(node):
                self._built.setdefault(slot, data if slot.role == "result" else set())
            catch_up(self._built, verify)


def _parts(node: Node) -> list[Slot]:
    slots = (
        *node.operands,
        *node.results,
        *node.params.values(),
        *node.regions.values(),
        node.rest,
    )
    return [slot for slot in slots if slot]


def _union(cones: dict[Slot, set[int]], slots: Iterable[Slot]) -> set[int]:
    return {step for slot in slots for step in cones.get(slot, ())}


def _reads_data(expr: e.Expr) -> bool:
    if isinstance(expr, e.Field) and expr.name != "contents":
        return False
    return isinstance(expr, e.Name) or any(map(_reads_data, e.children(expr)))
