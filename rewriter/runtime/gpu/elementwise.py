"""Launches of generated kernels: chains of elementwise ops, and copies."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir import dtypes
from rewriter.runtime.gpu import source
from rewriter.runtime.gpu.program import THREADS, WARP, PlanBuilder, divide_up
from rewriter.runtime.gpu.steps import Argument
from rewriter.runtime.gpu.tracing import CppValue, Pending, Traced, rounded_to, trace
from rewriter.runtime.gpu.views import VECTOR_BYTES, Ints, View, collapse, pack_width

# A kernel's parameters may take 4 KB, and each of ours takes 8 bytes.
MAX_ARGUMENTS = 512
# Below this many items, a kernel splits its index with 32-bit divisions. Offsets are 64-bit.
NARROW_INDEX_LIMIT = 1 << 32
_MAX_WIDTH = 8
# A transpose goes through shared memory once both of its sides are this long.
_TILED_SIDE = 8


class TooManyOperands(Exception):
    """A chain reads more tensors than one kernel can take."""


class _Port(NamedTuple):
    name: str
    dtype: str
    value: str
    access: str = "packed"


class _Line(NamedTuple):
    name: str
    dtype: str
    code: str
    fails: str | None


def apply(program: PlanBuilder, op: str, *operands: View | Pending, **params: Any) -> Pending:
    """An elementwise op whose result has the dtype of its last operand."""
    shape = np.broadcast_shapes(*(operand.shape for operand in operands))
    return trace(program.table[op], operands, params, operands[-1].dtype, shape)


def cast(tensor: View | Pending, dtype: str) -> Pending:
    return rounded_to(Traced(Pending.of(tensor).node), dtype, tensor.shape)


def widened(tensor: View | Pending) -> Pending:
    """16-bit floats as float32, so that a chain of ops on them rounds only at its end."""
    return cast(tensor, Pending.of(tensor).node.dtype)


def number(value: float, dtype: str) -> View:
    return View.constant(np.array(value, dtypes.to_numpy(dtype)))


def store(program: PlanBuilder, tensors: Sequence[View | Pending]) -> list[View]:
    """Compute what is pending, with one kernel for each shape."""
    by_shape: dict[Ints, list[Pending]] = {}
    for tensor in dict.fromkeys(tensors):
        if isinstance(tensor, Pending):
            by_shape.setdefault(tensor.shape, []).append(tensor)
    stored: dict[Pending, View] = {}
    for shape, group in by_shape.items():
        order = _memory_order(_nodes(group), shape)
        targets = [View.new(tensor.dtype, shape, order) for tensor in group]
        store_into(program, group, targets)
        stored.update(zip(group, targets, strict=True))
    return [stored[tensor] if isinstance(tensor, Pending) else tensor for tensor in tensors]


def copy(program: PlanBuilder, view: View, target: View) -> None:
    if not (target.is_dense and _transpose(program, view, target)):
        store_into(program, [Pending.of(view)], [target])


def dense(program: PlanBuilder, view: View) -> View:
    """`view` itself if it is dense, and else a dense copy."""
    if view.is_dense:
        return view
    if view.buffer.data is not None:
        copies, key = view.buffer.rearranged, (view.shape, view.strides, view.offset)
        if key not in copies:
            copies[key] = View.constant(np.ascontiguousarray(view.on_host()))
        return copies[key]
    if view not in program.copies:
        program.copies[view] = View.new(view.dtype, view.shape)
        copy(program, view, program.copies[view])
    return program.copies[view]


def reshape(program: PlanBuilder, view: View, shape: Sequence[int]) -> View:
    reshaped = view.reshaped(shape) or dense(program, view).reshaped(shape)
    assert reshaped is not None
    return reshaped


def _nodes(tensors: Sequence[Pending]) -> list[CppValue]:
    """Every node that the tensors need, each after its arguments."""
    ordered: dict[CppValue, None] = {}
    stack = [tensor.node for tensor in reversed(tensors)]
    while stack:
        if missing := [node for node in stack[-1].arguments if node not in ordered]:
            stack += reversed(missing)
        else:
            ordered[stack.pop()] = None
    return list(ordered)


def _memory_order(nodes: Sequence[CppValue], shape: Ints) -> list[int] | None:
    """That of the first operand of full size, so that a chain keeps NHWC data as it is."""
    for view in (node.view for node in nodes if node.view):
        if view.shape == shape and view.distinct_bytes == view.size * view.itemsize:
            return None if view.is_dense else _outermost_first(view)
    return None


def _outermost_first(view: View) -> list[int]:
    return sorted(range(view.rank), key=lambda axis: -abs(view.strides[axis]))


def store_into(program: PlanBuilder, tensors: Sequence[Pending], targets: Sequence[View]) -> None:
    """One kernel. The targets have one shape, to which the tensors broadcast."""
    shape, total = targets[0].shape, targets[0].size
    if not total:
        return
    nodes = _nodes(tensors)
    operands = list(dict.fromkeys(node.view for node in nodes if node.view))
    order = _outermost_first(targets[0])
    views = [*targets, *(view.broadcast(shape) for view in operands)]
    walked = [view.permuted(order) for view in views]
    sizes, strides = collapse(walked[0].shape, [view.strides for view in walked])
    errors = [node.error[1] for node in nodes if node.error]
    if (len(views) + 1) * (len(sizes) + 1) + len(errors) > MAX_ARGUMENTS:
        raise TooManyOperands
    width = _width(sizes[-1], views, strides, len(targets))

    values = {view: f"x{index}" for index, view in enumerate(operands)}
    names: dict[CppValue, str] = {}
    lines: list[_Line] = []
    for node in nodes:
        names[node] = values[node.view] if node.view else f"v{len(lines)}"
        if not node.view:
            filled = [names[argument] for argument in node.arguments]
            fails = node.error[0].format(*filled) if node.error else None
            lines.append(_Line(names[node], node.dtype, node.code.format(*filled), fails))
    accesses = [{0: "uniform", 1: "packed"}.get(s[-1], "strided") for s in strides[len(targets) :]]
    count = total // width
    kernel = source.generated(
        width=width,
        rank=len(sizes),
        index="uint32" if count < NARROW_INDEX_LIMIT else "uint64",
        outputs=[_Port(f"out{i}", t.dtype, names[t.node]) for i, t in enumerate(tensors)],
        inputs=[_Port(f"in{i}", v.dtype, values[v], accesses[i]) for i, v in enumerate(operands)],
        lines=lines,
    )
    arguments: list[Argument] = [program.flag(error) for error in errors]
    for view, steps in zip(views, strides, strict=True):
        arguments += [view, *steps]
    arguments += [*(*sizes[:-1], sizes[-1] // width)[1:], count]
    program.launch_with(kernel, divide_up(count, THREADS), THREADS, arguments, targets)


def _width(length: int, views: Sequence[View], strides: Sequence[Ints], written: int) -> int:
    """How many neighbours a thread can take, with every pack that it loads or stores aligned."""
    if any(steps[-1] != 1 for steps in strides[:written]):
        return 1
    packed = [(view, steps) for view, steps in zip(views, strides, strict=True) if steps[-1] == 1]
    widest = min(_MAX_WIDTH, VECTOR_BYTES // min(view.itemsize for view, _ in packed))
    starts = (count for view, steps in packed for count in (view.offset, *steps[:-1]))
    return pack_width(widest, length, *starts)


def _transpose(program: PlanBuilder, view: View, target: View) -> bool:
    """Launch the tiled kernel, if the copy swaps the two innermost axes of a batch."""
    sizes, (steps,) = collapse(view.shape, [view.strides])
    if len(sizes) not in (2, 3) or steps[-2] != 1 or min(sizes[-2:]) < _TILED_SIDE:
        return False
    batch, rows, columns = (1, *sizes)[-3:]
    kernel = source.written("transpose.cu", "transpose_tiles", BYTES=view.itemsize)
    tiles = batch * divide_up(rows, WARP) * divide_up(columns, WARP)
    program.launch(
        kernel, tiles, THREADS, [target], view, batch, rows, columns, steps[0], steps[-1]
    )
    return True
