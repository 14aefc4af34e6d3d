"""The pass that replaces calls of an ONNX model's local functions by their bodies."""

from __future__ import annotations

from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.rewrite.events import Refusal
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.workspace import Workspace

NAME = "inline-functions"


def inline_functions(workspace: Workspace) -> int:
    """A call that a loaded dialect defines is an op in its own right, and stays."""
    model = workspace.model
    if "onnx" not in model.meta:
        return 0
    from rewriter.formats.onnx.provenance import model_source

    if not ((source := model_source(model)) and source.header.functions):
        return 0
    from rewriter.formats.onnx.functions import LocalFunctions

    functions = LocalFunctions(model, workspace.table)
    replacer, inlined = Replacer(workspace), 0
    pending = list(model.walk())[::-1]
    while pending:
        op = pending.pop()
        key = None if op.kind else functions.called_by(op)
        if key and (body := functions.instantiate(op, key)):
            inner = list(body.walk())
            _adopt(body, op)
            replacer.start()
            results = replacer.inline(body, *filter(None, op.operands))
            try:
                replacer.replace((op,), zip(op.results, results, strict=True), NAME)
            except Refusal:
                continue
            inlined += 1
            pending += reversed(inner)
    functions.drop_unused()
    return inlined


def _adopt(body: Graph, call: Op) -> None:
    """Give the ops of a body the call's place, and names that tell one call from another."""
    place = next(iter(call.loc), call.name)
    for op in body.walk():
        op.loc, op.label = call.loc, op.label and f"{place}/{op.label}"
        op.invalidate()
        for value in op.results:
            value.name = value.name and f"{place}/{value.name}"
    for old, new in zip(call.results, body.outputs, strict=True):
        new.name = old.name or new.name
