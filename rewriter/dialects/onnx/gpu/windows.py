"""Convolutions and pools over one or two axes, computed with the channels last."""

from __future__ import annotations

from typing import Any, NamedTuple

from rewriter.dialects.onnx.gpu.epilogue import Epilogue
from rewriter.dialects.onnx.gpu.products import multiply
from rewriter.dialects.onnx.kernels.windows import windows_over
from rewriter.runtime.gpu import source
from rewriter.runtime.gpu.calls import Convolution
from rewriter.runtime.gpu.elementwise import dense, reshape
from rewriter.runtime.gpu.program import PlanBuilder
from rewriter.runtime.gpu.site import PlannedOp, lowering
from rewriter.runtime.gpu.views import Ints, View

_CHANNELS_FIRST = (0, 3, 1, 2)
_CHANNELS_LAST = (0, 2, 3, 1)


class _Window(NamedTuple):
    """Each has a height and a width, in the order of kernels/window.cuh."""

    counts: Ints
    kernel: Ints
    strides: Ints
    dilations: Ints
    before: Ints
    after: Ints

    @classmethod
    def over(
        cls,
        size: Ints,
        counts: Ints,
        kernel_shape: Ints,
        strides: Ints,
        dilations: Ints,
        pads: Ints,
        auto_pad: str,
        **_: Any,
    ) -> _Window:
        found = windows_over(size, counts, kernel_shape, strides, dilations, pads, auto_pad)
        same = auto_pad.startswith("SAME")
        after = [max(0, n) for n in found.overhang(size)] if same else pads[len(size) :]
        steps = [(1, *pair)[-2:] for pair in (counts, kernel_shape, strides, dilations)]
        return cls(*steps, *((0, *pair)[-2:] for pair in (found.before, after)))

    def arguments(self, x: View) -> Ints:
        return (*x.shape[1:3], *x.strides, *(n for pair in self[:-1] for n in pair))


def _as_image(site: PlannedOp, view: View) -> View:
    """[N, C, W] or [N, C, H, W], as [N, H, W, C]."""
    site.require(view.rank in (3, 4), "its window has more than two axes")
    shape = (*view.shape[:2], *(1, *view.shape[2:])[-2:])
    return reshape(site.program, view, shape).permuted(_CHANNELS_LAST)


def _convolve(program: PlanBuilder, x: View, w: View, window: _Window, epilogue: Epilogue) -> View:
    filters, depth, channels = w.shape[0], w.shape[3], x.shape[3]
    y = View.new(x.dtype, (x.shape[0], *window.counts, filters))
    w, places = dense(program, w), y.size // filters

    def as_product(patches: View) -> View:
        columns = w.size // filters
        matrix = reshape(program, w, (1, filters, columns)).permuted((0, 2, 1))
        residual = epilogue.residual and reshape(program, epilogue.residual, (1, places, filters))
        rows = reshape(program, patches, (1, places, columns))
        product = multiply(program, rows, matrix, epilogue._replace(residual=residual))
        return reshape(program, product, y.shape)

    pointwise = window.kernel == window.strides == (1, 1) and window.counts == x.shape[1:3]
    if pointwise and depth == channels:
        return as_product(x)
    packed = dense(program, x)
    for asked, left in epilogue.splits():
        terms = [term and dense(program, term) for term in (asked.bias, asked.residual)]
        if program.call(Convolution, (packed, w, *terms, y), asked.activation, *window[2:]):
            return left.finish(program, y)
    if depth == channels:
        patches = View.new(x.dtype, (places, *w.shape[1:]))
        kernel = source.written("unfold.cu", "unfold", "window.cuh", T=x.dtype)
        sizes = (patches.size, channels, *window.arguments(x))
        program.spread(kernel, patches.size, [patches], x, *sizes)
        return as_product(patches)
    kernel = source.written("convolution.cu", "convolution", "window.cuh", T=x.dtype)
    sizes = (y.size, filters, filters * depth // channels, depth, *window.arguments(x))
    program.spread(kernel, y.size, [y], x, w, *sizes)
    return epilogue.finish(program, y)


@lowering("fused.conv")
def fused_conv(
    site: PlannedOp,
    x: View,
    w: View,
    bias: View | None,
    residual: View | None,
    *,
    activation: str,
    **params: Any,
) -> View:
    window = _Window.over(x.shape[1:3], site.shape[1:3], w.shape[1:3], **params)
    return _convolve(site.program, x, w, window, Epilogue(bias, residual, activation))


@lowering("onnx.Conv")
def conv(site: PlannedOp, x: View, w: View, bias: View | None, **params: Any) -> View:
    image, filters = _as_image(site, x), _as_image(site, w)
    window = _Window.over(x.shape[2:], site.shape[2:], **params)
    y = _convolve(site.program, image, filters, window, Epilogue(bias))
    return reshape(site.program, y.permuted(_CHANNELS_FIRST), site.shape)


@lowering("onnx.MaxPool", "onnx.AveragePool")
def pool(site: PlannedOp, x: View, *, count_include_pad: bool = False, **params: Any) -> View:
    site.require_floats(x)
    site.require_one_result()
    image, average = _as_image(site, x), site.op.name == "onnx.AveragePool"
    window = _Window.over(x.shape[2:], site.shape[2:], **params)
    y = View.new(x.dtype, (x.shape[0], *window.counts, x.shape[1]))
    join = "Sum" if average else "Max"
    kernel = source.written("pool.cu", "pool", "window.cuh", T=x.dtype, JOIN=join, AVERAGE=average)
    sizes = (y.size, x.shape[1], int(count_include_pad), *window.after, *window.arguments(image))
    site.program.spread(kernel, y.size, [y], image, *sizes)
    return reshape(site.program, y.permuted(_CHANNELS_FIRST), site.shape)
