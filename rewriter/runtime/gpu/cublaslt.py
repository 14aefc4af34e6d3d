"""Matrix products through cuBLASLt's C interface, which unlike CuPy's can be captured.

The library is column-major, so row-major y = a @ b is computed as y^T = b^T @ a^T. That also
makes the bias, which has one entry for each row of the library's result, one for each column of y.
"""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Iterator, Sequence
from ctypes import (
    byref,
    c_double,
    c_float,
    c_int,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from functools import cached_property, partial
from typing import Any

from rewriter.runtime.gpu.calls import WORKSPACE_BYTES, LibraryError, Product, Routine
from rewriter.runtime.gpu.views import Layout

# By their names in cublasLt.h, cublas_api.h and library_types.h.
CUDA_R_32F, CUDA_R_64F, CUDA_R_16F, CUDA_R_16BF = 0, 1, 2, 14
CUBLAS_COMPUTE_32F, CUBLAS_COMPUTE_64F = 68, 70
CUBLAS_OP_N, CUBLAS_OP_T = 0, 1
CUBLASLT_MATMUL_DESC_TRANSA, CUBLASLT_MATMUL_DESC_TRANSB = 3, 4
CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_MATMUL_DESC_BIAS_POINTER = 7, 8
CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 5, 6
CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 1, 3
CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5  # B, C and D follow
CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE = 2
CUBLASLT_EPILOGUE_DEFAULT, CUBLASLT_EPILOGUE_RELU = 1, 2
CUBLASLT_EPILOGUE_BIAS, CUBLASLT_EPILOGUE_GELU = 4, 32

_TYPES = {
    "float32": CUDA_R_32F, "float64": CUDA_R_64F, "float16": CUDA_R_16F, "bfloat16": CUDA_R_16BF,
}  # fmt: skip
# The library's GELU is the tanh form, so the exact one has no epilogue.
_EPILOGUES = {"none": 0, "relu": CUBLASLT_EPILOGUE_RELU, "gelu_tanh": CUBLASLT_EPILOGUE_GELU}
_CANDIDATES = 8


class HeuristicResult(ctypes.Structure):
    _fields_ = (
        ("algo", c_uint64 * 8),
        ("workspace_size", c_size_t),
        ("state", c_int),
        ("waves_count", c_float),
        ("reserved", c_int * 4),
    )


def misfit(call: Product) -> str | None:
    """Why the library cannot take the call, where that is known without asking it."""
    if call.activation not in _EPILOGUES:
        return f"cuBLASLt has no epilogue for the exact {call.activation}"
    if max(n for tensor in call.tensors if tensor for n in tensor.shape) >= 1 << 31:
        return "cuBLASLt takes sizes below 2^31"
    return None


def _check(status: int, what: str) -> None:
    if status:
        raise LibraryError(f"cuBLASLt's {what} failed with status {status}")


class _Descriptor:
    """A handle of the library. `kind` is MatmulDesc, MatrixLayout or MatmulPreference."""

    def __init__(self, library: Any, kind: str, *arguments: Any) -> None:
        self.pointer, self._kind = c_void_p(), kind
        self._set = getattr(library, f"cublasLt{kind}SetAttribute")
        _check(getattr(library, f"cublasLt{kind}Create")(byref(self.pointer), *arguments), kind)
        weakref.finalize(self, getattr(library, f"cublasLt{kind}Destroy"), self.pointer)

    def set(self, attribute: int, value: Any) -> None:
        size = c_size_t(ctypes.sizeof(value))
        _check(self._set(self.pointer, attribute, byref(value), size), self._kind)


class _Problem:
    """The descriptors of one product."""

    def __init__(self, library: Any, call: Product) -> None:
        a, b, bias, residual, y = call.tensors
        assert a and b and y
        double = y.dtype == "float64"
        precision = (CUBLAS_COMPUTE_64F, CUDA_R_64F) if double else (CUBLAS_COMPUTE_32F, CUDA_R_32F)
        number = c_double if double else c_float
        self.alpha, self.beta = number(1), number(1 if residual else 0)

        self.operation = operation = _Descriptor(library, "MatmulDesc", *precision)
        operation.set(CUBLASLT_MATMUL_DESC_TRANSA, c_int32(_operation(b)))
        operation.set(CUBLASLT_MATMUL_DESC_TRANSB, c_int32(_operation(a)))
        epilogue = _EPILOGUES[call.activation] | (CUBLASLT_EPILOGUE_BIAS if bias else 0)
        operation.set(
            CUBLASLT_MATMUL_DESC_EPILOGUE, c_uint32(epilogue or CUBLASLT_EPILOGUE_DEFAULT)
        )
        if bias:  # The heuristic reads no more of this address than its alignment.
            operation.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, c_void_p(bias.alignment))

        # The residual is dense, like y.
        self.layouts = [_layout(library, matrix) for matrix in (b, a, y, y)]
        self.preference = preference = _Descriptor(library, "MatmulPreference")
        preference.set(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, c_uint64(WORKSPACE_BYTES))
        in_compute_type = c_uint32(CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE)
        preference.set(CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, in_compute_type)
        for index, matrix in enumerate((b, a, residual or y, y)):
            attribute = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES + index
            preference.set(attribute, c_uint32(matrix.alignment))


