"""What a replacement would free, and what it would leave alive beside its own ops."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value


class Liveness(NamedTuple):
    """The matched ops that a rewrite frees, and those that it cannot.

    `shared` ops stay only for users outside the match. The replacement reads the rest.
    """

    dying: set[Op]
    shared: list[Op]


def liveness_after(
    graph: Graph | None, matched: Sequence[Op], replaced: set[Value], reads: Iterable[Value]
) -> Liveness:
    """An op of an enclosing region counts as shared: its work must not move into a loop."""
    ops = dict.fromkeys(matched)
    reused = _with_producers([value.op for value in reads if value.op in ops], ops, set())
    escaping = [
        op
        for op in ops
        if op.graph is not graph
        or any(user not in ops for v in op.results if v not in replaced for user, _ in v.uses)
    ]
    staying = _with_producers(escaping, ops, replaced) - reused
    return Liveness(ops.keys() - staying - reused, [op for op in ops if op in staying])


def _with_producers(start: list[Op], among: dict[Op, None], cut: set[Value]) -> set[Op]:
    """`start`, and the ops of `among` that they read, other than through the values in `cut`."""
    found = set(start)
    while start:
        for value in start.pop().operands:
            if value and value.op in among and value.op not in found and value not in cut:
                found.add(value.op)
                start.append(value.op)
    return found


def duplicated_bytes(
    matched: Iterable[Op], dying: set[Op], created: Sequence[Op], reads: Sequence[Value]
) -> int:
    """How much of the new constants is paid for by none that goes, because those are shared."""
    added = sum(op.results[0].const.nbytes for op in created if op.results and op.results[0].const)
    if not added:
        return 0
    freed = kept = 0
    for value in {v for op in matched for v in op.operands if v}.difference(reads):
        if value.const and all(user in dying for user, _ in value.uses):
            freed += value.const.nbytes
        elif value.const:
            kept += value.const.nbytes
    return min(added - freed, kept)
