"""A piece at small, fixed sizes, with inputs to run it and other programs on."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import cycle
from typing import Any

import numpy as np

from rewriter.ir import dims, dtypes
from rewriter.ir.dims import Dim
from rewriter.ir.op import NOTHING, Op, Value
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import TensorType
from rewriter.ir.unknown import UNKNOWN
from rewriter.runtime.executor import Executor, Step
from rewriter.semantics import matching
from rewriter.semantics.builder import Builder
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.values import attempt
from rewriter.synthesis.conditions import Match, compiled
from rewriter.synthesis.pieces import RESULT, UNFIT, Piece, placeholder
from rewriter.synthesis.terms import Term, words

# Axes shrink while a tensor has more elements than the first. Past the second, none is run.
_ENOUGH, _TOO_MANY = 300, 200_000
_SHORT = 6
# What dynamic sizes are tried at: apart, then equal, then long enough for windows.
_DYNAMIC = ((2, 3, 5, 4), (3,), (32,))
# The spread of each run's numbers, and whether they are all positive, as roots and indices ask.
_RUNS = ((1, True), (3, False), (8, False), (0.3, False), (2, True), (1, False))
# At this spread, numbers are whole or equal a constant, so that comparisons meet ties.
_TIES = 3

Run = dict[Value, Any]


class Miniature:
    """A `match` of a piece, anew at other sizes. Each of `runs` holds an array for every value.

    Float weights are drawn, so that nothing holds by their chance values. If it is `generic`, so
    are single numbers. Tensors of the `widened` dtypes become float64.
    """

    def __init__(
        self,
        piece: Piece,
        match: Match,
        table: OpTable,
        size: Callable[[Dim], int] = int,
        generic: bool = False,
        widened: Collection[str | None] = (),
    ) -> None:
        self.piece, self.table, self.executor = piece, table, Executor(table)
        self.names: dict[str, Any] = {}
        self.runs: list[Run] = []
        self.generic, self.drawn = generic, list[str]()
        rng = np.random.default_rng(1)
        for name in piece.leaves:
            value = match[name]
            dtype = "float64" if value.type.dtype in widened else value.type.dtype
            shape = tuple(map(size, value.type.shape))
            if value.const:
                array = value.const.array.flat[: min(math.prod(shape), value.const.size)]
                if dtype in dtypes.FLOATS and (generic or matching.number(value) is None):
                    # With their own signs, as variances ask. Few, since the piece may be large.
                    signs = np.where(array[:997] < 0, -1, 1)
                    array = signs * rng.uniform(0.2, 1.5, signs.size)
                    self.drawn.append(name)
                self.names |= self.binding(
                    name, np.resize(array.astype(dtypes.to_numpy(dtype)), shape)
                )
            elif value.contents is None:
                self.names[name] = placeholder(TensorType(dtype, shape))
            else:
                entries = np.array([size(entry) for entry in value.contents.flat], object)
                self.names[name] = placeholder(
                    TensorType(value.type.dtype, shape), entries.reshape(shape)
                )
        self.inputs = [name for name in piece.leaves if not self.names[name].const]
        self.builder = Builder(table)
        for node in piece.nodes:
            old, placed = match[node.result].op, [name for key, name in node.operands if not key]
            named = {key: self.names[name] for key, name in node.operands if key}
            # Defaults may follow from sizes, which have changed.
            for key, param in node.definition.params.items():
                listed = any(port.name == key for port in node.definition.operands[: len(placed)])
                if (key in old.tuned or param.required) and not listed:
                    named[key] = _resized(old.params[key], size)
            new = self.builder.build(old.name, list(map(self.names.get, placed)), named)
            self.names[node.result] = new
            self.names |= {name: new.op.params[key] for key, name in node.params.items()}
        self.result: Value = self.names[RESULT]

    def binding(self, name: str, array: Any) -> dict[str, Any]:
        """What the names of a constant or a float attribute stand for, if it holds `array`."""
        if name not in self.piece.leaves:
            return {name: float(array)}
        value = Op.constant(Tensor.of(np.asarray(array))).results[0]
        number = self.piece.numbers.get(name)
        return {name: value} | ({number: matching.number(value)} if number else {})

    def shapes(self) -> list[list[int]]:
        values = (item for item in self.names.values() if isinstance(item, Value))
        return [[n for n in value.type.shape or () if isinstance(n, int)] for value in values]

    def elements(self) -> int:
        return max(map(math.prod, self.shapes()))

    def fill(self, count: int = len(_RUNS)) -> bool:
        """Draw the runs, and say whether they can tell programs apart."""
        self.runs = self.drawn_runs(_RUNS[:count]) if self.elements() <= _TOO_MANY else []
        return len(self.runs) > 1 and self.runs[0][self.result].size > 0

    def drawn_runs(self, kinds: Iterable[tuple[float, bool]]) -> list[Run]:
        rng, steps, runs = np.random.default_rng(0), self.steps(self.builder.staged), []
        constants = (self.names[name].const for name in self.piece.leaves)
        edges = [number for c in constants if c and c.size for number in c.array.flat[:1]]
        for spread, positive in kinds:
            values = (self.names[name] for name in self.inputs)
            feed = {value: _drawn(value, rng, spread, positive, edges) for value in values}
            # Indices must be in range.
            indices = [v for v in feed if v.type.dtype in ("int32", "int64") and v.contents is None]
            for each in (feed, feed | {value: np.asarray(feed[value] % 2) for value in indices}):
                with suppress(*UNFIT):
                    runs.append(self.executed(steps, each))
                    break
        return runs

    def steps(self, ops: Iterable[Op]) -> list[Step]:
        return [Step(op, self.table) for op in ops if not op.results[0].const]

    def executed(self, steps: Iterable[Step], run: Run) -> Run:
        run = dict(run)
        for step in steps:
            arrays = [v and (v.const.array if v.const else run[v]) for v in step.op.operands]
            run[step.op.results[0]] = self.executor.run_step(step, arrays, {})[0]
        return run

    def results(
        self, term: Term, changed: Match = NOTHING, runs: Iterable[Run] = ()
    ) -> Iterator[Array]:
        """What a program gives in each run, with some names `changed`."""
        builder = Builder(self.table)
        builder.root = self.result.op
        value = builder.value(term.build({**self.names, **changed}, builder), self.result.type)
        steps = self.steps(builder.staged)
        for run in runs or self.runs:
            yield value.const.array if value.const else self.executed(steps, run)[value]

    def agrees(self, term: Term) -> bool:
        """Whether a program gives what the piece does."""
        with suppress(*UNFIT):
            return all(map(close, self.results(term), (run[self.result] for run in self.runs)))
        return False

    def declines(self, term: Term) -> bool:
        """Whether a rule would not fire here, since a constant of the program has no value."""
        for text in (f.text for f in term.formulas() if isinstance(f.key, int)):
            if any(
                self.names.get(k) is None for k in self.piece.numbers.values() if k in words(text)
            ):
                return True
            with suppress(*UNFIT):
                if attempt(partial(compiled(text), self.names)) is UNKNOWN:
                    return True
        return False

    def keeps_masks(self, term: Term) -> bool:
        """Whether infinities and NaNs in the inputs give no new NaN, and no other truth.

        `real` alone would allow x * 0 in the place of zeros, or dropping a check for NaN.
        """

        def masked(array: Array, odd: float) -> Array:
            if dtypes.from_numpy(array.dtype) not in dtypes.FLOATS:
                return array
            hidden = np.arange(array.size).reshape(array.shape) % 2 == 0
            return np.where(hidden, np.copysign(odd, array), array).astype(array.dtype)

        def keeps(odd: float) -> bool:
            values = map(self.names.__getitem__, self.inputs)
            feed = {value: masked(self.runs[1][value], odd) for value in values}
            run = self.executed(self.steps(self.builder.staged), feed)
            old, new = run[self.result], next(self.results(term, runs=[run]))
            return not (new != old if old.dtype == bool else (new != new) & (old == old)).any()

        with suppress(*UNFIT):
            return keeps(np.inf) and keeps(np.nan)
        return False

    @cached_property
    def needed(self) -> frozenset[str]:
        """The inputs that the result was seen to depend on."""
        steps = self.steps(self.builder.staged)

        def matters(value: Value) -> Iterator[bool]:
            for run, other in zip(self.runs, self.runs[1:], strict=False):
                with suppress(*UNFIT):
                    mixed = self.executed(steps, run | {value: other[value]})
                    yield not close(mixed[self.result], run[self.result])

        return frozenset(name for name in self.inputs if any(matters(self.names[name])))


def close(found: Array, wanted: Array) -> bool:
    if np.shape(found) != wanted.shape or found.dtype != wanted.dtype:
        return False
    if wanted.dtype.kind not in "fV":
        return np.array_equal(found, wanted)
    a, b, step = found.astype(float), wanted.astype(float), 3e-2 if wanted.itemsize < 4 else 1e-4
    peak = abs(b[np.isfinite(b)]).max(initial=1e-2)
    return bool(((a == b) | (abs(a - b) <= step * peak) | (np.isnan(a) & np.isnan(b))).all())


def _drawn(
    value: Value, rng: np.random.Generator, spread: float, positive: bool, edges: list[Any]
) -> Array:
    dtype = value.type.dtype or ""
    numbers = np.asarray(rng.normal(0, spread, value.type.shape))
    if spread == _TIES:
        chosen = rng.choice(
            [0, *(float(n) for n in edges if n.dtype.kind in "iuf" and abs(n) < 100)], numbers.shape
        )
        numbers = np.where(rng.random(numbers.shape) < 0.5, chosen, np.round(numbers))
    numbers = abs(numbers) if positive or dtype in dtypes.UNSIGNED else numbers
    drawn = numbers > spread / 3 if dtype == "bool" else numbers
    # Computed sizes must stay as they are.
    return np.asarray(drawn if value.contents is None else value.contents).astype(
        dtypes.to_numpy(dtype)
    )


def _resized(item: Any, size: Callable[[Dim], int]) -> Any:
    if type(item) is tuple:
        return tuple(_resized(entry, size) for entry in item)
    return size(item) if type(item) is int else item


def miniature(piece: Piece, table: OpTable, *, generic: bool = False) -> Miniature | None:
    """None if the piece does not run at any small size."""
    leaves = piece.leaves.values()
    sizes = [n for value in leaves for n in value.type.shape or ()]
    sizes += [n for value in leaves if value.contents is not None for n in value.contents.flat]
    atoms = {a for n in sizes if isinstance(n, dims.Sym) for a in dims.atoms_in(n) if not a.args}
    symbols = [dims.of_atom(atom) for atom in sorted(atoms, key=lambda atom: atom.text)]
    # A dynamic size may have to equal a fixed one.
    fixed = [(n,) for n in sorted({n for n in sizes if isinstance(n, int)})]
    # Rounding hides what is equal, unless the piece is about dtypes.
    dtype = piece.names[RESULT].type.dtype
    casts = any(
        p.kind == "dtype" and p.required for n in piece.nodes for p in n.definition.params.values()
    )
    wide = not casts and (dtypes.is_float(dtype) or (generic and dtypes.is_integer(dtype)))
    for widened in [(*dtypes.FLOATS, dtype)] * wide + [()]:
        for choice in [*_DYNAMIC, *fixed] if symbols else _DYNAMIC[:1]:
            with suppress(*UNFIT):
                at: dict[Dim, int] = dict(zip(symbols, cycle(choice)))
                if (small := _shrunk(piece, at, table, generic, widened)).fill():
                    return small
    return None


def _shrunk(
    piece: Piece,
    symbols: dict[Dim, int],
    table: OpTable,
    generic: bool,
    widened: Collection[str | None],
) -> Miniature:
    """A long size shrinks together with its multiples, which keeps reshapes and splits valid."""

    def build(steps: list[tuple[int, int]]) -> Miniature:
        def size(dim: Dim) -> int:
            number = dims.evaluate(dim, symbols)
            for old, new in steps:
                number = number // old * new if number % old == 0 else number
            return number

        return Miniature(piece, piece.names, table, size, generic, widened)

    steps: list[tuple[int, int]] = []
    small, tried = build(steps), set[int]()
    while small.elements() > _ENOUGH:
        long = {n for shape in small.shapes() for n in shape if n > _SHORT} - tried
        if not long:
            break
        tried.add(min(long))
        step = min(long), (4, 3, 5)[len(steps) % 3]
        with suppress(*UNFIT):
            small = build([*steps, step])
            steps.append(step)
    return small
