"""The small connected pieces of a model, with a name for all that a rule could bind in one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.dims import Sym
from rewriter.ir.model import Model
from rewriter.ir.op import CONSTANT, INPUT, Op, Value
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import TensorType, Type
from rewriter.ir.unknown import NoMatch
from rewriter.lang.catalog import Catalog
from rewriter.lang.opdef import OpDef, Port
from rewriter.rewrite.cost import estimate
from rewriter.rewrite.target import Target
from rewriter.semantics import matching
from rewriter.semantics.builder import Builder
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.values import same_bits
from rewriter.support.errors import RewriterError
from rewriter.synthesis.terms import Term

MOST_OPS, _MOST_LEAVES = 3, 12
RESULT = "y"
# What building or running an op raises on operands that it cannot take.
UNFIT = (
    NoMatch, RewriterError, ArithmeticError, AttributeError, LookupError, MemoryError, TypeError,
    ValueError,
)  # fmt: skip
# Pieces that differ only in numbers above this are alike.
_SMALL = 4


class Node(NamedTuple):
    """One op of a piece. All but its definition are names.

    An operand has a keyword, or "" if it stands by position, and "None" if it is absent.
    """

    op: Op
    definition: OpDef
    result: str
    operands: list[tuple[str, str]]
    params: dict[str, str]


class Piece:
    """Ops in order, of which only the last is read from outside.

    `names` says what each name stands for. A constant that holds one number has a second name, in
    `numbers`, for that number. With `apart`, an operand from outside has a new name at each use.
    """

    def __init__(self, ops: Sequence[Op], catalog: Catalog, *, apart: bool = False) -> None:
        self.ops, self.catalog, self.apart = ops, catalog, apart
        self.names: dict[str, Any] = {}
        self.leaves: dict[str, Value] = {}
        self.numbers: dict[str, str] = {}
        self._serials: Counter[str] = Counter({RESULT: 1})
        self._spelled: dict[Value | None, str] = {None: "None"}
        self.nodes: list[Node] = []
        for op in ops:
            self.nodes.append(self._node(op, self.definition(op.name)))
        terms: dict[str, Term] = {}
        for op, _, result, operands, params in self.nodes:
            inner = tuple((key, terms.get(name, Term(name))) for key, name in operands)
            terms[result] = Term("", op.name, inner, tuple(params.items()), result)
        self.term = terms[RESULT]

    def definition(self, name: str) -> OpDef:
        return self.catalog.dialect(name.partition(".")[0])[name]

    def ops_of(self, term: Term, table: OpTable) -> list[Op]:
        """The ops of a program at the piece's own sizes, whatever gives their operands."""
        builder = Builder(table)
        builder.root = self.ops[-1]
        inputs = {n: placeholder(v.type, v.contents) for n, v in self.leaves.items() if not v.const}
        self.expanded(term).build(self.names | inputs, builder)
        return [op for op in builder.staged if op.name != CONSTANT]

    def changes(self, term: Term) -> int:
        """How many attributes of a program are not those that the piece has."""
        given = {entry for node in self.nodes for entry in node.params.items()}
        return sum(entry not in given for call in term.calls() for entry in call.params)

    def expanded(self, term: Term) -> Term:
        """The ops that give a value of the piece, if a term is just its name."""
        return next((call for call in self.term.calls() if call.source == term.text), term)

    def _name(self, stem: str, item: Any) -> str:
        self._serials[stem] += 1
        name = stem if self._serials[stem] == 1 else f"{stem}{self._serials[stem]}"
        self.names[name] = item
        return name

    def _operand(self, value: Value | None) -> str:
        if value and (value not in self._spelled or (self.apart and value.op not in self.ops)):
            name = self._spelled[value] = self._name("w" if value.const else "x", value)
            self.leaves[name] = value
            if (number := matching.number(value)) is not None:
                self.numbers[name] = self._name("k", number)
        return self._spelled[value]

    def _node(self, op: Op, definition: OpDef) -> Node:
        ports = definition.operands
        given = [(ports[min(slot, len(ports) - 1)], v) for slot, v in enumerate(op.operands)]
        if "commutative" in definition.traits and len(given) == 2:
            given.sort(key=lambda entry: bool(entry[1] and entry[1].const))
        # A list operand goes by name only if it is constant, and then so does all that follows.
        computed = any(port.param and value and not value.const for port, value in given)
        lists = (slot for slot, (port, _) in enumerate(given) if port.param and not computed)
        placed = next(lists, len(given))
        operands = [("", self._operand(value)) for _, value in given[:placed]]
        operands += [(p.name, self._operand(v)) for p, v in given[placed:] if v and not p.param]
        # Ops that work side by side, and in the same way, share the names of their attributes.
        others = self.nodes if op is not self.ops[-1] else ()
        alike = (
            n
            for n in others
            if n.op.name == op.name and same_bits(dict(n.op.params), dict(op.params))
        )
        shared = next((n.params for n in alike if n.op.results[0] not in op.operands), {})
        params = {
            key: shared.get(key) or self._name(key, value)
            for key in definition.params
            if (value := op.params.get(key)) is not None and matching.is_static(value)
            if all(port.name != key for port, _ in given[:placed])
        }
        if op is self.ops[-1]:
            self.names[RESULT] = op.results[0]
            return Node(op, definition, RESULT, operands, params)
        name = self._spelled[op.results[0]] = self._name("t", op.results[0])
        return Node(op, definition, name, operands, params)

    def key(self) -> Hashable:
        """What pieces share if they differ only in their weights and in how long their axes are."""
        shapes: dict[Any, int] = {}

        def outline(item: Any) -> Hashable:
            if isinstance(item, Value):
                ones = tuple(size == 1 for size in item.type.shape or ())
                return item.type.dtype, ones, shapes.setdefault(item.type.shape, len(shapes))
            if isinstance(item, tuple):
                return tuple(map(outline, item))
            if isinstance(item, Sym) or (isinstance(item, int) and item > _SMALL):
                return "n"
            if isinstance(item, float):
                return item if item in (-1, 0, 0.5, 1, 2) else item > 0
            return item.type if isinstance(item, Tensor) else repr(item)

        wiring = tuple((node.op.name, *node.operands) for node in self.nodes)
        return wiring, tuple((name, outline(item)) for name, item in self.names.items())


