"""Whether a new op can join an ONNX model: the opset must have it, and ONNX Runtime a kernel."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache

from rewriter.formats.onnx.assembly import DEFAULT_OPSET
from rewriter.formats.onnx.eras import schema_at, split_names
from rewriter.formats.onnx.provenance import ONNX
from rewriter.formats.onnx.spelling import Spelling, Unspellable, spell
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op, Value
from rewriter.spec.support.builder import expansion
from rewriter.spec.support.opinfo import OpTable

# ONNX Runtime runs every op on float32, and on float16 through casts.
_UNIVERSAL = (None, "float32", "float16")


def acceptor(model: Model, table: OpTable) -> Callable[[Op], bool]:
    opset = model.opsets.get(ONNX, DEFAULT_OPSET)
    kernels: Mapping[str, Mapping[str, str]] = table.section(ONNX, "runtimes").get(
        "onnxruntime", {}
    )

    def missing_kernel(spelling: Spelling) -> str | None:
        """The dtype that the node runs on, if the CPU provider has no kernel for it."""
        if spelling.domain or spelling.op_type not in kernels:
            return None
        if (dtype := _kernel_dtype(spelling, opset)) in _UNIVERSAL:
            return None
        ranges = [
            names for since, names in kernels[spelling.op_type].items() if int(since) <= opset
        ]
        return None if not ranges or dtype in split_names(ranges[-1]) else dtype

    @cache
    def already_missing() -> set[str | None]:
        """A model that cannot run on the CPU provider as it is has nothing to lose."""
        spellings = (_try_spelling(op, opset, table) for op in model.walk() if op.kind)
        return {missing_kernel(spelling) for spelling in spellings if spelling}

    def accepts(op: Op) -> bool:
        if op.name in STRUCTURAL:
            return True
        if (spelling := _try_spelling(op, opset, table)) is None:
            return False
        if spelling.domain and op.kind and table[op.name].expand:
            return all(map(accepts, expansion(op, table).body()))
        dtype = missing_kernel(spelling)
        return dtype is None or dtype in already_missing()

    return accepts


def _try_spelling(op: Op, opset: int, table: OpTable) -> Spelling | None:
    try:
        return spell(op, opset, table)
    except Unspellable:
        return None


def _kernel_dtype(spelling: Spelling, opset: int) -> str | None:
    """Kernels go by the input of type T, or else by the first."""
    schema = schema_at(spelling.op_type, opset)
    variables = [formal.type_str for formal in schema.inputs] if schema else []
    position = variables.index("T") if "T" in variables else 0
    operand = spelling.inputs[position] if position < len(spelling.inputs) else None
    return operand.type.dtype if isinstance(operand, Value) else None
