"""Branches, loops and sequences. A sequence is a list, which is never changed in place."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import Any

from rewriter.dialects.onnx.kernels.common import Array, Ints, on_host, scalar
from rewriter.dialects.onnx.kernels.layout import pieces
from rewriter.ir.op import Value
from rewriter.runtime.context import Context
from rewriter.runtime.registry import kernel


@kernel("onnx.If")
def if_(ctx: Context, condition: Array) -> tuple[Any, ...]:
    return tuple(ctx.run("then_branch" if scalar(ctx, condition) else "else_branch"))


def _stacked(ctx: Context, parts: Sequence[Array], output: Value, axis: int = 0) -> Array:
    if parts:
        return ctx.xp.stack(parts, axis)
    shape = [size if isinstance(size, int) else 0 for size in output.type.shape or ()]
    shape.insert(axis % (len(shape) + 1), 0)
    return ctx.backend.cast(ctx.xp.zeros(shape), output.type.dtype or "float32")


@kernel("onnx.Loop")
def loop(ctx: Context, trips: Array, condition: Array, *initial: Any) -> tuple[Any, ...]:
    cast, carried = ctx.backend.cast, list(initial)
    body = ctx.op.regions["body"]
    scanned = body.outputs[1 + len(carried) :]
    # As in ONNX Runtime, a body that declares these two with an axis gets them with one.
    turn_shape, going_shape = ((1,) if value.type.shape else () for value in body.inputs[:2])
    rows: list[list[Array]] = []
    going = cast(True, "bool") if condition is None else condition
    for trip in count() if trips is None else range(scalar(ctx, trips)):
        # Also as there, the body can end the loop even where the op has no condition.
        if not scalar(ctx, going):
            break
        turn = cast(trip, "int64").reshape(turn_shape)
        going, *outputs = ctx.run("body", turn, going.reshape(going_shape), *carried)
        carried = outputs[: len(carried)]
        rows.append(outputs[len(carried) :])
    stacks = (_stacked(ctx, [row[i] for row in rows], output) for i, output in enumerate(scanned))
    return (*carried, *stacks)


@kernel("onnx.Scan")
def scan(
    ctx: Context,
    *operands: Array,
    num_scan_inputs: int,
    scan_input_axes: Ints | None = None,
    scan_input_directions: Ints | None = None,
    scan_output_axes: Ints | None = None,
    scan_output_directions: Ints | None = None,
) -> tuple[Array, ...]:
    def entry(listed: Ints | None, position: int) -> int:
        return listed[position] if listed else 0

    states = list(operands[:-num_scan_inputs])
    sources = [
        ctx.xp.moveaxis(x, entry(scan_input_axes, i), 0)[:: 1 - 2 * entry(scan_input_directions, i)]
        for i, x in enumerate(operands[-num_scan_inputs:])
    ]
    if len(set(map(len, sources))) > 1:
        raise ValueError("the scanned inputs differ in length")
    rows = []
    for step in range(len(sources[0])):
        outputs = ctx.run("body", *states, *(source[step, ...] for source in sources))
        states = outputs[: len(states)]
        rows.append(outputs[len(states) :])
    stacks = []
    for i, output in enumerate(ctx.op.regions["body"].outputs[len(states) :]):
        parts = [row[i] for row in rows][:: 1 - 2 * entry(scan_output_directions, i)]
        stacks.append(_stacked(ctx, parts, output, entry(scan_output_axes, i)))
    return (*states, *stacks)


@kernel("onnx.SplitToSequence")
def split_to_sequence(
    ctx: Context, x: Array, split: Any, *, axis: int, keepdims: bool
) -> list[Array]:
    length, sizes = x.shape[axis], 1 if split is None else on_host(ctx, split)
    # The standard ignores `keepdims` beside a `split`, but PyTorch spells unbind with a split of 1.
    unbinds = sizes == 1 and not keepdims
    if isinstance(sizes, int):
        sizes = [min(sizes, length - start) for start in range(0, length, sizes)]
    parts = pieces(x, sizes, axis)
    return [part.squeeze(axis) for part in parts] if unbinds else parts


@kernel("onnx.ConcatFromSequence")
def concat_from_sequence(
    ctx: Context, sequence: list[Array], *, axis: int, new_axis: bool
) -> Array:
    return (ctx.xp.stack if new_axis else ctx.xp.concatenate)(sequence, axis)


@kernel("onnx.SequenceMap")
def sequence_map(ctx: Context, sequence: list[Array], *others: Any) -> tuple[list[Array], ...]:
    columns = [other if isinstance(other, list) else [other] * len(sequence) for other in others]
    rows = [ctx.run("body", *arguments) for arguments in zip(sequence, *columns, strict=True)]
    return tuple([row[i] for row in rows] for i in range(ctx.results))


@kernel("onnx.Optional")
def optional(ctx: Context, x: Any = None, **_: Any) -> Any:
    """An optional is its element, or None."""
    return x


@kernel("onnx.OptionalHasElement")
def optional_has_element(ctx: Context, x: Any = None) -> Array:
    return ctx.backend.cast(x is not None, "bool")


@kernel("onnx.OptionalGetElement")
def optional_get_element(ctx: Context, x: Any) -> Any:
    if x is None:
        raise ValueError("the optional is empty")
    return x
