"""Applying op definitions to graphs: verification, defaults, shapes and symbolic contents."""

from __future__ import annotations

from collections.abc import Iterator

from rewriter.ir.graph import Graph
from rewriter.ir.op import NOTHING, Op
from rewriter.ir.structure import structure_problems
from rewriter.ir.types import conflict, refine
from rewriter.semantics.opinfo import Inferred, Mismatch, OpInfo, OpTable


def analyse(op: Op, info: OpInfo) -> Inferred:
    """What the definition says of `op`. Raises `Mismatch` if the op does not fit."""
    op.info = info
    try:
        return info.infer(op)
    except (ArithmeticError, IndexError, TypeError, ValueError) as error:
        # Attributes come from files, so they can defeat a relation in any way.
        raise Mismatch(f"its shapes cannot be worked out: {error}") from error


def misfit(op: Op, table: OpTable) -> str | None:
    """How an op differs from its definition, if it has one and does."""
    try:
        if info := table.get(op.name):
            analyse(op, info)
    except Mismatch as error:
        return str(error)
    return None


def record(op: Op, found: Inferred) -> bool:
    """Store what was inferred on the op, and say whether its results are now better known."""
    op.kind, op.params, op.tuned, op.stale = op.name, found.params, found.tuned, False
    changed = False
    for result, type in zip(op.results, found.types, strict=False):
        if (type := refine(result.type, type)) != result.type:
            result.type, changed = type, True
    for result, contents in zip(op.results, found.contents, strict=False):
        old = result.contents
        if contents is not None and (old is None or old.tolist() != contents.tolist()):
            result.contents, changed = contents, True
    return changed


def infer(op: Op, table: OpTable) -> bool:
    """Bring a stale op up to date, and say whether its results are now better known."""
    op.stale = False
    if (info := table.get(op.name)) is None:
        return False
    try:
        return record(op, analyse(op, info))
    except Mismatch:
        op.kind, op.params = None, NOTHING
        return False


def infer_graph(graph: Graph, table: OpTable) -> None:
    for op in graph.walk():
        for result in op.results if op.kind else ():
            # Rewriting may have made tighter ones possible.
            result.bounds = None
        if op.stale and infer(op, table):
            for result in op.results:
                for user, _ in result.uses:
                    user.invalidate()


def problems(graph: Graph, table: OpTable) -> Iterator[str]:
    """Everything wrong with a graph's wiring, and with each op that has a definition."""
    if broken := list(structure_problems(graph)):
        yield from broken
        return
    infer_graph(graph, table)
    for op in graph.walk():
        if (info := table.get(op.name)) is None:
            continue
        try:
            found = analyse(op, info)
        except Mismatch as error:
            yield f"{op}: {error}"
            continue
        for result, type in zip(op.results, found.types, strict=False):
            if conflict(result.type, type):
                yield f"{op}: it gives {type}, not {result.type}"
