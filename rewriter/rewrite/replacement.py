"""The `rw` of generated matchers: it checks a staged replacement, then commits it."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from rewriter.ir.adjacency import holder_in
from rewriter.ir.graph import Graph
from rewriter.ir.op import CONSTANT, INPUT, OUTPUT, Op, Value
from rewriter.ir.types import conflict, refine
from rewriter.rewrite.cleanup import erase_dead
from rewriter.rewrite.cost import estimate
from rewriter.rewrite.events import Change, Refusal, Stop
from rewriter.rewrite.exactness import Exactness, only_moves_data
from rewriter.rewrite.search import Search
from rewriter.rewrite.sharing import Liveness, duplicated_bytes, liveness_after
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.builder import Builder
from rewriter.semantics.ruleinfo import RuleInfo
from rewriter.semantics.values import same_bits
from rewriter.support.errors import InputError, RewriterError, Span

# A replacement lists at most this many of the places that it came from.
MAX_LOCATIONS = 64

Pairs = Sequence[tuple[Value, Value]]


class Replacer(Builder):
    """Nothing in the graph changes until every check has passed.

    With `exactness`, no rounding changes that the model would amplify.
    """

    def __init__(self, workspace: Workspace, exactness: Exactness | None = None) -> None:
        super().__init__(workspace.table)
        self.workspace, self.exactness = workspace, exactness
        self.rule: RuleInfo | None = None
        self.root: Op = workspace.model.graph.terminator
        self.committing = False
        self.search = Search(workspace)
        self.roots, self.affords = self.search.roots, self.search.affords
        # By block and name, the ops that a hoisted op may turn out to repeat.
        self.placed: dict[tuple[Graph, str], list[Op]] = {}

    def apply(self, rule: RuleInfo, op: Op) -> bool | None:
        """Try a rule with `op` as its root, and say whether it fired."""
        tally = self.workspace.tally
        self.rule, self.root = rule, op
        search = self.search
        search.rule, search.root, search.generation = rule.name, op, 0
        started = time.perf_counter() if tally.timed else 0.0
        try:
            if fired := rule.apply(op, self):
                search.built(self.staged)
            return fired
        except (Stop, RewriterError):
            raise
        except Exception as error:
            if self.committing:
                raise
            cause = f"rule '{rule.name}' failed at {op}: {type(error).__name__}: {error}"
            raise InputError(cause, Span(rule.location)) from error
        finally:
            if tally.timed:
                tally.attempts[rule.name] += 1
                tally.seconds[rule.name] += time.perf_counter() - started

    def pair(self, olds: Sequence[Value], news: Sequence[Any]) -> Iterable[tuple[Value, Any]]:
        if len(olds) != len(news):
            raise Refusal("type", f"{len(news)} values cannot replace {len(olds)}")
        return zip(olds, news, strict=True)

    def check_early(
        self, matched: Sequence[Op], olds: Sequence[Value], reads: Sequence[Any]
    ) -> None:
        """Refuse now, before a rule computes new weights, what `replace` is sure to refuse.

        `reads` holds every matched value that the rewrite might pass on.
        """
        if (self.rule, frozenset(matched)) in self.workspace.oversized:
            raise _oversized()
        if self.rule and self.rule.shared == "never":
            values = [value for value in reads if type(value) is Value]
            if shared := liveness_after(matched[0].graph, matched, set(olds), values).shared:
                raise _shared(shared[0])
        self._check_rounding(matched, olds)

    def promise(self, bound: Callable[..., Any], values: Sequence[Value | None]) -> None:
        """The rule's bound on its error, given the arrays in `values`. Only the fuzzer reads it."""

    def abandon(self, why: Exception) -> None:
        if self.committing:
            raise why
        self.search.built(self.staged)
        if self.workspace.listener and self.rule:
            self.workspace.listener.abandoned(self.rule, self.root, why)
            return
        # An op and its result refer to each other, so refused weights would outlive the run.
        for op in self.staged:
            if op.name == CONSTANT and op.graph is None:
                op.results[0].const = None

    def replace(
        self, matched: Sequence[Op], replacements: Iterable[tuple[Value, Any]], name: str = ""
    ) -> None:
        """Put new values in the place of old ones, or raise `Refusal`.

        The first of `matched` is the root. A step that is not a rule gives its `name`.
        """
        root, rule = matched[0], None if name else self.rule
        graph = root.graph
        assert graph is not None
        pairs = self._pairs(graph, root, replacements)
        if self.hoisted:
            pairs = self._reuse_hoisted(graph, pairs)
        created = self._needed(pairs) if self.staged else ()
        if created and rule and any(op.kind in self.workspace.workarounds for op in created):
            pairs = self._work_around(rule, matched, created, pairs)
            created = self._needed(pairs)
        policy = rule.shared if rule else "allow"
        if created:
            self._check_ops(created)
        if policy == "never" or (created and policy == "free"):
            self._check_sharing(graph, matched, pairs, created, policy)
        if rule and rule.slower == "never" and self.workspace.target.cost:
            self._check_cost(_liveness(graph, matched, pairs, created).dying, created)
        if len(pairs) > 1 or (pairs and pairs[0][0].op is not root):
            _check_cycles(graph, pairs, created)
        if rule and not only_moves_data(rule.promise, (*matched, *created)):
            self._check_rounding(matched, [old for old, _ in pairs], created)
        name = rule.name if rule else name
        listener = self.workspace.listener
        if listener:
            change = Change(name, rule, matched, created, pairs)
            listener.before(change)
        self.committing = True
        self._commit(graph, matched, pairs, created)
        self.committing = False
        if self.exactness:
            self.exactness.inherit(pairs)
        self.workspace.tally.hits[name] += 1
        if listener:
            listener.after(change)

    def _pairs(self, graph: Graph, root: Op, replacements: Iterable[tuple[Value, Any]]) -> Pairs:
        pairs = []
        used = not root.results
        for old, new in replacements:
            if new is old or old is None:
                continue
            if type(new) is not Value:
                new = self.constant(new, old.type.dtype)
            if old.op.graph is not graph:
                raise Refusal("region", f"{old} belongs to an enclosing region")
            if old in self.workspace.frozen:
                raise Refusal("frozen", f"{old} leads to an op that a branch holds but cannot run")
            if old.type != new.type:
                _check_type(old, new)
            used = used or bool(old.uses)
            pairs.append((old, new))
        if not used:
            raise Refusal("unused", "it would change nothing that is used")
        return pairs

    def _work_around(
        self, rule: RuleInfo, matched: Sequence[Op], created: Sequence[Op], pairs: Pairs
    ) -> Pairs:
        """Apply the target's workarounds to the staged ops of a kind that was not matched."""
        kinds = {op.kind for op in matched}
        for op in (op for op in created if op.kind not in kinds):
            for workaround in self.workspace.workarounds.get(op.kind, ()):
                patch = _Patch(self.workspace)
                if workaround.promise.implies(rule.promise) and patch.apply(workaround, op):
                    pairs = self._substitute(patch.replacements, pairs)
                    after = self.staged.index(op) + 1
                    self.staged[after:after] = patch.staged
                    break
                if patch.failure:
                    cause = f"its workaround '{workaround.name}' fails: {patch.failure}"
                    raise Refusal("workaround", cause)
        return pairs

    def _reuse_hoisted(self, graph: Graph, pairs: Pairs) -> Pairs:
        """Unstage each hoisted op that the block already has, and read that one instead."""
        reused: dict[Value, Value] = {}
        for op in self.hoisted:
            if (graph, op.name) not in self.placed:
                self.placed[graph, op.name] = [old for old in graph.digraph if old.kind == op.name]
            placed = self.placed[graph, op.name]
            placed[:] = [old for old in placed if old.graph is graph or old in self.staged]
            if duplicate := next((old for old in placed if _is_duplicate(old, op)), None):
                reused.update(zip(op.results, duplicate.results, strict=True))
                self.staged.remove(op)
            else:
                placed.append(op)
        return self._substitute(reused, pairs)

    def _substitute(self, others: Mapping[Value, Value], pairs: Pairs) -> Pairs:
        """Make the staged ops and the replacements read other values."""
        for op in self.staged:
            op.operands = [value and others.get(value, value) for value in op.operands]
        self.inlined = [(body, [others.get(v, v) for v in args]) for body, args in self.inlined]
        return [(old, others.get(new, new)) for old, new in pairs if others.get(new) is not old]

    def _needed(self, pairs: Pairs) -> list[Op]:
        """The staged ops that a replacement reads, and those that act by their effects."""
        needed = {new.op for _, new in pairs}
        needed.update(value.op for _, args in self.inlined for value in args)
        for op in reversed(self.staged):
            if op in needed or (op.kind and "effect" in self.table[op.name].traits):
                needed.add(op)
                needed.update(value.op for value in op.operands if value)
        return [op for op in self.staged if op in needed]

    def _check_ops(self, created: Sequence[Op]) -> None:
        moved = [region for op in created for region in op.regions.values()]
        if len(set(moved)) != len(moved):
            raise Refusal("region", "a region cannot move to two ops")
        for op in created:
            if not self.workspace.accepts(op):
                raise Refusal("opset", f"the model's format or opset cannot hold this {op.name}")

    def _check_rounding(
        self, matched: Sequence[Op], olds: Sequence[Value], created: Sequence[Op] = ()
    ) -> None:
        if self.exactness and self.rule:
            try:
                self.exactness.check(self.rule.promise, matched, filter(None, olds), created)
            except Refusal as why:
                self.workspace.tally.inexact[self.rule.name] = str(why)
                raise

    def _check_sharing(
        self, graph: Graph, matched: Sequence[Op], pairs: Pairs, created: Sequence[Op], policy: str
    ) -> None:
        liveness = _liveness(graph, matched, pairs, created)
        if liveness.shared and (policy == "never" or self._adds_cost(liveness.dying, created)):
            raise _shared(liveness.shared[0])
        reads = _reads(pairs, created)
        if not self.workspace.may_grow(duplicated_bytes(matched, liveness.dying, created, reads)):
            self.workspace.oversized.add((self.rule, frozenset(matched)))
            raise _oversized()

    def _adds_cost(self, dying: Collection[Op], created: Sequence[Op]) -> bool:
        """The target's cost model decides, and where it cannot tell, the number of ops."""
        times = estimate(dying, created, self.workspace.target, self.table)
        if times and (times.gains or times.loss(strict=True)):
            return not times.gains
        return sum(op.name != CONSTANT for op in created) > len(dying)

    def _check_cost(self, dying: Collection[Op], created: Sequence[Op]) -> None:
        target = self.workspace.target
        if (times := estimate(dying, created, target, self.table)) and (loss := times.loss()):
            old, new = (f"{picoseconds / 1e6:,.1f}" for picoseconds in loss)
            cause = f"target '{target.name}' expects it to take {new} microseconds, not {old}"
            raise Refusal("cost", cause)

    def _commit(
        self, graph: Graph, matched: Sequence[Op], pairs: Pairs, created: Sequence[Op]
    ) -> None:
        root = matched[0]
        if created or self.inlined:
            # New ops may read an old value, and must go on doing so.
            uses = [list(old.uses) for old, _ in pairs]
            self._insert(graph, matched, pairs, created)
            for (old, new), before in zip(pairs, uses, strict=True):
                graph.replace(old, new, before)
        else:
            for old, new in pairs:
                graph.replace(old, new)
        erase_dead(root, self.table, force=not pairs or pairs[-1][0].op is root)
        for old, _ in pairs:
            if old.op.graph:
                erase_dead(old.op, self.table, force=True)

    def _insert(
        self, graph: Graph, matched: Sequence[Op], pairs: Pairs, created: Sequence[Op]
    ) -> None:
        base = min((old.op.order for old, _ in pairs), default=matched[0].order)
        in_order = sorted(matched, key=lambda op: op.order)
        places = tuple(dict.fromkeys(place for op in in_order for place in op.loc))
        for old, new in pairs:
            if new.op.graph is None:
                _inherit(old, new)
        for region, _ in self.inlined:
            graph.move_in([op for op in region.ops() if op.name not in (INPUT, OUTPUT)], base)
        for op in created:
            op.loc = places[:MAX_LOCATIONS]
            if op.name == CONSTANT and (tensor := op.results[0].const):
                op.results[0].const = self.workspace.spill.keep(tensor)
            orders = (value.op.order for value in op.operands if value and value.op.graph is graph)
            graph.insert(op, -1 if op in self.hoisted else max([base, *orders]))
        for region, args in self.inlined:
            for parameter, value in zip(region.inputs, args, strict=True):
                graph.replace(parameter, value)


