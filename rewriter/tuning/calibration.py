"""Looking inside a running model: its values, their ranges, and how far their errors reach."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import ml_dtypes
import numpy as np

from rewriter.dialects.onnx import probes
from rewriter.ir import dims, dtypes
from rewriter.ir.copying import copy_graph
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
class Observations(Calibration):
    """What calibration observed, for rules to read.

    `ranges` stacks the low end, the mean and the high end. `asked` gathers what rules read. While
    it is a `draft`, a range that is missing is made up.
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


def observed_ranges(
    subjects: Iterable[Subject], requests: Iterable[dict[Value, Any]]
) -> dict[Subject, Array]:
    """Over the arrays of each request. Those along an axis are bfloat16, to keep recipes small."""
    seen: dict[Subject, list[Array]] = {subject: [] for subject in subjects}
    for arrays in requests:
        for (value, axis), each in seen.items():
            if isinstance(array := arrays[value], np.ndarray) and array.size:
                kept = () if axis is None else (axis % array.ndim,)
                others = tuple(n for n in range(array.ndim) if n not in kept)
                ends = array.min(others), array.mean(others), array.max(others)
                each.append(np.array(ends, np.float32))
    found = {}
    for (value, axis), each in seen.items():
        if len({ends.shape for ends in each}) == 1 and np.isfinite(each).all():
            ends = np.min(each, 0)[0], np.mean(each, 0)[1], np.max(each, 0)[2]
            found[value, axis] = np.array(ends, np.float32 if axis is None else ml_dtypes.bfloat16)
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


@contextmanager
def open_with_errors(
    model: Model, examples: Mapping[Value, Array], timer: Timer
) -> Iterator[Callable[[Feed, Mapping[Value, Array]], Sequence[Any]]]:
    """A function that runs the model with errors added to some of the values in `examples`.

    So one session tries the error of every site, where a model for each would take long to load.
    Each example shows the dtype and rank of its value.
    """
    mapping: dict[Value, Value] = {}
    graph = copy_graph(model.graph, mapping)
    names = {value: f"error:{number}" for number, value in enumerate(examples)}
    zeros = {names[v]: np.zeros((1,) * array.ndim, array.dtype) for v, array in examples.items()}
    for value, array in examples.items():
        type = TensorType(dtypes.from_numpy(array.dtype), tuple(dims.fresh() for _ in array.shape))
        probes.add_to(graph, mapping[value], graph.add_input(type, names[value]))

    def run(feed: Feed, errors: Mapping[Value, Array]) -> Sequence[Any]:
        return loaded.run({**feed, **zeros, **{names[v]: error for v, error in errors.items()}})

    with timer.open(replace(model, graph=graph)) as loaded:
        yield run


def int8_saturates(timer: Timer) -> bool:
    """Whether the runtime gets a product of the largest 8-bit numbers wrong, or cannot say."""
    model, feed, expected = probes.largest_int8_product()
    try:
        with timer.open(model) as loaded:
            return bool((loaded.run(feed)[0] != expected).any())
    except Rejected:
        return True
