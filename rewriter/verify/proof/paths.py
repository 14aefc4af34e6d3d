"""Running code that branches on terms, once for each way that its branches can go."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from rewriter.verify.proof import algebra
from rewriter.verify.proof.polynomials import (
    ONE,
    ZERO,
    Atom,
    Polynomial,
    budget,
    product_of,
    variables_of,
)

T = TypeVar("T")

# What one run takes from the budget, besides its arithmetic.
_RUN_STEPS = 200


class _Abandoned(BaseException):
    """The path is impossible."""


@dataclass
class Path:
    """`facts` are the conditions that lead here. An equation binds a variable instead."""

    facts: dict[Polynomial, None] = field(default_factory=dict)
    bindings: dict[Atom, Polynomial] = field(default_factory=dict)
    others: list[Path] = field(default_factory=list)

    def decide(self, truth: Polynomial) -> bool:
        parts = [part for part in algebra.conjuncts(truth) if part not in self.facts]
        if not parts or truth == ZERO:
            return not parts
        for part in (truth, *parts):
            if all(fact in self.facts for fact in algebra.conjuncts(algebra.negation(part))):
                return False
        # Going on with the answer that binds nothing spares one run.
        answer = not any(map(_solution, parts))
        taken, left = (truth, algebra.negation(truth))[:: 1 if answer else -1]
        facts = self.facts | dict.fromkeys(algebra.conjuncts(left))
        self.others.append(Path(facts, self.bindings, self.others))
        self.assume(taken)
        return answer

    def assume(self, truth: Polynomial) -> None:
        if truth == ZERO:
            raise _Abandoned
        self.facts |= dict.fromkeys(algebra.conjuncts(truth))

    def solve_equations(self) -> None:
        while found := next(filter(None, map(_solution, self.facts)), None):
            substitute = algebra.Substitution(found)
            self.bindings = {v: substitute(x) for v, x in self.bindings.items()} | found
            facts, self.facts = self.facts, {}
            for fact in facts:
                self.assume(substitute(fact))


current: ContextVar[Path] = ContextVar("path")


def explore(run: Callable[[Path], T]) -> Iterator[tuple[Path, T]]:
    """Every path, some of which may be impossible. Together they cover all values."""
    pending: list[Path] = []
    pending.append(Path(others=pending))
    while pending:
        budget.spend(_RUN_STEPS)
        path = pending.pop()
        token = current.set(path)
        try:
            path.solve_equations()
            outcome = [run(path)]
        except _Abandoned:
            outcome = []
        finally:
            current.reset(token)
        yield from ((path, found) for found in outcome)


def _solution(fact: Polynomial) -> dict[Atom, Polynomial]:
    """The variable that a condition determines, if it does."""
    base = fact.atom if fact.atom is not None else algebra.negation(fact).atom
    if base is not None and base.head == "flag":
        return {base: ZERO if fact.atom is None else ONE}
    if base is None or fact.atom is None or base.head != "zero":
        return {}
    [equation] = base.args
    for unknown in sorted(variables_of([equation]), reverse=True):
        if coefficient := equation.terms.get(((unknown, 1),)):
            value = product_of([(unknown, 1)]) - equation.scaled(1 / Fraction(coefficient))
            fits = not unknown.whole or algebra.fits(value, algebra.dtype_of(unknown))
            if fits and unknown not in variables_of([value]):
                return {unknown: value}
    return {}
