"""Running ops and graphs on arrays."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir.graph import Graph
from rewriter.ir.op import CONSTANT, STRUCTURAL, Op, Value
from rewriter.ir.types import TensorType, Type
from rewriter.ir.unknown import NoMatch
from rewriter.runtime.backend import Backend
from rewriter.runtime.binding import Binding, bind, list_slots
from rewriter.runtime.context import Context
from rewriter.runtime.registry import find_kernel
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import RewriterError

_BINDINGS_PER_OP = 16
_NO_VALUES: Mapping[Value, Any] = {}
# What arrays and definitions raise on operands that they cannot take.
_FAILURES = (
    RewriterError, NoMatch, ArithmeticError, LookupError, MemoryError, TypeError, ValueError,
)  # fmt: skip


class RunError(RewriterError):
    """An op cannot run on its operands. The message names it."""


class Step:
    """One op of a plan. `frees` holds the values that nothing reads after it."""

    __slots__ = ("bindings", "frees", "lists", "op")

    def __init__(self, op: Op, table: OpTable) -> None:
        self.op = op
        self.lists = list_slots(op, table.get(op.name))
        self.frees: list[Value] = []
        self.bindings: dict[Hashable, Binding] = {}


class Plan(NamedTuple):
    constants: dict[Value, Any]
    captures: list[Value]
    steps: list[Step]


class Executor:
    """Runs graphs, and keeps what it learns of each. A graph must not change between its runs."""

    def __init__(
        self,
        table: OpTable,
        functions: Mapping[str, Graph] | None = None,
        backend: Backend | None = None,
    ) -> None:
        self.table, self.functions, self.backend = table, functions or {}, backend or Backend()
        # Kernels keep here what must outlast one run, such as engines and random generators.
        self.state: dict[Hashable, Any] = {}
        self._plans: dict[Graph, Plan] = {}
        self._depth = 0

    def can_run(self, op: Op) -> bool:
        return all(self._has_meaning(inner) for inner in (op, *op.nested()))

    def run_op(self, op: Op, operands: Sequence[Any]) -> list[Any]:
        """The results of one op. `operands` has None for each absent one."""
        captured = op.captures() if op.regions else ()
        values = {value: self.backend.constant(value.const) for value in captured if value.const}
        with np.errstate(all="ignore"):
            return self.run_step(Step(op, self.table), operands, values)

    def run_graph(
        self, graph: Graph, inputs: Sequence[Any], outer: Mapping[Value, Any] = _NO_VALUES
    ) -> list[Any]:
        """The outputs. `outer` holds the values that a region reads from around it."""
        with self.entered(graph, inputs):
            return self._interpret(graph, inputs, outer)

    @contextmanager
    def entered(self, graph: Graph, inputs: Sequence[Any]) -> Iterator[None]:
        if len(inputs) != len(graph.inputs):
            name = graph.name or "the graph"
            raise RewriterError(f"{name} takes {len(graph.inputs)} inputs, not {len(inputs)}")
        if self._depth >= limits.REGION_DEPTH:
            raise RewriterError(f"calls and regions nest over {limits.REGION_DEPTH} deep")
        self._depth += 1
        try:
            with np.errstate(all="ignore"):
                yield
        finally:
            self._depth -= 1

    def _interpret(
        self, graph: Graph, inputs: Sequence[Any], outer: Mapping[Value, Any]
    ) -> list[Any]:
        plan = self._plans.get(graph) or self._plans.setdefault(graph, self._plan(graph))
        values = plan.constants | dict(zip(graph.inputs, inputs, strict=True))
        for value in plan.captures:
            if value not in outer and value.const is None:
                raise RewriterError(f"{value} has no value here")
            values[value] = outer[value] if value in outer else self._constant(value)
        for step in plan.steps:
            self._advance(step, values)
        return [values[value] for value in graph.outputs]

    def call(self, function: str, arguments: Sequence[Any]) -> list[Any]:
        if function not in self.functions:
            raise RewriterError(f"the model has no function '{function}'")
        return self.run_graph(self.functions[function], arguments)

    def run_step(
        self, step: Step, operands: Sequence[Any], values: Mapping[Value, Any]
    ) -> list[Any]:
        op, backend = step.op, self.backend
        try:
            if op.name in self.functions:
                return self.call(op.name, operands)[: len(op.results)]
            run, slots, params, types, widen = self._binding(step, operands)
            count = len(operands)
            tensors = [operands[slot] if slot < count else None for slot in slots]
            if widen:
                tensors = [backend.widen(tensor) for tensor in tensors]
            results = run(Context(self, op, types, values), *tensors, **params)
            if type(results) is not tuple:
                results = (results,)
            if len(results) < len(types):
                raise RewriterError(f"it gave {len(results)} results, not {len(types)}")
            return list(map(self._conform, results, types))
        except RunError as error:
            if op.regions or op.name in self.functions:
                raise
            raise RunError(f"{op}: {error}") from error
        except _FAILURES as error:
            cause = "out of memory" if isinstance(error, MemoryError) else str(error)
            raise RunError(f"{op}: {cause}") from error

    def _advance(self, step: Step, values: dict[Value, Any]) -> None:
        operands = [None if value is None else values[value] for value in step.op.operands]
        values.update(zip(step.op.results, self.run_step(step, operands, values), strict=True))
        for value in step.frees:
            del values[value]

    def _binding(self, step: Step, operands: Sequence[Any]) -> Binding:
        backend = self.backend
        key: list[Hashable] = [
            (array.dtype, array.shape)
            if backend.is_tensor(array)
            else value and backend.type_of(array, value.type)
            for value, array in zip(step.op.operands, operands, strict=True)
        ]
        key += [
            backend.to_host(operands[s]).tobytes() for s in step.lists if operands[s] is not None
        ]
        bindings, signature = step.bindings, tuple(key)
        if (binding := bindings.get(signature)) is None:
            if len(bindings) >= _BINDINGS_PER_OP:
                del bindings[next(iter(bindings))]
            binding = bindings[signature] = bind(step.op, operands, self.table, backend)
        return binding

    def _conform(self, result: Any, expected: Type) -> Any:
        if type(expected) is not TensorType or expected.dtype is None:
            return result
        array = self.backend.cast(result, expected.dtype)
        shape = expected.shape
        if array.shape != shape and shape is not None and all(type(d) is int for d in shape):
            raise RewriterError(f"it gave shape {list(array.shape)}, but is defined as {expected}")
        return array

    def _has_meaning(self, op: Op) -> bool:
        if op.name in STRUCTURAL or op.name in self.functions:
            return True
        info = self.table.get(op.name)
        defined = info is not None and (info.formula or info.elements or info.expand) is not None
        return defined or find_kernel(op.name, self.backend.target) is not None

    def _constant(self, value: Value) -> Any:
        assert value.const is not None
        return self.backend.constant(value.const)

    def _plan(self, graph: Graph) -> Plan:
        ops = graph.ops()
        steps = [Step(op, self.table) for op in ops if op.name not in STRUCTURAL]
        last: dict[Value, Step | None] = {}
        for step in steps:
            op = step.op
            touched = (*op.operands, *(op.captures() if op.regions else ()), *op.results)
            last.update({value: step for value in touched if value is not None})
        last.update(dict.fromkeys(graph.outputs))
        for value, final in last.items():
            if final is not None:
                final.frees.append(value)
        held = (op.results[0] for op in ops if op.name == CONSTANT)
        constants = {value: self._constant(value) for value in held if value in last}
        return Plan(constants, [value for value in last if value.op.graph is not graph], steps)
