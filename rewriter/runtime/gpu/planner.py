"""From a graph and the shapes of its inputs to steps over an arena. This needs no device.

Whatever depends on constants and shapes alone is computed here, on the host. A plan ends early at
an op whose results' shapes depend on data. Another plan takes over once that op has run.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.op import INPUT, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import UNTYPED, TensorType
from rewriter.runtime.binding import list_slots, tensor_slots
from rewriter.runtime.executor import Executor, RunError
from rewriter.runtime.gpu import arena
from rewriter.runtime.gpu.calls import Call
from rewriter.runtime.gpu.elementwise import TooManyOperands, dense, store
from rewriter.runtime.gpu.program import PlanBuilder
from rewriter.runtime.gpu.site import BRANCHES, LOWERINGS, Declined, PlannedOp
from rewriter.runtime.gpu.steps import ArrayCall, DeviceStep, Route
from rewriter.runtime.gpu.tracing import Pending, formula_of, trace
from rewriter.runtime.gpu.views import DEVICE_DTYPES, Buffer, Ints, View
from rewriter.runtime.registry import find_kernel, load_part
from rewriter.semantics.builder import expansion
from rewriter.semantics.inference import analyse, record
from rewriter.semantics.opinfo import Mismatch, OpInfo


class Known:
    """An array that is known while planning. A `lasting` one is the same in every plan."""

    def __init__(self, array: Any, *, lasting: bool = False) -> None:
        self.array, self.lasting = np.asarray(array), lasting
        self.dtype, self.shape = dtypes.from_numpy(self.array.dtype), self.array.shape

    @classmethod
    def of_constant(cls, value: Value, lasting: dict[Value, Known]) -> Known:
        if value not in lasting:
            assert value.const is not None
            lasting[value] = cls(value.const.array, lasting=True)
        return lasting[value]

    @cached_property
    def whole(self) -> View:
        return View.constant(self.array)

    @cached_property
    def view(self) -> View:
        """With the axes that only repeat stored once."""
        if all(self.array.strides):
            return self.whole
        index = tuple(slice(None if step else 1) for step in self.array.strides)
        return View.constant(self.array[(*index, ...)]).broadcast(self.shape)


# None stands for a value that a plan cannot hold, such as a sequence or a tensor of strings.
Planned: TypeAlias = Known | View | Pending | None
Scope: TypeAlias = dict[Value, Planned]


@dataclass(frozen=True)
class DevicePlan:
    """The steps and memory that run a stretch of a graph, at fixed shapes.

    `inputs` are filled before the steps run, and `live` is what later ops read. The op at position
    `end` of the graph's body comes next, if there is one. Each byte of `flags` that a kernel sets
    stands for the error at that position of `faults`.
    """

    inputs: Mapping[Value, View]
    steps: Sequence[DeviceStep]
    live: Scope
    end: int
    arena: arena.Arena
    routes: Sequence[Route]
    flags: Buffer
    faults: Sequence[str]


class _DataDependent(Exception):
    """An op must run before anything after it can be planned."""


class DevicePlanner:
    """Makes the plans of one graph.

    `host` computes what is known, and `refusal` says why a library call has no algorithm. `lasting`
    gathers the weights, so that all plans share them.
    """

    def __init__(
        self,
        graph: Graph,
        host: Executor,
        refusal: Callable[[Call], str | None],
        lasting: dict[Value, Known],
    ) -> None:
        self.host, self.refusal, self._lasting = host, refusal, lasting
        self.ops, self.outputs = graph.body(), graph.outputs
        self._last_read = {
            value: position
            for position, op in enumerate([*self.ops, graph.terminator])
            for value in (*op.operands, *op.captures())
            if value is not None
        }
        self.captures = [v for v in self._last_read if v.op.graph is not graph and not v.const]

    def plan(self, start: int, given: Scope) -> DevicePlan:
        """The ops from `start` on, as far as their shapes follow from those in `given`."""
        program, scope = PlanBuilder(self.host.table, self.refusal), dict(given)
        walk = _Walk(program, self.host, self._lasting)
        end, visits = start, []
        with suppress(_DataDependent):
            while end < len(self.ops):
                before, program.reasons = len(program.steps), []
                walk.visit(self.ops[end], scope)
                visits.append((self.ops[end], program.steps[before:], program.reasons))
                end += 1
        live = {
            value: dense(program, held) if isinstance(held, View) else held
            for value, held in scope.items()
            if self._last_read.get(value, -1) >= end
        }
        kept = [held for held in live.values() if isinstance(held, View)]
        inputs = {value: held for value, held in given.items() if isinstance(held, View)}
        steps = arena.needed_steps(program.steps, kept)
        needed = set(steps)
        routes = [_route(op, [s for s in own if s in needed], why) for op, own, why in visits]
        if end < len(self.ops):
            routes.append(Route(self.ops[end], "CuPy", "it cannot be planned from shapes alone"))
        placed = arena.place(inputs.values(), steps, kept)
        return DevicePlan(inputs, steps, live, end, placed, routes, program.flags, program.faults)


def _route(op: Op, steps: Sequence[DeviceStep], reasons: Sequence[str]) -> Route:
    route = " + ".join(dict.fromkeys(step.route for step in steps))
    return Route(op, route, "; ".join(dict.fromkeys(reasons))) if steps else Route(op, "no launch")


class _Walk:
    def __init__(self, program: PlanBuilder, host: Executor, lasting: dict[Value, Known]) -> None:
        self.program, self.host, self.lasting = program, host, lasting

    def read(self, value: Value, scope: Scope) -> Planned:
        return scope[value] if value in scope else Known.of_constant(value, self.lasting)

    def visit(self, op: Op, scope: Scope, *, chained: bool = False) -> None:
        """Put the results of `op` in the scope. Within a chain they may stay pending."""
        operands = [self.read(value, scope) if value else None for value in op.operands]
        info = self.program.table.get(op.name)
        unheld = any(value and not held for value, held in zip(op.operands, operands, strict=True))
        if info is None or unheld or "effect" in info.traits or op.name in self.host.functions:
            raise _DataDependent
        results: Sequence[Planned]
        if op.regions:
            results = self._enter(op, operands, scope)
        elif (
            all(map(_is_known, operands)) and "random" not in info.traits and self.host.can_run(op)
        ):
            results = self._compute(op, operands)
        else:
            results = self._lower(op, info, operands)
        if not chained:
            results = self._stored(results)
        scope.update(zip(op.results, results, strict=False))

    def _stored(self, results: Sequence[Any]) -> list[Planned]:
        try:
            return list(store(self.program, results))
        except TooManyOperands:
            raise _DataDependent from None

    def _region(
        self, region: Graph, arguments: Sequence[Planned], outer: Scope, *, chained: bool = False
    ) -> list[Planned]:
        scope = outer | dict(zip(region.inputs, arguments, strict=True))
        for op in region.body():
            self.visit(op, scope, chained=chained)
        return [self.read(value, scope) for value in region.outputs]

    def _enter(self, op: Op, operands: Sequence[Any], scope: Scope) -> list[Planned]:
        if "elementwise_chain" in self.program.table[op.name].traits:
            with suppress(_DataDependent):
                return self._stored(self._region(op.regions["body"], operands, {}, chained=True))
            return self._region(op.regions["body"], operands, {})
        load_part(op.name, "gpu")
        if op.name in BRANCHES and isinstance(operands[0], Known) and operands[0].array.size == 1:
            branch = BRANCHES[op.name][bool(operands[0].array.item())]
            return self._region(op.regions[branch], (), scope)
        raise _DataDependent

    def _compute(self, op: Op, operands: Sequence[Any]) -> list[Known]:
        if all(value in self.lasting for value in op.results):
            return [self.lasting[value] for value in op.results]
        arrays = self.host.run_op(op, [held and held.array for held in operands])
        if not all(map(self.host.backend.is_tensor, arrays)):
            raise _DataDependent
        lasting = all(held.lasting for held in operands if held)
        results = [Known(array, lasting=lasting) for array in arrays]
        if lasting:
            self.lasting.update(zip(op.results, results, strict=True))
        return results

    def _lower(self, op: Op, info: OpInfo, operands: Sequence[Any]) -> Sequence[Planned]:
        concrete = _concrete(op, info, operands)
        if contents := _known_contents(concrete):
            return contents
        results = [_static(value) for value in concrete.results]
        slots = tensor_slots(op, info)
        tensors = [_on_device(operands[slot]) if slot < len(operands) else None for slot in slots]
        if not any(all(shape) for _, shape in results):
            return [View.new(*result) for result in results]
        reason = "it has a kernel of your own"
        if not _has_users_kernel(op):
            reason = "it has no CUDA kernel"
            if formula_of(info):
                return [trace(info, tensors, concrete.params, *results[0], op)]
            load_part(op.name, "gpu")
            if lower := LOWERINGS.get(op.name):
                try:
                    views = lower(PlannedOp(self.program, op, results), *tensors, **concrete.params)
                    return [views] if isinstance(views, View) else views
                except Declined as declined:
                    self.program.reasons.append(reason := str(declined))
            if info.expand:
                with suppress(_DataDependent):
                    present = [held for held in operands if held]
                    inner = _Walk(self.program, self.host, {})
                    return inner._region(expansion(concrete, self.program.table), present, {})
        self.program.reasons.append(reason)
        return self._array_call(op, slots, operands, results)

    def _array_call(
        self,
        op: Op,
        slots: Sequence[int],
        operands: Sequence[Any],
        results: Sequence[tuple[str, Ints]],
    ) -> Sequence[View]:
        arguments = [
            held and (dense(self.program, self._view(held)) if slot in slots else held.array)
            for slot, held in enumerate(operands)
        ]
        writes = tuple(View.new(*result) for result in results)
        self.program.steps.append(ArrayCall(op, tuple(arguments), writes))
        return writes

    def _view(self, held: Planned) -> View:
        tensor = _on_device(held)
        assert tensor is not None
        return store(self.program, [tensor])[0]


def _has_users_kernel(op: Op) -> bool:
    """A kernel that a user registers wins over our lowerings, as it does over our kernels."""
    entry = find_kernel(op.name, "GPU")
    if entry is None:
        return False
    return not str(getattr(entry.run, "func", entry.run).__module__).startswith("rewriter.")


def _is_known(held: Planned) -> bool:
    return held is None or isinstance(held, Known)


def _on_device(held: Planned) -> View | Pending | None:
    if held is not None and held.dtype not in DEVICE_DTYPES:
        raise _DataDependent
    return held.view if isinstance(held, Known) else held


def _concrete(op: Op, info: OpInfo, operands: Sequence[Planned]) -> Op:
    """A detached, inferred copy of `op`, whose operands have the types of this plan."""
    if not all(_is_known(operands[slot]) for slot in list_slots(op, info)):
        raise _DataDependent

    def stand_in(held: Known | View | Pending) -> Value:
        if isinstance(held, Known):
            return Op.constant(Tensor.of(held.array)).results[0]
        return Op(INPUT, results=[TensorType(held.dtype, held.shape)]).results[0]

    stand_ins = [None if held is None else stand_in(held) for held in operands]
    concrete = Op(op.name, stand_ins, op.attrs, [UNTYPED] * len(op.results))
    try:
        record(concrete, analyse(concrete, info))
    except Mismatch as error:
        raise RunError(f"{op}: {error}") from None
    return concrete


def _static(value: Value) -> tuple[str, Ints]:
    dtype, shape = value.type.dtype, value.type.shape
    if dtype not in DEVICE_DTYPES or shape is None or not all(isinstance(n, int) for n in shape):
        raise _DataDependent
    return dtype, tuple(map(int, shape))


def _known_contents(op: Op) -> list[Known]:
    """The results of an op such as Shape, which inference alone settles."""
    found = []
    for value in op.results:
        contents, dtype = value.contents, value.type.dtype
        if contents is None or not dtype or not all(isinstance(n, int) for n in contents.flat):
            return []
        found.append(Known(contents.astype(dtypes.to_numpy(dtype))))
    return found
