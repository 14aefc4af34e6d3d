"""Drawing one op around the operands that it already has. Sizes stay open for later."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rewriter.ir import dims, dtypes
from rewriter.ir.op import Op, Value
from rewriter.ir.types import TensorType, Type
from rewriter.ir.unknown import UNKNOWN
from rewriter.lang import expr as e
from rewriter.lang.op_loader import RESULT_COUNT
from rewriter.semantics.inference import analyse, record
from rewriter.verify.generator.bodies import Body
from rewriter.verify.generator.conditions import assume
from rewriter.verify.generator.operands import Operands
from rewriter.verify.generator.params import draw_param
from rewriter.verify.generator.samples import compiled
from rewriter.verify.generator.sizes import is_opaque
from rewriter.verify.generator.sketch import Node
from rewriter.verify.generator.stand_ins import leaf, list_operand, resolved

if TYPE_CHECKING:
    from rewriter.verify.generator.search import Search


class Draft(dict[str, Any]):
    """The names of a signature. Reading one that is not there yet draws it.

    `written` holds the params that the op spells out.
    """

    def __init__(self, node: Node, search: Search) -> None:
        super().__init__()
        self.node, self.op, self.signature = node, node.op, search.signature(node.op.name)
        self.search, self.rng, self.sizes = search, search.rng, search.sizes
        self.sampler = search.sampler
        self.written: dict[str, Any] = {}
        self.operands: list[Value | None] = [None] * len(node.operands)
        self.planned: dict[int, Value] = {}
        self.leaves = Operands(self)

    def complete(self) -> Op:
        """The op, detached and inferred."""
        for position, slot in enumerate(self.node.operands):
            if slot in self.search.facts and not self.node.port(position).param:
                self.leaves.adopt(position, self.search.facts[slot])
        for name in (*self.signature.ports, *self.op.params, *self.op.regions):
            self[name]
        for test in self.signature.before:
            assume(test, self, self.sampler)
        op = self.infer()
        types = [result.type for result in op.results]
        if not self.planned and not op.regions and any(map(_is_vague, types)):
            shapes = [value.type.shape or () for value in op.operands if value]
            self.sizes.settle([size for shape in shapes for size in shape])
            op = self.infer()
        for result in op.results:
            self.accept(result)
        for name, index in self.signature.results.items():
            self[name] = op.results[index] if index < len(op.results) else None
        for test in self.signature.after:
            assume(test, self, self.sampler)
        return op

    def build(self, operands: Sequence[Value | None]) -> Op:
        """The op as drawn, on these operands and with all that is settled so far."""
        given, attrs = list(operands), {}
        for name, raw in self.written.items():
            position = self.signature.ports.get(name)
            if position is None:
                attrs[name] = self.sizes.resolve(raw)
            elif given[position] is None:
                given[position] = list_operand(self.sizes.resolve(raw), self.op.params[name].kind)
        table = self.search.table
        regions = {name: self[name].build(table, self.sizes.resolve) for name in self.op.regions}
        op = Op(self.op.name, given, attrs, self[RESULT_COUNT], regions)
        record(op, analyse(op, table[op.name]))
        return op

    def infer(self) -> Op:
        return self.build(resolved(tuple(self.operands), self.sizes))

    def accept(self, result: Value) -> None:
        """Give a result sizes that later relations can be solved for."""
        if not isinstance(result.type, TensorType):
            return
        if planned := self.planned.get(result.index):
            result.type = result.type._replace(shape=planned.type.shape)
        elif result.type.shape is not None:
            result.type = result.type._replace(shape=tuple(map(self.usable, result.type.shape)))

    def usable(self, size: Any) -> Any:
        kinds = {atom.kind for atom in dims.atoms_in(size)}
        if "broadcast" in kinds:
            return self.sizes.name(size)
        if kinds - {"named"} and self.signature.states_sizes:
            return self.sizes.fresh()
        if kinds and size.low < 0:
            self.sizes.relate("at_least", size, 1)
        return size

    def evaluate(self, expr: e.Expr) -> Any:
        return compiled(expr)(self, self.sampler)

    def sampled(self, name: str, field: str = "value") -> Any:
        line = self.signature.assigned.get((name, field))
        return line(self, self.sampler) if line else None

    def __missing__(self, name: str) -> Any:
        # A name that its own drawing reads, as `axis` in Concat reads `xs`, is not known yet.
        self[name] = UNKNOWN
        self[name] = found = self.produce(name)
        return found

    def produce(self, name: str) -> Any:
        op, signature = self.op, self.signature
        if name in op.params:
            return draw_param(self, op.params[name])
        if name in signature.ports:
            return self.leaves.operand(signature.ports[name])
        if name in op.regions:
            return self.sampled(name) or self.body()
        if (name, "value") in signature.assigned:
            return self.sampled(name)
        if name == RESULT_COUNT:
            return self.result_count()
        if name in signature.results:
            return self.plan_result(signature.results[name])
        if name in op.types:
            return self.leaves.dtype(name, op.types[name])
        if name in signature.lets:
            return signature.lets[name](self, self.sampler)
        return self.sampler.sizes(self.leaves.rank(name) if name in signature.starred else None)

    def result_count(self) -> int:
        ports, named = self.op.results, len(self.node.results)
        if self.node.exact:
            return named
        most = 3 if ports and ports[-1].arity == "variadic" else len(ports)
        least = max(named, sum(port.arity == "single" for port in ports))
        return int(self.rng.pick(RESULT_COUNT, (least, *range(least, most + 1))))

    def body(self) -> Body:
        """With no sample, a region takes the variadic operands and gives tensors like them."""
        arguments = self[self.op.variadic.name] if self.op.variadic else ()
        like = arguments or [
            leaf(
                TensorType(self.leaves.dtype("body", dtypes.FLOATS), self.leaves.any_shape("body"))
            )
        ]
        results = [like[index % len(like)] for index in range(self[RESULT_COUNT])]
        return self.sampler.body(arguments, results)

    def plan_result(self, index: int) -> Value:
        """A sample that reads a result draws its shape first, and the params from that."""
        slot = self.node.results[index] if index < len(self.node.results) else None
        shape = self.leaves.any_shape("result", self.leaves.hinted_rank(slot))
        self.planned[index] = leaf(TensorType(None, shape))
        return self.planned[index]


def _is_vague(type: Type) -> bool:
    return isinstance(type, TensorType) and (type.shape is None or any(map(is_opaque, type.shape)))
