"""Where ONNX Runtime departs from the standard, or the standard leaves the result open.

A disagreement is excused only if an op of the model meets one of these on the very feed at hand.
"""

from collections.abc import Callable
from contextlib import suppress
from math import prod
from typing import NamedTuple

import numpy as np

from rewriter.runtime.executor import Executor
from rewriter.support.errors import RewriterError


class Quirk(NamedTuple):
    """`applies` takes the op's parameters and its operands that are present."""

    ops: str
    reason: str
    applies: Callable[[dict, list], bool]


def _floats(operands):
    return [array for array in operands if array.dtype.kind == "f"]


def _has_nan(params, operands):
    return any(np.isnan(array).any() for array in _floats(operands))


def _not_finite(params, operands):
    return not all(np.isfinite(array).all() for array in _floats(operands))


def _cancels(params, operands):
    x = operands[0].astype(float)
    axes = tuple(range(2, x.ndim))
    return x.size and np.any(abs(x.mean(axes)) > 100 * np.sqrt(x.var(axes) + params["epsilon"]))


def _defeats_moments(params, operands):
    x = operands[0].astype(float)
    groups = x.reshape(len(x), params["num_groups"], -1) if x.size else x
    return np.any(abs(x) > 1e18) or _cancels(params, [groups])


def _leaves_doubles(bound):
    """Whether integers may pass their dtype's range, or what a double holds exactly."""

    def applies(params, operands):
        x = operands[0]
        if x.dtype.kind not in "iu":
            return False
        reach = bound(abs(x.astype(float)), *operands[1:])
        return np.any(reach >= min(np.iinfo(x.dtype).max + 1, 2**53))

    return applies


