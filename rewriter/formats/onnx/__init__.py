"""ONNX models, as files or as protos, in the canonical spelling of the `onnx` dialect."""

from rewriter.formats.onnx.opsets import acceptor
from rewriter.formats.onnx.reading.loading import from_proto, load, side_files
from rewriter.formats.onnx.writing.saving import serialise, to_proto

__all__ = ["acceptor", "from_proto", "load", "serialise", "side_files", "to_proto"]
