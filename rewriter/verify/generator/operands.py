"""Drawing the operands that an op still lacks, and unifying each operand with its port."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rewriter.ir import dtypes
from rewriter.ir.op import Value
from rewriter.ir.types import SequenceType, TensorType, Type
from rewriter.lang import expr as e
from rewriter.lang.opdef import Port
from rewriter.semantics.declarations import implements
from rewriter.verify.generator.needs import type_variable
from rewriter.verify.generator.samples import FIELDS
from rewriter.verify.generator.sketch import Slot
from rewriter.verify.generator.stand_ins import leaf, resolved
from rewriter.verify.generator.style import Conflict, weighted_dtypes

if TYPE_CHECKING:
    from rewriter.verify.generator.drafting import Draft


class Operands:
    """The new leaves of one draft. Each choice goes by the `name` of what it is for."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.operands = draft, draft.operands
        self.node, self.op, self.search = draft.node, draft.op, draft.search
        self.rng, self.sizes, self.style = draft.rng, draft.sizes, draft.search.style

    @cached_property
    def alike(self) -> bool:
        """Whether new operands all take the rank of the first, as a long list may have to."""
        return self.rng.one_in(3, "alike")

    def dtype(self, name: str, allowed: Sequence[str]) -> str:
        """The style's, and then mostly what earlier leaves with the same options have."""
        facts, options = self.search.facts, weighted_dtypes(key := tuple(allowed))
        if key in facts and self.rng.one_in(4, (name, "own dtype")):
            return str(self.rng.pick((name, "dtype"), options))
        liked = weighted_dtypes(tuple(d for d in allowed if d in self.style.dtypes)) or options
        favourite = facts.get(key, liked[int(self.style.dtype * len(liked))])
        facts.setdefault(key, picked := str(self.rng.pick((name, "dtype"), options, favourite)))
        return picked

    def drawn_leaves(self) -> dict[Slot, Value]:
        facts = self.search.facts.items()
        return {slot: value for slot, value in facts if type(slot) is Slot and slot.role == "leaf"}

    def rank(self, name: str, least: int = 0) -> int:
        """The style's for the first leaf. Others have any rank, up to one more than that has."""
        shapes = (v.type.shape for v in (*self.operands, *self.drawn_leaves().values()) if v)
        first = next((len(shape) for shape in shapes if shape is not None), None)
        if first is not None and self.alike:
            return max(first, least)
        favourite = self.style.rank
        highest = 6 if favourite is None else max(4, favourite)
        most = highest if first is None else max(first + 1, favourite or 0, 2)
        ranks = range(least, max(most, least + 2) + 1)
        return int(self.rng.pick((name, "rank"), ranks, favourite if first is None else None))

    def any_shape(self, name: str, rank: int | None = None) -> tuple[Any, ...]:
        return tuple(self.draft.sampler.sizes(self.rank(name) if rank is None else rank))

    def hinted_rank(self, slot: Slot | None) -> int | None:
        if slot and slot.form == "scalar":
            return 0
        shape = self.search.hint(slot, "shape")
        rank: int | None = self.search.hint(slot, "rank") if shape is None else len(shape)
        return rank

    def operand(self, first: int) -> Any:
        variadic = self.node.port(first).arity == "variadic"
        positions = range(first, len(self.operands)) if variadic else [first]
        for position in positions:
            slot = self.node.operands[position]
            if slot and self.operands[position] is None:
                if slot not in self.search.facts:
                    self.search.facts[slot] = self.alias(position, slot) or self.new_leaf(
                        position, slot
                    )
                self.adopt(position, self.search.facts[slot])
        found = resolved(tuple(self.operands[position] for position in positions), self.sizes)
        return found if variadic else found[0]

    def alias(self, position: int, slot: Slot) -> Value | None:
        """An earlier leaf to stand here too, unless the op's sample has plans for this one."""
        name = self.node.port(position).name
        alike = (value for other, value in self.drawn_leaves().items() if other.form == slot.form)
        plain = [value for value in alike if value.const is None and value.contents is None]
        planned = any((name, part) in self.draft.signature.assigned for part in FIELDS)
        if not plain or planned or slot.form not in ("", "const"):
            return None
        favourite = self.style.aliases and self.rng.random() < 0.5
        wanted = self.rng.pick((name, "alias"), (True, *[False] * 15), favourite)
        return self.rng.choice(plain) if wanted else None

    def container(self, wanted: Type) -> Value:
        """A leaf that is not a tensor."""
        if isinstance(wanted, SequenceType):
            dtype = wanted.element.dtype or self.dtype("element", dtypes.FLOATS)
            return leaf(SequenceType(TensorType(dtype, None)))
        if implements(self.search.table, getattr(wanted, "name", ""), "sequence", "types"):
            return leaf(wanted)
        raise Conflict(f"no value of type {wanted} can be drawn; match the op that makes it")

    def leaf_dtype(self, port: Port, slot: Slot) -> str:
        draft, variable = self.draft, type_variable(port)
        head = port.tensor.dtype if port.tensor else None
        if head and (variable not in self.op.types or variable in draft):
            return str(draft.evaluate(head))
        asked = self.search.hint(slot, "dtype") or draft.sampled(port.name, "dtype")
        asked = asked or (variable and draft.sampled(variable))
        return asked or self.dtype(
            port.name, self.search.needs.dtypes.get(slot, dtypes.CLASSES["number"])
        )

    def new_leaf(self, position: int, slot: Slot) -> Value:
        port = self.node.port(position)
        if port.type is not None:
            return self.container(self.draft.evaluate(port.type))
        dtype, rank = self.leaf_dtype(port, slot), self.hinted_rank(slot)
        if rank is None and (shape := self.draft.sampled(port.name, "shape")) is not None:
            return leaf(TensorType(dtype, shape))
        if rank is None:
            rank = self.draft.sampled(port.name, "rank")
        if rank is None and slot.form == "splat":
            # One with axes would pin a size that has to stay symbolic.
            axes = self.rng.one_in(10 if self.search.wants_symbols else 2, (port.name, "axes"))
            rank = None if axes else 0
        return leaf(TensorType(dtype, self.shape(port, rank)))

    def shape(self, port: Port, rank: int | None) -> tuple[Any, ...]:
        written = port.tensor.dims if port.tensor else None
        if written is None:
            return self.any_shape(port.name, rank)
        shape: list[Any] = []
        for dim in written:
            if not isinstance(dim, e.Star):
                shape.append(self.sizes.fresh() if dim == e.Name("_") else self.draft.evaluate(dim))
            elif isinstance(dim.value, e.Name) and dim.value.id not in self.draft:
                name = dim.value.id
                found = self.draft.sampled(name) if rank is None else None
                if found is None and (length := self.required_length(name)) is not None:
                    found = self.any_shape(name, length)
                if found is None:
                    fixed = len(written) - 1
                    count = (self.rank(name, fixed) if rank is None else rank) - fixed
                    found = self.any_shape(name, max(count, 0))
                shape += found
            else:
                shape += self.draft.evaluate(dim.value)
        return tuple(shape)

    def required_length(self, name: str) -> int | None:
        """What a guard such as `len(kernel) == len(size)` makes of a starred name."""
        for target, reads, evaluate in self.draft.signature.lengths:
            if target == name and all(read in self.draft for read in reads):
                return int(evaluate(self.draft))
        return None

    def adopt(self, position: int, value: Value) -> None:
        """Unify an operand with its port."""
        self.operands[position] = value
        tensor, type = self.node.port(position).tensor, self.sizes.resolve(value.type)
        if tensor is None:
            return
        variable = type.dtype and type_variable(self.node.port(position))
        if variable and self.draft.setdefault(variable, type.dtype) != type.dtype:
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
            if (
                isinstance(expr, e.Name)
                and expr.id not in self.draft
                and expr.id not in self.op.params
            ):
                self.draft.update({} if expr.id == "_" else {expr.id: size})
            else:
                pairs.append((expr, size))
        for expr, size in pairs:
            self.sizes.relate("equal", self.draft.evaluate(expr), size)
