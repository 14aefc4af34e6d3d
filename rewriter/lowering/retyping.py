"""Type conversion: ops compute in the target's dtypes, with casts where they meet the rest."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import TensorType, Type
from rewriter.lang.catalog import DEFAULT_DIALECT
from rewriter.rewrite.cleanup import erase_dead
from rewriter.semantics.inference import analyse, infer, record
from rewriter.semantics.opinfo import CONVERTS, Mismatch, OpTable


def retype(graph: Graph, types: Mapping[str, str], table: OpTable, keep: Collection[Op]) -> None:
    """Convert the ops of one region, but for `keep` and those that their definitions forbid.

    The region's inputs and outputs keep their types.
    """
    retyper = _Retyper(graph, types, table)
    for op in graph.body():
        if op.kind and not op.regions and op not in keep:
            retyper.convert(op)
    for value in retyper.converted:
        erase_dead(value.op, table)


class _Retyper:
    def __init__(self, graph: Graph, types: Mapping[str, str], table: OpTable) -> None:
        self.graph, self.types, self.table = graph, types, table
        self.converted: dict[Value, Value] = {}
        ops = table.dialect(DEFAULT_DIALECT).values()
        self.cast = next(info for info in ops if CONVERTS in info.traits)

    def convert(self, op: Op) -> None:
        info = self.table[op.name]
        slots = {
            slot: value
            for slot, value in enumerate(op.operands)
            if value and value.type.dtype in self.types and not info.operand_at(slot).kind
        }
        attrs = dict(op.attrs)
        for attr in info.attrs:
            if attr.kind == "dtype" and op.params[attr.name] in self.types:
                attrs[attr.name] = self.types[op.params[attr.name]]
        if not (slots or attrs != op.attrs) or not all(map(self._fits, slots.values())):
            return
        probe = Op(op.name, op.operands, attrs, len(op.results))
        for slot, value in slots.items():
            probe.operands[slot] = Value(probe, 0, self._type(value.type))
        try:
            found = analyse(probe, info)
        except Mismatch:
            return
        for slot, value in slots.items():
            self.graph.set_operand(op, slot, self._converted(value, op.order))
        op.attrs = attrs
        for result, type in zip(op.results, found.types, strict=False):
            if type.dtype != result.type.dtype:
                self._cast_back(result)
        record(op, found)

    def _type(self, type: Type) -> Type:
        if isinstance(type, TensorType) and type.dtype and type.dtype in self.types:
            return type._replace(dtype=self.types[type.dtype])
        return type

    def _narrowed(self, tensor: Tensor) -> Tensor:
        return Tensor.of(tensor.array.astype(dtypes.to_numpy(self.types[tensor.dtype])))

    def _fits(self, value: Value) -> bool:
        """Whether a constant survives: floats may round but not overflow, and integers neither."""
        if value.const is None or value in self.converted:
            return True
        old, new = value.const.array, self._narrowed(value.const).array
        if dtypes.is_float(value.const.dtype):
            return bool(np.array_equal(np.isfinite(old), np.isfinite(new)))
        return bool(np.array_equal(old, new))

    def _converted(self, value: Value, order: int) -> Value:
        if value not in self.converted:
            if value.const:
                new = self.graph.insert(Op.constant(self._narrowed(value.const)), order).results[0]
            else:
                new = self._cast(value, self._type(value.type), order)
            self.converted[value] = new
        return self.converted[value]

    def _cast_back(self, result: Value) -> None:
        uses, old = list(result.uses), result.type
        result.type, result.contents = self._type(old), None
        back = self._cast(result, old, result.op.order)
        back.name, result.name = result.name, ""
        self.graph.replace(result, back, uses)
        self.converted[back] = result

    def _cast(self, value: Value, type: Type, order: int) -> Value:
        cast = Op(
            self.cast.name, [value], {self.cast.attrs[0].name: type.dtype}, [type], loc=value.op.loc
        )
        infer(self.graph.insert(cast, order), self.table)
        return cast.results[0]
