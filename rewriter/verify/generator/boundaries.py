"""Boundary values: the numbers that a rule mentions, and their neighbours on both sides."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from rewriter.compiler.expressions import evaluator
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.verify.generator.choosing import Chooser
from rewriter.verify.generator.style import DEAD_ENDS, Style

_LONGEST_AXIS = 2**20
_LONGEST_LIST = 64
_HIGHEST_RANK = 8
# Sizes for any rule: past a few windows, and past what a byte or a 16-bit float can count.
_MIDDLING = (5, 6, 7, 7, 8, 9, 10, 11, 12, 13, 15, 16, 17, 31, 33, 65)
_LONG = (130, 300, 515, 700, 1030, 2051)
_NARROW = {"float16": 2048, "bfloat16": 256, "int8": 128, "uint8": 256}
_NARROW |= {"int16": 2**15, "uint16": 2**16, "uint32": 2**32}
# Numbers of one kind pass the same simple guards, but for their sign and for bounds.
_SPECIAL: tuple[tuple[float, ...], ...] = (
    (0,),
    (1,),
    (2, 2, 4, 6, 8, 10, 12, 16),
    (3, 3, 5, 7, 9, 11, 15, 17),
    (32, 64, 128, 256),
    (0.5, 0.5, 2.5, 4.5),
    (1.5, 3.5),
    (0.25, 0.75, 1.25, 1.75, 2.25, 0.125, 2**-4, 2**-10),
    (1 / 3, 2 / 3, 0.1, 0.3, 0.9),
    (4 / 3, 1.1, 2.7),
)


def numbers_in(rule: r.Rule) -> list[float]:
    """Every finite number that a rule writes out or computes from literals alone.

    A dtype that it casts to stands for the first count that it cannot hold, or tell from the next.
    """
    patterns = [part for statement in rule.match for part in r.walk(statement.pattern)]
    trees = [part.value for part in patterns if isinstance(part, r.Equals)]
    made = [*trees, *(line.value for line in rule.rewrite)]
    trees += [line.value for line in (*rule.steps, *rule.rewrite)]
    found = [cell for family in rule.families for row in family.rows for cell in row]
    named = (part.value for tree in made for part in e.walk(tree) if isinstance(part, e.Literal))
    found += [_NARROW[name] for name in named if isinstance(name, str) and name in _NARROW]
    for part in (part for tree in trees for part in e.walk(tree)):
        if all(isinstance(inner, e.Literal | e.Unary | e.Binary) for inner in e.walk(part)):
            with suppress(*DEAD_ENDS), np.errstate(all="ignore"):
                found.append(evaluator(part)({}))
    numeric = (n for n in found if isinstance(n, int | float) and not isinstance(n, bool))
    return list(dict.fromkeys(n for n in numeric if abs(n) < 1e300))


def _counts(numbers: Iterable[float], most: int) -> list[int]:
    return sorted({math.ceil(abs(n)) for n in numbers if 1 < abs(n) <= most})


def list_lengths(numbers: Sequence[float]) -> tuple[int, ...]:
    """Lengths for a variadic operand. The first is the one that shrinking ends at."""
    near = [n + step for n in _counts(numbers, _LONGEST_LIST) for step in (-1, 0, 1, 1)]
    return (*(1, 2, 0, 3, 2, 1) * (2 + len(near) // 8), 4, 5, 9, *near)


def at_boundary(boundary: str, style: Style, numbers: Sequence[float], rng: Random) -> Style:
    """The style of a draw that goes to one of a recipe's boundaries."""
    ranks = (5, 5, 6, 6, *(n + 1 for n in _counts(numbers, _HIGHEST_RANK) if n > 3))
    changes: dict[str, dict[str, Any]] = {
        "dtype": {"dtypes": tuple(d for d in style.dtypes if d in _NARROW) or style.dtypes},
        "rank": {"rank": rng.choice(ranks), "largest": 2, "sizes": "mixed"},
        "new": {"rank": None, "largest": min(style.largest, 3), "sizes": "mixed"},
        "roomy": {"largest": rng.choice((7, 9)), "sizes": "mixed"},
        "long": {"long": _long_size(numbers, rng), "rank": min(style.rank or 1, 3)},
    }
    return replace(style, **changes.get(boundary, {}))


def _long_size(numbers: Sequence[float], rng: Random) -> int:
    """A size just below, at or past one of the numbers, or else a middling or a long one."""
    counts = [n for n in _counts(numbers, _LONGEST_AXIS) if n > 2]
    if counts and rng.random() < 0.6:
        n = rng.choices(counts, [math.log(n) for n in counts])[0]
        return rng.choice((n - 1, n, n + 1, n + 1, n + 2, 2 * n + 1 if n < 5000 else n + 3))
    return rng.choice(_LONG if rng.random() < 0.5 else _MIDDLING)


def special_number(rng: Chooser, name: str, marks: Sequence[float], *, whole: bool) -> float:
    """A number for something that a guard reads: one of each kind, or at or beside a mark."""
    kinds = [kind for kind in _SPECIAL if not whole or isinstance(kind[0], int)]
    kind: int = rng.pick((name, "kind"), range(-len(marks), len(kinds)))
    if kind >= 0:
        return rng.choice(kinds[kind]) * (-1 if rng.one_in(3, (name, "negative")) else 1)
    n, other = marks[kind], rng.choice(marks)
    beside = (n, n, -n, n - 1, n + 1, n * 0.999, n * 1.001, n / 2, n * 2, (n + other) / 2)
    number: float = beside[rng.pick((name, kind), range(5 if whole else len(beside)))]
    return round(number) if whole else number