class _Patch(Replacer):
    """The `rw` of a workaround. Its root is only staged, so it commits nothing."""

    replacements: dict[Value, Value]
    # Why it matched and yet built nothing. The op is then known to be wrong, and must not stand.
    failure = ""

    def abandon(self, why: Exception) -> None:
        self.failure = str(why) or "a shape or value that it needs is unknown"

    def check_early(self, *_: Any) -> None:
        pass

    def replace(self, _: Any, replacements: Iterable[tuple[Value, Any]], name: str = "") -> None:
        self.replacements = {old: self.value(new, old.type) for old, new in replacements if old}
        for old, new in self.replacements.items():
            _check_type(old, new)


def _check_type(old: Value, new: Value) -> None:
    if conflict(old.type, new.type):
        raise Refusal("type", f"it would turn {old.type} into {new.type}")


def _reads(pairs: Pairs, created: Sequence[Op]) -> list[Value]:
    return [*(v for op in created for v in op.operands if v), *(new for _, new in pairs)]


def _liveness(graph: Graph, matched: Sequence[Op], pairs: Pairs, created: Sequence[Op]) -> Liveness:
    return liveness_after(graph, matched, {old for old, _ in pairs}, _reads(pairs, created))


def _is_duplicate(old: Op, new: Op) -> bool:
    alike = not old.operands and not old.regions and len(old.results) == len(new.results)
    return alike and same_bits(dict(old.params), dict(new.params))


