"""How far one site's error moves a model's outputs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from rewriter.ir import dims, dtypes
from rewriter.ir.copying import copy_graph
from rewriter.ir.model import Model
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array
from rewriter.ir.types import TensorType
from rewriter.targets.runner import Feed, Loaded
from rewriter.tuning.timing import Timer


class Probe:
    """The model with one more input for each of some values, which is added to that value.

    So one session tries the error of every site, where a model for each would take long to load.
    """

    def __init__(self, loaded: Loaded, names: Mapping[Value, str], zeros: Feed) -> None:
        self.loaded, self.names, self.zeros = loaded, names, zeros

    def run(self, feed: Feed, errors: Mapping[Value, Array]) -> Sequence[Any]:
        added = {self.names[value]: error for value, error in errors.items()}
        return self.loaded.run({**feed, **self.zeros, **added})


@contextmanager
def open_probe(model: Model, examples: Mapping[Value, Array], timer: Timer) -> Iterator[Probe]:
    """`examples` gives an array for each value, to show its dtype and rank."""
    mapping: dict[Value, Value] = {}
    graph = copy_graph(model.graph, mapping)
    names, zeros = {}, {}
    for number, (value, array) in enumerate(examples.items()):
        name = names[value] = f"error:{number}"
        zeros[name] = np.zeros((1,) * array.ndim, array.dtype)
        type = TensorType(dtypes.from_numpy(array.dtype), tuple(dims.fresh() for _ in array.shape))
        old = mapping[value]
        uses = list(old.uses)
        graph.replace(old, graph.add("onnx.Add", old, graph.add_input(type, name)), uses)
    with timer.open(replace(model, graph=graph)) as loaded:
        yield Probe(loaded, names, zeros)
