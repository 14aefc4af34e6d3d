"""A plan on a device: its arena allocated, its kernels compiled and its launches captured."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from rewriter.ir.op import Op, Value
from rewriter.runtime.executor import RunError
from rewriter.runtime.gpu.backend import DeviceBackend
from rewriter.runtime.gpu.device import Action, Pointer
from rewriter.runtime.gpu.libraries import libraries_of
from rewriter.runtime.gpu.planner import DevicePlan
from rewriter.runtime.gpu.steps import Argument, ArrayCall, DeviceStep, Launch
from rewriter.runtime.gpu.views import View


def _run_all(actions: Sequence[Action]) -> None:
    for action in actions:
        action()


class LoadedPlan:
    """It owns the arena and, through its plan, every constant: a captured graph keeps neither."""

    def __init__(
        self,
        plan: DevicePlan,
        backend: DeviceBackend,
        run_op: Callable[[Op, Sequence[Any]], list[Any]],
    ) -> None:
        self.plan, self._backend, self._run_op = plan, backend, run_op
        self._arena = backend.device.allocate(plan.arena.nbytes)
        self._inputs = [
            (value, self._bytes(view), self._array(view)) for value, view in plan.inputs.items()
        ]
        self._live = {
            value: self._array(held) for value, held in plan.live.items() if isinstance(held, View)
        }
        checks = any(view.buffer is plan.flags for step in plan.steps for view in step.reads)
        self._flags = backend.uploaded(plan.flags) if checks else None
        self._segments: list[tuple[bool, Action]] = [
            (capturable, partial(_run_all, [self._action(step) for step in steps]))
            for capturable, steps in groupby(plan.steps, lambda s: not isinstance(s, ArrayCall))
        ]
        self._runs = 0

    def run(self, values: Mapping[Value, Any]) -> dict[Value, Any]:
        """Copies of the live tensors that the device holds, which no later run overwrites.

        A plan that checks indices or divisors waits for the device, to raise what it found.
        """
        backend = self._backend
        for value, block, array in self._inputs:
            if backend.on_device(values[value]):
                array[...] = values[value]
            else:
                backend.fill(block, values[value])
        if self._runs == 1:  # The first run has warmed everything up, and the shapes do recur.
            capture = backend.device.capture
            self._segments = [(False, capture(a) if can else a) for can, a in self._segments]
        for _, action in self._segments:
            action()
        self._runs += 1
        copies = {value: array.copy() for value, array in self._live.items()}
        if self._flags is not None:
            first = backend.device.download(self._flags).tobytes().find(1)
            if first >= 0:
                self._flags.fill(0)
                raise RunError(self.plan.faults[first])
        return copies

    def _home(self, view: View) -> tuple[Any, int]:
        """The block that holds a view, and where its first element lies in that."""
        start = view.offset * view.itemsize
        if view.buffer.data is not None:
            return self._backend.uploaded(view.buffer), start
        return self._arena, self.plan.arena.offsets[view.buffer] + start

    def _bytes(self, view: View) -> Any:
        block, start = self._home(view)
        return block[start : start + view.size * view.itemsize]

    def _array(self, view: View) -> Any:
        return self._backend.array(self._bytes(view), view)

    def _pointer(self, view: View | None) -> Pointer:
        if view is None:
            return Pointer(0, 0, 0)
        block, start = self._home(view)
        address = self._backend.device.address(block) + start
        low, high = view.extent()
        return Pointer(address, address + low, address + high)

    def _argument(self, argument: Argument) -> Pointer | int | float:
        return argument if isinstance(argument, int | float) else self._pointer(argument)

    def _action(self, step: DeviceStep) -> Action:
        device = self._backend.device
        if isinstance(step, Launch):
            arguments = [self._argument(argument) for argument in step.arguments]
            return device.launcher(step.kernel, step.blocks, step.threads, arguments)
        if isinstance(step, ArrayCall):
            operands = [self._array(x) if isinstance(x, View) else x for x in step.operands]
            targets = [self._array(view) for view in step.writes]
            return partial(_call_into, self._run_op, step.op, operands, targets)
        addresses = [self._pointer(view).address for view in step.tensors]
        return libraries_of(device).action(step.call, addresses)


def _call_into(
    run_op: Callable[[Op, Sequence[Any]], list[Any]],
    op: Op,
    operands: Sequence[Any],
    targets: Sequence[Any],
) -> None:
    for target, result in zip(targets, run_op(op, operands), strict=True):
        target[...] = result
