"""What an opset can hold: which new ops, and which parts of a model that moves to it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rewriter.formats.onnx.domains import ONNX, dialect_of
from rewriter.formats.onnx.functions import LocalFunctions, all_nodes
from rewriter.formats.onnx.provenance import KEPT_INITIALIZER, without
from rewriter.formats.onnx.versions import DEFAULT_OPSET, NEWEST_OPSET, OLDEST_OPSET, same_version
from rewriter.formats.onnx.writing.downgrading import Unspellable
from rewriter.formats.onnx.writing.spelling import spell, try_spelling
from rewriter.ir.model import Model
from rewriter.ir.op import NOTHING, STRUCTURAL, Op
from rewriter.semantics.builder import expansion
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError


def acceptor(model: Model, table: OpTable) -> Callable[[Op], bool]:
    opset = model.opsets.get(ONNX, DEFAULT_OPSET)

    def accepts(op: Op) -> bool:
        if op.name in STRUCTURAL:
            return True
        if (spelling := try_spelling(op, opset, table)) is None:
            return False
        domain = table.domain(op.dialect) if spelling.domain else None
        if domain and model.opsets.get(dialect_of(domain.name), domain.version) != domain.version:
            return False
        if spelling.domain and op.kind and table[op.name].expand and not table.is_provided(op.name):
            return all(map(accepts, expansion(op, table).body()))
        return True

    return accepts


def check_opset(current: int, opset: int, runnable: int | None) -> None:
    """`runnable` is the newest opset that the target's runtime loads, if it has a limit."""
    newest = max(current, runnable or NEWEST_OPSET)
    if not OLDEST_OPSET <= opset <= newest:
        cause = f"opset {opset} is not between {OLDEST_OPSET} and {newest}"
        raise InputError(cause + ", the range that the target's runtime loads" * bool(runnable))
    if opset < current:
        raise InputError(f"the model is at opset {current}, and --opset only raises it")


def obstacle(op: Op, opset: int, table: OpTable) -> str | None:
    if op.name in STRUCTURAL or op.name == KEPT_INITIALIZER:
        return None
    try:
        spell(op, opset, table)
    except Unspellable as error:
        return str(error)
    return None


def carry_functions(model: Model, opset: int, table: OpTable) -> list[str]:
    """Move the local functions to `opset`, and say which of them cannot follow."""
    functions = LocalFunctions(model, table)
    if functions.source is None:
        return []
    stuck = ["its training graphs"] if functions.source.header.training_info else []
    kept = dict(functions.protos)
    for op in model.walk():
        # The writer builds these afresh from their semantics.
        if (key := functions.called_by(op)) and op.kind and table[op.name].expand:
            kept.pop(key, None)
            op.meta = NOTHING
    header = without(functions.source.header, ("functions",))
    header.functions.extend(kept.values())
    for function in header.functions:
        for entry in (e for e in function.opset_import if dialect_of(e.domain) == ONNX):
            standard = {n.op_type for n in all_nodes(function.node) if dialect_of(n.domain) == ONNX}
            if changed := sorted(t for t in standard if not same_version(t, entry.version, opset)):
                stuck.append(f"function '{function.name}': {', '.join(changed)} changed since")
            entry.version = opset
    model.meta[ONNX] = replace(functions.source, header=header)
    return stuck