def placeholder(kind: Type, contents: Array | None = None) -> Value:
    """An input that belongs to no graph."""
    value = Op(INPUT, results=(kind,)).results[0]
    value.contents = contents
    return value


def tensor_ports(op: OpDef) -> list[Port]:
    """The operands that are not lists. A variadic one counts as two."""
    ports = (port for port in op.operands if not port.param)
    return [port for port in ports for _ in range(1 + (port.arity == "variadic"))]


def completed(piece: Piece, table: OpTable) -> tuple[Piece, frozenset[str]]:
    """The piece with a constant for each optional operand that it lacks, and their names.

    It has the shape of the constant before it, or is a vector or a number, or else stays absent.
    """
    builder, rng, added = Builder(table), np.random.default_rng(0), set()
    new: dict[Value | None, Value] = {}
    for op, definition, *_ in piece.nodes:
        operands = [new.get(value, value) for value in op.operands]
        operands += [None] * (len(definition.operands) - len(operands))
        dtype, shape = op.results[0].type.dtype, op.results[0].type.shape or ()
        for slot, port in enumerate(definition.operands):
            if (
                port.arity != "optional"
                or port.param
                or operands[slot]
                or not dtypes.is_float(dtype)
            ):
                continue
            before = [
                value.const.shape for value in operands[slot - 1 : slot] if value and value.const
            ]
            for sizes in [*before, *((n,) for n in shape[::-1] if isinstance(n, int)), ()]:
                with suppress(*UNFIT):
                    value = builder.constant(rng.uniform(1, 2, sizes), dtype)
                    builder.build(
                        op.name, [*operands[:slot], value, *operands[slot + 1 :]], op.attrs
                    )
                    operands[slot] = value
                    added.add(value)
                    break
        try:
            new[op.results[0]] = builder.build(op.name, operands, op.attrs)
        except UNFIT:
            return piece, frozenset()
    whole = Piece([value.op for value in new.values()], piece.catalog, apart=piece.apart)
    return whole, frozenset(name for name, value in whole.leaves.items() if value in added)


def _is_plain(op: Op, catalog: Catalog) -> bool:
    """Whether an op is a function with one used result, which is not constant."""
    definition = catalog.find(op.name) if op.kind else None
    several = any(value.uses for value in op.results[1:])
    varies = any(value and not value.const for value in op.operands)
    return bool(definition and is_function(definition) and varies and not several)


def _is_known(value: Value) -> bool:
    kind = value.type
    return type(kind) is TensorType and bool(kind.dtype) and kind.shape is not None


def is_function(op: OpDef) -> bool:
    return not (op.regions or op.gives_several or op.traits & {"random", "effect"})


def _groups(root: Op, plain: set[Op]) -> Iterator[list[Op]]:
    """The sets of ops that end at `root`, from small to large."""
    groups = [[root]]
    for group in groups:
        yield group
        for op in (value.op for member in group for value in member.operands if value):
            if len(group) < MOST_OPS and op in plain and op not in group:
                private = all(user in group for user, _ in op.results[0].uses)
                new = private and all({op, *group} != set(other) for other in groups)
                groups += [[op, *group]] * (new and op.graph is root.graph)


def time_of(ops: Iterable[Op], target: Target, table: OpTable) -> int:
    """What the target expects of the ops that it has a formula for, with dynamic sizes large."""
    estimates = (estimate([op], [], target, table) for op in ops)
    return sum(found.times[-1][0] for found in estimates if found)


def ranked_pieces(
    models: Sequence[Model], catalog: Catalog, target: Target, table: OpTable
) -> dict[Hashable, Piece]:
    """One piece of each kind. Those that cost most in all come first, each after its own parts."""
    found: dict[Hashable, Piece] = {}
    weights: Counter[Hashable] = Counter()
    keys: dict[frozenset[Op], Hashable] = {}
    within: dict[Hashable, list[frozenset[Op]]] = defaultdict(list)
    for model in models:
        ops = [op for op in model.walk() if _is_plain(op, catalog)]
        # Arithmetic on shapes takes no time.
        times = {op: time_of([op], target, table) or 1 for op in ops}
        times |= {op: 0 for op in ops if op.results[0].contents is not None}
        plain = set(ops)
        ending = {op: list(_groups(op, plain)) for op in ops}
        for group in (group for op in ops for group in ending[op]):
            piece = Piece(group, catalog)
            ends = [*piece.leaves.values(), piece.names[RESULT]]
            if len(piece.leaves) > _MOST_LEAVES or not all(map(_is_known, ends)):
                continue
            key = keys[frozenset(group)] = piece.key()
            weights[key] += sum(map(times.__getitem__, group))
            if found.setdefault(key, piece) is piece:
                parts = (frozenset(part) for op in group for part in ending[op])
                within[key] = sorted((part for part in parts if part <= set(group)), key=len)
    order = (keys[part] for key, _ in weights.most_common() for part in within[key] if part in keys)
    return {key: found[key] for key in order}
