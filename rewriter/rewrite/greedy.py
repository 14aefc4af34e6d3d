"""The greedy driver: it applies rules, folds, merges and sweeps until nothing changes."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from rewriter.ir.graph import Graph
from rewriter.ir.op import CONSTANT, STRUCTURAL, Op, Value
from rewriter.rewrite import folding, merging
from rewriter.rewrite.cleanup import erase_dead
from rewriter.rewrite.events import Refusal
from rewriter.rewrite.exactness import Exactness
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import infer, infer_graph
from rewriter.semantics.ruleinfo import RuleInfo, RuleSet, Selector
from rewriter.support import limits
from rewriter.support.errors import Finding

# A loop is blamed on the rules among this many of the last rewrites.
_RECENT_REWRITES = 200


class RuleIndex:
    """Rule sets joined for one run. Higher priority goes first, then size, then file order."""

    def __init__(
        self,
        rule_sets: Iterable[RuleSet],
        enabled: Callable[[RuleInfo], bool] = lambda rule: not rule.option,
    ) -> None:
        rules: list[RuleInfo] = []
        self.selectors: dict[str | None, list[Selector]] = {}
        for rule_set in rule_sets:
            rules += filter(enabled, rule_set.rules)
            for kind, selector in rule_set.selectors.items():
                self.selectors.setdefault(kind, []).append(selector)
        rules.sort(key=lambda rule: (-rule.priority, -rule.size))
        self.rank = {rule: rank for rank, rule in enumerate(rules)}

    def candidates(self, op: Op) -> list[RuleInfo]:
        """The rules that may match with `op` as their root, in the order to try them."""
        found: list[RuleInfo] = []
        for select in self.selectors.get(op.kind, ()):
            select(op, found)
        rank = self.rank
        if len(found) > 1:
            return sorted(rank.keys() & found, key=rank.__getitem__)
        return found if found and found[0] in rank else []


def rewrite_greedily(
    workspace: Workspace, rules: RuleIndex, *, fold: bool = True, merge: bool = True
) -> int:
    """Rewrite every graph of the model to a fixed point. Returns the number of changes."""
    with np.errstate(all="ignore"):
        return sum(
            _Driver(workspace, graph, rules, fold, merge).run()
            for graph in workspace.model.graphs()
        )


def fold_constants(workspace: Workspace) -> int:
    return rewrite_greedily(workspace, RuleIndex(()), merge=False)


class _Driver:
    """Sweeps in topological order. A change requeues its neighbours, and earns one more sweep."""

    def __init__(
        self, workspace: Workspace, graph: Graph, rules: RuleIndex, fold: bool, merge: bool
    ) -> None:
        self.workspace, self.graph, self.rules = workspace, graph, rules
        self.table = workspace.table
        self.folds = fold
        self.duplicates = merging.Duplicates(self.table) if merge else None
        self.replacer = Replacer(workspace, Exactness(graph, self.table))
        self.waiting: set[Op] = set()
        self.touched: list[Op] = []
        self.recent: deque[RuleInfo] = deque(maxlen=_RECENT_REWRITES)
        self.changes = 0
        self.budget = 0

    def run(self) -> int:
        infer_graph(self.graph, self.table)
        ops = self.graph.walk()
        if any(op.regions for op in ops):
            # A constant inside a region can merge only with an outer one that has been seen.
            ops.sort(key=lambda op: op.name != CONSTANT or op.graph is not self.graph)
        self.budget = limits.BASE_REWRITES + limits.REWRITES_PER_OP * len(ops)
        self.graph.watch(self)
        try:
            while self.sweep(ops):
                ops = self.graph.walk()
        finally:
            self.graph.watch(None)
        return self.changes

    def sweep(self, ops: Sequence[Op]) -> bool:
        before = self.changes
        self.replacer.search.next_sweep()
        stack = list(reversed(ops))
        waiting, touched, visit = self.waiting, self.touched, self.visit
        waiting.update(ops)
        while stack:
            op = stack.pop()
            waiting.discard(op)
            if op.graph is not None:
                visit(op)
                while touched:
                    stack.append(touched.pop())
        return self.changes > before

    def queue(self, op: Op) -> None:
        if op not in self.waiting:
            self.waiting.add(op)
            self.touched.append(op)

    def inserted(self, op: Op) -> None:
        self.queue(op)

    def rewired(self, op: Op, old: Value | None, new: Value | None) -> None:
        if op.name in STRUCTURAL:
            if op.graph and op.graph.parent:
                self.outdate(op.graph.parent)
        elif old and new and old.type == new.type and not new.const and new.contents is None:
            self.queue(op)
        else:
            self.outdate(op)

    def erased(self, op: Op) -> None:
        if op.name == CONSTANT and not self.workspace.listener:
            # An op and its result refer to each other, so its weights would outlive the run.
            op.results[0].const = None

    def outdate(self, op: Op) -> None:
        op.invalidate()
        self.queue(op)

    def visit(self, op: Op) -> None:
        if op.stale and infer(op, self.table):
            for result in op.results:
                for user, _ in result.uses:
                    self.rewired(user, None, result)
        results = op.results
        if not (results and results[0].uses):
            erase_dead(op, self.table)
            if op.graph is None:
                return
        if op.kind is None:
            if (
                op.name == CONSTANT
                and self.duplicates
                and (duplicate := self.duplicates.of_constant(op))
            ):
                self.merge(op, duplicate)
            return
        first = op.operands[0] if op.operands else None
        # Most ops are settled by their first operand: it is not constant, and has no other user.
        constant = first is None or first.const or (results and results[0].contents is not None)
        if constant and self.folds and folding.fold(op, self.replacer):
            self.changes += 1
        elif (
            self.duplicates
            and (not first or len(first.uses) > 1)
            and (duplicate := self.duplicates.of_op(op))
        ):
            self.merge(op, duplicate)
        elif op.kind in self.rules.selectors:
            for rule in self.rules.candidates(op):
                if self.replacer.apply(rule, op):
                    return self.count(rule)

    def merge(self, op: Op, duplicate: Op) -> None:
        if duplicate.graph is op.graph and duplicate.order > op.order:
            op, duplicate = duplicate, op
        # An only user was never a candidate for merging, but is about to have company.
        lone = [
            user for value in duplicate.results if len(value.uses) == 1 for user, _ in value.uses
        ]
        self.replacer.start()
        try:
            self.replacer.replace(
                (op,), zip(op.results, duplicate.results, strict=True), merging.NAME
            )
        except Refusal:
            return
        self.changes += 1
        for revisit in (duplicate, *lone):
            self.queue(revisit)

    def count(self, rule: RuleInfo) -> None:
        self.changes += 1
        self.budget -= 1
        self.recent.append(rule)
        if self.budget < 0:
            looping = [f"  {r.name} ({r.location})" for r, _ in Counter(self.recent).most_common()]
            raise Finding("\n".join(["these rules keep firing and never settle:", *looping]))
