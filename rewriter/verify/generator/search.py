"""Rejection sampling of one sketch. A step that fails gets a few more tries, and then all do.

First each op is drafted with open sizes. Then the sizes are settled, the leaves are filled and
each op is built for real. A condition runs as soon as its names are known, in both rounds.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import numpy as np

from rewriter.compiler.library import Library
from rewriter.ir.op import Op, Value
from rewriter.ir.unknown import UNKNOWN, Undecided
from rewriter.lang import expr as e
from rewriter.semantics import matching
from rewriter.semantics import values as ex
from rewriter.semantics.opinfo import Mismatch
from rewriter.verify.generator.agenda import Agenda, Check
from rewriter.verify.generator.choosing import Chooser
from rewriter.verify.generator.conditions import assume
from rewriter.verify.generator.drafting import Draft
from rewriter.verify.generator.filling import Filling
from rewriter.verify.generator.params import LEFT_OUT
from rewriter.verify.generator.samplers import Sampler
from rewriter.verify.generator.samples import Names, compiled
from rewriter.verify.generator.signatures import signatures
from rewriter.verify.generator.sizes import Sizes
from rewriter.verify.generator.sketch import Node, Slot
from rewriter.verify.generator.solver import Solver
from rewriter.verify.generator.staging import Instance
from rewriter.verify.generator.stand_ins import check_size, resolved
from rewriter.verify.generator.style import DEAD_ENDS, Style, require
from rewriter.verify.generator.values import Palette

# The tries that an op gets, the sizes, and a constant whose numbers a guard reads.
_DRAFTS, _SIZINGS, _FILLINGS = 3, 3, 6
# Drafting an op takes as long as so many other steps.
_DRAFT_STEPS = 3


class NotFound(Exception):
    """The search gave up. The message names the step that stopped its best attempt."""


class Search:
    """One draw. `facts` holds slots as drafted, and `built` as they really are."""

    def __init__(self, style: Style, rng: Chooser, solver: Solver, library: Library) -> None:
        self.style, self.rng, self.table = style, rng, library.ops
        self.signature = signatures(library)
        self.sizes = Sizes(style, rng, solver)
        self.sampler = Sampler(rng, self.sizes, Palette("whole" if style.constants else "normal"))
        self.facts: dict[Any, Any] = {}
        self.built: dict[Any, Any] = {}
        self.names = Names(self.lookup)
        self.steps_taken = 0
        self.obstacle = (0, "there is no guard to break")
        # Always steering round a computation that fails would hide a branch that always does.
        self.unsteered = rng.random() < 0.3

    def run(self, plan: Callable[[Chooser], Agenda], failures: int) -> Instance:
        """`plan` chooses among alternatives, anew for each attempt."""
        with np.errstate(all="ignore"):
            while self.rng.failures < failures:
                with suppress(*DEAD_ENDS):
                    self.retry(1, partial(self.attempt, plan))
                    self.rng.succeed(self.form())
                    return self.instance()
        raise NotFound(self.obstacle[1])

    def attempt(self, plan: Callable[[Chooser], Agenda]) -> None:
        self.rng.scope = None
        self.agenda = plan(self.rng)
        self.sketch, self.needs = self.agenda.sketch, self.agenda.needs
        self.wants_symbols = any(check.soft for check in self.agenda.checks)
        self.catch_up(self.facts)
        for node in self.sketch.nodes:
            is_free = node.params or any(slot and slot not in self.facts for slot in node.operands)
            self.retry(_DRAFTS if is_free else 1, partial(self.draft, node))
        self.retry(_SIZINGS, self.finish)

    def finish(self) -> None:
        results = (self.facts[slot] for root in self.sketch.roots for slot in root.results[:1])
        with self.step(None, "no sizes were found for the pattern"):
            self.sizes.settle(shown=tuple(n for result in results for n in result.type.shape or ()))
        self.built["sizes"] = True
        for node in self.sketch.nodes:
            for slot in node.operands:
                if slot and slot not in self.built:
                    tries = _FILLINGS if slot in self.agenda.thresholds else 1
                    self.retry(tries, partial(self.fill, slot))
            self.build(node)

    def retry(self, tries: int, action: Callable[[], None]) -> None:
        """Each try starts from the same state. The last one's error goes to the caller."""
        facts, built, sizes = self.facts, self.built, self.sizes.mark()
        since = len(self.rng.made)
        for left in reversed(range(tries)):
            self.facts, self.built = dict(facts), dict(built)
            try:
                return action()
            except DEAD_ENDS:
                self.facts, self.built = facts, built
                self.sizes.undo(sizes)
                self.rng.fail(since)
                if not left:
                    raise

    @contextmanager
    def step(self, scope: Hashable, failure: str) -> Iterator[None]:
        """Names the choices made inside, and says what it means if they fail."""
        self.rng.scope = scope
        self.steps_taken += 1
        try:
            yield
        except DEAD_ENDS as why:
            if (progress := len(self.facts) + len(self.built)) >= self.obstacle[0]:
                self.obstacle = progress, failure.replace("WHY", str(why) or type(why).__name__)
            raise

    def catch_up(self, known: dict[Any, Any]) -> None:
        """Run the sample lines and the checks that have become ready in this round."""
        for slot, reads in self.agenda.draws.items():
            if slot.value and slot not in known and reads <= known.keys():
                if slot not in self.facts:
                    self.facts[slot] = compiled(slot.value)(self.names, self.sampler)
                known[slot] = resolved(self.facts[slot], self.sizes)
        for check in self.agenda.checks:
            if check not in known and check.slots <= known.keys():
                known[check] = True
                failure = f"no draw met '{check.condition.text}'"
                with self.step(None, failure), suppress(*_faults(check)):
                    if known is self.built:
                        self.verify(check)
                    elif check.assumed:
                        assume(check.assumed, self.names, self.sampler)

    def lookup(self, name: str) -> Any:
        slot = self.sketch.slots.get(name)
        if slot is None:
            return compiled(self.sketch.derived[name])(self.names)
        if slot in self.built:
            return self.built[slot]
        if slot not in self.facts:
            raise Undecided
        return resolved(self.facts[slot], self.sizes) if "sizes" in self.built else self.facts[slot]

    def hint(self, slot: Slot | None, part: str | int, sampler: Sampler | None = None) -> Any:
        """What the rule asks of a slot, or None."""
        asked = self.needs.hints.get((slot, part), ()) if slot else ()
        for position, hint in enumerate(asked):
            if hint.certain or self.rng.one_in(4, (hint.name, part, position)):
                try:
                    found = compiled(hint.value)(self.names, sampler or self.sampler)
                except DEAD_ENDS as error:
                    if hint in self.sketch.samples and not isinstance(error, Undecided):
                        raise
                    continue
                if found is None and slot and slot.role == "param" and part == "value":
                    return LEFT_OUT
                if found is not UNKNOWN and found is not None:
                    return self.rng.choice(found) if hint.among else found
        return None

    def draft(self, node: Node) -> None:
        self.steps_taken += _DRAFT_STEPS
        with self.step(node.key, f"no valid operands were found for {node.op.name}: WHY"):
            draft = self.facts[node] = Draft(node, self)
            op = draft.complete()
        self.learn(self.facts, node, op)

    def learn(self, known: dict[Any, Any], node: Node, op: Op) -> None:
        known.update(zip(node.results, op.results, strict=False))
        known.update({slot: op.params[name] for name, slot in node.params.items()})
        known.update({slot: op.regions[name] for name, slot in node.regions.items()})
        if node.rest:
            lists = {port.name: slot for slot, port in enumerate(node.op.operands) if port.param}
            known[node.rest] = matching.rest(op, node.mentioned, lists)
        self.catch_up(known)

    def fill(self, slot: Slot) -> None:
        drafted = self.facts[slot]
        with self.step(slot.name, f"no numbers were found for '{slot.name}': WHY"):
            if drafted not in self.built:
                self.built[drafted] = Filling(self).leaf(slot, resolved(drafted, self.sizes))
            value = self.built[slot] = self.built[drafted]
            for number in (other for other in self.sketch.slots.values() if other.of is slot):
                self.built[number] = matching.number(value, slot.form == "scalar")
                require(self.built[number] is not None)
        self.catch_up(self.built)

    def build(self, node: Node) -> None:
        operands = [self.built[slot] if slot else None for slot in node.operands]
        with self.step(node.key, f"no valid operands were found for {node.op.name}: WHY"):
            op = self.built[node] = self.facts[node].build(operands)
            for result in op.results:
                check_size(result, self.style.most_elements)
        self.learn(self.built, node, op)

    def verify(self, check: Check) -> None:
        if self.holds(check) == check.broken and not (check.forks and self.unsteered):
            require(check.soft)
            self.built["symbols"] = True

    def holds(self, check: Check) -> bool:
        expr = check.condition.expr
        if check.condition.origin == "computed":
            return _computes(lambda: compiled(expr)(self.names))
        if check.condition.origin != "pattern":
            return ex.holds(lambda: compiled(expr)(self.names))
        assert isinstance(expr, e.Binary)
        found, wanted = (compiled(side)(self.names) for side in (expr.left, expr.right))
        slot = self.sketch.slots.get(expr.left.id) if isinstance(expr.left, e.Name) else None
        if slot and slot.of:
            return matching.number_is(self.built[slot.of], found, wanted)
        return matching.param_is(found, wanted)

    def form(self) -> str:
        ops = (self.built[node] for node in self.sketch.nodes)
        return str(
            [
                (
                    op.name,
                    op.params,
                    [v and v.type.shape and len(v.type.shape) for v in op.operands],
                )
                for op in ops
            ]
        )

    def instance(self) -> Instance:
        nodes, built = self.sketch.nodes, self.built
        ops: list[Op] = [built[node] for node in nodes]
        leaves = [built[slot] for slot in self.sketch.slots.values() if slot.role == "leaf"]
        fillers = {value: built[value] for value in leaves if value in built}
        for op in ops:
            for value in op.captures() if op.regions else ():
                fillers[value] = Filling(self).filler(Slot("", "leaf"), value)
        read = {value for op in ops for value in op.operands}
        roots = [built[node] for node in self.sketch.roots]
        # Of `TopK(x, k)[1]`, the pattern names the last result alone.
        named = {built[slot] for node in nodes for slot in node.results[node.exact - 1 :]}
        outputs: list[Value] = []
        spares: list[Value] = []
        for node, op in zip(nodes, ops, strict=True):
            for value in op.results:
                if value not in read and (op in roots or len(op.results) > 1):
                    optional = self.sketch.rule or node.op.results[-1].arity == "optional"
                    (spares if optional and value not in named else outputs).append(value)
        return Instance(
            ops,
            outputs,
            spares,
            fillers,
            {built[slot] for slot in self.sketch.slots.values() if slot.form},
            [built[node] for node in nodes if node.commutes],
            self.sketch.numbers,
            "symbols" in built,
        )


def _faults(check: Check) -> tuple[type[Exception], ...]:
    """A guard that raises these is a bug, which draws must lead the matcher into, not around."""
    return (TypeError, ValueError, AttributeError) if check.condition.origin == "guard" else ()


def _computes(compute: Callable[[], Any]) -> bool:
    """False only where the matcher would give up quietly. Other errors are for it to report."""
    try:
        compute()
    except DEAD_ENDS as error:
        return isinstance(error, Mismatch) or not isinstance(error, ex.ABANDON)
    return True
