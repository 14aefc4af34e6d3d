"""Drawing one op around the operands that it already has. Sizes stay open for later."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.dims import Sym
from rewriter.ir.op import INPUT, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import SequenceType, TensorType, Type
from rewriter.ir.unknown import UNKNOWN, Undecided
from rewriter.spec import expr as e
from rewriter.spec.op_loader import RESULT_COUNT
from rewriter.spec.opdef import Param, Port
from rewriter.spec.support.declarations import implements
from rewriter.spec.support.inference import analyse, record
from rewriter.spec.support.matching import is_static, param_is
from rewriter.spec.support.opinfo import OpTable
from rewriter.spec.support.values import data
from rewriter.verify.generator.attributes import Attributes, settle_param, weighted_dtypes
from rewriter.verify.generator.bodies import Body
from rewriter.verify.generator.needs import Needs, type_variable
from rewriter.verify.generator.relations import Tools, equate
from rewriter.verify.generator.samples import compiled
from rewriter.verify.generator.signatures import Signature
from rewriter.verify.generator.sizes import Sizes, atoms, is_opaque
from rewriter.verify.generator.sketch import Node, Slot
from rewriter.verify.generator.style import DEAD_ENDS, Conflict, Style

# What a rule asks of an optional param when it compares it with None.
LEFT_OUT = object()
_RANKS = (0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6)


class Surroundings(Protocol):
    """The draw that an op is part of. `facts` holds what is known of each slot."""

    table: OpTable
    style: Style
    needs: Needs
    facts: dict[Any, Any]
    # Whether this op has been drawn before, and how many steps of the whole draw have failed.
    retried: bool
    setbacks: int
    wants_symbols: bool

    def wish(self, slot: Slot | None, part: str | int, tools: Tools) -> Any:
        """What the rule asks of a slot, or None."""

    def entry_wishes(self, slot: Slot | None) -> Sequence[int]: ...


def leaf(type: Type) -> Value:
    return Op(INPUT, results=[type]).results[0]


def resolved(value: Any, sizes: Sizes) -> Any:
    """A value, or anything else that a name may hold, with its settled sizes filled in."""
    if type(value) is tuple:
        return tuple(resolved(item, sizes) for item in value)
    if type(value) is not Value:
        return sizes.resolve(value)
    copy = leaf(sizes.resolve(value.type))
    copy.const, copy.contents = value.const, sizes.resolve(value.contents)
    return copy


def list_operand(raw: Any, kind: str) -> Value:
    dtype = {"float": "float32", "floats": "float32", "bool": "bool"}.get(kind, "int64")
    entries = np.array(raw, object)
    if is_static(raw):
        return Op.constant(Tensor.of(entries.astype(dtype))).results[0]
    value = leaf(TensorType(dtype, entries.shape))
    value.contents = entries
    return value


class Draft(dict[str, Any]):
    """The names of a signature. Reading one that is not there yet draws it.

    `written` holds the params that the op spells out.
    """

    def __init__(
        self, node: Node, signature: Signature, around: Surroundings, tools: Tools
    ) -> None:
        super().__init__()
        self.node, self.signature, self.around, self.tools = node, signature, around, tools
        self.op, self.rng, self.sizes = node.op, tools.rng, tools.sizes
        self.loyalty = 0.45 if around.retried else 0.92
        # Whether new operands all take the rank of the first, as a long list of them may have to.
        self.alike = self.rng.random() < (0.75 if self.op.variadic and around.retried else 0.3)
        self.written: dict[str, Any] = {}
        self.operands: list[Value | None] = [None] * len(node.operands)
        self.planned: dict[int, Value] = {}

    def complete(self) -> Op:
        """The op, detached and inferred."""
        for position, slot in enumerate(self.node.operands):
            if slot in self.around.facts and not self.node.port(position).param:
                self.adopt(position, self.around.facts[slot])
        for name in (*self.signature.ports, *self.op.params, *self.op.regions):
            self[name]
        for assume in self.signature.before:
            assume(self, self.tools)
        op = self.infer()
        types = [result.type for result in op.results]
        if not self.planned and not op.regions and any(map(_is_vague, types)):
            shapes = [value.type.shape or () for value in op.operands if value]
            self.sizes.settle(self.rng, [size for shape in shapes for size in shape])
            op = self.infer()
        for result in op.results:
            self.accept(result)
        for name, index in self.signature.results.items():
            self[name] = op.results[index] if index < len(op.results) else None
        for assume in self.signature.after:
            assume(self, self.tools)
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
        table = self.around.table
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
        kinds = {atom.kind for atom in atoms(size)}
        if "broadcast" in kinds:
            return self.sizes.name(size)
        if kinds - {"named"} and self.signature.states_sizes:
            return self.sizes.fresh()
        if kinds and size.low < 0:
            self.sizes.relate("at_least", size, 1)
        return size

    def evaluate(self, expr: e.Expr) -> Any:
        return compiled(expr)(self, self.tools.sampler)

    def sampled(self, name: str, field: str = "value") -> Any:
        line = self.signature.assigned.get((name, field))
        return line(self, self.tools.sampler) if line else None

    def __missing__(self, name: str) -> Any:
        # A name that its own drawing reads, as `axis` in Concat reads `xs`, is not known yet.
        self[name] = UNKNOWN
        self[name] = found = self.produce(name)
        return found

    def produce(self, name: str) -> Any:
        op, signature = self.op, self.signature
        if name in op.params:
            return self.param(op.params[name])
        if name in signature.ports:
            return self.operand(signature.ports[name])
        if name in op.regions:
            return self.sampled(name) or self.body()
        if (name, "value") in signature.assigned:
            return self.sampled(name)
        if name == RESULT_COUNT:
            return self.result_count()
        if name in signature.results:
            return self.plan_result(signature.results[name])
        if name in op.types:
            return self.dtype(op.types[name])
        if name in signature.lets:
            return signature.lets[name](self, self.tools.sampler)
        return self.tools.sampler.sizes(self.rank() if name in signature.starred else None)

    def result_count(self) -> int:
        ports, named = self.op.results, len(self.node.results)
        if self.node.exact:
            return named
        most = 3 if ports and ports[-1].arity == "variadic" else len(ports)
        least = max(named, sum(port.arity == "single" for port in ports))
        return self.rng.randint(least, max(least, most)) if self.rng.random() < 0.5 else least

    def body(self) -> Body:
        """With no sample, a region takes the variadic operands and gives tensors like them."""
        arguments = self[self.op.variadic.name] if self.op.variadic else ()
        like = arguments or [leaf(TensorType(self.dtype(dtypes.FLOATS), self.any_shape()))]
        results = [like[index % len(like)] for index in range(self[RESULT_COUNT])]
        return self.tools.sampler.body(arguments, results)

    def plan_result(self, index: int) -> Value:
        """A sample that reads a result draws its shape first, and the params from that."""
        slot = self.node.results[index] if index < len(self.node.results) else None
        if (rank := self.wished_rank(slot)) is None and self.rng.random() > self.loyalty - 0.4:
            rank = self.rng.choice(_RANKS)
        self.planned[index] = leaf(TensorType(None, self.any_shape(rank)))
        return self.planned[index]

    def dtype(self, allowed: Sequence[str]) -> str:
        favourite = self.around.style.dtype
        if favourite in allowed and self.rng.random() < max(self.loyalty, 0.7):
            return favourite
        return self.rng.choice(weighted_dtypes(allowed))

    def rank(self) -> int:
        ranks = [len(v.type.shape) for v in self.operands if v and v.type.shape is not None]
        luck, favourite = self.rng.random(), self.around.style.rank
        if not ranks:
            return favourite if luck < self.loyalty else self.rng.choice(_RANKS)
        if self.alike:
            return ranks[0]
        # An operand that adds axes is a classic mistake, so guards often forbid it.
        if luck < (0.2 if self.around.setbacks < 4 else 0.04):
            return max(ranks[0] + self.rng.choice((1, 1, 2)), favourite)
        return ranks[0] if luck < 0.35 else self.rng.randint(0, ranks[0])

    def any_shape(self, rank: int | None = None) -> tuple[Any, ...]:
        return tuple(self.tools.sampler.sizes(self.rank() if rank is None else rank))

    def wished_rank(self, slot: Slot | None) -> int | None:
        if slot and slot.form == "scalar":
            return 0
        shape = self.around.wish(slot, "shape", self.tools)
        rank: int | None = (
            self.around.wish(slot, "rank", self.tools) if shape is None else len(shape)
        )
        if rank is None and (least := self.around.wish(slot, "least rank", self.tools)):
            if slot and slot.role == "leaf" and self.samples_rank(slot):
                return None
            return max(self.rank(), int(least) + (self.rng.random() < 0.3))
        return rank

    def samples_rank(self, slot: Slot) -> bool:
        """Whether the op's own sample or guards say more of a leaf's rank than a least one does."""
        port = self.node.port(self.node.operands.index(slot))
        names = [
            name for dim in (port.tensor and port.tensor.dims) or () for name in e.names_in(dim)
        ]
        starred = self.signature.starred.intersection(names)
        said = {name for name, _ in self.signature.assigned} | self.keys()
        return (port.name, "rank") in self.signature.assigned or not said.isdisjoint(starred)

    def operand(self, first: int) -> Any:
        variadic = self.node.port(first).arity == "variadic"
        positions = range(first, len(self.operands)) if variadic else [first]
        for position in positions:
            slot = self.node.operands[position]
            if slot and self.operands[position] is None:
                if slot not in self.around.facts:
                    self.around.facts[slot] = self.twin(slot) or self.new_leaf(position, slot)
                self.adopt(position, self.around.facts[slot])
        found = resolved(tuple(self.operands[position] for position in positions), self.sizes)
        return found if variadic else found[0]

    def twin(self, slot: Slot) -> Value | None:
        if (
            not (self.around.style.aliases or self.around.setbacks > 30)
            or self.rng.random() > self.loyalty / 2
        ):
            return None
        others = [
            value
            for other, value in self.around.facts.items()
            if type(other) is Slot and (other.role, other.form) == ("leaf", slot.form)
        ]
        plain = [value for value in others if value.const is None and value.contents is None]
        return self.rng.choice(plain) if plain and slot.form in ("", "const") else None

    def new_leaf(self, position: int, slot: Slot) -> Value:
        port = self.node.port(position)
        if port.type is not None:
            wanted = self.evaluate(port.type)
            if implements(self.around.table, getattr(wanted, "name", ""), "sequence", "types"):
                return leaf(wanted)
            if not isinstance(wanted, SequenceType):
                raise Conflict(
                    f"no value of type {wanted} can be drawn; match the op that makes it"
                )
            return leaf(
                SequenceType(TensorType(wanted.element.dtype or self.dtype(dtypes.FLOATS), None))
            )
        head = port.tensor.dtype if port.tensor else None
        dtype = self.around.wish(slot, "dtype", self.tools) or self.sampled(port.name, "dtype")
        free = isinstance(head, e.Name) and head.id in self.op.types and head.id not in self
        if head and (
            not free
            or (dtype is None and (type_variable(port), "value") in self.signature.assigned)
        ):
            dtype = self.evaluate(head)
        dtype = dtype or self.dtype(self.around.needs.dtypes.get(slot, dtypes.CLASSES["number"]))
        rank = self.wished_rank(slot)
        if rank is None and (shape := self.sampled(port.name, "shape")) is not None:
            return leaf(TensorType(dtype, shape))
        if rank is None:
            rank = self.sampled(port.name, "rank")
        if rank is None and slot.form == "splat":
            # Most are scalars. One with axes would also pin a size that has to stay symbolic.
            plain = self.around.wants_symbols or self.around.setbacks > 3
            rank = 0 if self.rng.random() < (0.9 if plain else 0.4) else None
        return leaf(TensorType(dtype, self.shape(port, rank)))

    def shape(self, port: Port, rank: int | None) -> tuple[Any, ...]:
        written = port.tensor.dims if port.tensor else None
        if written is None:
            return self.any_shape(rank)
        shape: list[Any] = []
        for dim in written:
            if not isinstance(dim, e.Star):
                shape.append(self.sizes.fresh() if dim == e.Name("_") else self.evaluate(dim))
            elif isinstance(dim.value, e.Name) and dim.value.id not in self:
                name = dim.value.id
                found = self.sampled(name) if rank is None else None
                if found is None and (length := self.required_length(name)) is not None:
                    found = self.any_shape(length)
                if found is None:
                    count = (self.rank() if rank is None else rank) - len(written) + 1
                    found = self.any_shape(max(count, 0))
                shape += found
            else:
                shape += self.evaluate(dim.value)
        return tuple(shape)

    def required_length(self, name: str) -> int | None:
        """What a guard such as `len(kernel) == len(size)` makes of a starred name."""
        for target, reads, evaluate in self.signature.lengths:
            if target == name and all(read in self for read in reads):
                return int(evaluate(self))
        return None

    def adopt(self, position: int, value: Value) -> None:
        """Unify an operand with its port."""
        self.operands[position] = value
        tensor, type = self.node.port(position).tensor, self.sizes.resolve(value.type)
        if tensor is None:
            return
        if isinstance(tensor.dtype, e.Name) and type.dtype:
            if self.setdefault(tensor.dtype.id, type.dtype) != type.dtype:
                raise Conflict("its operands differ in dtype")
        if tensor.dims is None or type.shape is None:
            return
        spare = len(type.shape) - len(tensor.dims)
        if spare < -1 or (spare and not any(isinstance(dim, e.Star) for dim in tensor.dims)):
            raise Conflict(f"'{self.node.port(position).name}' cannot have rank {len(type.shape)}")
        sizes, pairs = iter(type.shape), []
        for dim in tensor.dims:
            starred = isinstance(dim, e.Star)
            size = tuple(next(sizes) for _ in range(spare + 1)) if starred else next(sizes)
            expr = dim.value if isinstance(dim, e.Star) else dim
            if isinstance(expr, e.Name) and expr.id not in self and expr.id not in self.op.params:
                self.update({} if expr.id == "_" else {expr.id: size})
            else:
                pairs.append((expr, size))
        for expr, size in pairs:
            equate(self.evaluate(expr), size, self.sizes)

    def param(self, param: Param) -> Any:
        args = [self.evaluate(arg) for arg in param.args]
        options = {name: self.evaluate(value) for name, value in param.options.items()}
        position = self.signature.ports.get(param.name)
        given = None if position is None else self.node.operands[position]
        slot, facts = given or self.node.params.get(param.name), self.around.facts

        def settle(raw: Any) -> Any:
            return settle_param(param.kind, raw, args, options)

        def default() -> Any:
            return self.evaluate(param.default) if param.default else None

        if given and position is not None and given in facts:
            value = self.operands[position] = facts[given]
            return _attempt(
                lambda: settle(data(value) if value.contents is None else value.contents)
            )
        if slot is None:
            return _attempt(lambda: settle(default()))
        length = self.around.wish(slot, "length", self.tools)
        maker = Attributes(self.tools, self.around.style, length)
        raw = self.wished(slot)
        if raw is LEFT_OUT:
            raw = None
        elif raw is None:
            # An attribute that the pattern names is one that the rule is about.
            named = given or param.name in self.node.mentioned
            if (param.name, "value") in self.signature.assigned:
                raw = self.sampled(param.name)
                if length is not None and isinstance(raw, tuple) and not self.planned:
                    raw = (raw * length)[:length]
            elif param.required or self.rng.random() > (0.15 if named else 0.55):
                raw = maker.draw(param.kind, args, options)
            raw = self.amended(slot, default() if raw is None and given else raw)
        if raw is None and (param.required or given):
            raise Conflict(f"nothing says how to draw '{param.name}'; give the op a sample line")
        if raw is None:
            return _attempt(lambda: settle(default()))
        found = settle(raw)
        if (
            given
            or self.rng.random() < 0.7
            or not param_is(found, _attempt(lambda: settle(default()), DEAD_ENDS))
        ):
            self.written[param.name] = maker.respell(found)
        if given and position is not None:
            facts[given] = self.operands[position] = list_operand(
                self.written[param.name], param.kind
            )
        return found

    def wished(self, slot: Slot) -> Any:
        raw = self.around.wish(slot, "value", self.tools)
        if type(raw) is Value:
            return raw.contents if raw.const is None else data(raw)
        return raw

    def amended(self, slot: Slot, raw: Any) -> Any:
        """A list with the entries that the rule asks for."""
        each = self.around.wish(slot, "each", self.tools)
        if not isinstance(raw, tuple):
            return raw if each is None else each
        entries = list(raw) if each is None else [each] * len(raw)
        for position in self.around.entry_wishes(slot):
            wanted = self.around.wish(slot, position, self.tools)
            if isinstance(wanted, int) or (type(wanted) is Sym and not self.planned):
                if wanted in entries and sorted(map(str, entries)) == list(
                    map(str, range(len(raw)))
                ):
                    entries[entries.index(wanted)] = entries[position]
                entries[position] = wanted
        if tuple(entries) != raw:
            self.planned.clear()
        return tuple(entries)


def _attempt(compute: Callable[[], Any], excused: Any = Undecided) -> Any:
    try:
        return compute()
    except excused:
        return UNKNOWN


def _is_vague(type: Type) -> bool:
    return isinstance(type, TensorType) and (type.shape is None or any(map(is_opaque, type.shape)))
