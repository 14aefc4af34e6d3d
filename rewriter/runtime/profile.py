"""Where a model's time goes, op by op."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir.copying import copy_model
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Value
from rewriter.runtime.executor import Executor, Step
from rewriter.semantics.opinfo import OpTable

# Seconds by a node's name and type, as a runtime reports them, without the nodes in its regions.
NodeTimes = dict[tuple[str, str], float]


class Profile(NamedTuple):
    """The times of one model, in seconds. `runs` has that of each whole run.

    `ops` is empty, or has the time of each op of `model.walk()` without the ops in its regions.
    `unattributed` is spent in ops that the runtime made, as when it inlines a function.
    """

    runs: Sequence[float]
    ops: Sequence[float] = ()
    unattributed: float = 0.0

    @classmethod
    def of(cls, runs: Sequence[float], model: Model, nodes: NodeTimes) -> Profile:
        """From the `nodes` of a `numbered` copy of `model`."""
        by_name: dict[str, float] = defaultdict(float)
        for (name, _), seconds in nodes.items():
            by_name[name] += seconds
        ops = [by_name.pop(f"op#{number}", 0.0) for number, _ in enumerate(model.walk())]
        return cls(runs, ops, sum(by_name.values()))

    @property
    def median(self) -> float:
        return float(np.median(self.runs))


def numbered(model: Model) -> Model:
    """A copy whose ops all have labels of their own, by which a runtime can report them."""
    copy = copy_model(model)
    for number, op in enumerate(copy.walk()):
        op.label = f"op#{number}"
    return copy


class TimingExecutor(Executor):
    """An executor for the CPU that adds up the time of each op in `spent`."""

    def __init__(self, table: OpTable, functions: Mapping[str, Graph] | None = None) -> None:
        super().__init__(table, functions)
        self.spent: NodeTimes = defaultdict(float)
        self._counted = 0.0

    def run_step(
        self, step: Step, operands: Sequence[Any], values: Mapping[Value, Any]
    ) -> list[Any]:
        counted, started = self._counted, time.perf_counter()
        results = super().run_step(step, operands, values)
        elapsed = time.perf_counter() - started
        # Ops in this one's regions have counted their own time meanwhile.
        node = step.op.label, step.op.name.removeprefix("onnx.")
        self.spent[node] += elapsed - (self._counted - counted)
        self._counted = counted + elapsed
        return results
