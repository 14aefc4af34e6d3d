"""Writing ONNX files and protos."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

import onnx

from rewriter.formats.onnx.provenance import model_source
from rewriter.formats.onnx.tensors import Deferred
from rewriter.formats.onnx.wire import LARGE_BYTES, Tokens, restore_weights, total_size
from rewriter.formats.onnx.writing.assembly import assemble
from rewriter.formats.onnx.writing.printing import to_text
from rewriter.formats.side_files import Contents, SideFile
from rewriter.ir.model import Model
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError, Span

PROTOBUF_BYTES = 2**31 - 1
# Runtimes can map a tensor only if it starts on a page.
_PAGE_BYTES = 4096


def to_proto(model: Model, table: OpTable) -> onnx.ModelProto:
    """The whole model in memory, weights included."""
    return assemble(model, table, None)


def serialise(model: Model, path: Path, table: OpTable, suffix: str) -> Contents:
    try:
        if suffix != ".onnxtxt":
            return _as_binary(model, path, table)
        text = to_text(to_proto(model, table))
    except InputError as error:
        raise InputError(error.cause, error.span or Span(str(path)), error.hint) from None
    return Contents(lambda file, _: file.write(text.encode()))


def _as_binary(model: Model, path: Path, table: OpTable) -> Contents:
    deferred: list[Deferred] = []
    proto, tokens = assemble(model, table, deferred), Tokens()
    source = model_source(model)
    had_side_files = bool(source and source.has_side_files)
    outside = []
    for item in deferred:
        item.proto.raw_data = tokens.issue(item.blob)
        if item.external or (item.external is None and had_side_files):
            outside.append(item)
    inside = total_size(item.blob for item in deferred) - total_size(item.blob for item in outside)
    if inside + proto.ByteSize() + LARGE_BYTES * len(deferred) > PROTOBUF_BYTES:
        outside = deferred

    def write_graph(file: BinaryIO, location: str) -> None:
        for item, offset in zip(outside, _offsets(outside), strict=True):
            _point(item, location, offset)
        for piece in restore_weights(proto.SerializeToString(), tokens):
            piece.write(file)

    def write_weights(file: BinaryIO) -> None:
        for item, offset in zip(outside, _offsets(outside), strict=True):
            file.write(bytes(offset - file.tell()))
            item.blob.write(file)

    side = SideFile(write_weights, f"{path.name}.data", ".data")
    return Contents(write_graph, side if outside else None)


def _offsets(items: Sequence[Deferred]) -> list[int]:
    offsets, end = [], 0
    for item in items:
        end += -end % (_PAGE_BYTES if item.blob.size >= 16 * _PAGE_BYTES else 64)
        offsets.append(end)
        end += item.blob.size
    return offsets


def _point(item: Deferred, location: str, offset: int) -> None:
    item.proto.ClearField("raw_data")
    item.proto.ClearField("external_data")
    item.proto.data_location = onnx.TensorProto.EXTERNAL
    for key, value in (("location", location), ("offset", offset), ("length", item.blob.size)):
        item.proto.external_data.add(key=key, value=str(value))
