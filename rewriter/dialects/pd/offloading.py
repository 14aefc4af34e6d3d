"""Handing subgraphs to a plug-in engine, as `pd.custom_engine` ops."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rewriter.dialects.pd.subgraphs import wrap_subgraphs
from rewriter.ir.copying import copy_graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.lowering.conversion import ConversionError, convert
from rewriter.lowering.driver import conversion_rules
from rewriter.lowering.outlining import BODY, replace_body, supersede
from rewriter.lowering.reasons import rejections_of
from rewriter.rewrite.greedy import fold_constants
from rewriter.rewrite.target_loader import load_target
from rewriter.rewrite.workspace import Workspace
from rewriter.runtime.engine import NATIVE, Engine, find_engine
from rewriter.semantics.builder import Builder
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError, suggest

_OP = "pd.custom_engine"


def offload_to_engine(workspace: Workspace) -> int:
    """The pass that hands the target's engine each subgraph that it accepts."""
    target, table, tally = workspace.target, workspace.table, workspace.tally
    engine = find_engine(target.engine)
    declared = engine.register(table)
    for key in target.engine_options:
        if key not in declared.options:
            cause = f"engine '{target.engine}' has no option '{key}'"
            raise InputError(cause, hint=suggest(key, declared.options))
    fold_constants(workspace)
    unconverted: dict[Op, str] = {}
    if declared.target:
        inner = load_target(workspace.library, declared.target)
        rules, listener = conversion_rules(workspace.library, inner), workspace.listener
        conversion = convert(workspace.model, table, inner, rules, "analysis", listener=listener)
        workspace.model = conversion.model
        tally.hits += conversion.hits
        unconverted = {
            conversion.copies[op]: why for op, why in conversion.left.items() if rejections_of(why)
        }

    def refusal(op: Op) -> str | None:
        # The rule that failed to convert an op says more than the engine that lacks it.
        return (why := declared.refusal(op)) and unconverted.get(op, why)

    holders = wrap_subgraphs(workspace, refusal)
    if target.mode == "full" and tally.left and not target.analysis:
        raise ConversionError(target.name, tally.left)
    for holder in holders:
        _offload(holder, target.engine, engine, target.engine_options, table)
    return len(holders)


def _offload(
    holder: Op, name: str, engine: Engine, options: Mapping[str, Any], table: OpTable
) -> None:
    """Replace a `pd.graph` with the op of the engine that is registered as `name`."""
    graph, body = holder.graph, holder.regions[BODY]
    assert graph is not None
    args = [value for value in holder.operands if value]
    attrs = {
        "engine": name,
        "options": dict(engine.lower(body, options, table)) or None,
        "input_names": [value.name or f"input{n}" for n, value in enumerate(args)],
        "output_names": [value.name or f"output{value.index}" for value in holder.results],
        "outputs_shape": tuple(value.type.shape for value in holder.results),
        "outputs_dtype": [value.type.dtype or "undefined" for value in holder.results],
        "stop_gradient": all(value.meta.get("stop_gradient", True) for value in args),
        BODY: body,
    }
    builder = Builder(table)
    packed = builder.build(_OP, [builder.build("pd.pack", args)], attrs)
    results = builder.build_all("pd.unpack", [packed])
    for op in builder.staged:
        op.loc = holder.loc
        graph.insert(op, holder.order)
    supersede(holder, results)


@contextmanager
def plug_in_bodies_kept(model: Model) -> Iterator[None]:
    """Undo rewrites inside the ops of other engines than ours, which lack our fused ops."""
    foreign = (op for op in model.walk() if op.name == _OP and op.attrs.get("engine") != NATIVE)
    bodies = {op: copy_graph(op.regions[BODY]) for op in foreign if BODY in op.regions}
    yield
    for op, body in bodies.items():
        if op.graph:
            replace_body(op, body)
