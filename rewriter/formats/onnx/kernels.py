"""Which nodes ONNX Runtime's CPU provider can run, from rules/onnx/ops/runtimes.yaml."""

from __future__ import annotations

from collections.abc import Mapping

from rewriter.formats.onnx.eras import schema_at, split_names
from rewriter.formats.onnx.provenance import ONNX
from rewriter.formats.onnx.spelling import Spelling
from rewriter.ir.op import Value
from rewriter.spec.support.opinfo import OpTable


def newest_runnable_opset(table: OpTable) -> int:
    return int(table.section(ONNX, "runtimes")["onnxruntime"]["opset"])


def missing_kernel(spelling: Spelling, opset: int, table: OpTable) -> str | None:
    """What there is no kernel for: the node's dtype, or the op itself. None if there is one."""
    kernels: Mapping[str, Mapping[str, str]] = table.section(ONNX, "runtimes")["onnxruntime"]["ops"]
    if spelling.domain or spelling.op_type not in kernels:
        return None
    reached = [names for since, names in kernels[spelling.op_type].items() if int(since) <= opset]
    if not reached:
        return None
    if reached[-1] == "none":
        return spelling.op_type
    dtype = _kernel_dtype(spelling, opset)
    # float16 runs through casts to float32.
    return None if dtype in (None, "float16", *split_names(reached[-1])) else dtype


def _kernel_dtype(spelling: Spelling, opset: int) -> str | None:
    """Kernels go by the input of type T, or else by the first."""
    schema = schema_at(spelling.op_type, opset)
    variables = [formal.type_str for formal in schema.inputs] if schema else []
    position = variables.index("T") if "T" in variables else 0
    operand = spelling.inputs[position] if position < len(spelling.inputs) else None
    return operand.type.dtype if isinstance(operand, Value) else None
