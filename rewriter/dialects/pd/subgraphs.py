"""Wrapping the ops that an engine accepts in `pd.graph` ops."""

from __future__ import annotations

from collections.abc import Callable

from rewriter.ir.model import Model
from rewriter.ir.op import Op, Value
from rewriter.ir.types import TensorType
from rewriter.lowering.conversion import convert
from rewriter.lowering.driver import conversion_rules
from rewriter.lowering.legaliser import open_graphs
from rewriter.lowering.outlining import BODY, inline, outline, replace_body
from rewriter.lowering.partition import partition
from rewriter.rewrite.cleanup import UNREPEATABLE, is_free_of
from rewriter.rewrite.target_loader import load_target
from rewriter.rewrite.workspace import Workspace

GRAPH = "pd.graph"


def wrap_subgraphs(workspace: Workspace, refusal: Callable[[Op], str | None]) -> list[Op]:
    """Partition every region in place. The tally gets the sizes, and why ops stay outside."""
    target, tally = workspace.target, workspace.tally

    def reason(op: Op) -> str | None:
        if op.regions:
            return "it has regions"
        if why := refusal(op):
            return why
        if not is_free_of(UNREPEATABLE, op, workspace.table):
            return "it has effects or is random" if op.kind else "it is not understood"
        types = (value.type for value in (*op.operands, *op.results) if value)
        other = next((type for type in types if not isinstance(type, TensorType)), None)
        return None if other is None else f"{other} is not a tensor"

    holders: list[Op] = []
    tally.left, tally.subgraphs = {}, []
    regions = [g for graph in workspace.model.graphs() for g in open_graphs(graph, workspace.table)]
    for region in regions:
        parts = partition(region, reason, min_ops=target.min_ops, deny=target.deny)
        tally.left |= parts.outside
        tally.subgraphs += map(len, parts.groups)
        holders += [outline(group, GRAPH) for group in parts.groups]
    return holders


def convert_subgraphs(workspace: Workspace) -> int:
    """The pass that wraps the ops which the target's `partition` can convert, and converts them."""
    table, name = workspace.table, workspace.target.partition
    if name is None:
        return 0
    target = load_target(workspace.library, name.value, name.span)
    rules = conversion_rules(workspace.library, target)
    # Subgraphs that the model came with hold ops that the target has yet to pass.
    for op in [op for op in workspace.model.walk() if op.kind == GRAPH]:
        inline(op)
    refused = convert(workspace.model, table, target, rules, "analysis").left
    for op in workspace.model.walk():
        # A layer takes only some dtypes, and by the time that the engine runs it is too late.
        if op.kind and any(value and _lacks_dtype(value) for value in op.operands):
            refused.setdefault(op, "the dtype of an operand is unknown")
    while True:
        holders = wrap_subgraphs(workspace, refused.get)
        bodies = [holder.regions[BODY] for holder in holders]
        converted = [convert(Model(body), table, target, rules, "analysis") for body in bodies]
        if not any(conversion.left for conversion in converted):
            break
        # A rule of several ops fails where the border of a subgraph cuts through its pattern.
        for body, conversion in zip(bodies, converted, strict=True):
            for op, why in conversion.left.items():
                refused |= dict.fromkeys([op] if op.graph is body else body.body(), why)
        for holder in holders:
            inline(holder)
    for holder, body, conversion in zip(holders, bodies, converted, strict=True):
        if workspace.listener:
            # Only now is it certain that this conversion stays.
            convert(Model(body), table, target, rules, "analysis", listener=workspace.listener)
        replace_body(holder, conversion.model.graph)
        workspace.tally.hits += conversion.hits
    return len(holders)


def _lacks_dtype(value: Value) -> bool:
    return isinstance(value.type, TensorType) and value.type.dtype is None
