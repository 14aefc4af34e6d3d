"""The search for chains of rules that end in legal ops.

A step that builds ops which are not legal yet is tried out first: they are legalised in a scratch
graph, and only what comes of that enters the real one. So a dead end leaves nothing to undo.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rewriter.ir.copying import copy_op
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.lowering.outlining import stand_in
from rewriter.lowering.reasons import ConversionRules, Reason, Rejection
from rewriter.rewrite import folding
from rewriter.rewrite.cleanup import erase_dead
from rewriter.rewrite.diagnosis.probe import Probe
from rewriter.rewrite.events import Refusal, Tally
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.target import Objection, Target
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import infer, infer_graph, misfit
from rewriter.semantics.opinfo import SEALED, OpTable
from rewriter.semantics.values import ABANDON
from rewriter.support import limits
from rewriter.support.errors import Finding
from rewriter.support.progress import track

EXPAND = "expand-semantics"
_RULES_SHOWN = 3


def open_graphs(graph: Graph, table: OpTable) -> Iterator[Graph]:
    """`graph` and the regions in it, other than sealed ones."""
    yield graph
    for op in [op for op in graph.digraph if op.regions]:
        if not ((info := table.get(op.name)) and SEALED in info.traits):
            for region in op.regions.values():
                yield from open_graphs(region, table)


class Legaliser(Replacer):
    """No step touches the `frozen` ops. `chain` lists the steps that are being tried out."""

    def __init__(
        self,
        workspace: Workspace,
        target: Target,
        rules: ConversionRules,
        frozen: Collection[Op] = (),
        chain: tuple[Hashable, ...] = (),
    ) -> None:
        # An op must be lowered even if that takes its own copy of a shared weight.
        super().__init__(replace(workspace, _allowance=math.inf))
        self.folder = Replacer(workspace)
        self.target, self.rules, self.frozen, self.chain = target, rules, frozen, chain
        self.step = ""
        # The dead ends met since the outermost step began. All its trials share the list.
        self.dead_ends: list[Hashable] = []
        # Why the steps that matched at the current op did not fire, by their location.
        self.refusals: dict[str, Exception] = {}
        self.rejections: dict[Op, dict[str, Rejection]] = {}
        self.unexpanded: dict[Op, str] = {}
        self.pinned: dict[Op, Op] = {}

    def legalise(self, graph: Graph) -> dict[Op, Objection]:
        """Convert what can be converted, in place. Returns the ops that are still not legal."""
        for _ in range(limits.CHAIN_LENGTH):
            infer_graph(graph, self.table)
            self.search.next_sweep()
            ops = [op for region in open_graphs(graph, self.table) for op in region.body()]
            pending = {op: found for op in ops if (found := self.objection(op))}
            changed = sum(map(self._fold, pending))
            # Users go first, so that a pattern of several ops finds its producers as they were.
            users_first = ops[::-1] if self.chain or not pending else track(ops[::-1], "op")
            if pending and (changed + sum(map(self._convert, users_first))):
                continue
            return {op: self._explain(op, found) for op, found in pending.items()}
        raise Finding(f"the rules of target '{self.target.name}' keep firing and never settle")

    def objection(self, op: Op) -> Objection | None:
        return None if op in self.pinned else self.target.objection(op, self.table)

    def has_steps(self, op: Op) -> bool:
        return bool(
            self.rules.candidates(op) or (self.target.expand and self.table[op.name].expand)
        )

    def _fold(self, op: Op) -> bool:
        erase_dead(op, self.table)
        if op.graph and op.stale:
            infer(op, self.table)
        if op.graph is None:
            return True
        users = [user for value in op.results for user, _ in value.uses]
        if not (op.kind and folding.fold(op, self.folder)):
            return False
        for user in users:
            user.invalidate()
        return True

    def _convert(self, op: Op) -> bool:
        if op.graph is None or op.kind is None or op in self.frozen:
            return False
        self.root, self.refusals = op, {}
        if not self.chain:
            self.dead_ends = []
        for rule in self.rules.candidates(op):
            self.step = rule.name
            if self.apply(rule, op):
                return True
        if not self.objection(op):
            return False
        if self.target.expand and (expand := self.table[op.name].expand):
            self.step, self.rule = EXPAND, None
            try:
                self.start()
                self.replace((op,), zip(op.results, expand(self, op), strict=False), EXPAND)
                return op.graph is None
            except ABANDON as why:
                self.abandon(why)
        self._diagnose(op)
        return False

    def abandon(self, why: Exception) -> None:
        super().abandon(why)
        if self.rule:
            self.refusals[self.rule.location] = why
        else:
            detail = str(why) or "a shape or value that it needs is unknown"
            self.unexpanded[self.root] = f"expanding it fails: {detail}"

    @cached_property
    def _probe(self) -> Probe:
        return Probe(self.workspace.model, self.table, lambda op: True, match_only=True)

    def _diagnose(self, op: Op) -> None:
        """Keep each rule's closest attempt, as later sweeps see producers that are lowered."""
        closest = self.rejections.setdefault(op, {})
        for new in self.rules.diagnose(op, self._probe, self.refusals):
            location = new.matcher.compiled.location
            if location not in closest or new.progress > closest[location].progress:
                closest[location] = new

    def replace(
        self, matched: Sequence[Op], replacements: Iterable[tuple[Value, Any]], name: str = ""
    ) -> None:
        if not any(map(self.objection, matched)):
            raise Refusal("unused", "all that it matches is legal already")
        if any(op in self.frozen for op in matched):
            raise Refusal("illegal", "it matches an op that must stay")
        assert matched[0].graph is not None
        pairs = self._pairs(matched[0].graph, matched[0], replacements)
        created = self._needed(pairs)
        hits = None
        if any(map(self.objection, created)):
            trial = self._trial(matched[0])
            news = trial.try_out(self, created, [new for _, new in pairs])
            pairs = [(old, new) for (old, _), new in zip(pairs, news, strict=True)]
            hits = trial.workspace.tally.hits
        super().replace(matched, pairs, name)
        self.workspace.tally.hits.update(hits)

    def _trial(self, root: Op) -> Legaliser:
        # A step may recur on a smaller problem, as one that halves a long Concat does.
        shapes = tuple(value and value.type for value in root.operands)
        link = (self.step, root.name, shapes, repr(root.params))
        if link in self.chain or len(self.chain) >= limits.CHAIN_LENGTH:
            raise Refusal("cycle", "the chain of rules goes round in a circle")
        if len(self.dead_ends) >= limits.DEAD_ENDS:
            raise Refusal("cycle", f"over {limits.DEAD_ENDS} chains of rules led nowhere")
        scratch = Workspace(self.workspace.model, self.table, tally=Tally(), _allowance=math.inf)
        trial = Legaliser(scratch, self.target, self.rules, (), (*self.chain, link))
        trial.dead_ends = self.dead_ends
        return trial

    def try_out(self, outer: Legaliser, created: list[Op], results: list[Value]) -> list[Value]:
        """Restage `created` in `outer` as legal ops, and return what `results` have become."""
        graph = Graph()
        inward: dict[Value, Value] = {}
        outward: dict[Value, Value] = {}

        def enter(value: Value) -> Value:
            if value not in inward:
                inward[value] = stand_in(graph, value)
                outward[inward[value]] = value
            return inward[value]

        arguments = [value for _, values in outer.inlined for value in values]
        for op in created:
            operands = [value and enter(value) for value in op.operands]
            if op.regions:
                if outer.objection(op) and not outer.has_steps(op):
                    raise Refusal("illegal", f"it needs {op.name} (no rule lowers it)")
                # Regions can move only once, so an opaque op holds the place of their new owner.
                shell = graph.insert(Op(op.name, operands, results=[v.type for v in op.results]))
                shell.stale, self.pinned[shell] = False, op
                inward.update(zip(op.results, shell.results, strict=True))
            else:
                copy = graph.insert(copy_op(op, inward))
                if op in outer.hoisted:
                    self.placed.setdefault((graph, op.name), []).append(copy)
        graph.set_outputs([enter(value) for value in (*results, *arguments)])
        for op, found in self.legalise(graph).items():
            if not self.target.tolerates(op):
                self.dead_ends.append(self.chain[-1])
                raise Refusal("illegal", f"it needs {op.name} ({found.why})")

        hoisted = {op for ops in self.placed.values() for op in ops}
        outer.staged, outer.hoisted = [], []
        for op in graph.ops()[:-1]:
            if op.results and op.results[0] in outward:
                continue
            if op in self.pinned:
                new = self.pinned[op]
                new.operands = [value and outward[value] for value in op.operands]
                outward.update(zip(op.results, new.results, strict=True))
            else:
                new = copy_op(op, outward)
            outer.staged.append(new)
            if op in hoisted:
                outer.hoisted.append(new)
        finals = iter([outward[value] for value in graph.outputs])
        results = [next(finals) for _ in results]
        outer.inlined = [(region, [next(finals) for _ in old]) for region, old in outer.inlined]
        return results

    def _explain(self, op: Op, found: Objection) -> Objection:
        if op.kind is None:
            how = misfit(op, self.table)
            why = f"it does not fit its definition: {how}" if how else "it has no definition"
            return found._replace(why=why)
        tried = self.rejections.get(op, {}).values()
        closest = sorted(tried, key=lambda rejection: -rejection.progress)[:_RULES_SHOWN]
        steps = [*map(str, closest), self.unexpanded.get(op, "")]
        reasons = [found.why, *(steps if any(steps) else ["no rule lowers it"])]
        return found._replace(why=Reason("; ".join(filter(None, reasons)), closest))
