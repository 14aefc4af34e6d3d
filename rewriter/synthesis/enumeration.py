"""The programs of up to two ops that give what a piece gives, found from the bottom up."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, islice, product
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir.op import Value
from rewriter.ir.types import TensorType, conflict
from rewriter.lang.expr import Star
from rewriter.lang.opdef import OpDef
from rewriter.runtime.executor import Step
from rewriter.semantics.builder import Builder
from rewriter.semantics.values import data, rank_of, shape_of, size_of
from rewriter.synthesis.formulas import Formulas, value_of
from rewriter.synthesis.miniature import Miniature, close
from rewriter.synthesis.pieces import RESULT, UNFIT, Node, placeholder, tensor_ports
from rewriter.synthesis.solving import Solver, shortened
from rewriter.synthesis.terms import Term, words

# So many programs with the same results are kept, since they may differ on other matches.
_SPELLINGS = 2
# At each size, so many programs are tried at most, and so many ops built to learn their types.
_TRIES, _BUILDS = 60_000, 6_000


@dataclass(eq=False)
class _Call:
    """An op that lacks only its operands. The last of those have `keywords`."""

    op: OpDef
    params: Mapping[str, str]
    keywords: tuple[str, ...] = ()
    source: str = ""
    changes: int = 0


class _Typed(NamedTuple):
    """An op on `operands` of some types, which serves all programs that have those."""

    step: Step
    operands: Sequence[Any]


@dataclass(eq=False)
class _Program:
    """`item` is a value of its type, or else a constant. `arrays` grows run by run.

    `inputs` has a bit for each input that it reads. `type` decides that of an op which reads it.
    """

    term: Term
    item: Any
    inputs: int = 0
    arrays: list[Any] = field(default_factory=list)
    typed: _Typed | None = None
    operands: Sequence[_Program] = ()

    @cached_property
    def type(self) -> Hashable:
        general = (self.inputs or self.arrays) and self.item.contents is None
        return self.item.type if general else self


Tries = Iterator[tuple[_Call, Sequence[_Program]]]


class Enumeration:
    """`ops` are those that a program may use, besides the piece's own."""

    def __init__(self, small: Miniature, ops: Sequence[OpDef], expired: Callable[[], bool]) -> None:
        self.piece, self.small, self.ops, self.expired = small.piece, small, ops, expired
        self.formulas = Formulas(small)
        self.typed: dict[Hashable, _Typed | None] = {}
        self.leaves = {name: self.leaf(name) for name in self.piece.leaves}
        self.needed = _inputs(self.leaves[name] for name in small.needed)
        self.plain = [*self.leaves.values(), _Program(Term("0"), 0), _Program(Term("1"), 1)]
        # A constant that the piece has needs no second spelling, unless it takes another dtype.
        own = (
            name for name in self.leaves if small.names[name].type.dtype == small.result.type.dtype
        )
        held = {value_of(name, small.names) for name in own}
        texts = [
            texts[0] for key, texts in self.formulas.groups("tensor").items() if key not in held
        ]
        texts += self.formulas.holes["NUMBER"]
        self.computed = list(map(self.leaf, texts))

    def leaf(self, text: str) -> _Program:
        """Floats count by their type alone, so that one op serves all constants of a shape."""
        small, item = self.small, self.formulas.values[text]
        if text in small.inputs:
            arrays = [run[item] for run in small.runs]
            return _Program(Term(text), item, 1 << small.inputs.index(text), arrays)
        array = np.asarray(data(item))
        if array.dtype == np.float64 and small.result.type.dtype == "float64":
            value = placeholder(TensorType("float64", array.shape))
            return _Program(Term(text), value, 0, [array] * len(small.runs))
        return _Program(Term(text), item)

    def levels(self) -> Iterator[list[Term]]:
        """The equivalents with no op, then with one, then with two."""
        small, nodes = self.small, self.piece.nodes
        kept = map(Term, [*self.leaves, *(node.result for node in nodes[:-1])])
        yield list(filter(small.agrees, kept))

        for size, tries in enumerate([self.one_op(whole=True), self.two_ops()][: len(nodes)], 1):
            tries = islice(tries, 3 * _TRIES)
            whole = ((call, given) for call, given in tries if not self.needed & ~_inputs(given))
            found = self.simplest(filter(self.agrees, self.built(whole, small.result.type)))
            found += (term for term in self.solved if len(term.calls()) == size)
            yield [term for term in dict.fromkeys(found) if term != self.piece.term]

    @cached_property
    def solved(self) -> list[Term]:
        """The equivalents that leave ops out and have other constants, for any old ones."""
        shorter = list(shortened(self.piece.term)) if self.small.generic else []
        shorter += [term for longer in shorter for term in shortened(longer)]
        solver, terms = Solver(self.small, self.formulas), dict.fromkeys(shorter)
        found = (
            new
            for term in terms
            if term.op and not self.expired()
            for new in solver.solutions(term)
        )
        return list(filter(self.small.agrees, found))

    def simplest(self, programs: Iterable[_Program]) -> list[Term]:
        """Without those that add an op or change an attribute to no effect."""
        own, groups = {node.op.name for node in self.piece.nodes}, defaultdict(list)
        for program in programs:
            if program.term.op in own or not any(
                p.inputs and self.agrees(p) for p in program.operands
            ):
                outline = program.term.with_calls(lambda call: call._replace(params=(), source=""))
                groups[outline].append(program.term)
        least = {key: min(map(self.piece.changes, terms)) for key, terms in groups.items()}
        return [
            t for key, terms in groups.items() for t in terms if self.piece.changes(t) == least[key]
        ]

    def one_op(self, *, whole: bool) -> Tries:
        """An op that is not the `whole` program is tried in fewer ways."""
        for node in self.piece.nodes:
            yield from self.copies(node, (), self.computed)
        for call in self.others:
            ports = tensor_ports(call.op)
            least = sum(port.arity == "single" for port in ports)
            if not whole and (call.changes or least > 2):
                continue
            for count in range(max(least, 1), min(len(ports), 3 if whole else 2) + 1):
                extra = self.computed if whole and count == 2 else []
                numbers = [p for p in self.computed if p.term.text in self.piece.numbers.values()]
                pool = [*self.plain, *(extra or numbers * whole)]
                yield from (
                    (call, given) for given in product(pool, repeat=count) if _inputs(given)
                )

    def two_ops(self) -> Tries:
        """One of the two is an op of the piece."""
        inner, groups = [], Counter[Hashable]()
        groups.update(dict.fromkeys(map(self.fingerprint, self.plain), _SPELLINGS))
        for program in self.built(self.one_op(whole=False)):
            groups[key := self.fingerprint(program)] += 1
            if key and groups[key] <= _SPELLINGS:
                inner.append(program)
        names = {node.op.name for node in self.piece.nodes}
        own = [program for program in inner if program.term.op in names]
        for node in reversed(self.piece.nodes):
            yield from self.copies(node, own, self.computed)
        for node in reversed(self.piece.nodes):
            yield from self.copies(node, [p for p in inner if p.term.op not in names], ())
        pairs = [*product(own, self.leaves.values()), *product(self.leaves.values(), own)]
        for call in (call for call in self.others if not call.changes):
            count = sum(port.arity == "single" for port in tensor_ports(call.op))
            given = pairs if count == 2 else [(program,) for program in own] * (count == 1)
            yield from ((call, operands) for operands in given)

    def copies(self, node: Node, inner: Sequence[_Program], computed: Sequence[_Program]) -> Tries:
        """An op of the piece with at most two operands changed, one of them to any of `inner`."""
        keywords, ports = (
            tuple(key for key, _ in node.operands if key),
            tensor_ports(node.definition),
        )
        absent = _Program(Term("None"), None)
        own = [self.leaves.get(name, absent) for _, name in node.operands]
        gaps = {i for i, (_, n) in enumerate(node.operands) if n not in (*self.leaves, "None")}
        layouts = [own]
        if not keywords and 0 < len(own) <= len(ports):
            layouts += [own[:-1]] * (ports[len(own) - 1].arity != "single")
            layouts += [[*own, absent]] * (len(own) < len(ports) or bool(node.definition.variadic))
        calls = self.variants(
            node.definition, node.params, node.result, keywords, 1 if inner else 2
        )
        derived = set(computed)
        for layout in layouts:
            places = range(len(layout))
            must = {i for i in places if i in gaps or i >= len(own)}
            # Among many operands, a constant gives way only to one of its shape.
            options = [
                [*self.plain, *(c for c in computed if free or _same_shape(c, program))]
                for i, program in enumerate(layout)
                for free in [len(layout) < 3 or i in must]
            ]
            for changed in combinations(places, min(max(len(must), 2), len(layout))):
                for first in (changed if inner else (-1,)) if must <= set(changed) else ():
                    columns = [
                        inner if i == first else options[i] if i in changed else [layout[i]]
                        for i in places
                    ]
                    for given in filter(_inputs, product(*columns)):
                        # Attributes change only where no constant does.
                        tried = calls if derived.isdisjoint(given) else calls[:1]
                        yield from ((call, given) for call in tried)

    @cached_property
    def others(self) -> list[_Call]:
        """Each op, with those attributes of an op of the piece that it has too."""
        found, nodes = [], self.piece.nodes
        # A copy cannot turn a computed list into a constant one, so such an op counts as another.
        own = {
            n.op.name
            for n in nodes
            if all(k in n.params for k, p in n.definition.params.items() if p.required)
        }
        for op in (op for op in self.ops if op.name not in own):
            sharing: list[Node | None] = [n for n in nodes if n.params.keys() & op.params.keys()]
            for node in sharing or [None]:
                base = {k: v for k, v in node.params.items() if k in op.params} if node else {}
                source = node.result if node and base == node.params else ""
                found += self.variants(op, base, source, (), 1 if len(op.params) < 5 else 0)
        return sorted(found, key=lambda call: (call.changes, len(call.op.params)))

    def variants(
        self, op: OpDef, base: Mapping[str, str], source: str, keywords: tuple[str, ...], most: int
    ) -> list[_Call]:
        """The calls that set what the op requires, and change at `most` so many more attributes."""
        copies = any(node.result == source and node.definition is op for node in self.piece.nodes)
        keys = [key for key in op.params if not copies or key in base]
        missing = [key for key in keys if op.params[key].required and key not in base]

        required = {key for key in keys if op.params[key].required}

        def options(key: str) -> list[str]:
            return self.formulas.options(op.params[key], base.get(key))

        found = []
        for count in range(most + 1) if len(missing) < 2 else ():
            for chosen in combinations([key for key in keys if key not in missing], count):
                # Only flags change together, since they have few values.
                if count < 2 or all(op.params[key].kind == "bool" for key in chosen):
                    for texts in product(*map(options, [*missing, *chosen])):
                        changed = dict(zip([*missing, *chosen], texts, strict=True))
                        read = {word for text in changed.values() for word in words(text)}
                        # With all that it requires set anew, an op owes nothing to the piece's.
                        if (
                            required
                            and read.isdisjoint(map(base.get, required))
                            and required <= changed.keys()
                        ):
                            found.append(_Call(op, changed, keywords, "", count))
                        else:
                            found.append(_Call(op, {**base, **changed}, keywords, source, count))
        return found

    def built(self, tries: Tries, wanted: Any = None) -> Iterator[_Program]:
        """The programs that are valid, and have the `wanted` type if one is given."""
        most = len(self.typed) + _BUILDS
        for call, operands in islice(tries, _TRIES):
            if (key := (call, *(operand.type for operand in operands))) not in self.typed:
                if len(self.typed) > most or self.expired():
                    return
                self.typed[key] = self.typing(call, operands)
            if not (typed := self.typed[key]):
                continue
            value = typed.step.op.results[0]
            if value.type.shape is not None and not (wanted and conflict(value.type, wanted)):
                keys = [""] * (len(operands) - len(call.keywords)) + list(call.keywords)
                given = tuple(zip(keys, (operand.term for operand in operands), strict=True))
                term = Term("", call.op.name, given, tuple(call.params.items()), call.source)
                yield _Program(term, value, _inputs(operands), [], typed, operands)

    def typing(self, call: _Call, operands: Sequence[_Program]) -> _Typed | None:
        if not call.keywords and not _fits(call.op, operands):
            return None
        items = [
            placeholder(p.item.type, p.item.contents) if p.inputs or p.arrays else p.item
            for p in operands
        ]
        placed = len(items) - len(call.keywords)
        named = {key: self.formulas.values[text] for key, text in call.params.items()}
        named |= zip(call.keywords, items[placed:], strict=True)
        builder = Builder(self.small.table)
        builder.root = self.small.names[RESULT].op
        with suppress(*UNFIT):
            value = builder.build(call.op.name, items[:placed], named)
            return _Typed(Step(value.op, self.small.table), items)
        return None

    def array(self, program: _Program, run: int) -> Any:
        while program.typed and len(program.arrays) <= run:
            (step, items), place = program.typed, len(program.arrays)
            given = zip(items, program.operands, strict=True)
            arrays = self.small.runs[place] | {
                v: self.array(p, place) for v, p in given if p.inputs or p.arrays
            }
            program.arrays.append(self.small.executed([step], arrays)[program.item])
        return program.arrays[run]

    def fingerprint(self, program: _Program) -> Hashable:
        """What programs with the same results share. None if it does not run."""
        with suppress(*UNFIT):
            if program.inputs and size_of(program.item) <= self.largest:
                arrays = (self.array(program, run) for run in range(2))
                return program.item.type, hash(b"".join(array.tobytes() for array in arrays))
        return None

    @cached_property
    def largest(self) -> int:
        return 4 * self.small.elements()

    def agrees(self, program: _Program) -> bool:
        with suppress(*UNFIT):
            runs, result = enumerate(self.small.runs), self.small.result
            return all(close(self.array(program, place), run[result]) for place, run in runs)
        return False


def _inputs(programs: Iterable[_Program]) -> int:
    inputs = 0
    for program in programs:
        inputs |= program.inputs
    return inputs


def _same_shape(new: _Program, old: _Program) -> bool:
    return not old.inputs and shape_of(new.item) == (() if old.item is None else shape_of(old.item))


def _fits(op: OpDef, operands: Sequence[_Program]) -> bool:
    """Whether dtypes and ranks could fit, which is much quicker to ask than building the op is."""
    chosen: dict[str, str] = {}
    for port, program in zip(tensor_ports(op), operands, strict=False):
        sizes = port.tensor.dims if port.tensor else None
        if sizes is not None and program.item is not None:
            fixed = sum(not isinstance(size, Star) for size in sizes)
            if (rank := rank_of(program.item)) < fixed or rank > fixed == len(sizes):
                return False
        variable = getattr(port.tensor and port.tensor.dtype, "id", "")
        if type(program.item) is Value and variable in op.types:
            dtype = program.item.type.dtype or ""
            if dtype not in op.types[variable] or chosen.setdefault(variable, dtype) != dtype:
                return False
    return True
