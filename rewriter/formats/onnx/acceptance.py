"""Whether a new op can join an ONNX model."""

from __future__ import annotations

from collections.abc import Callable

from rewriter.formats.onnx.assembly import DEFAULT_OPSET
from rewriter.formats.onnx.provenance import ONNX
from rewriter.formats.onnx.spelling import Unspellable, spell
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op
from rewriter.spec.support.opinfo import OpTable


def acceptor(model: Model, table: OpTable) -> Callable[[Op], bool]:
    def accepts(op: Op) -> bool:
        if op.name in STRUCTURAL:
            return True
        try:
            spell(op, model.opsets.get(ONNX, DEFAULT_OPSET), table)
        except Unspellable:
            return False
        return True

    return accepts
