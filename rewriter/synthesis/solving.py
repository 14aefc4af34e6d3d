"""Making up for a dropped op with other constants: first as numbers, and then as formulas.

Least squares gives the numbers. It does so again with each constant of the piece changed in turn,
which shows what they depend on. A formula is then peeled off them, one factor or term at a time.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import combinations, islice, product

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Array
from rewriter.semantics.values import data
from rewriter.synthesis.conditions import Match, compiled, filled, fillings
from rewriter.synthesis.formulas import Formulas
from rewriter.synthesis.miniature import Miniature, Run
from rewriter.synthesis.pieces import UNFIT
from rewriter.synthesis.terms import Term

_VECTORS = [
    f"per_channel(ARRAY, axis={axis}, rank=TENSOR.rank, count=TENSOR.shape[{axis}])"
    for axis in (1, -1)
]
_PARTS = ["ARRAY", "NUMBER", *_VECTORS, "sqrt(ARRAY + NUMBER)", "ARRAY @ ARRAY2"]
# Each way to join a part and the rest, and how the rest follows from the whole and that part.
_JOINS: dict[str, Callable[[Array, Array], Array]] = {
    "{rest} + {part}": np.subtract,
    "{rest} - {part}": np.add,
    "{part} - {rest}": lambda whole, part: part - whole,
    "{factor} * {part}": np.divide,
    "{factor} / {part}": np.multiply,
}
_MOST_UNKNOWNS, _MOST_RUNS, _SPELLINGS, _TOLERANCE = 400, 60, 40, 1e-4


def shortened(term: Term) -> Iterator[Term]:
    """The term with one op replaced by an operand of it."""
    for place, (key, operand) in enumerate(term.operands):
        yield operand
        for short in shortened(operand):
            operands = (*term.operands[:place], (key, short), *term.operands[place + 1 :])
            yield term._replace(operands=operands)


class Solver:
    """`sources` holds the float constants and attributes of a miniature."""

    def __init__(self, small: Miniature, formulas: Formulas) -> None:
        self.small, self.formulas, self.sources = small, formulas, {}
        for name, item in small.names.items():
            weight = name in small.piece.leaves and item.const and item.type.dtype in dtypes.FLOATS
            if weight or (type(item) is float and name not in small.piece.numbers.values()):
                self.sources[name] = np.asarray(data(item))

    @cached_property
    def runs(self) -> list[Run]:
        """Enough of them to settle every unknown."""
        unknowns = min(sum(array.size for array in self.sources.values()), _MOST_UNKNOWNS)
        count = 2 + 2 * unknowns // self.small.runs[0][self.small.result].size
        return self.small.drawn_runs([(1, True)] * min(count, _MOST_RUNS))

    def run(self, term: Term, changed: Match) -> Array:
        results = self.small.results(term, changed, self.runs)
        return np.concatenate([result.astype(float).ravel() for result in results])

    def solutions(self, term: Term) -> Iterator[Term]:
        """The term with formulas for one or two of its constants, so that it equals the piece."""
        small, read = self.small, {formula.text for formula in term.formulas()}
        dropped = [name for name in self.sources if name not in read]
        known = [n for n in self.sources if n in read and self.sources[n].size <= _MOST_UNKNOWNS]
        if not dropped or not small.needed <= read:
            return
        with suppress(*UNFIT):
            start, wanted = self.run(term, {}), self.run(small.piece.term, {})
            if start.shape != wanted.shape or not np.isfinite(wanted - start).all():
                return

            @cache
            def slopes(name: str) -> Array:
                array = self.sources[name]
                steps = np.eye(array.size, dtype=array.dtype).reshape(-1, *array.shape)
                runs = [self.run(term, small.binding(name, array + step)) - start for step in steps]
                return np.asarray(np.nan_to_num(np.stack(runs, axis=1)))

            for unknowns in [*combinations(known, 1), *combinations(known, 2)]:
                with suppress(*UNFIT):
                    matrix = np.hstack(list(map(slopes, unknowns)))
                    moves = np.linalg.lstsq(matrix, wanted - start)[0]
                    if abs(matrix @ moves + start - wanted).max() <= _TOLERANCE * abs(wanted).max():
                        yield self.spelled(term, unknowns, dropped, matrix, start)
                        return

    def spelled(
        self,
        term: Term,
        unknowns: Sequence[str],
        dropped: Sequence[str],
        matrix: Array,
        start: Array,
    ) -> Term:
        """Raises `LookupError` if the numbers follow no formula."""
        small, rng, names = self.small, np.random.default_rng(2), [*unknowns, *dropped]
        changes: list[Match] = [{}]
        for name in names:
            array = self.sources[name]
            changes.append(
                small.binding(
                    name, (array + rng.uniform(0.2, 0.5, array.shape)).astype(array.dtype)
                )
            )
        gaps = np.stack([self.run(small.piece.term, change) - start for change in changes], axis=1)
        moves = np.linalg.lstsq(matrix, gaps)[0]
        # What no result depends on may be anything.
        moves[~matrix.any(axis=0)] = np.nan
        examples, found = [{**small.names, **change} for change in changes], {}
        for name in unknowns:
            array = self.sources[name]
            own, moves = moves[: array.size], moves[array.size :]
            parts = self.parts(names, name, examples)
            texts = _peeled(array + own.T.reshape(-1, *array.shape), parts)
            found[name], self.formulas.solved[texts[0]] = texts[0], texts
        return term.with_formulas(lambda formula: found.get(formula.text, formula.text))

    def parts(
        self, names: Sequence[str], unknown: str, examples: Sequence[Match]
    ) -> dict[str, Array]:
        """What a formula may be made of, with its values in all examples."""
        piece, shape = self.small.piece, self.sources[unknown].shape
        numbers = [piece.numbers.get(n) if n in piece.leaves else n for n in names]
        holes = {
            "ARRAY": [name for name in names if name in piece.leaves and unknown in piece.leaves],
            "NUMBER": [number for number in numbers if number],
            "TENSOR": [*(node.result for node in piece.nodes[:-1]), *self.small.inputs[:1]],
        }
        texts = [filled(part, given) for part in _PARTS for given in fillings(part, holes)]
        flags = self.formulas.holes["FLAG"]
        axes = ["0", "1", *(f"{n} if {flag} else {1 - n}" for flag in flags for n in (0, 1))]
        found = {}
        for text in texts:
            with suppress(*UNFIT):
                rank = np.ndim(data(compiled(text)(examples[0])))
                turned = axes if rank == 1 < len(shape) else []
                for each in [
                    text,
                    *(f"along({text}, axis={i}, rank={unknown}.rank)" for i in turned),
                ]:
                    with suppress(*UNFIT):
                        values = (np.broadcast_to(data(compiled(each)(x)), shape) for x in examples)
                        found[each] = np.stack(list(values)).astype(float)
        return {text: values for text, values in found.items() if np.isfinite(values).all()}


def _same(a: Array, b: Array) -> bool:
    return not (abs(a - b) > _TOLERANCE * (1 + abs(a))).any() and not np.isinf(a).any()


def _reads(values: Array) -> set[int]:
    """The examples in which something differs from what it is in the first."""
    return {place for place, value in enumerate(values) if not _same(value, values[0])}


def _peeled(whole: Array, parts: dict[str, Array]) -> list[str]:
    """The formulas that give `whole` in every example, and read each constant once."""
    if texts := [text for text, part in parts.items() if _same(whole, part)]:
        return texts
    reads = _reads(whole)
    for text, part in reversed(parts.items()):
        if not (own := _reads(part)) or not own < reads:
            continue
        for join, undo in _JOINS.items():
            rest = undo(whole, part)
            if _reads(rest) == reads - own and (inner := _peeled(rest, parts)):
                alike = [other for other in parts if _same(part, parts[other])] or [text]
                return [
                    join.format(rest=rest, factor=_factor(rest), part=part)
                    for rest, part in islice(product(inner, alike), _SPELLINGS)
                ]
    return []


def _factor(text: str) -> str:
    """A sum needs brackets to be a factor."""
    depths = np.cumsum([(sign in "([") - (sign in ")]") for sign in text])
    is_sum = any(sign in "+-" and not depth for sign, depth in zip(text, depths, strict=True))
    return f"({text})" if is_sum else text
