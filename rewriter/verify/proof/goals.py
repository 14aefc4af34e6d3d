"""Settling whether one element keeps its value: by normal forms, by cases, and then by Z3."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rewriter.ir import dtypes
from rewriter.verify.generator.values import limits_of
from rewriter.verify.proof import algebra
from rewriter.verify.proof.algebra import conjunction, is_negative, negation
from rewriter.verify.proof.polynomials import (
    ONE,
    ZERO,
    Atom,
    Polynomial,
    number,
    numerator,
    variables_of,
)
from rewriter.verify.proof.smt import Solver
from rewriter.verify.proof.terms import Term

_SPLITS = 3
_TRANSCENDENTAL = ("exp", "log", "cos", *algebra.ODD)


class Goal(NamedTuple):
    """It is reached if `breach` cannot hold together with `given`."""

    given: frozenset[Polynomial]
    breach: Polynomial


def goals_of(old: Term, new: Term, bound: float) -> Iterator[Goal]:
    """Wherever the old element is defined, the new one must be too, and equal."""
    if lacking := new.domain - old.domain:
        yield Goal(old.domain, negation(conjunction(lacking)))
    if old.infinite or new.infinite:
        breach = negation((old == new).truth)
    elif _same(old, new):
        return
    elif bound and old.is_real:
        size = algebra.maximum(old.value, -old.value, ONE) * number(Fraction(bound))
        gap = old.value - new.value
        breach = is_negative(size - algebra.maximum(gap, -gap))
    else:
        breach = negation(algebra.is_zero(numerator(old.value - new.value)))
    if breach != ZERO:
        yield Goal(old.domain | new.domain, breach)


def _same(old: Term, new: Term) -> bool:
    if old.raw == new.raw or old.kind not in dtypes.INTEGERS:
        return old.raw == new.raw
    gap, modulus = old.raw - new.raw, 2 ** limits_of(old.kind).bits
    return gap.whole and all(coefficient % modulus == 0 for coefficient in gap.terms.values())


def is_reached(goal: Goal, facts: Sequence[Polynomial], solver: Solver) -> bool:
    """Only the facts that share a variable with the goal are used, which keeps queries small."""
    own = variables_of([goal.breach])
    nearby = [fact for fact in facts if not own.isdisjoint(variables_of([fact]))]
    given = sorted(goal.given, key=lambda condition: sorted(condition.terms))
    return _is_impossible(goal.breach, [*given, *nearby], solver, _SPLITS)


def _is_impossible(
    breach: Polynomial, given: list[Polynomial], solver: Solver, splits: int
) -> bool:
    if breach == ZERO:
        return True
    # The normal forms know more of these functions than Z3 does, but not through a branch.
    fork = next(_forks(breach, inside=False, seen=set()), None) if splits else None
    if fork is None:
        return solver.solve([breach, *given]).possible is False
    if fork.head == "if":
        test, *options = fork.args
    else:
        test, options = is_negative(fork.args[1] - fork.args[0]), list(fork.args)
    for condition, option in zip((test, negation(test)), options, strict=True):
        substitute = algebra.Substitution({fork: option})
        narrowed = substitute(breach)
        if (equation := negation(narrowed).atom) is not None and equation.head == "zero":
            narrowed = negation(algebra.is_zero(numerator(equation.args[0])))
        if not _is_impossible(narrowed, [condition, *map(substitute, given)], solver, splits - 1):
            return False
    return True


def _forks(x: Polynomial, inside: bool, seen: set[tuple[Atom, bool]]) -> Iterator[Atom]:
    """The two-way branches in the arguments of transcendental functions, innermost first."""
    for base in x.atoms():
        if (base, inside) not in seen:
            seen.add((base, inside))
            for arg in base.args:
                yield from _forks(arg, inside or base.head in _TRANSCENDENTAL, seen)
            if inside and (base.head == "if" or (base.head == "max" and len(base.args) == 2)):
                yield base
