"""Sites: the places where an option applies, with the ops that it would put there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rewriter.ir.copying import copy_graph, copy_op
from rewriter.ir.graph import Graph, by_order
from rewriter.ir.model import Model
from rewriter.ir.op import CONSTANT, Op, Value
from rewriter.ir.spilling import Spill
from rewriter.ir.types import Type
from rewriter.rewrite.events import Change, Listener, Refusal, Stop, Tally
from rewriter.rewrite.exactness import Exactness
from rewriter.rewrite.greedy import RuleIndex, rewrite_greedily
from rewriter.rewrite.pipeline import Schedule
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.functions.calibration import calibrated
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.ruleinfo import RuleInfo, RuleSet
from rewriter.targets.runner import acceptor
from rewriter.tuning.calibration import Observations, Subject


@dataclass(eq=False)
class Site:
    """One match of an option's rule. `created` are detached, and read the values of the model.

    `subjects` are the ranges that it read.
    """

    rule: RuleInfo
    matched: Sequence[Op]
    created: Sequence[Op]
    pairs: Sequence[tuple[Value, Value]]
    is_exact: bool
    subjects: set[Subject]

    @property
    def option(self) -> str:
        return self.rule.option or self.rule.name

    @property
    def replaced(self) -> list[Value]:
        return [old for old, _ in self.pairs]

    @property
    def root(self) -> Op:
        return self.matched[0]

    @cached_property
    def ops(self) -> frozenset[Op]:
        return frozenset(self.matched)

    @cached_property
    def inputs(self) -> list[Value]:
        """What it reads from outside, other than constants."""
        inside = {*self.matched, *self.created}
        read = [v for op in (*self.matched, *self.created) for v in op.operands]
        read += [new for _, new in self.pairs]
        return list(dict.fromkeys(v for v in read if v and not v.const and v.op not in inside))

    @cached_property
    def kept(self) -> list[Value]:
        """The matched values that stay, because something outside reads them."""
        inner = (v for op in self.matched for v in op.results if v not in self.replaced)
        return [v for v in inner if any(user not in self.ops for user, _ in v.uses)]

    def block(self, model: Model, types: Mapping[Value, Type], *, rewritten: bool) -> Model:
        """The site as a model of its own. It gives the replaced values first."""
        graph = Graph("block")
        mapping = {v: graph.add_input(types[v], f"x{n}") for n, v in enumerate(self.inputs)}

        def placed(value: Value) -> Value:
            if value not in mapping:
                for operand in filter(None, value.op.operands):
                    placed(operand)
                graph.insert(copy_op(value.op, mapping))
            return mapping[value]

        outputs = [placed(v) for v in (*(pair[rewritten] for pair in self.pairs), *self.kept)]
        graph.set_outputs(outputs, [f"y{number}" for number in range(len(outputs))])
        return Model(graph, opsets=model.opsets, format=model.format)


def value_names(model: Model) -> dict[Value, str]:
    """A name for each value of the main graph. One that a rule made is known by its place."""
    names, counts = {}, Counter[str]()
    for op in model.graph.ops():
        for value in op.results if op.name != CONSTANT else ():
            stem = value.name or op.name
            counts[stem] += 1
            names[value] = stem if value.name and counts[stem] == 1 else f"{stem}#{counts[stem]}"
    return names


class _FirstChange(Listener):
    change: Change | None = None

    def before(self, change: Change) -> None:
        self.change = change
        raise Stop


def offered_rules(schedule: Schedule) -> list[RuleSet]:
    """The rule sets under the target's `options`."""
    library, names = schedule.library, () if schedule.selection.only else schedule.target.options
    return [library.rule_set(f) for name in names for f in library.find(name.value, name.span)]


