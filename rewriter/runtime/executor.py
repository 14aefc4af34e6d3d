"""Running ops and graphs on arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.spec.support.opinfo import OpTable


def can_run(op: Op, table: OpTable) -> bool:
    """Whether the op has a kernel, a formula or semantics."""
    return False


def run_op(op: Op, operands: Sequence[Any], table: OpTable) -> list[Any]:
    """The results of one op. Raises `RewriterError` if it cannot run on these operands."""
    raise NotImplementedError


def run_graph(graph: Graph, inputs: Sequence[Any], table: OpTable) -> list[Any]:
    """The outputs of a graph. Raises `RewriterError` if it cannot run on these inputs."""
    raise NotImplementedError
