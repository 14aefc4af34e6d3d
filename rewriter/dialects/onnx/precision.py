"""Storing float32 tensors in 16 bits, wherever the ops' dialects say that this is safe."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import TensorType
from rewriter.ir.unknown import NoMatch
from rewriter.rewrite.cleanup import erase_dead
from rewriter.rewrite.target import PRECISIONS
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import infer, infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.rounding import to_tensor
from rewriter.support.errors import InputError, suggest

_WIDE = "float32"
# The largest float16. It hides a score in any precision, and the sum with one stays finite.
_MASK_BOUND = 65504.0


class _Policy(NamedTuple):
    """A dialect's `precision` section."""

    always: frozenset[str] = frozenset()
    follow: frozenset[str] = frozenset()
    masks: frozenset[str] = frozenset()


def lower_to_target_precision(workspace: Workspace) -> int:
    return lower_precision(workspace.model, workspace.table, workspace.target.precision)


def lower_precision(model: Model, table: OpTable, precision: str) -> int:
    """Inputs and outputs keep their dtypes, and so does every op whose constants would not fit."""
    if precision not in PRECISIONS:
        raise InputError(f"unknown precision '{precision}'", hint=suggest(precision, PRECISIONS))
    if precision == _WIDE:
        return 0
    narrower = _Narrower(table, precision)
    for graph in model.graphs():
        infer_graph(graph, table)
        for op in list(graph.walk()):
            narrower.visit(op)
        for op in narrower.leftovers:
            erase_dead(op, table)
        infer_graph(graph, table)
    return narrower.changes


@cache
def _policy(table: OpTable, dialect: str) -> _Policy:
    lists = {}
    for key, text in table.section(dialect, "precision").items():
        if key not in _Policy._fields or not isinstance(text, str):
            cause = f"the precision section of '{dialect}' has no list '{key}'"
            raise InputError(cause, hint=suggest(key, _Policy._fields))
        lists[key] = frozenset(text.replace(",", " ").split())
    policy = _Policy(**lists)
    known = [name.partition(".")[2] for name in table.dialect(dialect)]
    for name in sorted((policy.always | policy.follow).difference(known)):
        cause = f"the precision section of '{dialect}' names the unknown op '{name}'"
        raise InputError(cause, hint=suggest(name, known))
    return policy


class _Narrower:
    """Each narrowed op is followed by casts back to float32. Those that nothing reads then go."""

    def __init__(self, table: OpTable, dtype: str) -> None:
        self.table, self.dtype = table, dtype
        self.leftovers: list[Op] = []
        self.changes = 0
        self._narrow_of: dict[Value, Value] = {}
        self._made: dict[tuple[Graph, Value, bool], Value] = {}

    def visit(self, op: Op) -> None:
        graph = op.graph
        if graph is None or op.kind is None or op.regions:
            return
        info, policy = self.table[op.name], _policy(self.table, op.dialect)
        wide = {
            slot: value
            for slot, value in enumerate(op.operands)
            if value and value.type.dtype == _WIDE and not info.operand_at(slot).kind
        }
        computed = [value for value in wide.values() if value.const is None]
        name = op.name.partition(".")[2]
        always = "narrow" in info.traits or name in policy.always
        follows = "narrow_if_operands" in info.traits or name in policy.follow
        arrives_narrow = computed and all(value in self._narrow_of for value in computed)
        if not wide or not (always or (follows and arrives_narrow)):
            return
        operands = list(op.operands)
        try:
            for slot, value in wide.items():
                mask = info.operand_at(slot).name in policy.masks
                operands[slot] = self._narrowed(graph, value, op.order, mask)
        except NoMatch:
            return
        new = Op(op.name, operands, op.attrs, len(op.results), label=op.label, loc=op.loc)
        infer(graph.insert(new, op.order), self.table)
        if new.kind is None:
            return graph.erase(new)
        for old, result in zip(op.results, new.results, strict=True):
            graph.replace(old, self._restored(graph, old, result))
        self.leftovers += [value.op for value in wide.values()]
        graph.erase(op)
        self.changes += 1

    def _restored(self, graph: Graph, old: Value, new: Value) -> Value:
        """What stands in for `old`, with its dtype and its name."""
        if isinstance(old.type, TensorType) and new.type.dtype != old.type.dtype:
            new.type = old.type._replace(dtype=new.type.dtype)
            narrow, new = new, self._add(graph, new.op.order, "onnx.Cast", new, to=_WIDE)
            self._narrow_of[new] = narrow
        new.type, new.name, new.meta = old.type, old.name, old.meta
        return new

    def _narrowed(self, graph: Graph, value: Value, order: int, mask: bool) -> Value:
        if value in self._narrow_of:
            return self._narrow_of[value]
        if (graph, value, mask) not in self._made:
            if value.const:
                array = value.const.array
                if mask:
                    array = np.where(np.isinf(array), array, array.clip(-_MASK_BOUND, _MASK_BOUND))
                made = self._constant(graph, order, to_tensor(array, self.dtype))
            else:
                source = self._clamped(graph, value, order) if mask else value
                made = self._add(graph, order, "onnx.Cast", source, to=self.dtype)
            self._made[graph, value, mask] = made
        return self._made[graph, value, mask]

    def _clamped(self, graph: Graph, mask: Value, order: int) -> Value:
        """Finite numbers stay finite, so a row that is hidden throughout gives no NaN."""
        low, high = (
            self._constant(graph, order, Tensor.of(np.array(bound, dtypes.to_numpy(_WIDE))))
            for bound in (-_MASK_BOUND, _MASK_BOUND)
        )
        clipped = self._add(graph, order, "onnx.Clip", mask, low, high)
        infinite = self._add(graph, order, "onnx.IsInf", mask)
        return self._add(graph, order, "onnx.Where", infinite, mask, clipped)

    def _constant(self, graph: Graph, order: int, tensor: Tensor) -> Value:
        self.leftovers.append(graph.insert(Op.constant(tensor), order))
        return self.leftovers[-1].results[0]

    def _add(self, graph: Graph, order: int, name: str, *operands: Value, **attrs: Any) -> Value:
        op = graph.insert(Op(name, operands, attrs), order)
        infer(op, self.table)
        self.leftovers.append(op)
        return op.results[0]
