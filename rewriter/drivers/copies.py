"""Copies between the host and the device, wherever a value enters or leaves a trt engine."""

from __future__ import annotations

from rewriter.drivers.conversion.legaliser import open_graphs
from rewriter.drivers.lowering import Options
from rewriter.drivers.workspace import Workspace
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.ir.types import DialectType, TensorType
from rewriter.spec.support.inference import infer
from rewriter.spec.support.opinfo import OpTable

COPY = "phi_dt.memcpy.gpu"
_CREATE, _COMPUTE = "trt.create_engine", "trt.compute"


def place_copies(workspace: Workspace, options: Options) -> None:
    """A value lives on the host unless its type says GPU, or an engine or a copy put it there."""
    table = workspace.table
    for graph in workspace.model.graphs():
        for region in list(open_graphs(graph, table)):
            for op in region.body():
                if op.kind == _COMPUTE:
                    _place_around(region, op, table)


def _place_around(graph: Graph, compute: Op, table: OpTable) -> None:
    engine, context = compute.operands
    assert engine is not None and context is not None
    for slot, value in enumerate(engine.op.operands if engine.op.kind == _CREATE else ()):
        if value and not _is_on_device(value):
            earlier = (op for op, _ in value.uses if _is_upload(op) and op.graph is graph)
            copy = next(earlier, None) or _copy(graph, value, context, engine.op, False, table)
            graph.set_operand(engine.op, slot, copy.results[0])
    for value in [value for user, _ in compute.results[0].uses for value in user.results]:
        on_host = [use for use in value.uses if use[0].name not in (_CREATE, COPY)]
        if on_host and not _is_typed_for_device(value):
            copy = _copy(graph, value, context, value.op, True, table)
            copy.results[0].name, value.name = value.name, ""
            graph.replace(value, copy.results[0], on_host)


def _copy(graph: Graph, value: Value, context: Value, beside: Op, d2h: bool, table: OpTable) -> Op:
    op = graph.insert(Op(COPY, [value, context], {"d2h": d2h}, loc=beside.loc), beside.order)
    infer(op, table)
    return op


def _is_upload(op: Op) -> bool:
    return op.kind == COPY and not op.params["d2h"]


def _is_on_device(value: Value) -> bool:
    from_engine = any(source and source.op.kind == _COMPUTE for source in value.op.operands)
    return from_engine or _is_upload(value.op) or _is_typed_for_device(value)


def _is_typed_for_device(value: Value) -> bool:
    encoding = value.type.encoding if isinstance(value.type, TensorType) else None
    return isinstance(encoding, DialectType) and "GPU" in encoding.params
