"""From ONNX graphs to ours. Ops are inferred as they are read."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import onnx
from onnx import AttributeProto

from rewriter.formats.onnx.attributes import name_codes, read_plain
from rewriter.formats.onnx.domains import ONNX, dated_name, dialect_of
from rewriter.formats.onnx.provenance import KEPT_INITIALIZER, GraphSource, NodeSource, preserve
from rewriter.formats.onnx.reading.ordering import describe_node, in_order, names_read
from rewriter.formats.onnx.reading.upgrading import Upgraded, upgrade
from rewriter.formats.onnx.tensors import TensorReader
from rewriter.formats.onnx.value_types import dtype_names, read_type
from rewriter.formats.onnx.versions import schema_at, version_of
from rewriter.ir import dims
from rewriter.ir.graph import Graph
from rewriter.ir.op import NOTHING, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import UNTYPED, SequenceType, TensorType, Type, conflict, refine
from rewriter.semantics.inference import infer
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError

_CONSTANT_DTYPES: dict[str, Any] = {
    "value_int": np.int64,
    "value_ints": np.int64,
    "value_float": np.float32,
    "value_floats": np.float32,
    "value_string": object,
    "value_strings": object,
}


class GraphReader:
    """Reads nodes into `graph`. `scope` holds the values that they may name.

    `versions` holds those of the domains that the file imports.
    """

    def __init__(
        self,
        graph: Graph,
        table: OpTable,
        opset: int,
        tensors: TensorReader,
        outer: ChainMap[str, Value] | None = None,
        versions: Mapping[str, int] = NOTHING,
    ) -> None:
        self.versions = versions
        self.graph, self.table, self.opset, self.tensors = graph, table, opset, tensors
        self.local: dict[str, Value] = {}
        self.scope = ChainMap(self.local) if outer is None else outer.new_child(self.local)
        self.declared: dict[str, onnx.ValueInfoProto] = {}
        self.nodes: Sequence[onnx.NodeProto] = ()
        self.outputs: Sequence[str] = ()
        self.in_loop = False

    def read_graph(
        self, proto: onnx.GraphProto, *, overridable: bool = False, trained: bool = False
    ) -> dict[str, Tensor]:
        """Returns the defaults of inputs, which only a graph that is `overridable` has."""
        graph = self.graph
        size_names: Counter[str] | None = Counter() if len(self.scope.maps) == 1 else None
        graph.name, graph.meta = text(proto.name), GraphSource(proto)
        self.declared = {item.name: item for item in (*proto.value_info, *proto.output)}
        initialized = {item.name for item in proto.initializer}
        for item in proto.input:
            if overridable or item.name not in initialized:
                type = read_type(item.type, size_names)
                self.define(item.name, graph.add_input(self._loosened(type)))
        defaults = self._read_initializers(proto, trained)
        names = [text(item.name) for item in proto.output]
        graph.set_outputs(self.read_nodes(proto.node, names), names)
        return defaults

    def _loosened(self, type: Type) -> Type:
        """What a loop's body declares may hold for its first iteration only."""
        return _without_sizes(type) if self.in_loop else type

    def _read_initializers(self, proto: onnx.GraphProto, trained: bool) -> dict[str, Tensor]:
        inputs, defaults = set(self.local), {}
        annotations = (a.quant_parameter_tensor_names for a in proto.quantization_annotation)
        annotated = {entry.value for entries in annotations for entry in entries}
        seen: dict[str, Tensor] = {}
        for item in proto.initializer:
            tensor = self.tensors.read(item, item.name)
            if (first := seen.setdefault(item.name, tensor)) is not tensor:
                # Which of two values ONNX Runtime takes depends on their size.
                if not first.same_bytes(tensor):
                    raise InputError(f"initializer '{item.name}' is listed twice, with two values")
                continue
            if item.name in inputs:
                defaults[item.name] = tensor
            elif trained or item.name in annotated:
                self._keep(item.name, tensor, tensor.type)
            else:
                self.define(item.name, self.graph.add_constant(tensor))
        for sparse in proto.sparse_initializer:
            self.tensors.embed(sparse)
            if sparse.values.name not in inputs:
                dtype = dtype_names().get(sparse.values.data_type)
                shape = tuple(sparse.dims) if min(sparse.dims, default=0) >= 0 else None
                self._keep(sparse.values.name, preserve(sparse), TensorType(dtype, shape))
        return defaults

    def _keep(self, name: str, data: Any, type: TensorType) -> None:
        op = self.graph.insert(Op(KEPT_INITIALIZER, (), {"value": data}, [type]))
        self.define(name, op.results[0])

    def read_nodes(self, nodes: Sequence[onnx.NodeProto], outputs: Sequence[str]) -> list[Value]:
        self.nodes, self.outputs = list(nodes), outputs
        for node in in_order(self.nodes):
            self._read_node(node)
        return [self._find(name, None) for name in outputs]

    def define(self, name: str, value: Value) -> None:
        if self.local.setdefault(text(name), value) is not value:
            raise InputError(f"'{name}' is defined twice")
        value.name = name

    def _find(self, name: str, node: onnx.NodeProto | None) -> Value:
        value = self.local.get(name) or self.scope.get(name)
        if value is None:
            user = describe_node(node) if node else "an output"
            raise InputError(f"{user} reads '{name!s}', which nothing defines")
        return value

    @cached_property
    def _names_read(self) -> set[str]:
        return {*self.outputs, *(name for node in self.nodes for name in names_read(node))}

    def _read_node(self, node: onnx.NodeProto) -> None:
        inputs = [self._find(name, node) if name else None for name in node.input]
        outputs = list(node.output)
        while outputs and not outputs[-1]:
            outputs.pop()
        attrs, regions = self._read_attributes(node)
        found = self._canonical(node, inputs, attrs, outputs)
        is_constant = found.name == "onnx.Constant" and len(outputs) == 1 and not inputs
        if is_constant and (tensor := _constant(attrs)):
            op = Op.constant(tensor)
        else:
            for slot, lifted in found.lifted.items():
                found.operands[slot] = self.graph.insert(Op.constant(lifted)).results[0]
            if found.attrs and (info := self.table.get(found.name)):
                name_codes(found.attrs, info)
            op = Op(found.name, found.operands, found.attrs, len(outputs), regions)
        source = NodeSource(node, self.opset, op.name, found.attrs, found.slots, found.lifted)
        op.label, op.meta = text(node.name), source
        op.loc = (op.label or text(next(filter(None, outputs), node.op_type)),)
        self.graph.insert(op)
        if op.stale:
            infer(op, self.table)
        for name, value in zip(outputs, op.results, strict=True):
            if name:
                self.define(name, value)
                if name in self.declared and value.const is None:
                    self._adopt_declared(value)

    def _adopt_declared(self, value: Value) -> None:
        """Declared shapes are often wrong, so they count only where inference has nothing."""
        if value.op.kind is None:
            declared = read_type(self.declared[value.name].type)
            # A model whose inputs were made dynamic after export still declares its old sizes.
            stale = _is_fixed(declared) and not all(
                _is_fixed(operand.type) for operand in value.op.operands if operand
            )
            value.type = _without_sizes(declared) if stale else self._loosened(declared)
        elif value.type.dtype is None and isinstance(value.type, TensorType):
            declared = read_type(self.declared[value.name].type)
            if isinstance(declared, TensorType):
                declared = TensorType(declared.dtype, None)
            if value.type == UNTYPED or not conflict(value.type, declared):
                value.type = refine(value.type, declared)

    def _read_attributes(self, node: onnx.NodeProto) -> tuple[dict[str, Any], Mapping[str, Graph]]:
        attrs: dict[str, Any] = {}
        regions: dict[str, Graph] = {}
        for proto in node.attribute:
            name = text(proto.name)
            if name in attrs or name in regions:
                raise InputError(f"{describe_node(node)} has attribute '{name}' twice")
            value = read_plain(proto)
            if value is not proto:
                attrs[name] = value
            elif proto.type == AttributeProto.GRAPH and not proto.ref_attr_name:
                regions[name] = Graph()
                inner = GraphReader(
                    regions[name], self.table, self.opset, self.tensors, self.scope, self.versions
                )
                inner.in_loop = self.in_loop or node.op_type == "Loop"
                inner.read_graph(proto.g)
            elif proto.type == AttributeProto.TENSOR and not proto.ref_attr_name:
                attrs[name] = self.tensors.read(proto.t, next(iter(node.output), name))
            else:
                self.tensors.embed(proto)
                attrs[name] = preserve(proto)
        return attrs, regions or NOTHING

    def _canonical(
        self,
        node: onnx.NodeProto,
        inputs: list[Value | None],
        attrs: dict[str, Any],
        outputs: Sequence[str],
    ) -> Upgraded:
        op_type, dialect = text(node.op_type), dialect_of(text(node.domain))
        name = f"{dialect}.{op_type}"
        if dialect == ONNX and (schema_at(op_type) or self.table.get(name)):
            version = version_of(op_type, self.opset, self.table)
            found = version and upgrade(
                version, inputs, attrs, outputs, lambda n: n in self._names_read
            )
            if found:
                return found
            name = dated_name(op_type, self.opset)
        elif dialect != ONNX:
            name = self.table.in_domain(node.domain, self.versions.get(dialect, 1), op_type) or name
        return Upgraded(name, inputs, attrs, range(len(inputs)), {})


def text(field: str | bytes) -> str:
    """protobuf hands over bytes where a text field is not UTF-8."""
    if isinstance(field, bytes):
        raise InputError(f"the name {field[:60]!r} is not UTF-8 text")
    return field


def _constant(attrs: Mapping[str, Any]) -> Tensor | None:
    if len(attrs) != 1:
        return None
    ((name, value),) = attrs.items()
    if name == "value" and isinstance(value, Tensor):
        return value
    try:
        return Tensor.of(np.array(value, _CONSTANT_DTYPES[name]))
    except (KeyError, ValueError, TypeError, OverflowError):
        return None


def _is_fixed(type: Type) -> bool:
    return type.shape is not None and all(isinstance(size, int) for size in type.shape)


def _without_sizes(type: Type) -> Type:
    if isinstance(type, TensorType) and type.shape:
        return TensorType(type.dtype, tuple(dims.fresh() for _ in type.shape))
    if isinstance(type, SequenceType):
        return SequenceType(_without_sizes(type.element))
    return type
