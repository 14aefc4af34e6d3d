"""Putting a whole model together: its header, opsets, graph and local functions."""

from __future__ import annotations

import onnx

from rewriter.formats.onnx.domains import ONNX, date_of, dialect_of
from rewriter.formats.onnx.provenance import graph_source, model_source
from rewriter.formats.onnx.tensors import Deferred
from rewriter.formats.onnx.versions import (
    DEFAULT_OPSET,
    NEWEST_OPSET,
    OLDEST_OPSET,
    OVERRIDABLE_SINCE,
    ir_version_for,
)
from rewriter.formats.onnx.writing.spelling import try_spelling
from rewriter.formats.onnx.writing.writer import GraphWriter
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.semantics.builder import expansion
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError

_FUNCTIONS_SINCE = 8
_OVERLOADS_SINCE = 10


def assemble(model: Model, table: OpTable, deferred: list[Deferred] | None) -> onnx.ModelProto:
    if len(model.graphs()) > 1:
        cause = f"an ONNX file holds one graph, and this model has {len(model.graphs())} functions"
        raise InputError(cause)
    infer_graph(model.graph, table)
    opset = model.opsets.get(ONNX) or _choose_opset(model, table)
    proto = onnx.ModelProto()
    if source := model_source(model):
        proto.CopyFrom(source.header)
    else:
        proto.producer_name = "rewriter"
    stated = {dialect_of(entry.domain): entry for entry in proto.opset_import}
    if not source or (ONNX in stated and stated[ONNX].version != opset):
        proto.ir_version = max(proto.ir_version, ir_version_for(opset), OVERRIDABLE_SINCE)
    for entry in proto.opset_import:
        if dialect_of(entry.domain) == ONNX:
            entry.version = opset
    functions = _Functions(proto, model, table, opset)
    constants = "initializers" if proto.ir_version >= OVERRIDABLE_SINCE else "inputs"
    writer = GraphWriter(model.graph, table, opset, constants, deferred, functions.define)
    writer.write(proto.graph, model.defaults)
    for domain in (*([] if source else [""]), *writer.domains, *functions.domains):
        if dialect_of(domain) not in stated:
            stated[dialect_of(domain)] = proto.opset_import.add(
                domain=domain, version=functions.version(domain)
            )
    if proto.graph.initializer and not graph_source(model.graph).initializer:
        # An older version would add the new constants to an interface that held none.
        proto.ir_version = max(proto.ir_version, OVERRIDABLE_SINCE)
    if constants == "inputs" and proto.ir_version >= OVERRIDABLE_SINCE:
        # From this version on, a listed initializer would be open to overriding.
        weights = {tensor.name for tensor in proto.graph.initializer}
        for position in reversed(range(len(proto.graph.input))):
            if proto.graph.input[position].name in weights:
                del proto.graph.input[position]
    return proto


def _choose_opset(model: Model, table: OpTable) -> int:
    ops = [op for op in model.walk() if op.dialect == ONNX or date_of(op)]
    newer, older = range(DEFAULT_OPSET, NEWEST_OPSET + 1), range(OLDEST_OPSET, DEFAULT_OPSET)
    for opset in (*newer, *reversed(older)):
        if all(try_spelling(op, opset, table) for op in ops):
            return opset
    return DEFAULT_OPSET


class _Functions:
    """Gives each op of a user's dialect a local function, built from its `semantics`.

    Semantics may depend on attributes and types, so one op can need several overloads.
    """

    def __init__(self, proto: onnx.ModelProto, model: Model, table: OpTable, opset: int) -> None:
        self.proto, self.model, self.table, self.opset = proto, model, table, opset
        self.domains: dict[str, None] = {}
        self.versions = {**model.opsets, ONNX: opset}

    def version(self, domain: str) -> int:
        return self.versions.get(dialect_of(domain), 1)

    def define(self, op: Op, node: onnx.NodeProto) -> None:
        info = self.table.get(op.name)
        if domain := self.table.domain(op.dialect):
            self.versions.setdefault(dialect_of(domain.name), domain.version)
        if info is None or info.expand is None or self.table.is_provided(op.name):
            return
        function = self._build(expansion(op, self.table), op, node)
        function.attribute.extend(slot.name for slot in info.attrs)
        key = node.domain, node.op_type
        namesakes = [other for other in self.proto.functions if (other.domain, other.name) == key]
        for other in namesakes:
            _set_overload(function, other.overload)
            if other == function:
                break
        else:
            used = {other.overload for other in namesakes}
            overloads = ("", *(f"v{n + 2}" for n in range(len(used))))
            _set_overload(function, next(name for name in overloads if name not in used))
            self.proto.functions.append(function)
        _set_overload(node, function.overload)
        needed = _OVERLOADS_SINCE if function.overload else _FUNCTIONS_SINCE
        self.proto.ir_version = max(self.proto.ir_version, needed)

    def _build(self, body: Graph, op: Op, node: onnx.NodeProto) -> onnx.FunctionProto:
        graph = onnx.GraphProto()
        writer = GraphWriter(body, self.table, self.opset, "nodes", None, self.define)
        writer.write(graph, {})
        self.domains |= writer.domains
        given = iter(item.name for item in graph.input)
        return onnx.FunctionProto(
            name=node.op_type,
            domain=node.domain,
            input=[next(given) if v else f"absent_{n}" for n, v in enumerate(op.operands)],
            output=[item.name for item in graph.output],
            node=graph.node,
            opset_import=[
                onnx.helper.make_opsetid(domain, self.version(domain)) for domain in writer.domains
            ],
        )


def _set_overload(proto: onnx.FunctionProto | onnx.NodeProto, overload: str) -> None:
    proto.ClearField("overload")
    if overload:
        proto.overload = overload
