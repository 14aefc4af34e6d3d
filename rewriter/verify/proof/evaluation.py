"""The values of polynomials at one point, to show that assumptions can hold or a goal fails."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any

from rewriter.verify.generator.values import convert
from rewriter.verify.proof.algebra import dtype_of, wrapped
from rewriter.verify.proof.polynomials import Atom, Polynomial, number

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sum": lambda x: x,
    "negative": lambda x: int(x < 0),
    "zero": lambda x: int(x == 0),
    "max": max,
}
_ON_BITS: dict[str, Callable[[int, int], int]] = {
    "and": operator.and_,
    "or": operator.or_,
    "left": lambda x, count: x << min(count, 64),
    "right": operator.rshift,
}


class Point:
    """`value_of` gives each variable its number. What is undefined here is NaN."""

    def __init__(self, value_of: Callable[[Atom], float]) -> None:
        self.value_of = value_of
        self.known: dict[Atom, Any] = {}

    def __call__(self, x: Polynomial) -> Any:
        try:
            return sum(c * math.prod(self.power(*p) for p in m) for m, c in x.terms.items())
        except (ArithmeticError, ValueError):
            return math.nan

    def holds(self, truth: Polynomial) -> bool:
        return bool(self(truth) == 1)

    def power(self, base: Atom, exponent: Any) -> Any:
        if base.head == "exp":
            return math.exp(exponent * self(base.args[0]))
        if base not in self.known:
            self.known[base] = self.atom(base) if base.args else self.value_of(base)
        return self.known[base] ** exponent

    def atom(self, base: Atom) -> Any:
        if base.head == "if":
            return self(base.args[1 if self.holds(base.args[0]) else 2])
        if base.head == "all":
            return int(all(map(self.holds, base.args)))
        args = list(map(self, base.args))
        if base.head == "bits":
            return _ON_BITS[str(base.label).partition("_")[0]](*map(int, args))
        if base.head == "wrap":
            return wrapped(number(int(args[0])), dtype_of(base)).constant
        if base.head == "round":
            return float(convert(float(args[0]), dtype_of(base)))
        return (_FUNCTIONS.get(base.head) or getattr(math, base.head))(*args)
