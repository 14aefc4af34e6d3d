"""The executor that runs every graph as plans on a device."""

from __future__ import annotations

import warnings
from collections import OrderedDict
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from rewriter.ir import dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.runtime.executor import Executor, RunError, Step
from rewriter.runtime.gpu.backend import DeviceBackend
from rewriter.runtime.gpu.calls import LibraryError
from rewriter.runtime.gpu.device import Device
from rewriter.runtime.gpu.libraries import libraries_of
from rewriter.runtime.gpu.loaded import LoadedPlan
from rewriter.runtime.gpu.planner import DevicePlanner, Known, Scope
from rewriter.runtime.gpu.steps import Route
from rewriter.runtime.gpu.views import DEVICE_DTYPES, View
from rewriter.runtime.registry import find_kernel
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits

_NO_VALUES: Mapping[Value, Any] = {}
# What CuPy raises for a dtype or an option that NumPy has and it lacks.
_REFUSALS = (NotImplementedError, TypeError, ValueError)


class _Plans:
    """The plans of one graph by the shapes that led to each, the least recently used first."""

    def __init__(self, planner: DevicePlanner) -> None:
        self.planner = planner
        self.loaded: OrderedDict[Hashable, LoadedPlan] = OrderedDict()

    def trim(self, per_run: int) -> None:
        while len(self.loaded) > limits.CACHED_SHAPES * per_run:
            self.loaded.popitem(last=False)


