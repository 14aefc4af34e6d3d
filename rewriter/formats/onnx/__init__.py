"""ONNX models, as files or as protos, in the canonical spelling of the `onnx` dialect."""

from rewriter.formats.onnx.acceptance import acceptor
from rewriter.formats.onnx.loading import from_proto, load
from rewriter.formats.onnx.saving import save, to_proto

__all__ = ["acceptor", "from_proto", "load", "save", "to_proto"]
