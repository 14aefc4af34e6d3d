"""Moving an ONNX model to a newer opset, as far as the target's runtime can follow."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rewriter.dialects.onnx.inlining import inline_functions
from rewriter.formats.onnx.opsets import carry_functions, check_opset, obstacle
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.passes.preparation import expand_in_place
from rewriter.rewrite.target import Target
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import Finding, InputError
from rewriter.targets.runner import Runner, acceptor, find_runner


def raise_opset(model: Model, opset: int, table: OpTable, runner: Runner) -> None:
    """Raises `Finding`, with their names, if some ops cannot be carried over."""
    current = model.opsets.get("onnx", 0)
    check_opset(current, opset, runner.newest_opset())
    if opset == current:
        return

    def why_not(op: Op) -> str | None:
        why = obstacle(op, opset, table)
        return why or (op.kind and runner.opset_obstacle(op, current, opset, table))

    workspace = Workspace(model, table, lambda op: not why_not(op))
    inline_functions(workspace)
    stuck = carry_functions(model, opset, table)
    for op in list(model.walk()):
        if op.graph and (why := why_not(op)) and not expand_in_place(op, workspace, "raise-opset"):
            stuck.append(f"{op}: {why}")
    if stuck:
        more = [f"and {len(stuck) - 10} more"] if len(stuck) > 10 else []
        lines = [f"cannot raise the opset from {current} to {opset}:", *stuck[:10], *more]
        raise Finding("\n  ".join(lines))
    model.opsets["onnx"] = opset


def first_opset(model: Model, table: OpTable, target: Target, ops: Sequence[Op]) -> int | None:
    """The lowest opset, from the model's own up, at which the target lets it hold all of `ops`."""
    if model.format != "onnx" or (current := model.opsets.get("onnx")) is None:
        return None
    opset = current
    while not all(map(acceptor(replace(model, opsets={"onnx": opset}), table, target), ops)):
        opset += 1
        try:
            check_opset(current, opset, find_runner(target.runner).newest_opset())
        except InputError:
            return None
    return opset
