"""Looking inside a running model: its values on given requests, and their ranges."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import ml_dtypes
import numpy as np

from rewriter.ir.copying import copy_graph
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array
from rewriter.ir.types import TensorType
from rewriter.ir.unknown import NoMatch
from rewriter.semantics.functions.calibration import Calibration
from rewriter.targets.runner import Feed, Rejected
from rewriter.tuning.timing import Timer

# A value, and the axis along which each entry has a range of its own.
Subject = tuple[Value, int | None]


@dataclass
class Measurements(Calibration):
    """`ranges` stacks the low end, the mean and the high end. `asked` gathers what rules read.

    While it is a `draft`, a range that is missing is made up.
    """

    saturates: bool = False
    ranges: dict[Subject, Array] = field(default_factory=dict)
    asked: set[Subject] = field(default_factory=set)
    draft: bool = False

    def statistics(self, value: Value, axis: int | None) -> tuple[Any, Any, Any]:
        self.asked.add((value, axis))
        if self.draft:
            return super().statistics(value, axis)
        if (value, axis) not in self.ranges:
            raise NoMatch(f"no range was observed for {value}")
        low, mean, high = self.ranges[value, axis].astype(np.float64)
        return low, mean, high

    def int8_saturates(self) -> bool:
        return self.saturates


class Ranges:
    """Gathers ranges over requests. Those along an axis are in bfloat16, to keep recipes small."""

    def __init__(self, subjects: Iterable[Subject]) -> None:
        self.seen: dict[Subject, list[Array]] = {subject: [] for subject in subjects}

    def add(self, arrays: dict[Value, Any]) -> None:
        for (value, axis), seen in self.seen.items():
            array = arrays[value]
            if isinstance(array, np.ndarray) and array.size:
                kept = () if axis is None else (axis % array.ndim,)
                others = tuple(n for n in range(array.ndim) if n not in kept)
                found = array.min(others), array.mean(others), array.max(others)
                seen.append(np.array(found, np.float32))

    def result(self) -> dict[Subject, Array]:
        found = {}
        for (value, axis), seen in self.seen.items():
            if len({ends.shape for ends in seen}) == 1 and np.isfinite(seen).all():
                ends = [np.min(seen, 0)[0], np.mean(seen, 0)[1], np.max(seen, 0)[2]]
                dtype: Any = np.float32 if axis is None else ml_dtypes.bfloat16
                found[value, axis] = np.array(ends, dtype)
        return found


def capture(
    model: Model, values: Sequence[Value], feeds: Iterable[Feed], timer: Timer
) -> Iterator[dict[Value, Any]]:
    """The arrays in `values`, for each request."""
    mapping: dict[Value, Value] = {}
    graph = copy_graph(model.graph, mapping)
    graph.set_outputs([mapping[v] for v in values], [f"captured:{n}" for n in range(len(values))])
    with timer.open(replace(model, graph=graph)) as loaded:
        for feed in feeds:
            yield dict(zip(values, loaded.run(feed), strict=True))


def int8_saturates(model: Model, timer: Timer) -> bool:
    """Whether the runtime gets a product of the largest 8-bit numbers wrong, or cannot say."""
    graph, shape = Graph(), (64, 64)
    x = graph.add_input(TensorType("uint8", shape), "x")
    weights = graph.add_constant(np.full(shape, 127, np.int8))
    graph.set_outputs([graph.add("onnx.MatMulInteger", x, weights)], ["y"])
    try:
        with timer.open(Model(graph, format=model.format)) as loaded:
            (sums,) = loaded.run({"x": np.full(shape, 255, np.uint8)})
    except Rejected:
        return True
    return bool((sums != 64 * 255 * 127).any())
