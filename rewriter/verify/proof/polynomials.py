"""Sums of monomials with exact coefficients. Whatever is not a sum or a product is an atom."""

from __future__ import annotations

import itertools
import math
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from typing import TypeAlias

Number: TypeAlias = int | Fraction
Monomial: TypeAlias = "tuple[tuple[Atom, Number], ...]"

# An atom that is 0 or 1. A condition is such an atom, 1 minus one, or a constant.
TRUTHS = ("flag", "negative", "zero", "all")
_serials = itertools.count(1)


class GiveUp(BaseException):
    """Ends the work on an instance. Matchers and kernels would catch an ordinary exception."""

    status = "unknown"


class Unsupported(GiveUp):
    status = "unsupported"


class TooLarge(GiveUp):
    """The instance is outside the bounds."""


class Budget:
    """Counts steps and not seconds, so that every machine proves the same instances."""

    left: float = math.inf

    @contextmanager
    def of(self, steps: int) -> Iterator[None]:
        self.left = steps
        try:
            yield
        finally:
            self.left = math.inf

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooLarge


budget = Budget()


class Atom(int):
    """A variable, or a function of polynomials. As an integer, it sorts and hashes quickly.

    A "variable" or a "flag" has the label (tensor, position, dtype). A "sum" stands for its
    argument where that divides.
    """

    head: str
    args: tuple[Polynomial, ...]
    label: Hashable
    whole: bool
    variables: frozenset[Atom]


@cache
def atom(head: str, args: tuple[Polynomial, ...], label: Hashable, whole: bool) -> Atom:
    made = Atom(next(_serials))
    made.head, made.args, made.label, made.whole = head, args, label, whole
    made.variables = variables_of(args) if args or label is None else frozenset([made])
    return made


def variables_of(polynomials: Iterable[Polynomial]) -> frozenset[Atom]:
    return frozenset[Atom]().union(*(a.variables for p in polynomials for a in p.atoms()))


class Polynomial:
    """Exponents may be negative, and those of "exp" atoms fractions. It is never changed."""

    __slots__ = ("_hash", "terms")

    def __init__(self, terms: dict[Monomial, Number]) -> None:
        self.terms = terms
        self._hash: int | None = None

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.terms.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    @property
    def constant(self) -> Number | None:
        terms = self.terms
        return (terms.get(()) if len(terms) == 1 else None) if terms else 0

    @property
    def atom(self) -> Atom | None:
        """The atom that this is, if it is just one."""
        if len(self.terms) == 1:
            [(monomial, coefficient)] = self.terms.items()
            if coefficient == 1 and len(monomial) == 1 and monomial[0][1] == 1:
                return monomial[0][0]
        return None

    @property
    def leading(self) -> Number:
        return self.terms[max(self.terms)]

    @property
    def whole(self) -> bool:
        return all(
            coefficient.denominator == 1 and all(a.whole and n > 0 for a, n in monomial)
            for monomial, coefficient in self.terms.items()
        )

    def atoms(self) -> Iterator[Atom]:
        return (factor for monomial in self.terms for factor, _ in monomial)

    def scaled(self, factor: Number) -> Polynomial:
        if factor == 1:
            return self
        budget.spend(len(self.terms))
        factor = _simplest(factor)
        return Polynomial({m: c * factor for m, c in self.terms.items()} if factor else {})

    def __neg__(self) -> Polynomial:
        return self.scaled(-1)

    def __add__(self, other: Polynomial) -> Polynomial:
        return total((self, other))

    def __sub__(self, other: Polynomial) -> Polynomial:
        return total((self, -other))

    def __mul__(self, other: Polynomial) -> Polynomial:
        if (factor := other.constant) is not None:
            return self.scaled(factor)
        budget.spend(len(self.terms) * len(other.terms))
        terms: dict[Monomial, Number] = {}
        for (left, a), (right, b) in itertools.product(self.terms.items(), other.terms.items()):
            powers = dict(left)
            for base, exponent in right:
                powers[base] = powers.get(base, 0) + exponent
            if len(powers) == len(left) + len(right):
                _accumulate(terms, tuple(sorted(powers.items())), a * b)
            else:
                for monomial, c in product_of(powers.items()).terms.items():
                    _accumulate(terms, monomial, a * b * c)
        return Polynomial(terms)

    def __pow__(self, exponent: int) -> Polynomial:
        """A negative power is meaningful only where this is not zero."""
        if exponent < 0:
            return _inverse(self) ** -exponent
        if exponent < 2:
            return self if exponent else ONE
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half


