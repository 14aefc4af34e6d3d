"""The passes around the GPU's fusions: spelling ops in ONNX, and gathering elementwise chains."""

from __future__ import annotations

from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.lowering.outlining import outline
from rewriter.lowering.partition import partition
from rewriter.passes.preparation import expand_in_place
from rewriter.rewrite.workspace import Workspace
from rewriter.runtime.gpu.tracing import formula_of
from rewriter.runtime.gpu.views import DEVICE_DTYPES
from rewriter.runtime.registry import find_kernel
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits

CHAIN = "fused.elementwise"


def expand_to_onnx(workspace: Workspace) -> int:
    """The fusions are written for ONNX ops, which is what Paddle's ops and engines' layers mean."""

    def expands(op: Op) -> bool:
        own = op.dialect in ("onnx", "fused") or find_kernel(op.name, "GPU")
        return bool(op.graph) and not own and expand_in_place(op, workspace, "expand-semantics")

    before = workspace.tally.hits["expand-semantics"]
    for graph in workspace.model.graphs():
        for _ in range(limits.CHAIN_LENGTH):
            infer_graph(graph, workspace.table)
            if not sum(map(expands, list(graph.walk()))):
                break
    return workspace.tally.hits["expand-semantics"] - before


def gather_elementwise(workspace: Workspace) -> int:
    return gather_chains(workspace.model, workspace.table) if workspace.accepts(Op(CHAIN)) else 0


def gather_chains(model: Model, table: OpTable) -> int:
    """Move each maximal group of elementwise ops into one `fused.elementwise`."""
    holders = (op for op in model.walk() if op.name != CHAIN)
    graphs = [*model.graphs(), *(r for op in holders for r in op.regions.values())]
    chains = [outline(group, CHAIN) for graph in graphs for group in _groups(graph, table)]
    for graph in model.graphs():
        infer_graph(graph, table)
    return len(chains)


def _groups(graph: Graph, table: OpTable) -> list[list[Op]]:
    def refusal(op: Op) -> str | None:
        if op.kind is None or formula_of(table[op.name]) is None:
            return "it is not elementwise"
        values = [value for value in (*op.operands, *op.results) if value]
        if any(value.type.dtype not in DEVICE_DTYPES for value in values):
            return "a device lacks its dtype"
        return None

    return partition(graph, refusal, min_ops=2).groups
