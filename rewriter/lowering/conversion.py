"""Converting a model for a target. The model that is given never changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np

from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.lowering.legaliser import Legaliser, open_graphs
from rewriter.lowering.reasons import ConversionRules, in_full
from rewriter.lowering.retyping import retype
from rewriter.rewrite.events import Listener
from rewriter.rewrite.target import Objection, Target
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import Finding

_LISTED_OPS = 20


@dataclass(frozen=True)
class Conversion:
    """A converted model, and what stayed behind.

    `left` says why each op is still not legal, and `blocking` holds those that fail the mode. Both
    hold the ops of the model that was given, unless a rule built them. `copies` leads from those to
    the ops of `model`.
    """

    model: Model
    left: dict[Op, str]
    blocking: dict[Op, str]
    hits: Counter[str]
    copies: dict[Op, Op]


class ConversionError(Finding):
    """Some ops stay illegal. `ops` gives the reason for each."""

    def __init__(self, target: str, ops: Mapping[Op, str]) -> None:
        count = "1 op stays" if len(ops) == 1 else f"{len(ops):,} ops stay"
        lines = [f"  {_describe(op)}: {in_full(ops[op])}" for op in list(ops)[:_LISTED_OPS]]
        if rest := Counter(op.name for op in list(ops)[_LISTED_OPS:]):
            lines.append("  and " + ", ".join(f"{n} more {name}" for name, n in rest.most_common()))
        super().__init__("\n".join([f"cannot lower to '{target}': {count} illegal", *lines]))
        self.target, self.ops = target, ops


def name_of(op: Op) -> str:
    return op.label or next((value.name for value in op.results if value.name), "")


def _describe(op: Op) -> str:
    name = name_of(op)
    places = [place for place in op.loc[:3] if place != name]
    return op.name + (f" '{name}'" if name else "") + (f" at {', '.join(places)}" if places else "")


def convert(
    model: Model,
    table: OpTable,
    target: Target,
    rules: ConversionRules,
    mode: str | None = None,
    excused: Mapping[Op, str] = MappingProxyType({}),
    listener: Listener | None = None,
) -> Conversion:
    """A converted copy of `model`. Raises `ConversionError` if ops block, except in an analysis.

    The `excused` ops stay as they are, for the reasons given.
    """
    for graph in model.graphs():
        infer_graph(graph, table)
    reasons = dict(excused)
    while True:
        workspace = Workspace(copy_model(model), table)
        originals = dict(zip(workspace.model.walk(), model.walk(), strict=True))
        staying = {op for op, original in originals.items() if original in reasons}
        frozen = {op for op in staying if originals[op] in excused}
        objections = _legalise(workspace, target, rules, staying, frozen)
        left = {originals.get(op, op): objection for op, objection in objections.items()}
        reasons = {op: objection.why for op, objection in left.items()} | reasons
        # An op that stays behind must keep its dtypes, which takes another attempt.
        if not target.types or objections.keys() & originals.keys() <= staying:
            break
    strict = mode == "full" or (mode != "partial" and target.mode == "full")
    blocking = {op: reasons[op] for op, objection in left.items() if strict or objection.illegal}
    if blocking and mode != "analysis":
        raise ConversionError(target.name, blocking)
    if listener:
        # It must not hear of attempts that were thrown away, so the last one is made again.
        again = Workspace(copy_model(model), table, listener=listener)
        copies = dict(zip(originals, again.model.walk(), strict=True))
        _legalise(
            again, target, rules, {copies[op] for op in staying}, {copies[op] for op in frozen}
        )
    hits, copies = workspace.tally.hits, dict(zip(left, objections, strict=True))
    return Conversion(workspace.model, {op: reasons[op] for op in left}, blocking, hits, copies)


def _legalise(
    workspace: Workspace, target: Target, rules: ConversionRules, staying: set[Op], frozen: set[Op]
) -> dict[Op, Objection]:
    objections: dict[Op, Objection] = {}
    with np.errstate(all="ignore"):
        for graph in workspace.model.graphs():
            for region in list(open_graphs(graph, workspace.table)) if target.types else ():
                retype(region, target.types, workspace.table, staying)
            objections |= Legaliser(workspace, target, rules, frozen).legalise(graph)
    return {op: objection for op, objection in objections.items() if not target.tolerates(op)}
