"""A small transformer and a small ResNet, spelled in primitive ops as exporters spell them."""

import numpy as np

from rewriter.ir.dims import named
from rewriter.ir.model import Model
from rewriter.ir.types import TensorType
from tests.gpu.support import Case


class _Network(Case):
    def __init__(self):
        super().__init__()
        self.rng = np.random.default_rng(0)

    def weights(self, *shape, around=0.0, spread=0.2):
        array = around + spread * self.rng.standard_normal(shape)
        return self.graph.add_constant(array.astype(np.float32))

    def number(self, value):
        return self.graph.add_constant(np.float32(value))

    def model(self, y):
        y.name = "y"
        return Model(self.giving(y).graph, opsets={"onnx": 17})


def transformer(layers=2, width=32, heads=2):
    """BERT's encoder, with a dynamic batch and length."""
    n, tokens = _Network(), TensorType("int64", (named("batch"), named("length")))
    ids, mask = n.graph.add_input(tokens, "ids"), n.graph.add_input(tokens, "mask")

    def linear(x, inputs, outputs):
        return n.Add(n.MatMul(x, n.weights(inputs, outputs)), n.weights(outputs))

    def norm(x):
        centred = n.Sub(x, n.ReduceMean(x, [-1]))
        variance = n.ReduceMean(n.Pow(centred, n.number(2)), [-1])
        scaled = n.Div(centred, n.Sqrt(n.Add(variance, n.number(1e-5))))
        return n.Add(n.Mul(scaled, n.weights(width, around=1)), n.weights(width))

    def by_head(x, order):
        split = n.Reshape(linear(x, width, width), [0, 0, heads, width // heads])
        return n.Transpose(split, perm=order)

    positions = n.Slice(n.weights(64, width), [0], n.Shape(ids, start=1))
    x = norm(n.Add(n.Gather(n.weights(50, width), ids), positions))
    hidden = n.Sub(n.number(1), n.Cast(n.Unsqueeze(mask, [1, 2]), to="float32"))
    bias = n.Mul(hidden, n.number(np.finfo(np.float32).min))
    for _ in range(layers):
        scores = n.MatMul(by_head(x, (0, 2, 1, 3)), by_head(x, (0, 2, 3, 1)))
        weights = n.Softmax(n.Add(n.Div(scores, n.number((width // heads) ** 0.5)), bias))
        mixed = n.Transpose(n.MatMul(weights, by_head(x, (0, 2, 1, 3))), perm=(0, 2, 1, 3))
        x = norm(n.Add(linear(n.Reshape(mixed, [0, 0, width]), width, width), x))
        up = linear(x, width, 4 * width)
        gate = n.Add(n.Erf(n.Div(up, n.number(2**0.5))), n.number(1))
        x = norm(n.Add(linear(n.Mul(n.Mul(up, gate), n.number(0.5)), 4 * width, width), x))
    return n.model(x)


def tokens(batch, length, seed=0):
    ids = np.random.default_rng(seed).integers(0, 50, (batch, length))
    return [ids, (np.arange(length) < length - np.arange(batch)[:, None]).astype(np.int64)]


def resnet():
    """A stem and two bottleneck blocks, the first of which downsamples."""
    n = _Network()
    x = n.graph.add_input(TensorType("float32", (named("batch"), 3, 18, 18)), "pixels")

    def conv(x, inputs, outputs, kernel, stride=1):
        w = n.weights(outputs, inputs, kernel, kernel)
        y = n.Conv(x, w, pads=(kernel // 2,) * 4, strides=(stride, stride))
        statistics = (n.weights(outputs, around=centre, spread=0.1) for centre in (1, 0, 0, 1))
        return n.BatchNormalization(y, *statistics)

    def branch(x, inputs, stride):
        narrow = n.Relu(conv(n.Relu(conv(x, inputs, 8, 1)), 8, 8, 3, stride))
        return conv(narrow, 8, 16, 1)

    x = n.MaxPool(n.Relu(conv(x, 3, 8, 7, 2)), kernel_shape=(3, 3), strides=(2, 2), pads=(1,) * 4)
    x = n.Relu(n.Add(branch(x, 8, 2), conv(x, 8, 16, 1, 2)))
    x = n.Relu(n.Add(branch(x, 16, 1), x))
    features = n.Flatten(n.GlobalAveragePool(x))
    return n.model(n.Gemm(features, n.weights(10, 16), n.weights(10), transB=True))
