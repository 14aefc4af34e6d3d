"""From our graphs to ONNX graphs."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Mapping

import onnx
from onnx import AttributeProto

from rewriter.formats.onnx.attributes import write_attribute
from rewriter.formats.onnx.domains import ONNX, date_of, is_builtin_dialect
from rewriter.formats.onnx.provenance import (
    KEPT_INITIALIZER,
    graph_source,
    node_source,
    revive,
    without,
)
from rewriter.formats.onnx.tensors import Deferred, write_tensor
from rewriter.formats.onnx.writing.declarations import (
    declare,
    declare_part,
    is_sharper,
    list_initializers,
    write_annotations,
)
from rewriter.formats.onnx.writing.downgrading import Unspellable
from rewriter.formats.onnx.writing.naming import Names
from rewriter.formats.onnx.writing.spelling import Spelling, spell
from rewriter.ir.graph import Graph
from rewriter.ir.model import KEPT_AXES
from rewriter.ir.op import CONSTANT, INPUT, STRUCTURAL, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError

_REBUILT_FIELDS = (
    "node", "initializer", "sparse_initializer", "input", "output", "value_info",
    "quantization_annotation",
)  # fmt: skip


# These describe one node, and do not pass to the op that replaces it.
_TIED_FIELDS = ("overload", "device_configurations")
# The most elements of a constant that is written twice.
_REPEATED = 1024


class GraphWriter:
    """Writes one graph and its regions.

    `constants` says where those go: "initializers", "nodes", or "inputs", which is the
    initializers of the main graph, each listed as an input too. `define` is told of each new node
    in a custom domain.
    """

    def __init__(
        self,
        graph: Graph,
        table: OpTable,
        opset: int,
        constants: str,
        deferred: list[Deferred] | None,
        define: Callable[[Op, onnx.NodeProto], None],
    ) -> None:
        self.graph, self.table, self.opset = graph, table, opset
        self.constants, self.deferred, self.define = constants, deferred, define
        self.domains: dict[str, None] = {}
        self.spellings: dict[Op, Spelling] = {}
        self.needed: set[Value] = set(graph.outputs)
        self.main = onnx.GraphProto()
        reserved, labels = list(graph.output_names), []
        for op in graph.walk():
            reserved += [value.name for value in op.results]
            labels.append(op.label)
            for region in op.regions.values():
                reserved += region.output_names
                self.needed.update(
                    v for v in region.outputs if v.op.graph is region or not self._is_repeated(v)
                )
            if op.name not in STRUCTURAL and op.name != KEPT_INITIALIZER:
                self.spellings[op] = spelling = self._spell(op)
                self.needed.update(v for v in spelling.inputs if isinstance(v, Value))
        self.names, self.labels = Names(reserved), Names(labels)

    def _spell(self, op: Op) -> Spelling:
        try:
            return spell(op, self.opset, self.table)
        except Unspellable as error:
            foreign = op.dialect != ONNX and is_builtin_dialect(op.dialect) and not date_of(op)
            hint = "convert the model with `rewriter lower --to onnx`" if foreign else ""
            raise InputError(f"cannot write {op}: {error}", hint=hint) from None

    def write(self, proto: onnx.GraphProto, defaults: Mapping[str, Tensor]) -> None:
        self.main = proto
        self._write_graph(self.graph, proto, ChainMap(), defaults)

    def _write_graph(
        self,
        graph: Graph,
        proto: onnx.GraphProto,
        taken: ChainMap[str, Op],
        defaults: Mapping[str, Tensor],
    ) -> None:
        source = graph_source(graph)
        proto.MergeFrom(without(source, _REBUILT_FIELDS))
        proto.name = graph.name or proto.name or ("body" if graph.parent else "main")
        ops = [op for op in graph.ops() if self._is_written(op)]
        values = [value for op in ops for value in op.results if not _is_omitted(value)]
        hoisted = []
        if self.constants == "inputs" and graph.parent:
            hoisted = [op.results[0] for op in ops if op.name == CONSTANT and not self._node(op)]
            self.names.of.update((v, self.names.fresh(v.name or "const")) for v in hoisted)
        outputs = self.names.assign(graph, values, taken, set(hoisted))
        declared = {item.name: item for item in source.input}
        # Once the user has pinned the sizes of inputs, the interface states what follows.
        pinned = not graph.parent and any(is_sharper(v, declared.get(v.name)) for v in graph.inputs)
        for value in graph.inputs:
            known = declared.get(value.name)
            declare(proto.input.add(), self.names.of[value], value, known, sharpen=pinned)
        repeated = {
            name: value.const
            for value, name in zip(graph.outputs, outputs, strict=True)
            if value.const and self._is_repeated(value) and self.names.of.get(value) != name
        }
        self._write_ops(ops, proto, taken, defaults, repeated, source)
        declared = {item.name: item for item in source.output}
        copied, cut = set(repeated), graph.meta.get(KEPT_AXES, {})
        for position, (value, name) in enumerate(zip(graph.outputs, outputs, strict=True)):
            if name not in copied and self.names.of[value] != name:
                proto.node.add(op_type="Identity", input=[self.names.of[value]], output=[name])
                self.domains[""] = None
                copied.add(name)
            known = declared.get("".join(graph.output_names[position : position + 1]))
            declare(proto.output.add(), name, value, known, sharpen=pinned and name not in cut)
            if known and name in cut:
                declare_part(proto.output[-1], value, cut[name])
        by_name = {name: value for value in values if (name := self.names.of[value]) not in cut}
        write_annotations(source, proto, by_name)
        if self.constants == "inputs" and not graph.parent:
            list_initializers(source, proto)

    def _is_repeated(self, value: Value) -> bool:
        """Under a second name, a small constant is written again, which spares an Identity."""
        small = value.const is not None and value.const.size <= _REPEATED
        return small and self.constants == "initializers"

    def _is_written(self, op: Op) -> bool:
        if op.name == CONSTANT:
            value = op.results[0]
            return value in self.needed or (bool(value.name) and not value.uses)
        return op.name == INPUT or op.name not in STRUCTURAL

    def _write_ops(
        self,
        ops: list[Op],
        proto: onnx.GraphProto,
        taken: ChainMap[str, Op],
        defaults: Mapping[str, Tensor],
        repeated: Mapping[str, Tensor],
        source: onnx.GraphProto,
    ) -> None:
        initializers = [
            (self.names.of[op.results[0]], defaults[op.results[0].name])
            for op in ops
            if op.name == INPUT and op.results[0].name in defaults
        ]
        inputs = {item.name for item in proto.input}
        proto.sparse_initializer.extend(
            sparse for sparse in source.sparse_initializer if sparse.values.name in inputs
        )
        labels: set[str] = set()
        for op in ops:
            if op in self.spellings:
                self._write_node(op, proto, taken, labels)
            elif op.name != INPUT:
                name, data = self.names.of[op.results[0]], op.results[0].const or op.attrs["value"]
                if sparse := revive(data, onnx.SparseTensorProto):
                    proto.sparse_initializer.append(sparse)
                    proto.sparse_initializer[-1].values.name = name
                elif self.constants == "nodes" or self._node(op):
                    self._write_constant_node(proto, name, data, op, labels)
                else:
                    initializers.append((name, data))
        initializers += repeated.items()
        places = {item.name: place for place, item in enumerate(source.initializer)}
        for name, tensor in sorted(initializers, key=lambda i: places.get(i[0], len(places))):
            self._write_initializer(proto, name, tensor)

    def _node(self, op: Op) -> onnx.NodeProto | None:
        """The Constant node that a constant was read from."""
        source = node_source(op)
        return source.node if source is not None and source.name == CONSTANT else None

    def _write_initializer(self, graph: onnx.GraphProto, name: str, tensor: Tensor) -> None:
        proto = (self.main if self.constants == "inputs" else graph).initializer.add()
        write_tensor(tensor, proto, self.deferred)
        proto.name = name

    def _write_constant_node(
        self, graph: onnx.GraphProto, name: str, tensor: Tensor, op: Op, labels: set[str]
    ) -> None:
        node = graph.node.add(op_type="Constant")
        self.domains[""] = None
        if source := self._node(op):
            node.CopyFrom(source)
            self._label(op, node, labels)
            if node.attribute[0].HasField("t"):
                node.attribute[0].ClearField("t")
                write_tensor(tensor, node.attribute[0].t, self.deferred)
        else:
            write_attribute(node.attribute.add(), "value", tensor, AttributeProto.TENSOR, None)
        node.output[:] = [name]

    def _label(self, op: Op, node: onnx.NodeProto, labels: set[str]) -> None:
        if op.label:
            node.name = self.labels.fresh(op.label) if op.label in labels else op.label
            labels.add(op.label)

    def _input_name(self, graph: onnx.GraphProto, operand: Value | Tensor | None) -> str:
        if not isinstance(operand, Tensor):
            return self.names.of[operand] if operand else ""
        name = self.names.fresh("const")
        if self.constants == "nodes":
            self._write_constant_node(graph, name, operand, Op(CONSTANT), set())
        else:
            self._write_initializer(graph, name, operand)
        return name

    def _write_node(
        self, op: Op, graph: onnx.GraphProto, taken: ChainMap[str, Op], labels: set[str]
    ) -> None:
        spelling = self.spellings[op]
        inputs = [self._input_name(graph, operand) for operand in spelling.inputs]
        outputs = [self.names.of.get(value, "") for value in op.results]
        node = graph.node.add()
        if spelling.verbatim:
            node.CopyFrom(spelling.verbatim)
            outputs += [""] * (len(node.output) - len(outputs))
        else:
            self._describe(op, spelling, node)
            while len(outputs) > 1 and not outputs[-1]:
                outputs.pop()
        node.input[:], node.output[:] = inputs, outputs
        self._label(op, node, labels)
        self.domains[spelling.domain] = None
        for attribute in node.attribute:
            if attribute.name in op.regions:
                attribute.ClearField("g")
                self._write_graph(op.regions[attribute.name], attribute.g, taken.new_child(), {})
            elif spelling.verbatim and isinstance(tensor := op.attrs.get(attribute.name), Tensor):
                write_tensor(tensor, attribute.t, self.deferred)
        if spelling.domain and not spelling.verbatim and op.kind:
            self.define(op, node)

    def _describe(self, op: Op, spelling: Spelling, node: onnx.NodeProto) -> None:
        node.op_type = spelling.op_type
        if spelling.domain:
            node.domain = spelling.domain
        if (source := node_source(op)) is not None:
            node.MergeFrom(without(source.summary(), () if source.attrs is None else _TIED_FIELDS))
        for name, (value, type) in sorted(spelling.attrs.items()):
            write_attribute(node.attribute.add(), name, value, type, self.deferred)
        for name in op.regions:
            node.attribute.add(name=name, type=AttributeProto.GRAPH)


def _is_omitted(value: Value) -> bool:
    """Whether this is an optional result that its node left out, or that a rule named `_`."""
    if value.name or value.uses:
        return False
    source = node_source(value.op)
    if source is not None and source.describes(value.op):
        return True
    slots = value.op.info.results if value.op.kind else ()
    return value.index < len(slots) and slots[value.index].arity == "optional"
