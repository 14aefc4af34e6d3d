"""Terms against NumPy: a normal form, and what Z3 is told of it, must keep every value."""

import math
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from rewriter.runtime.array_math import ArrayMath
from rewriter.verify.proof import algebra
from rewriter.verify.proof.arrays import TermBackend, each
from rewriter.verify.proof.evaluation import Point
from rewriter.verify.proof.polynomials import number, numerator
from rewriter.verify.proof.smt import Solver
from rewriter.verify.proof.terms import Term, lift

SHARED = [
    lambda m, a, b: a + b,
    lambda m, a, b: a - b,
    lambda m, a, b: a * b,
    lambda m, a, b: a * 3 + 1,
    lambda m, a, b: m.divide(a, b),
    lambda m, a, b: m.max(a, b),
    lambda m, a, b: m.min(a, b),
    lambda m, a, b: m.abs(a),
    lambda m, a, b: m.where(a < b, a, -b),
]
INTEGER = [*SHARED, lambda m, a, b: m.mod(a, b), lambda m, a, b: m.fmod(a, b)]
NAMES = ("exp", "log", "sqrt", "tanh", "erf", "sin", "cos", "cosh", "sinh", "atan", "log1p")
REAL = [
    *SHARED,
    *(lambda m, a, b, name=name: getattr(m, name)(a) for name in NAMES),
    lambda m, a, b: m.pow(a, -0.5),
    lambda m, a, b: m.exp(a) / (m.exp(a) + m.exp(b)),
]


def program(seed, steps, dtype, numbers):
    """The last result of a random program, as a term and as a number."""
    rng = Random(seed)
    variables = [algebra.variable(i, 0, dtype) for i in range(len(numbers))]
    terms = [each(lambda _, v=v: Term(v, dtype), [0]) for v in variables]
    arrays = [np.array([n], dtype) for n in numbers]
    for _ in range(4):
        step, other = rng.choice(steps), rng.randrange(len(terms))
        with np.errstate(all="raise"):
            arrays.append(step(ArrayMath(np), arrays[-1], arrays[other]))
        terms.append(step(TermBackend().math, terms[-1], terms[other]))
    return terms[-1][0], arrays[-1][0], dict(zip((v.atom for v in variables), numbers, strict=True))


def programs(count, steps, dtype, draw):
    for seed in range(count):
        rng = Random(-seed - 1)
        try:
            yield program(seed, steps, dtype, [draw(rng) for _ in range(3)])
        except ArithmeticError:
            continue


def test_real_terms_have_the_values_that_numpy_computes():
    found = list(programs(400, REAL, "float64", lambda rng: rng.uniform(-1.5, 1.5)))
    assert len(found) > 200
    for term, expected, values in found:
        point = Point(values.__getitem__)
        assert all(map(point.holds, term.domain))
        assert point(term.value) == pytest.approx(expected, rel=1e-6, abs=1e-6)
        assert algebra.Substitution({})(term.value) == term.value


def test_integer_terms_wrap_and_truncate_as_numpy_does_and_z3_agrees():
    found = list(programs(40, INTEGER, "int8", lambda rng: rng.randint(-128, 127)))
    assert len(found) > 25
    solver = Solver(math.inf)
    for term, expected, values in found:
        known = {variable: number(n) for variable, n in values.items()}
        assert algebra.Substitution(known)(term.value) == number(int(expected))
        pinned = [algebra.is_zero(algebra.variable(*v.label) - n) for v, n in known.items()]
        right = algebra.is_zero(term.value - number(int(expected)))
        assert solver.solve([*pinned, right]).possible is True
        assert solver.solve([*pinned, algebra.negation(right)]).possible is False


@pytest.mark.parametrize("name", ["exp", "log", "sqrt", "erf", "sin", "cos", "atan", "asinh"])
def test_the_axioms_admit_the_true_values(name):
    def near(x):
        value = getattr(TermBackend().math, name)(lift(x))
        gap = value - float(getattr(math, name)(x))
        return (abs(gap) < 1e-9).truth

    points = [0.25, 1.5, 3.0] + ([] if name in ("log", "sqrt") else [-0.5, -2.0])
    assert Solver(math.inf).solve(map(near, points)).possible is True


def test_clearing_divisors_keeps_the_zeros():
    x, y = (Term(algebra.variable(i, 0, "float64"), "float64") for i in range(2))
    assert not numerator((x / (x + y) + y / (x + y) - 1).value).terms
    assert numerator((x / (x + y) + y / (x - y) - 1).value).terms


def test_a_float_stands_for_the_simple_number_that_rounds_to_it():
    assert lift(np.float32(1 / 6)).value == lift(1 / 6).value == number(Fraction(1, 6))
    assert (lift(math.sqrt(2)) * math.sqrt(0.5)).value == number(1)
    assert lift(1 + 2**-52).value != number(1)
