"""Counting what a plan launches and moves, without a device."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rewriter.ir import dtypes
from rewriter.ir.model import Model
from rewriter.ir.tensor import Array
from rewriter.runtime.executor import Executor
from rewriter.runtime.gpu.libraries import misfit
from rewriter.runtime.gpu.planner import DevicePlan, DevicePlanner
from rewriter.runtime.gpu.steps import DeviceStep, Launch, LibraryCall
from rewriter.runtime.gpu.views import View
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError


@dataclass(frozen=True)
class Census:
    """A step counts as one launch, and moves each element of its tensors once."""

    steps: Counter[str]
    moved_bytes: int
    arena_bytes: int

    @property
    def launches(self) -> int:
        return self.steps.total()

    @classmethod
    def of(cls, plans: Iterable[DevicePlan]) -> Census:
        plans = list(plans)
        steps = [step for plan in plans for step in plan.steps]
        moved = sum(map(_step_bytes, steps))
        arenas = sum(plan.arena.nbytes for plan in plans)
        return cls(Counter(label(step) for step in steps), moved, arenas)


def label(step: DeviceStep) -> str:
    if isinstance(step, LibraryCall):
        return f"library {type(step.call).__name__.lower()}"
    return step.kernel.name if isinstance(step, Launch) else f"array {step.op.name}"


def _step_bytes(step: DeviceStep) -> int:
    sizes = [view.distinct_bytes for view in (*step.writes, *step.reads)]
    if label(step) == "embedding":  # it reads only the rows that it writes
        sizes[len(step.writes)] = sizes[0]
    return sum(sizes)


def plan_without_device(model: Model, table: OpTable, inputs: Sequence[Array]) -> DevicePlan:
    """The plan for inputs like these, if the libraries take every call that we would make."""
    planner = DevicePlanner(model.graph, Executor(table, model.functions), misfit, {})
    views = (View.new(dtypes.from_numpy(array.dtype), array.shape) for array in inputs)
    plan = planner.plan(0, dict(zip(model.graph.inputs, views, strict=True)))
    if plan.end < len(planner.ops):
        raise InputError(f"what follows {planner.ops[plan.end]} depends on the data")
    return plan
