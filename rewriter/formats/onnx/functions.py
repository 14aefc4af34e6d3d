"""Local functions: finding the one that an op calls, and reading its body for that call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import networkx as nx
import onnx
from onnx import AttributeProto, FunctionProto, NodeProto

from rewriter.formats.onnx.attributes import write_attribute
from rewriter.formats.onnx.domains import ONNX, dialect_of
from rewriter.formats.onnx.provenance import model_source, node_source, without
from rewriter.formats.onnx.reading.reader import GraphReader, text
from rewriter.formats.onnx.tensors import TensorReader
from rewriter.formats.onnx.versions import schema_at
from rewriter.formats.onnx.writing.spelling import spell, try_spelling
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op
from rewriter.ir.tensor import Tensor
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import InputError

Key = tuple[str, str]


def _key(domain: str, name: str, overload: str) -> Key:
    return f"{dialect_of(str(domain))}.{name!s}", overload


class LocalFunctions:
    """The functions of one model. Raises `InputError` if one of them calls itself."""

    def __init__(self, model: Model, table: OpTable) -> None:
        self.model, self.table, self.source = model, table, model_source(model)
        listed = self.source.header.functions if self.source else ()
        self.protos = {_key(f.domain, f.name, f.overload): f for f in listed}
        self.calls: nx.DiGraph[Key] = nx.DiGraph()
        self.calls.add_nodes_from(self.protos)
        callees = {key: list(self._callees(f.node)) for key, f in self.protos.items()}
        self.calls.add_edges_from((k, c) for k, keys in callees.items() for c in keys if c)
        if not nx.is_directed_acyclic_graph(self.calls):
            cycle = " -> ".join(edge[0][0] for edge in nx.find_cycle(self.calls)[:8])
            raise InputError(f"local functions call themselves: {cycle}")
        self.sizes: dict[Key | None, int] = {None: 1}
        for key in reversed(list(nx.topological_sort(self.calls))):
            self.sizes[key] = sum(self.sizes[callee] for callee in callees[key])
        self.budget = limits.INLINED_NODES

    def _callees(self, nodes: Iterable[NodeProto]) -> Iterator[Key | None]:
        for node in all_nodes(nodes):
            key = _key(node.domain, node.op_type, node.overload)
            yield key if key in self.protos else None

    def called_by(self, op: Op) -> Key | None:
        source = node_source(op)
        key = op.name, "" if source is None else source.node.overload
        if op.kind and (domain := self.table.domain(op.dialect)):
            key = _key(domain.name, op.name.partition(".")[2], key[1])
        is_standard = op.dialect == ONNX and schema_at(op.name.partition(".")[2])
        return key if key in self.protos and not is_standard else None

    def instantiate(self, op: Op, key: Key) -> Graph | None:
        """The body for this call, with one input for each operand that is given.

        None if the model cannot take it in, because it needs other opsets.
        """
        function, opsets = self.protos[key], self.model.opsets
        if self.sizes[key] > self.budget:
            limit = f"the limit of {limits.INLINED_NODES:,} nodes"
            hint = "keep the calls with --disable inline-functions"
            raise InputError(f"inlining {op} would pass {limit}", hint=hint)
        self.budget -= len(function.node)
        if len(op.operands) > len(function.input) or len(op.results) > len(function.output):
            raise InputError(f"{op} has more inputs or outputs than its function")
        imports = {dialect_of(str(entry.domain)): entry.version for entry in function.opset_import}
        clashes = (opsets.get(name, v) != v for name, v in imports.items() if name != ONNX)
        if op.regions or any(clashes):
            return None
        opset = imports.get(ONNX) or opsets.get(ONNX, 1)
        reader = GraphReader(Graph(), self.table, opset, TensorReader(None), versions=imports)
        reader.declared = {item.name: item for item in function.value_info}
        for name, operand in zip(function.input, op.operands, strict=False):
            if operand:
                reader.define(name, reader.graph.add_input(operand.type))
        absent = set(function.input) - reader.local.keys()
        nodes = _bind(function, self._arguments(op, function), absent)
        outputs = list(function.output[: len(op.results)])
        reader.graph.set_outputs(reader.read_nodes(nodes, outputs))
        computing = (inner for inner in reader.graph.walk() if inner.name not in STRUCTURAL)
        if not all(try_spelling(inner, opsets.get(ONNX, opset), self.table) for inner in computing):
            return None
        self.model.opsets = imports | opsets
        return reader.graph

    def _arguments(self, op: Op, function: FunctionProto) -> dict[str, AttributeProto]:
        arguments = {default.name: default for default in function.attribute_proto}
        spelling = spell(op, self.model.opsets.get(ONNX, 1), self.table)
        attrs = dict(spelling.attrs)
        for written in spelling.verbatim.attribute if spelling.verbatim else ():
            arguments[written.name] = written
            if isinstance(tensor := op.attrs.get(written.name), Tensor):
                attrs[written.name] = tensor, AttributeProto.TENSOR
        for name, (value, type) in attrs.items():
            arguments[name] = AttributeProto()
            write_attribute(arguments[name], name, value, type, None)
        return arguments

    def drop_unused(self) -> None:
        if self.source is None or self.source.header.training_info:
            return
        called = {key for op in self.model.walk() if (key := self.called_by(op))}
        needed = called.union(*(nx.descendants(self.calls, key) for key in called))
        header = without(self.source.header, ("functions",))
        header.functions.extend(f for key, f in self.protos.items() if key in needed)
        self.model.meta[ONNX] = replace(self.source, header=header)


def all_nodes(nodes: Iterable[NodeProto]) -> Iterator[NodeProto]:
    for node in nodes:
        yield node
        for attribute in node.attribute:
            yield from all_nodes(attribute.g.node)


def _bind(
    function: FunctionProto, arguments: Mapping[str, AttributeProto], absent: set[str]
) -> list[NodeProto]:
    """Copies of the nodes, with the call's attributes in the place of references to them."""
    nodes = list(onnx.GraphProto(node=function.node).node)
    for node in list(all_nodes(nodes)):
        if not absent.isdisjoint(node.input):
            node.input[:] = ["" if name in absent else name for name in node.input]
        for position in reversed(range(len(node.attribute))):
            attribute = node.attribute[position]
            if attribute.ref_attr_name in arguments:
                name = text(attribute.name)
                attribute.CopyFrom(arguments[attribute.ref_attr_name])
                attribute.name = name
            elif attribute.ref_attr_name:
                del node.attribute[position]
    return nodes