QUIRKS = [
    Quirk(
        "ReduceMax ReduceMin ArgMax ArgMin TopK Hardmax FlatHardmax ScatterElements ScatterND",
        "whether it sees a NaN depends on where the NaN stands",
        _has_nan,
    ),
    Quirk(
        "Clip MaxPool GlobalMaxPool",
        "it ignores a NaN bound or element, and starts from the dtype's finite limits",
        _not_finite,
    ),
    Quirk(
        "Sign",
        "in float16 alone, the sign of NaN is 0",
        lambda params, operands: operands[0].dtype == np.float16 and _has_nan(params, operands),
    ),
    Quirk(
        "LogSoftmax FlatLogSoftmax ReduceLogSumExp RNN GRU LSTM DynamicQuantizeLinear GridSample",
        "it clamps or skips numbers that are not finite",
        _not_finite,
    ),
    Quirk(
        "BatchNormalization InstanceNormalization Resize Det STFT Attention",
        "it arranges the arithmetic otherwise, so an infinity meets a zero or another infinity",
        _not_finite,
    ),
    Quirk(
        "GroupNormalization",
        "it takes the variance from float32 moments, which overflow or lose a large mean",
        _defeats_moments,
    ),
    Quirk(
        "ReduceSum ReduceMean ReduceL1 Einsum",
        "it sums integers as doubles, which round and saturate rather than wrap",
        _leaves_doubles(lambda x, *_: x.sum()),
    ),
    Quirk("ReduceL2 ReduceSumSquare", "likewise", _leaves_doubles(lambda x, *_: (x * x).sum())),
    Quirk("ReduceProd", "likewise", _leaves_doubles(lambda x, *_: np.maximum(x, 1).prod())),
    Quirk("Pow", "likewise", _leaves_doubles(lambda x, power: x ** power.astype(float))),
    Quirk(
        "Concat",
        "it takes an empty operand whose other sizes do not fit, and leaves a gap uninitialised",
        lambda params, operands: (
            len({tuple(np.delete(a.shape, params["axis"])) for a in operands}) > 1
        ),
    ),
    Quirk(
        "InstanceNormalization",
        "it scales before it subtracts the mean, which cancels badly where elements are alike",
        _cancels,
    ),
    Quirk(
        "MaxPool AveragePool LpPool",
        "it works out SAME padding as if there were no dilation",
        lambda params, _: "SAME" in params["auto_pad"] and max(params["dilations"]) > 1,
    ),
    Quirk(
        "ConvTranspose",
        "SAME padding would be negative where the stride is wider than the window",
        lambda params, _: (
            "SAME" in params["auto_pad"]
            and np.greater(params["strides"], params["kernel_shape"]).any()
        ),
    ),
    Quirk(
        "QLinearConv",
        "it adds the bias in int32, where a huge one wraps",
        lambda _, operands: any(np.any(abs(b.astype(float)) > 2**30) for b in operands[8:]),
    ),
    Quirk(
        "QLinearConv",
        "on a processor without VNNI, two products of uint8 and int8 saturate in 16 bits",
        lambda _, operands: (
            (operands[0].dtype, operands[3].dtype) == (np.uint8, np.int8)
            and prod(abs(operands[at].astype(int)).max(initial=0) for at in (0, 3)) >= 2**14
        ),
    ),
    Quirk("NonMaxSuppression", "boxes and scores that are not finite have no order", _not_finite),
    Quirk("LRN", "its running sum carries a NaN to channels outside the window", _not_finite),
    Quirk(
        "BatchNormalization",
        "a variance of zero meets the mean as infinity minus infinity",
        lambda params, operands: np.any(operands[4] + params["epsilon"] == 0),
    ),
    Quirk(
        "BatchNormalization",
        "in training it updates the statistics in place, even if another operand is the same",
        lambda params, operands: params["training_mode"] and len(set(map(id, operands))) < 5,
    ),
    Quirk(
        "GridSample",
        "a position far outside overflows its index",
        lambda _, operands: np.any(abs(operands[1].astype(float)) > 1e9),
    ),
    Quirk(
        "DequantizeLinear",
        "it subtracts a zero point in int32, where the standard allows none",
        lambda _, operands: operands[0].dtype == np.int32 and any(z.any() for z in operands[2:]),
    ),
    Quirk(
        "ReduceMean",
        "the mean of no elements is undefined, and it gives 0",
        lambda _, operands: operands[0].size == 0,
    ),
    Quirk("TopK", "unsorted results come in any order", lambda params, _: not params["sorted"]),
    Quirk(
        "MatMulInteger",
        "it leaves a sum of no terms uninitialised",
        lambda _, operands: operands[0].shape[-1] == 0,
    ),
    Quirk(
        "MeanVarianceNormalization",
        "it leaves out the standard's epsilon",
        lambda params, operands: np.any(operands[0].astype(float).std(params["axes"]) < 1e-3),
    ),
    Quirk(
        "GroupNormalization",
        "it works in a narrow stash_type, where our kernel never narrows",
        lambda params, _: params["stash_type"] in ("float16", "bfloat16"),
    ),
    Quirk(
        "SplitToSequence",
        "without keepdims it drops the axis even of parts that were asked to be longer than 1",
        lambda params, operands: (
            not params["keepdims"] and any(np.any(s > 1) for s in operands[1:])
        ),
    ),
    Quirk(
        "RNN GRU LSTM",
        "it reads past empty weights",
        lambda _, operands: any(array.size == 0 for array in operands),
    ),
    Quirk(
        "RNN GRU LSTM",
        "it ignores a clip that is not positive",
        lambda params, _: params["clip"] is not None and params["clip"] <= 0,
    ),
]


def quirk_met(model, feed, table):
    """The reason of the first quirk that the model meets on this feed, or None."""
    witness = _Witness(table)
    with suppress(RewriterError):
        witness.run_graph(model.graph, feed)
    return next(iter(witness.reasons), None)


class _Witness(Executor):
    def __init__(self, table):
        super().__init__(table)
        self.reasons = []

    def run_step(self, step, operands, values):
        op, arrays = step.op, [array for array in operands if array is not None]
        self.reasons += [
            quirk.reason
            for quirk in QUIRKS
            if op.name.removeprefix("onnx.") in quirk.ops.split()
            and quirk.applies(op.params, arrays)
        ]
        return super().run_step(step, operands, values)
