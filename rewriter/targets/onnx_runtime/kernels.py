"""Which nodes the CPU provider of the installed ONNX Runtime can run, from its kernel registry."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import onnx

from rewriter.formats.onnx.attributes import write_attribute
from rewriter.formats.onnx.value_types import dtype_codes, schema_type
from rewriter.formats.onnx.versions import NEWEST_OPSET, OLDEST_OPSET, ir_version_for, schema_at
from rewriter.formats.onnx.writing.spelling import Spelling
from rewriter.ir.op import Op
from rewriter.targets.onnx_runtime.sessions import CPU, OrtSession
from rewriter.targets.runner import Rejected

_OPEN_ENDED = 2**31 - 1

Dtypes = tuple[str | None, ...]


class _Kernel(NamedTuple):
    first: int
    last: int
    types: Mapping[str, Sequence[str]]

    def serves(self, version: int) -> bool:
        """A range with no end serves only the version of the op that it was written for."""
        return self.first == version or self.first < version <= self.last < _OPEN_ENDED


@cache
def _registry() -> dict[str, list[_Kernel]]:
    from onnxruntime.capi.onnxruntime_pybind11_state import get_all_opkernel_def

    found: dict[str, list[_Kernel]] = {}
    for kernel in get_all_opkernel_def():
        if kernel.provider == CPU and not kernel.domain:
            first, last = kernel.version_range
            found.setdefault(kernel.op_name, []).append(
                _Kernel(first, last, kernel.type_constraints)
            )
    return found


@cache
def newest_runnable_opset() -> int:
    node = onnx.helper.make_node("Neg", ["x0"], ["y0"])
    opsets = range(NEWEST_OPSET, OLDEST_OPSET, -1)
    return next((n for n in opsets if _loads(_alone(node, n, ("float32",)))), OLDEST_OPSET)


def missing_kernel(op: Op, spelling: Spelling, opset: int) -> str | None:
    """What there is no kernel for: a dtype of the node, or the op itself. None if there is one."""
    schema = None if spelling.domain else schema_at(spelling.op_type, opset)
    if schema is None:
        return None
    inputs = tuple(x.type.dtype if x else None for x in spelling.inputs)
    outputs = tuple(value.type.dtype for value in op.results)
    missing = _unregistered(spelling.op_type, opset, inputs, outputs)
    if missing != spelling.op_type:
        return missing
    if opset > newest_runnable_opset():
        return None
    # With no kernel at all, the runtime may yet expand the standard's function for the op.
    node = onnx.helper.make_node(
        spelling.op_type,
        [f"x{slot}" if operand else "" for slot, operand in enumerate(spelling.inputs)],
        [f"y{index}" for index in range(len(outputs))],
    )
    for name, (value, type) in spelling.attrs.items():
        write_attribute(node.attribute.add(), name, value, type, None)
    if spelling.verbatim:
        node.attribute.extend(
            a for a in spelling.verbatim.attribute if a.name not in spelling.attrs
        )
    if _loads(_alone(node, opset, inputs)):
        return None
    in_floats = tuple("float32" if dtype == inputs[0] else dtype for dtype in inputs)
    return inputs[0] if inputs and _loads(_alone(node, opset, in_floats)) else missing


@cache
def _unregistered(op_type: str, opset: int, inputs: Dtypes, outputs: Dtypes) -> str | None:
    schema = schema_at(op_type, opset)
    assert schema is not None
    kernels = [k for k in _registry().get(op_type, ()) if k.serves(schema.since_version)]
    if not kernels:
        return op_type
    typed = [
        (formals[min(position, len(formals) - 1)], dtype)
        for formals, held in ((schema.inputs, inputs), (schema.outputs, outputs))
        for position, dtype in enumerate(held)
        if dtype and formals
    ]

    def refused(kernel: _Kernel, half: str) -> list[str]:
        return [
            dtype
            for formal, dtype in typed
            if (listed := kernel.types.get(formal.type_str) or kernel.types.get(formal.name))
            and schema_type(half if dtype == "float16" else dtype) not in listed
        ]

    # float16 also runs through casts to float32.
    nearest = min((refused(k, half) for k in kernels for half in ("float16", "float32")), key=len)
    return next(iter(nearest), None)


def _alone(node: onnx.NodeProto, opset: int, inputs: Dtypes) -> bytes:
    """A model of one node."""
    declared = [
        onnx.helper.make_tensor_value_info(name, dtype_codes()[dtype or "float32"], None)
        for name, dtype in zip(node.input, inputs, strict=True)
        if name
    ]
    results = [onnx.ValueInfoProto(name=name) for name in node.output]
    model = onnx.helper.make_model(
        onnx.helper.make_graph([node], "probe", declared, results),
        ir_version=max(ir_version_for(opset), 4),
        opset_imports=[onnx.helper.make_opsetid("", opset)],
    )
    data: bytes = model.SerializeToString()
    return data


@cache
def _loads(model: bytes) -> bool:
    try:
        OrtSession(model, threads=1)
    except Rejected:
        return False
    return True
