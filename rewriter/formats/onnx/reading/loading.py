"""Reading ONNX files and protos."""

from __future__ import annotations

import re
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError

from rewriter.formats.onnx.domains import ONNX, dialect_of
from rewriter.formats.onnx.provenance import ModelSource, without
from rewriter.formats.onnx.reading.reader import GraphReader, text
from rewriter.formats.onnx.tensors import TensorReader, locations
from rewriter.formats.onnx.versions import OVERRIDABLE_SINCE
from rewriter.formats.onnx.wire import Tokens, damaged, strip_weights
from rewriter.formats.side_files import locate
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import InputError, Span
from rewriter.support.files import map_file, read_text, reporting

_POSITION = re.compile(r"line: (\d+) column: (\d+)")
_TEXT_TOKENS = re.compile(r'"(?:\\.|[^"\\])*"|#.*|[(){}]')


def load(path: Path, table: OpTable, suffix: str = ".onnx") -> Model:
    tensors = TensorReader(path)
    try:
        return _read_model(_parse(path, suffix, tensors.tokens), table, tensors)
    except InputError as error:
        raise InputError(error.cause, error.span or Span(str(path)), error.hint) from None


def from_proto(proto: onnx.ModelProto, table: OpTable) -> Model:
    """The model is free of `proto`, which may change after."""
    copy = onnx.ModelProto()
    copy.CopyFrom(proto)
    return _read_model(copy, table, TensorReader(None))


def side_files(path: Path, suffix: str) -> list[Path]:
    proto = _parse(path, suffix, Tokens())
    # Walking a large graph takes far longer than this search.
    names = locations(proto) if b"location" in proto.SerializeToString() else ()
    return [locate(path, name) for name in sorted(names)]


def _parse(path: Path, suffix: str, tokens: Tokens) -> onnx.ModelProto:
    if suffix == ".onnxtxt":
        return _parse_text(path)
    with reporting("read it", path):
        buffer = map_file(path)
    if not len(buffer):
        raise InputError("the file is empty")
    return _decode(strip_weights(buffer, tokens))


def _decode(data: bytes) -> onnx.ModelProto:
    try:
        return onnx.ModelProto.FromString(data)
    except DecodeError as error:
        if "depth" in str(error).lower():
            raise InputError("its subgraphs or types nest deeper than protobuf allows") from None
        raise damaged() from None


def _parse_text(path: Path) -> onnx.ModelProto:
    source = read_text(path, limits.ONNX_TEXT_BYTES)
    if not source.strip():
        raise InputError("the file is empty")
    depth = 0
    # onnx's parser recurses, and would overflow its stack.
    for token in _TEXT_TOKENS.findall(source):
        depth += (token in "({") - (token in ")}")
        if depth > limits.REGION_DEPTH:
            raise InputError(f"it nests deeper than the limit of {limits.REGION_DEPTH}")
    try:
        return onnx.parser.parse_model(source)
    except DecodeError:
        raise InputError("its subgraphs or types nest deeper than protobuf allows") from None
    except (onnx.parser.ParseError, ValueError, IndexError, RuntimeError) as error:
        detail = error.args[0] if error.args else ""
        message = detail.decode(errors="replace") if isinstance(detail, bytes) else str(detail)
        line, column = map(int, found.groups()) if (found := _POSITION.search(message)) else (0, 0)
        shown = "".join(source.split("\n")[line - 1 : line])
        cause = f"this is not valid ONNX text: {message.strip().rpartition(chr(10))[2]}"
        raise InputError(cause, Span(str(path), line, column, shown)) from None


def _read_model(proto: onnx.ModelProto, table: OpTable, tensors: TensorReader) -> Model:
    if not proto.HasField("graph") or proto.ir_version <= 0:
        raise damaged()
    opsets = {dialect_of(text(entry.domain)): entry.version for entry in proto.opset_import}
    if not opsets and proto.ir_version >= 3:
        raise InputError("the model imports no opset: it may be cut short")
    if not 0 < opsets.get(ONNX, 1) < 1 << 20:
        raise InputError(f"there is no opset {opsets[ONNX]}")
    for passing in (*proto.functions, *proto.training_info):
        tensors.embed(passing)
    graph = Graph()
    defaults = GraphReader(graph, table, opsets.get(ONNX, 1), tensors, versions=opsets).read_graph(
        proto.graph,
        overridable=proto.ir_version >= OVERRIDABLE_SINCE,
        trained=bool(proto.training_info),
    )
    source = ModelSource(without(proto, ("graph",)), bool(tensors.side_files))
    return Model(graph, {}, opsets, defaults, ONNX, {ONNX: source}, tuple(tensors.side_files))