def number(value: Number) -> Polynomial:
    return Polynomial({(): _simplest(value)} if value else {})


ZERO, ONE = Polynomial({}), Polynomial({(): 1})


def call(head: str, *args: Polynomial, label: Hashable = None, whole: bool = False) -> Polynomial:
    return Polynomial({((atom(head, args, label, whole or head in TRUTHS), 1),): 1})


def total(parts: Iterable[Polynomial]) -> Polynomial:
    terms: dict[Monomial, Number] = {}
    for part in parts:
        if not terms:
            terms.update(part.terms)
            continue
        for monomial, coefficient in part.terms.items():
            _accumulate(terms, monomial, coefficient)
    return Polynomial(terms)


def product_of(powers: Iterable[tuple[Atom, Number]]) -> Polynomial:
    """Powers of distinct atoms. A root squared and a sum that no longer divides are opened."""
    kept, opened = [], ONE
    for base, exponent in powers:
        if base.head == "sqrt" and exponent not in (0, 1):
            opened, exponent = opened * base.args[0] ** int(exponent // 2), exponent % 2
        elif base.head == "sum" and exponent > 0:
            opened, exponent = opened * base.args[0] ** int(exponent), 0
        if exponent:
            kept.append((base, 1 if base.head in TRUTHS else _simplest(exponent)))
    return Polynomial({tuple(sorted(kept)): 1}) * opened


def common_powers(polynomial: Polynomial, head: str) -> list[tuple[Atom, Number]]:
    """The lowest power that each atom of one kind has among the monomials."""
    rows = list(map(dict, polynomial.terms))
    bases = {base for base in polynomial.atoms() if base.head == head}
    return [(base, min(row.get(base, 0) for row in rows)) for base in bases]


def numerator(polynomial: Polynomial) -> Polynomial:
    """With the sums that divide multiplied out. Where it is defined, it has the same zeros."""
    while divisors := common_powers(polynomial, "sum"):
        base, lowest = max(divisors)
        polynomial = total(
            product_of((dict(m) | {base: dict(m).get(base, 0) - lowest}).items()).scaled(c)
            for m, c in polynomial.terms.items()
        )
    return polynomial


def _inverse(polynomial: Polynomial) -> Polynomial:
    if not polynomial.terms:
        return ZERO
    if len(polynomial.terms) == 1:
        [(monomial, coefficient)] = polynomial.terms.items()
        return product_of((base, -n) for base, n in monomial).scaled(1 / Fraction(coefficient))
    # Taking out the common exponentials makes a softmax the same whatever it is shifted by.
    factor = product_of((base, -n) for base, n in common_powers(polynomial, "exp"))
    rest = polynomial * factor
    scale = 1 / Fraction(rest.leading)
    return Polynomial({((atom("sum", (rest.scaled(scale),), None, False), -1),): scale}) * factor


def _accumulate(terms: dict[Monomial, Number], monomial: Monomial, coefficient: Number) -> None:
    if summed := terms.get(monomial, 0) + coefficient:
        terms[monomial] = summed
    else:
        del terms[monomial]


def _simplest(value: Number) -> Number:
    """Integers are many times quicker than fractions."""
    return value.numerator if value.denominator == 1 else value
