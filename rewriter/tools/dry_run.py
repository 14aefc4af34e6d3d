"""What becomes of one rule in a whole pipeline, where other rules make and take its matches."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.rewrite.events import Change, Listener
from rewriter.rewrite.pipeline import Schedule
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.ruleinfo import RuleInfo
from rewriter.support.errors import Finding
from rewriter.targets.opsets import first_opset, raise_opset
from rewriter.targets.runner import acceptor, find_runner


@dataclass
class DryRun:
    """What became of one rule in a run of the pipeline.

    The rule `fired` so often, `late` of those at places where it does not fire at the start.
    `enablers` counts the rules and passes that had changed those places. `rivals` counts the ones
    that changed a place where it would have fired, so that it never did. `next_opset` is the lowest
    at which the model could hold some op that a rule built in vain.
    """

    fired: int = 0
    late: int = 0
    enablers: Counter[str] = field(default_factory=Counter)
    rivals: Counter[str] = field(default_factory=Counter)
    next_opset: int | None = None


@dataclass
class HigherOpset:
    """How often the rule fires at a later opset, or the `error` that keeps the model from it."""

    opset: int
    fired: int = 0
    error: str | None = None


def dry_run(
    model: Model, schedule: Schedule, rule: RuleInfo, matches: Collection[Collection[Op]]
) -> tuple[DryRun, Model]:
    """Run the pipeline on a copy, which is returned too.

    `matches` holds the ops, root first, of each match in `model`.
    """
    copy, table = copy_model(model), schedule.library.ops
    copied = dict(zip(model.walk(), copy.walk(), strict=True))
    tracker = _Tracker(rule, [[copied[op] for op in ops] for ops in matches])
    holds = acceptor(copy, table, schedule.target)
    refused: dict[Hashable, Op] = {}

    def accepts(op: Op) -> bool:
        if not (held := holds(op)):
            refused[op.name, op.tuned, *(value.type.dtype for value in op.results)] = op
        return held

    schedule.run(Workspace(copy, table, accepts, tracker))
    opsets = (first_opset(copy, table, schedule.target, [op]) or 0 for op in refused.values())
    higher = (opset for opset in opsets if opset > model.opsets.get("onnx", 0))
    tracker.seen.next_opset = min(higher, default=None)
    for ops in tracker.awaited.values():
        tracker.seen.rivals.update(tracker.changers(ops))
    return tracker.seen, copy


def find_higher_opset(
    model: Model, schedule: Schedule, rule: RuleInfo, seen: DryRun
) -> HigherOpset | None:
    """The lowest opset at which the pipeline fires the rule more often than it was `seen` to.

    The rule may wait for an op that another one builds, so only running the pipeline can tell.
    """
    opset = seen.next_opset
    while opset:
        raised = copy_model(model)
        try:
            raise_opset(raised, opset, schedule.library.ops, find_runner(schedule.target.runner))
        except Finding as error:
            return HigherOpset(opset, error=str(error))
        there, _ = dry_run(raised, schedule, rule, ())
        if there.fired > seen.fired:
            return HigherOpset(opset, there.fired)
        opset = there.next_opset
    return None


class _Tracker(Listener):
    def __init__(self, rule: RuleInfo, matches: list[list[Op]]) -> None:
        self.rule, self.seen = rule, DryRun()
        self.awaited = {ops[0]: ops for ops in matches}
        self.changed_by: defaultdict[Op, list[str]] = defaultdict(list)

    def before(self, change: Change) -> None:
        rule = change.rule
        if rule and (rule.name, rule.location) == (self.rule.name, self.rule.location):
            self.seen.fired += 1
            if self.awaited.pop(change.matched[0], None) is None:
                self.seen.late += 1
                self.seen.enablers.update(self.changers(change.matched))
        users = (user for old, _ in change.replaced for user, _ in old.uses)
        for op in (*change.matched, *change.created, *users):
            self.changed_by[op].append(change.name)

    def changers(self, ops: Collection[Op]) -> list[str]:
        return list(dict.fromkeys(name for op in ops for name in self.changed_by[op]))
