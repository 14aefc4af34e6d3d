"""The interface of runners, and the one that runs a model on NumPy."""

from __future__ import annotations

import pkgutil
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, Protocol

import numpy as np

from rewriter import formats
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.rewrite.target import RUNNERS, Target
from rewriter.runtime.executor import Executor
from rewriter.runtime.profile import NodeTimes, TimingExecutor
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError, RewriterError
from rewriter.support.files import scratch_folder

# The arrays of one request, by the names of the inputs.
Feed = Mapping[str, Any]
_PROFILED_RUNS = 5


class Rejected(RewriterError):
    """The runtime does not load the model, or does not run it on these inputs."""


class Loaded(Protocol):
    """A model in a runtime."""

    def run(self, feed: Feed) -> list[Any]:
        """The outputs in the model's order, on the host."""


class Runner:
    """A runtime. This one is rewriter's own, on NumPy, which runs every op that it knows."""

    # Whether the work is done by this process's own threads, so that CPU time measures it.
    is_cpu = True

    def version(self) -> str:
        """The runtime and its release, which timings hold for."""
        return f"{type(self).__name__} {np.__version__}"

    def acceptor(self, model: Model, table: OpTable) -> Callable[[Op], bool]:
        """Says whether the runtime can run a new op in `model`, once that is saved as ONNX."""
        return lambda op: True

    def newest_opset(self) -> int | None:
        return None

    def opset_obstacle(self, op: Op, current: int, opset: int, table: OpTable) -> str | None:
        """Why an op that runs at the `current` opset would not at a later one."""
        return None

    def executor(self, model: Model, table: OpTable) -> Executor:
        return Executor(table, model.functions)

    @contextmanager
    def open(self, model: Model, table: OpTable, **options: Any) -> Iterator[Loaded]:
        """Load `model`. A runtime takes those of the `options` that it has a use for.

        `file` holds the model already. `threads` is 0 for all. With `optimised` false, the
        runtime's own graph passes are off.
        """
        yield _Interpreted(model, self.executor(model, table))

    def node_times(
        self, model: Model, table: OpTable, feeds: Sequence[Feed], **options: Any
    ) -> Iterator[NodeTimes]:
        """Run each of `feeds` under the runtime's profiler, and give what that records of it."""
        timer = TimingExecutor(table, model.functions)
        loaded = _Interpreted(model, timer)
        for feed in feeds:
            loaded.run(feed)
            yield dict(timer.spent)
            timer.spent.clear()

    def profile(
        self, model: Model, table: OpTable, feeds: Sequence[Feed], **options: Any
    ) -> NodeTimes:
        """Each node's median over a few runs of a request, averaged over the requests."""
        runs = list(self.node_times(model, table, [*feeds] * (1 + _PROFILED_RUNS), **options))
        times: NodeTimes = defaultdict(float)
        for first in range(len(feeds)):
            # The first run only warms up, unless the profiler had room for no other.
            counted = runs[first :: len(feeds)][1:] or runs[first : first + 1]
            for node in {node: None for run in counted for node in run}:
                times[node] += median(run.get(node, 0.0) for run in counted) / len(feeds)
        return times


class _Interpreted:
    def __init__(self, model: Model, executor: Executor) -> None:
        self.model, self.executor = model, executor
        self.defaults = {name: tensor.array for name, tensor in model.defaults.items()}

    def run(self, feed: Feed) -> list[Any]:
        given, graph, backend = {**self.defaults, **feed}, self.model.graph, self.executor.backend
        try:
            outputs = self.executor.run_graph(graph, [given[value.name] for value in graph.inputs])
        except RewriterError as error:
            raise Rejected(str(error)) from None
        return [backend.to_host(x) if backend.is_tensor(x) else x for x in outputs]


@contextmanager
def onnx_file(model: Model, table: OpTable, file: Path | None = None) -> Iterator[Path]:
    """A binary ONNX file of `model`: the `file` that it came from, or else a scratch one."""
    if file and file.suffix.lower() == ".onnx":
        yield file
        return
    with scratch_folder() as folder:
        try:
            formats.save(model, scratch := Path(folder, "model.onnx"), table)
        except InputError as error:
            # The scratch file's name would mean nothing to the user.
            raise InputError(error.cause, hint=error.hint) from None
        yield scratch


def find_runner(name: str) -> Runner:
    runner: Runner = pkgutil.resolve_name(RUNNERS[name])()
    return runner


def acceptor(
    model: Model, table: OpTable, target: Target, format: str = ""
) -> Callable[[Op], bool]:
    """Says whether a rule may build an op: the format must hold it, and the target allow it."""
    tests = [formats.acceptor(model, table, format)]
    if target.legal or target.illegal:
        tests.append(lambda op: not target.forbids(op, table))
    if (format or model.format) == "onnx":
        tests.append(find_runner(target.runner).acceptor(model, table))
    return lambda op: all(test(op) for test in tests)
