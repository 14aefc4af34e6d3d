"""One case against one rule: fire the generated matcher, verify the graph, compare results."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.rewrite.events import Listener, Refusal
from rewriter.rewrite.greedy import RuleIndex
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.functions.places import storage
from rewriter.semantics.inference import analyse, problems, record
from rewriter.semantics.opinfo import Mismatch, OpTable, UnsupportedDtype
from rewriter.semantics.rounding import Misfit
from rewriter.semantics.ruleinfo import Promise, RuleInfo, RuleSet
from rewriter.verify.case import Case, Feed
from rewriter.verify.computed_bounds import Claim, ClaimingReplacer
from rewriter.verify.oracle import Device, Difference, Oracle, Undefined, on_cpu

# A computed constant did not fit its dtype, or the original may have divided by a constant zero.
MISFIT, POLE = "misfit", "pole"
# Copying a case and firing a rule cost as much as so many runs, and so many elements as one op.
_RUNS_TO_FIRE, _ELEMENTS_PER_OP = 12, 40_000


@dataclass
class Failure:
    """`case` keeps the feeds up to the one that fails. `after` is None if nothing was built."""

    case: Case
    after: Model | None
    difference: Difference


class Outcome(NamedTuple):
    """A case counts as `fired` only if results were compared. `excuse` says why none were.

    `empty` says that empty tensors gave an empty result. `lead` names a corner that it came near.
    """

    fired: bool
    failure: Failure | None = None
    excuse: str = ""
    empty: bool = False
    lead: str = ""


class _Refusals(Listener):
    def __init__(self) -> None:
        self.claim: Claim | None = None
        self.fault: str | None = None
        self.excuse = "the matcher turned the graph down"
        self.lead = ""

    def abandoned(self, rule: RuleInfo, root: Op, why: Exception) -> None:
        # A lowering need not repeat in guards which dtypes the other dialect has.
        declined = isinstance(why, UnsupportedDtype) and not why.op.startswith(f"{root.dialect}.")
        invalid = isinstance(why, Mismatch) and not declined
        if invalid or (isinstance(why, Refusal) and why.reason == "type"):
            self.fault = self.fault or str(why)
        else:
            self.excuse = f"the rewrite was abandoned: {str(why) or type(why).__name__}"
            self.lead = MISFIT if isinstance(why, Misfit) else self.lead


class Judge:
    """Tries cases on the rule called `name` in a compiled rule set."""

    def __init__(self, rules: RuleSet, name: str, table: OpTable, device: Device = on_cpu) -> None:
        self.index = RuleIndex([rules], lambda rule: rule.name == name)
        self.table, self.device = table, device
        # What the cases have cost so far, in runs of one small op.
        self.work = 0.0

    def rewrite(self, model: Model) -> tuple[Model | None, _Refusals]:
        """A copy with the rule applied once. Twice could undo a wrong swap."""
        after, refusals = copy_model(model), _Refusals()
        replacer = ClaimingReplacer(Workspace(after, self.table, listener=refusals), model)
        for op in reversed(list(after.walk())):
            for rule in self.index.candidates(op):
                replacer.rule, replacer.root = rule, op
                try:
                    with np.errstate(all="ignore"):
                        if rule.apply(op, replacer):
                            refusals.claim = replacer.claim
                            return after, refusals
                except Exception as error:
                    refusals.fault = f"the rule raised {type(error).__name__}: {error}"
                    return None, refusals
        return None, refusals

    def __call__(self, case: Case, promise: Promise) -> Outcome:
        after, refusals = self.rewrite(case.model)
        if after is None and refusals.fault is None:
            return Outcome(False, excuse=refusals.excuse, lead=refusals.lead)
        faults = [refusals.fault] if refusals.fault else []
        if after is not None:
            faults += (f"the result is not valid: {p}" for p in _problems(after, self.table))
            faults += _moved_outputs(case.model, after)
            if promise.level in ("bits", "value"):
                _round_new_attributes(case.model, after, self.table)
        if faults and (invalid := _problems(case.model, self.table)):
            return Outcome(False, excuse=f"a sample gave a graph that is not valid: {invalid[0]}")
        result = case.model if faults or not after else after
        oracle = Oracle(case.model, result, self.table)
        models = () if self.device is on_cpu else (case.model, result)
        kernels = [Oracle(model, model, self.table, self.device) for model in models]
        fired, excuse = False, ""
        for count, feed in enumerate(case.feeds, 1):
            try:
                difference = oracle.compare(feed, promise) or _device_error(kernels, feed)
                if promise.is_computed and refusals.claim and not (difference or faults):
                    difference = refusals.claim.check(case.model, result, self.table, feed)
            except Undefined as why:
                excuse = f"the original does not run: {why}"
                continue
            fired = True
            if difference := Difference("invalid", faults[0]) if faults else difference:
                return Outcome(
                    True, Failure(replace(case, feeds=case.feeds[:count]), after, difference)
                )
        ops, elements, _ = case.weight()
        runs = oracle.before.runs + oracle.after.runs
        self.work += (runs + _RUNS_TO_FIRE) * ops * (1 + elements / _ELEMENTS_PER_OP)
        empty = oracle.empty and _has_empty_leaf(case)
        lead = POLE if oracle.undefined and _has_zero_constant(case.model) else ""
        return Outcome(fired, excuse=excuse, empty=empty, lead=lead)


def _has_empty_leaf(case: Case) -> bool:
    tensors = (value.const for op in case.model.walk() for value in op.results if value.const)
    inputs = (item for feed in case.feeds[:1] for item in feed if isinstance(item, np.ndarray))
    return any(not tensor.size for tensor in tensors) or any(not item.size for item in inputs)


def _has_zero_constant(model: Model) -> bool:
    tensors = (value.const for op in model.walk() for value in op.results if value.const)
    return any(not tensor.array.all() for tensor in tensors if tensor.dtype in dtypes.FLOATS)


def _moved_outputs(before: Model, after: Model) -> Iterator[str]:
    """Running on the host cannot show on which device a result lies."""
    for old, new in zip(before.graph.outputs, after.graph.outputs, strict=True):
        was, now = ((storage(value.type) or ("CPU",))[0] for value in (old, new))
        if was != now and storage(old.type):
            yield f"an output was on the {was}, and is now on the {now}"


def _round_new_attributes(before: Model, after: Model, table: OpTable) -> None:
    """An ONNX file holds a float attribute as a float32, whatever the tensors are."""
    given = {n for op in before.walk() for n in op.params.values() if type(n) is float}
    for op in after.walk():
        new = {k: n for k, n in op.attrs.items() if type(n) is float and n not in given}
        if new and op.dialect == "onnx":
            with np.errstate(all="ignore"):
                op.attrs = {**op.attrs, **{k: float(np.float32(n)) for k, n in new.items()}}
            record(op, analyse(op, table[op.name]))


def _device_error(oracles: list[Oracle], feed: Feed) -> Difference | None:
    """A device rounds in its own way, so whatever the rule promises, it owes NumPy `real`."""
    for side, oracle in zip(("original", "result"), oracles, strict=False):
        if difference := oracle.compare(feed, Promise.parse("real")):
            message = f"the device runs the {side} otherwise than NumPy: {difference.message}"
            return replace(difference, message=message)
    return None


def _problems(model: Model, table: OpTable) -> list[str]:
    return [problem for graph in model.graphs() for problem in problems(graph, table)]
