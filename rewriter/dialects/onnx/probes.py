"""The ONNX ops with which tuning looks into a model and a runtime."""

from __future__ import annotations

import numpy as np

from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array
from rewriter.ir.types import TensorType


def add_to(graph: Graph, value: Value, term: Value) -> None:
    """Make the readers of `value` read its sum with `term`."""
    uses = list(value.uses)
    graph.replace(value, graph.add("onnx.Add", value, term), uses)


def largest_int8_product() -> tuple[Model, dict[str, Array], int]:
    """A product of the largest 8-bit numbers, its inputs, and what each of its sums must be."""
    graph, shape = Graph(), (64, 64)
    x = graph.add_input(TensorType("uint8", shape), "x")
    weights = graph.add_constant(np.full(shape, 127, np.int8))
    graph.set_outputs([graph.add("onnx.MatMulInteger", x, weights)], ["y"])
    return Model(graph, format="onnx"), {"x": np.full(shape, 255, np.uint8)}, 64 * 255 * 127


def lacks_channel_scales(model: Model) -> bool:
    """Whether it has convolutions, at an opset that cannot quantise them per channel."""
    return "onnx.Conv" in model.count_ops() and model.opsets["onnx"] < 13
