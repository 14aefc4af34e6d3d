"""Binding an op to the types of its operands: its params, its result types and what runs it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rewriter.ir.op import INPUT, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import UNTYPED, SequenceType, Type
from rewriter.runtime.backend import Backend
from rewriter.runtime.context import Context
from rewriter.runtime.grids import by_elements
from rewriter.runtime.registry import Place, find_kernel, kernel_at
from rewriter.semantics.bound_ops import source_op
from rewriter.semantics.builder import expansion
from rewriter.semantics.inference import analyse, record
from rewriter.semantics.opinfo import Bound, OpInfo, OpTable
from rewriter.support.errors import RewriterError


class Binding(NamedTuple):
    """What runs an op. `slots` are the operands that `run` takes; any past the last is absent."""

    run: Callable[..., Any]
    slots: Sequence[int]
    params: Mapping[str, Any]
    types: Sequence[Type]
    widen: bool = False


def list_slots(op: Op, info: OpInfo | None) -> tuple[int, ...]:
    """The operands that act as params, so that their contents decide the binding."""
    if info is None or not info.operands:
        return ()
    return tuple(slot for slot in range(len(op.operands)) if info.operand_at(slot).kind)


def tensor_slots(op: Op, info: OpInfo) -> list[int]:
    """The operands that a kernel takes by position, absent ones included."""
    declared = sum(slot.arity != "variadic" for slot in info.operands)
    return [s for s in range(max(declared, len(op.operands))) if not info.operand_at(s).kind]


def bind(
    op: Op, operands: Sequence[Any], table: OpTable, backend: Backend, place: Place | None = None
) -> Binding:
    """What runs `op` on these operands: the kernel at `place`, if a lowering has chosen one."""
    info = table.get(op.name)
    if info and info.bound:
        return _bind_source(op, info.bound, operands, table, backend)
    concrete = _concrete(op, operands, list_slots(op, info), backend)
    every_slot = range(len(op.operands))
    if info is None:
        # With no definition, a kernel gets the attributes as written.
        if entry := find_kernel(op.name, backend.target, _precision(concrete)):
            return Binding(
                entry.run, every_slot, op.attrs, [UNTYPED] * len(op.results), entry.widen
            )
        raise RewriterError("it has no definition and no kernel")
    record(concrete, analyse(concrete, info))
    # What regions give is known only once they have run.
    types = [UNTYPED if op.regions else result.type for result in concrete.results]
    slots = tensor_slots(op, info)
    selected = kernel_at(op.name, place) if place else None
    if entry := selected or find_kernel(op.name, backend.target, _precision(concrete)):
        return Binding(entry.run, slots, concrete.params, types, entry.widen)
    if info.formula:
        return Binding(_by_formula(info.formula), slots, concrete.params, types, widen=True)
    if info.expand:
        return Binding(_by_semantics(concrete, table), every_slot, {}, types)
    if info.elements:
        # Only a result that is a tensor is narrowed again.
        widen = not any(isinstance(type, SequenceType) for type in types)
        return Binding(by_elements(info.elements(concrete)), slots, {}, types, widen)
    raise RewriterError(f"it has no formula, elements or semantics, and no {backend.target} kernel")


def _bind_source(
    op: Op, bound: Bound, operands: Sequence[Any], table: OpTable, backend: Backend
) -> Binding:
    """The host runs the kernels of any target, since they are written over `context.xp`."""
    target = bound.target if backend.target == "CPU" else backend.target
    place = Place(target, bound.precision, bound.layout)
    unbound = source_op(op, bound.source)
    source = bind(unbound, operands[1:], table, backend, place)

    def run(context: Context, /, *tensors: Any, **params: Any) -> Any:
        # A kernel that serves several ops tells them apart by name.
        context.op = unbound
        return source.run(context, *tensors, **params)

    return source._replace(run=run, slots=[slot + 1 for slot in source.slots])


def _concrete(op: Op, operands: Sequence[Any], lists: Sequence[int], backend: Backend) -> Op:
    """A detached copy of `op`, whose operands have the types and list contents of this run."""
    stand_ins: list[Value | None] = []
    for slot, (value, array) in enumerate(zip(op.operands, operands, strict=True)):
        if value is None:
            stand_ins.append(None)
        elif slot in lists:
            host = Tensor.of(backend.to_host(array).copy())
            stand_ins.append(Op.constant(host).results[0])
        else:
            stand_ins.append(Op(INPUT, results=[backend.type_of(array, value.type)]).results[0])
    return Op(op.name, stand_ins, op.attrs, len(op.results), op.regions)


def _precision(op: Op) -> str | None:
    values = (*op.operands, *op.results)
    return next((value.type.dtype for value in values if value and value.type.dtype), None)


def _by_formula(formula: Callable[..., Any]) -> Callable[..., Any]:
    def run(context: Context, /, *tensors: Any, **params: Any) -> Any:
        result = formula(context.math, *tensors, **params)
        shape = context.types[0].shape
        if shape is None or getattr(result, "shape", ()) == shape:
            return result
        # A formula need not read every operand.
        return context.xp.broadcast_to(context.xp.asarray(result), shape)

    return run


def _by_semantics(op: Op, table: OpTable) -> Callable[..., Any]:
    graph = expansion(op, table)
    present = [slot for slot, value in enumerate(op.operands) if value is not None]

    def run(context: Context, /, *operands: Any) -> tuple[Any, ...]:
        return tuple(context.executor.run_graph(graph, [operands[slot] for slot in present]))

    return run