class SiteFinder:
    """The options of a target and of the user's files, at one model, which they leave as it is."""

    def __init__(self, model: Model, schedule: Schedule) -> None:
        library, disabled = schedule.library, schedule.selection.disabled
        offered = offered_rules(schedule)
        rule_sets = [*map(library.rule_set, library.sources), *offered]
        self._indexes = [
            RuleIndex(rule_sets, schedule.offers),
            *(s.rules() for s in schedule.steps),
        ]
        # Where a rule that must not be slower still matches, the target's costs held it back.
        ranked = (rule for index in self._indexes for rule in index.rank)
        self.rules = dict.fromkeys(r for r in ranked if r.option or r.slower == "never")
        self.tidying = RuleIndex(offered, lambda r: not r.option and r.name not in disabled)
        self.model, self.table, self.promise = model, library.ops, schedule.promise
        self.accepts = acceptor(model, self.table, schedule.target, "onnx")
        self.workarounds = schedule.workarounds()
        infer_graph(model.graph, self.table)
        self._exactness, self._spill = Exactness(model.graph, self.table), Spill()

    def is_exact(self, rule: RuleInfo) -> bool:
        """Whether it promises as much as the pipeline's rules, and so needs no budget."""
        return rule.promise.implies(self.promise)

    def candidates(self) -> list[tuple[RuleInfo, Op]]:
        ops = (op for op in self.model.graph.body() if op.kind and op.results)
        return [(rule, op) for op in ops for rule in self.rules_at(op)]

    def rules_at(self, op: Op) -> list[RuleInfo]:
        found = (rule for index in self._indexes for rule in index.candidates(op))
        return [rule for rule in dict.fromkeys(found) if rule in self.rules]

    def site(self, rule: RuleInfo, root: Op, observations: Observations) -> Site | None:
        """None where the rule does not fire, or moves regions."""
        workspace = Workspace(self.model, self.table, self.accepts, first := _FirstChange())
        workspace.workarounds = self.workarounds
        replacer = Replacer(workspace, self._exactness)
        observations.asked = set()
        with suppress(Stop), calibrated(observations), np.errstate(all="ignore"):
            replacer.apply(rule, root)
        change = first.change
        if not change or any(op.regions for op in (*change.matched, *change.created)):
            return None
        for value in (op.results[0] for op in change.created if op.name == CONSTANT):
            value.const = value.const and self._spill.keep(value.const)
        matched, is_exact = list(dict.fromkeys(change.matched)), self.is_exact(rule)
        return Site(rule, matched, change.created, change.replaced, is_exact, observations.asked)

    def applied(
        self, sites: Iterable[Site], listener: Listener | None = None, tally: Tally | None = None
    ) -> Model:
        """A copy of the model, rewritten at `sites`, which must not overlap."""
        mapping: dict[Value, Value] = {}
        model = replace(self.model, graph=copy_graph(self.model.graph, mapping))
        workspace = Workspace(model, self.table, self.accepts, listener, tally or Tally())
        workspace.workarounds = self.workarounds
        replacer, replaced = Replacer(workspace), list[Value]()
        for site in sorted(sites, key=lambda site: by_order(site.root)):
            matched = [mapping[op.results[0]].op for op in site.matched]
            if not all(op.graph for op in matched):
                continue
            replacer.staged = [copy_op(op, mapping) for op in site.created]
            pairs = {mapping[old]: mapping[new] for old, new in site.pairs}
            with suppress(Refusal):
                replacer.replace(matched, pairs.items(), site.rule.name)
                replaced += site.replaced
                mapping.update({old: pairs.get(mapping[old], mapping[old]) for old in replaced})
        if replaced:
            rewrite_greedily(workspace, self.tidying)
        return model


def largest(sites: Sequence[Site]) -> list[Site]:
    """Without those inside another site of their option, as a Conv is inside Conv and Relu."""
    inner = {(site.option, op) for site in sites if not site.kept for op in site.matched[1:]}
    return [site for site in sites if (site.option, site.root) not in inner]


def disjoint(sites: Iterable[Site]) -> list[Site]:
    """Each that shares no op with an earlier one."""
    taken: set[Op] = set()
    chosen = []
    for site in sites:
        if taken.isdisjoint(site.ops):
            taken |= site.ops
            chosen.append(site)
    return chosen
