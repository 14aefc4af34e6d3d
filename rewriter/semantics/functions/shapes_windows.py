"""The shapes that convolutions, pools and interpolation give."""

from __future__ import annotations

from typing import Any

import numpy as np

from rewriter.ir import dims
from rewriter.ir.dims import Dim, Sym
from rewriter.ir.op import Value
from rewriter.ir.types import Shape
from rewriter.ir.unknown import UNKNOWN
from rewriter.semantics.functions.registry import Relation, declare, function
from rewriter.semantics.functions.shapes import replaced
from rewriter.semantics.opinfo import Mismatch


def extent(taps: Any, dilation: Any) -> Any:
    """How many elements one window spans."""
    return dilation * (taps - 1) + 1


def _extents(size: Shape, kernel: Shape, dilations: Shape) -> list[Dim]:
    if len(size) != len(kernel):
        raise Mismatch(f"the window has {len(kernel)} axes, and the input {len(size)}")
    return [extent(taps, step) for taps, step in zip(kernel, dilations, strict=True)]


def _rooms(size: Shape, kernel: Shape, dilations: Shape, pads: Shape) -> list[Dim]:
    """How far a window can move along each padded axis."""
    spans = enumerate(_extents(size, kernel, dilations))
    return [size[i] + pads[i] + pads[len(size) + i] - span for i, span in spans]


def _windows_fit(
    size: Shape,
    kernel: Shape,
    strides: Shape,
    dilations: Shape,
    pads: Shape,
    auto_pad: str = "NOTSET",
    *_: bool,
    **__: bool,
) -> list[Relation]:
    rooms = _rooms(size, kernel, dilations, pads)
    return [] if auto_pad.startswith("SAME") else [("at_least", room, 0) for room in rooms]


@declare(requires=_windows_fit)
def windows(
    size: Shape,
    kernel: Shape,
    strides: Shape,
    dilations: Shape,
    pads: Shape,
    auto_pad: str = "NOTSET",
    ceil_mode: bool = False,
    overhang: bool = False,
) -> Shape:
    """How many windows fit along each axis. `pads` lists all beginnings, then all ends.

    With `overhang`, a window that is wider than its input by less than a stride counts once,
    as in ONNX Runtime's pools.
    """
    counts = []
    for i, room in enumerate(_rooms(size, kernel, dilations, pads)):
        stride, before, span = strides[i], pads[i], extent(kernel[i], dilations[i])
        if auto_pad.startswith("SAME") and overhang and span != kernel[i]:
            # ONNX Runtime pads a pool as if it had no dilation.
            count: Dim = dims.fresh()
        elif auto_pad.startswith("SAME"):
            count = (size[i] + stride - 1) // stride
        elif dims.at_least(room + (stride - 1) * ceil_mode, 0) is False:
            raise Mismatch(f"a window of {span} does not fit into {room + span}")
        elif not ceil_mode or room % stride == 0:
            count = (dims.truncated_quotient(room, stride) if overhang else room // stride) + 1
        elif auto_pad == "VALID":
            # The standard rounds down here, and ONNX Runtime up.
            count = dims.fresh()
        else:
            # No window starts in the padding at the end.
            count = dims.minimum(room + stride - 1, size[i] + before - 1) // stride + 1
        counts.append(count)
    return tuple(dims.maximum(count, 0) for count in counts)


@function
def spread_windows(
    size: Shape,
    kernel: Shape,
    strides: Shape,
    dilations: Shape,
    pads: Shape,
    output_padding: Shape,
    auto_pad: str = "NOTSET",
) -> Shape:
    """The sizes that a transposed convolution gives."""
    sizes = []
    for i, span in enumerate(_extents(size, kernel, dilations)):
        full = strides[i] * (size[i] - 1) + span + output_padding[i]
        if not auto_pad.startswith("SAME"):
            sizes.append(full - pads[i] - pads[len(size) + i])
        elif dims.at_least(full, size[i] * strides[i]) is True:
            sizes.append(size[i] * strides[i])
        else:
            # That would take negative padding, on which runtimes disagree.
            sizes.append(dims.fresh())
    if any(dims.at_least(size, 1) is False for size in sizes):
        raise Mismatch("its padding leaves nothing")
    return tuple(sizes)


@function
def image_size(image: Value, axes: int, channels_last: bool) -> Shape:
    """The sizes of an image's spatial axes, which are unknown if its rank is."""
    if (shape := image.type.shape) is None:
        return tuple(dims.fresh() for _ in range(axes))
    return shape[1:-1] if channels_last else shape[2:]


def _scaled(size: Dim, scale: float) -> Dim:
    if isinstance(size, Sym):
        numerator, denominator = scale.as_integer_ratio()
        return size * numerator // denominator if denominator <= 256 else dims.fresh()
    # Runtimes multiply in either precision.
    exact, single = int(size * scale), int(np.float32(size) * np.float32(scale))
    return exact if exact == single else dims.fresh()


@function
def resized(shape: Shape, axes: Any, scales: Any, sizes: Any, policy: str, cropped: bool) -> Shape:
    """The shape that `scales` or `sizes` ask for along some axes."""
    if sizes is UNKNOWN or (scales is UNKNOWN and not sizes):
        return replaced(shape, axes, UNKNOWN)
    if (scales is not UNKNOWN and bool(scales) == bool(sizes)) or len(sizes or scales) != len(axes):
        raise Mismatch("it needs either scales or sizes, one for each axis")
    if sizes:
        return replaced(shape, axes, sizes if policy == "stretch" else UNKNOWN)
    scaled = [_scaled(shape[axis], scale) for axis, scale in zip(axes, scales, strict=True)]
    return replaced(shape, axes, UNKNOWN if cropped else scaled)
