"""The node that an op is written as: the one that it was read from, or a new one."""

from __future__ import annotations

from typing import NamedTuple

from onnx import NodeProto

from rewriter.formats.onnx.attributes import attribute_type
from rewriter.formats.onnx.domains import ONNX, date_of, domain_of, is_builtin_dialect
from rewriter.formats.onnx.provenance import node_source
from rewriter.formats.onnx.versions import (
    same_version,
    schema_at,
    versions_for,
)
from rewriter.formats.onnx.writing.downgrading import (
    Attributes,
    Inputs,
    Unspellable,
    downgrade,
    resolved,
)
from rewriter.ir.op import Op
from rewriter.semantics.opinfo import OpTable


class Spelling(NamedTuple):
    """A node, less its names. With `verbatim`, that node's attributes stand."""

    domain: str
    op_type: str
    inputs: Inputs
    attrs: Attributes
    verbatim: NodeProto | None = None


def spell(op: Op, opset: int, table: OpTable) -> Spelling:
    source = node_source(op)
    as_read = source is not None and source.describes(op)
    if source is not None and as_read:
        node = source.node
        standard = node.domain in ("", "ai.onnx")
        if source.opset == opset or not standard or same_version(node.op_type, source.opset, opset):
            count = len(op.operands)
            inputs = [op.operands[slot] if slot < count else None for slot in source.slots]
            return Spelling(node.domain, node.op_type, list(inputs), {}, node)
    dialect, _, op_type = op.name.rpartition(".")
    if (date := date_of(op)) is not None:
        if not same_version(op_type, date, opset):
            raise Unspellable(f"its meaning at opset {date} has no newer spelling")
        return _as_written(op, "", table)
    if dialect != ONNX:
        if domain := table.domain(dialect):
            return _as_written(op, domain.name, table)
        if is_builtin_dialect(op.dialect):
            raise Unspellable(f"ONNX lacks the {op.dialect} dialect")
        return _as_written(op, domain_of(dialect), table)
    lifted = as_read and source is not None and bool(source.lifted)
    failure = Unspellable(f"opset {opset} has no {op_type}")
    for version in versions_for(op.name, opset, table):
        try:
            return Spelling("", version.schema.name, *downgrade(op, version, opset, as_read=lifted))
        except Unspellable as error:
            failure = error
    if schema_at(op_type) is None and table.get(op.name) is None:
        return _as_written(op, "", table)
    raise failure


def try_spelling(op: Op, opset: int, table: OpTable) -> Spelling | None:
    try:
        return spell(op, opset, table)
    except Unspellable:
        return None


def _as_written(op: Op, domain: str, table: OpTable) -> Spelling:
    info = table.get(op.name)
    kinds = {slot.name: slot.kind for slot in info.attrs} if info else {}
    attrs = {}
    for name, written in op.attrs.items():
        value = resolved(op, name, written)
        if not (type := attribute_type(value, kinds.get(name))):
            raise Unspellable(f"ONNX has no attribute like {name}={value!r}")
        attrs[name] = value, type
    return Spelling(domain, op.name.rpartition(".")[2], list(op.operands), attrs)
