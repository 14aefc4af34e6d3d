"""What the reader leaves on ops, graphs and models, so that the writer can give it back."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import onnx
from google.protobuf.message import DecodeError, Message

from rewriter.formats.onnx.domains import ONNX
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.ir.tensor import Tensor
from rewriter.support.errors import InputError

M = TypeVar("M", bound=Message)

# An initializer that must stay as it is: a sparse one, or one that annotations or training name.
KEPT_INITIALIZER = "onnx_kept.Initializer"


class Provenance(Mapping[str, bytes]):
    """A `meta`. Other formats see only the serialised `summary`, and may hand that back.

    Like any mapping it is false when that is empty, so compare it with None.
    """

    __slots__ = ()

    def summary(self) -> Message:
        raise NotImplementedError

    def __getitem__(self, key: str) -> bytes:
        return self._plain()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._plain())

    def __len__(self) -> int:
        return len(self._plain())

    def _plain(self) -> dict[str, bytes]:
        data = self.summary().SerializeToString()
        return {ONNX: data} if data else {}


@dataclass(eq=False, slots=True)
class NodeSource(Provenance):
    """The node that an op was read from. Replacements inherit it, so check `describes` first.

    `slots` gives the op's operand for each input of the node, and `lifted` the constant operands
    that stand for its attributes.
    """

    node: onnx.NodeProto
    opset: int = 0
    name: str = ""
    attrs: Mapping[str, Any] | None = None
    slots: Sequence[int] = ()
    lifted: Mapping[int, Tensor] | None = None

    def summary(self) -> onnx.NodeProto:
        return without(self.node, ("input", "output", "name", "op_type", "domain", "attribute"))

    def describes(self, op: Op) -> bool:
        if op.attrs is not self.attrs or op.name != self.name:
            return False
        for slot, value in enumerate(op.operands):
            if self.lifted and slot in self.lifted:
                if not (value and value.const and value.const.same_bytes(self.lifted[slot])):
                    return False
            elif value and slot not in self.slots:
                return False
        return True


@dataclass(eq=False, slots=True)
class GraphSource(Provenance):
    proto: onnx.GraphProto

    def summary(self) -> onnx.GraphProto:
        return without(self.proto, ("name", "node", "initializer"))


@dataclass(eq=False, slots=True)
class ModelSource(Provenance):
    """The file that a model was read from.

    `header` is the model less its graph. Replace it whole, since copies of a model share it.
    """

    header: onnx.ModelProto
    has_side_files: bool = False

    def summary(self) -> onnx.ModelProto:
        return self.header

    def __bool__(self) -> bool:
        return True


def node_source(op: Op) -> NodeSource | None:
    if type(op.meta) is NodeSource:
        return op.meta
    return NodeSource(node) if (node := revive(op.meta, onnx.NodeProto)) else None


def graph_source(graph: Graph) -> onnx.GraphProto:
    if type(graph.meta) is GraphSource:
        return graph.meta.proto
    return revive(graph.meta, onnx.GraphProto) or onnx.GraphProto()


def model_source(model: Model) -> ModelSource | None:
    meta = model.meta.get(ONNX)
    if type(meta) is ModelSource:
        return meta
    return ModelSource(header) if (header := revive(meta, onnx.ModelProto)) else None


def preserve(proto: Message) -> dict[str, bytes]:
    """A proto as plain data, which any format can hold."""
    return {ONNX: proto.SerializeToString()}


def revive(plain: Any, kind: type[M]) -> M | None:
    data = plain.get(ONNX) if isinstance(plain, Mapping) else None
    try:
        return kind.FromString(data) if isinstance(data, bytes) else None
    except DecodeError:
        raise InputError(f"what the model keeps of an ONNX {kind.__name__} is damaged") from None


def without(source: M, skipped: Collection[str]) -> M:
    """A copy that lacks the named fields."""
    fields = {field.name: value for field, value in source.ListFields()}
    return type(source)(**{
        name: value.decode(errors="replace") if isinstance(value, bytes) else value
        for name, value in fields.items()
        if name not in skipped
    })  # fmt: skip