class DeviceExecutor(Executor):
    """Inputs may lie on the host or on the device. Outputs are new arrays on the device."""

    backend: DeviceBackend

    def __init__(
        self, table: OpTable, functions: Mapping[str, Graph] | None, device: Device
    ) -> None:
        super().__init__(table, functions, DeviceBackend(device))
        self._host = Executor(table, functions)
        self._graphs: dict[Graph, _Plans] = {}
        self._steps: dict[Op, Step] = {}
        self._hosted: dict[Op, str] = {}
        self._refused: set[Op] = set()
        self._lasting: dict[Value, Known] = {}

    def plans(self) -> list[LoadedPlan]:
        """Those that are in the cache now."""
        return [plan for plans in self._graphs.values() for plan in plans.loaded.values()]

    def routes(self) -> list[Route]:
        """How each op of those plans runs. An op with a body is told by the ops in it."""
        planned = dict.fromkeys(route for loaded in self.plans() for route in loaded.plan.routes)
        return [
            Route(route.op, "host", self._hosted[route.op]) if route.op in self._hosted else route
            for route in planned
            if not any(region in self._graphs for region in route.op.regions.values())
        ]

    def run_graph(
        self, graph: Graph, inputs: Sequence[Any], outer: Mapping[Value, Any] = _NO_VALUES
    ) -> list[Any]:
        if graph not in self._graphs:
            refusal = libraries_of(self.backend.device).refusal
            planner = DevicePlanner(graph, self._host, refusal, self._lasting)
            self._graphs[graph] = _Plans(planner)
        plans = self._graphs[graph]
        with self.backend.device.turn(), self.entered(graph, inputs):
            values = dict(zip(graph.inputs, inputs, strict=True))
            values |= {value: outer[value] for value in plans.planner.captures}
            try:
                return self._run(plans, values)
            except MemoryError as error:
                raise RunError(f"the GPU is out of memory: {error}") from None
            except LibraryError as error:
                raise RunError(str(error)) from None
            except RuntimeError as error:  # CUDA's errors
                raise RunError(f"the GPU failed: {error}") from error

    def run_step(
        self, step: Step, operands: Sequence[Any], values: Mapping[Value, Any]
    ) -> list[Any]:
        op = step.op
        if op in self._refused or self._belongs_on_host(op, operands):
            self._hosted.setdefault(op, "a GPU lacks its kernel or one of its dtypes")
            return self._on_host(step, operands)
        try:
            return super().run_step(step, operands, values)
        except (NotImplementedError, RunError) as error:
            cause = error.__cause__ or error
            if op.regions or not isinstance(cause, _REFUSALS) or not self._host.can_run(op):
                raise
        results = self._on_host(step, operands)  # if the operands were at fault, this says so
        self._refused.add(op)
        self._hosted[op] = f"CuPy refuses it: {cause}"
        warnings.warn(f"{op} runs on the host, since CuPy refuses it: {cause}", stacklevel=2)
        return results

    def _on_host(self, step: Step, operands: Sequence[Any]) -> list[Any]:
        results = self._host.run_step(step, [self._moved(x, to_host=True) for x in operands], {})
        return [self._moved(result) for result in results]

    def _belongs_on_host(self, op: Op, operands: Sequence[Any]) -> bool:
        if op.regions or not find_kernel(op.name, "CPU"):
            return not op.regions and any(map(self._is_foreign, operands))
        foreign = (value.type.dtype not in (*DEVICE_DTYPES, None) for value in op.results)
        return not find_kernel(op.name, "GPU") or any((*foreign, *map(self._is_foreign, operands)))

    def _is_foreign(self, value: Any) -> bool:
        return self.backend.is_tensor(value) and dtypes.from_numpy(value.dtype) not in DEVICE_DTYPES

    def _moved(self, value: Any, *, to_host: bool = False) -> Any:
        if type(value) is list:
            return [self._moved(item, to_host=to_host) for item in value]
        if not self.backend.is_tensor(value):
            return value
        if to_host:
            return self.backend.to_host(value)
        return self.backend.cast(value, dtypes.from_numpy(value.dtype))

    def _signature(self, value: Any) -> tuple[str, tuple[int, ...]] | None:
        if not self.backend.is_tensor(value) or self._is_foreign(value):
            return None
        return dtypes.from_numpy(value.dtype), value.shape

    def _run(self, plans: _Plans, values: dict[Value, Any]) -> list[Any]:
        planner, start, parts = plans.planner, 0, 0
        key: tuple[Hashable, ...] = ()
        known: Scope = {}
        fresh: Sequence[Value] = list(values)
        while True:
            key += (start, *(self._signature(values[value]) for value in fresh))
            if key not in plans.loaded:
                plans.loaded[key] = self._load(planner, start, known, values)
            plans.loaded.move_to_end(key)
            loaded, parts = plans.loaded[key], parts + 1
            plan = loaded.plan
            opaque = {value: values[value] for value, held in plan.live.items() if held is None}
            values = opaque | loaded.run(values)
            known = {value: held for value, held in plan.live.items() if isinstance(held, Known)}
            if plan.end == len(planner.ops):
                plans.trim(parts)
                return [self._read(value, known, values, own=True) for value in planner.outputs]
            op = planner.ops[plan.end]
            values.update(zip(op.results, self._run_between(op, known, values), strict=True))
            start, fresh = plan.end + 1, op.results

    def _load(
        self, planner: DevicePlanner, start: int, known: Scope, values: Mapping[Value, Any]
    ) -> LoadedPlan:
        signatures = {value: self._signature(array) for value, array in values.items()}
        given = known | {value: s and View.new(*s) for value, s in signatures.items()}

        def load() -> LoadedPlan:
            return LoadedPlan(planner.plan(start, given), self.backend, self._run_one)

        try:
            return load()
        except MemoryError:
            for plans in self._graphs.values():
                plans.loaded.clear()
        return load()

    def _run_one(
        self, op: Op, operands: Sequence[Any], outer: Mapping[Value, Any] = _NO_VALUES
    ) -> list[Any]:
        if op not in self._steps:
            self._steps[op] = Step(op, self.table)
        return self.run_step(self._steps[op], operands, outer)

    def _run_between(self, op: Op, known: Scope, values: Mapping[Value, Any]) -> list[Any]:
        operands = [value and self._read(value, known, values) for value in op.operands]
        captures = (value for value in op.captures() if not value.const)
        return self._run_one(op, operands, {v: self._read(v, known, values) for v in captures})

    def _read(
        self, value: Value, known: Scope, values: Mapping[Value, Any], *, own: bool = False
    ) -> Any:
        """With `own`, the caller may change the array."""
        if value in values:
            return self._moved(values[value])
        held = known.get(value) or Known.of_constant(value, self._lasting)
        assert isinstance(held, Known)
        if held.dtype not in DEVICE_DTYPES:
            return held.array
        array = self.backend.array(self.backend.uploaded(held.whole.buffer), held.whole)
        return array.copy() if own else array