def _operation(matrix: Layout) -> int:
    return CUBLAS_OP_N if matrix.strides[2] == 1 else CUBLAS_OP_T


def _layout(library: Any, matrix: Layout) -> _Descriptor:
    """The matrices as they lie in memory. The library's rows are the axis that is dense."""
    (batch, rows, columns), (between, down, across) = matrix.shape, matrix.strides
    inner, outer, leading = (columns, rows, down) if across == 1 else (rows, columns, across)
    sizes = (c_uint64(inner), c_uint64(outer), c_int64(leading))
    layout = _Descriptor(library, "MatrixLayout", _TYPES[matrix.dtype], *sizes)
    if batch > 1:
        layout.set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, c_int32(batch))
        layout.set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, c_int64(between))
    return layout


class CublasLt:
    def __init__(self, library: Any) -> None:
        self._library = library

    @cached_property
    def _handle(self) -> c_void_p:
        handle = c_void_p()
        _check(self._library.cublasLtCreate(byref(handle)), "Create")
        return handle

    def routines(self, call: Product) -> Iterator[Routine]:
        """The algorithms that the library's heuristic offers, the most promising first."""
        problem = _Problem(self._library, call)
        results, count = (HeuristicResult * _CANDIDATES)(), c_int()
        status = self._library.cublasLtMatmulAlgoGetHeuristic(
            self._handle,
            problem.operation.pointer,
            *(layout.pointer for layout in problem.layouts),
            problem.preference.pointer,
            _CANDIDATES,
            results,
            byref(count),
        )
        _check(status, "heuristic")
        for result in results[: count.value]:
            if not result.state:
                yield partial(self._multiply, problem, result)

    def _multiply(
        self,
        problem: _Problem,
        result: HeuristicResult,
        addresses: Sequence[int],
        workspace: int,
        stream: int,
    ) -> None:
        a, b, bias, residual, y = addresses
        if bias:
            problem.operation.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, c_void_p(bias))
        first, second, added, stored = (layout.pointer for layout in problem.layouts)
        status = self._library.cublasLtMatmul(
            self._handle,
            problem.operation.pointer,
            byref(problem.alpha),
            *(c_void_p(b), first, c_void_p(a), second),
            byref(problem.beta),
            *(c_void_p(residual or y), added, c_void_p(y), stored),
            byref(result),  # it starts with the algorithm
            *(c_void_p(workspace), c_size_t(WORKSPACE_BYTES), c_void_p(stream)),
        )
        _check(status, "Matmul")
