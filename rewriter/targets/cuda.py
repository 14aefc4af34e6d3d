"""The runner of the `cuda` target: a planned run on CuPy."""

from __future__ import annotations

from collections.abc import Iterator

from rewriter.ir.model import Model
from rewriter.runtime.gpu import cuda
from rewriter.runtime.gpu.executor import DeviceExecutor
from rewriter.runtime.profile import NodeTimes
from rewriter.semantics.opinfo import OpTable
from rewriter.targets.runner import Runner


class CudaRunner(Runner):
    is_cpu = False

    def node_times(self, *_: object, **__: object) -> Iterator[NodeTimes]:
        """None: a planned run is one captured graph, whose kernels the host cannot time."""
        return iter(())

    def executor(self, model: Model, table: OpTable) -> DeviceExecutor:
        return DeviceExecutor(table, model.functions, cuda.open_device())
