"""Writes a ResNet-18 with random weights: `python resnet.py resnet18.onnx`."""

import sys

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def resnet(widths=(64, 128, 256, 512), blocks=2, size=224, classes=1000):
    random = np.random.default_rng(0)
    nodes, weights = [], []

    def weight(array):
        weights.append(numpy_helper.from_array(array.astype("float32"), f"w{len(weights)}"))
        return weights[-1].name

    def node(kind, *inputs, **attrs):
        name = f"{kind.lower()}{len(nodes)}"
        nodes.append(helper.make_node(kind, inputs, [name], name, **attrs))
        return name

    def conv(x, before, after, kernel, stride):
        w = random.normal(0, (before * kernel**2) ** -0.5, (after, before, kernel, kernel))
        y = node("Conv", x, weight(w), strides=[stride] * 2, pads=[kernel // 2] * 4)
        scale, bias, mean, variance = (random.uniform(0.5, 1, after) for _ in range(4))
        return node("BatchNormalization", y, *map(weight, (scale, bias, mean, variance)))

    x, width = node("Relu", conv("image", 3, widths[0], 7, 2)), widths[0]
    x = node("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for wider in widths:
        for _ in range(blocks):
            stride = 1 if wider == width else 2
            y = conv(node("Relu", conv(x, width, wider, 3, stride)), wider, wider, 3, 1)
            skip = x if wider == width else conv(x, width, wider, 1, stride)
            x, width = node("Relu", node("Add", y, skip)), wider
    x = node("Flatten", node("GlobalAveragePool", x))
    w, b = random.normal(0, width**-0.5, (classes, width)), random.normal(0, 1, classes)
    nodes.append(helper.make_node("Gemm", [x, weight(w), weight(b)], ["logits"], "fc", transB=1))
    image = helper.make_tensor_value_info("image", TensorProto.FLOAT, ["batch", 3, size, size])
    logits = helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", classes])
    graph = helper.make_graph(nodes, "resnet", [image], [logits], weights)
    return helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 21)])


if __name__ == "__main__":
    onnx.save(resnet(), sys.argv[1])
