"""Matrix products: through cuBLASLt, or else by the plain kernel."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from rewriter.dialects.onnx.gpu.epilogue import Epilogue
from rewriter.runtime.gpu import source
from rewriter.runtime.gpu.calls import Product
from rewriter.runtime.gpu.elementwise import apply, dense, number, reshape, store
from rewriter.runtime.gpu.program import PlanBuilder, divide_up
from rewriter.runtime.gpu.site import PlannedOp, lowering
from rewriter.runtime.gpu.tracing import Pending
from rewriter.runtime.gpu.views import View

_TILE = 16


def multiply(program: PlanBuilder, a: View, b: View, epilogue: Epilogue) -> View:
    """[batch, M, K] times [batch, K, N]. The bias is [N], and the residual like the result."""
    a, b = _as_matrices(program, a), _as_matrices(program, b)
    (batch, rows, depth), columns = a.shape, b.shape[2]
    y = View.new(a.dtype, (batch, rows, columns))
    for asked, left in epilogue.splits():
        terms = [term and dense(program, term) for term in (asked.bias, asked.residual)]
        if program.call(Product, (a, b, *terms, y), asked.activation):
            return left.finish(program, y)
    kernel = source.written("product.cu", "product", T=a.dtype, TILE=_TILE)
    tiles = batch * divide_up(rows, _TILE) * divide_up(columns, _TILE)
    sizes = (batch, rows, columns, depth, *a.strides, *b.strides)
    program.launch(kernel, tiles, _TILE * _TILE, [y], a, b, *sizes)
    return epilogue.finish(program, y)


def _as_matrices(program: PlanBuilder, view: View) -> View:
    """A batch whose rows or columns are dense and do not overlap, as BLAS wants them."""
    (batch, rows, columns), (between, down, across) = view.shape, view.strides
    between = between if batch > 1 else 0
    if between >= 0 and (across == 1 or columns == 1) and (down >= columns or rows == 1):
        return replace(view, strides=(between, down if rows > 1 else columns, 1))
    if between >= 0 and (down == 1 or rows == 1) and across >= rows:
        return replace(view, strides=(between, 1, across))
    return replace(dense(program, view), strides=(rows * columns, columns, 1))


def _by_matrix(site: PlannedOp, x: View, w: View, epilogue: Epilogue) -> View:
    """All rows of `x` meet one matrix, so they make a single product."""
    program = site.program
    rows = reshape(program, x, (1, math.prod(x.shape[:-1]), x.shape[-1]))
    y = multiply(program, rows, w.broadcast((1, *w.shape)), epilogue)
    return reshape(program, y, site.shape)


@lowering("fused.linear")
def linear(site: PlannedOp, x: View, w: View, bias: View | None, *, activation: str) -> View:
    return _by_matrix(site, x, w, Epilogue(bias, activation=activation))


@lowering("onnx.MatMul")
def matmul(site: PlannedOp, a: View, b: View) -> View:
    site.require_floats(a, b)
    program = site.program
    a = a if a.rank > 1 else reshape(program, a, (1, a.size))
    b = b if b.rank > 1 else reshape(program, b, (b.size, 1))
    if b.rank == 2:
        return _by_matrix(site, a, b, Epilogue())
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    a, b = (
        reshape(program, view.broadcast(batch + view.shape[-2:]), (math.prod(batch), *matrix))
        for view, matrix in ((a, a.shape[-2:]), (b, b.shape[-2:]))
    )
    return reshape(program, multiply(program, a, b, Epilogue()), site.shape)


@lowering("onnx.Gemm")
def gemm(
    site: PlannedOp,
    a: View,
    b: View,
    c: View | None,
    *,
    alpha: float,
    beta: float,
    transA: bool,
    transB: bool,
) -> View:
    site.require_floats(a, b)
    program = site.program
    a, b = a.permuted((1, 0)) if transA else a, b.permuted((1, 0)) if transB else b
    if alpha == beta == 1 and (c is None or c.shape == site.shape[1:]):
        return _by_matrix(site, a, b, Epilogue(c))

    def scaled(view: View, factor: float) -> Pending:
        return apply(
            program,
            "onnx.Mul",
            number(factor, "float64" if view.dtype == "float64" else "float32"),
            view,
        )

    y = scaled(_by_matrix(site, a, b, Epilogue()), alpha)
    return store(program, [apply(program, "onnx.Add", y, scaled(c, beta)) if c and beta else y])[0]