def _shared(op: Op) -> Refusal:
    return Refusal("shared", f"{op} has a user outside the match")


def _oversized() -> Refusal:
    return Refusal("growth", "it would copy a large constant that other ops also use")


def _inherit(old: Value, new: Value) -> None:
    if new.const is None:
        new.type = refine(old.type, new.type)
    if not new.name:
        new.name, new.meta = old.name, old.meta
    whole = len(old.op.results) == 1 or old.index == 0
    if whole and new.op.name != CONSTANT and not new.op.label:
        new.op.label, new.op.meta = old.op.label, old.op.meta


def _check_cycles(graph: Graph, pairs: Pairs, created: Sequence[Op]) -> None:
    """Refuse if a replacement reads anything computed from a value that is being replaced."""
    users = {holder_in(graph, user) for old, _ in pairs for user, _ in old.uses}
    earliest = min(old.op.order for old, _ in pairs)
    reads = _reads(pairs, created)
    reads += [value for op in created if op.regions for value in op.captures()]
    pending = [value.op for value in reads if value.op.graph is graph]
    seen = set(pending)
    while pending:
        op = pending.pop()
        if op in users:
            raise Refusal("cycle", f"the replacement would depend on itself, through {op}")
        for producer in graph.digraph.predecessors(op):
            if producer.order >= earliest and producer not in seen:
                seen.add(producer)
                pending.append(producer)
