"""What NumPy's elementwise functions mean on terms, by NumPy's names for them."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from rewriter.ir import dtypes
from rewriter.verify.proof import algebra
from rewriter.verify.proof.algebra import is_negative, is_zero, negation
from rewriter.verify.proof.polynomials import ONE, ZERO, Polynomial, Unsupported, number
from rewriter.verify.proof.terms import (
    OPERATIONS,
    REAL,
    WHOLE,
    Domain,
    Term,
    lift,
    truncated,
    within,
)

_HALF = number(Fraction(1, 2))
_LARGEST_EXPONENT = 16


def _kind(a: Term, b: Term) -> str:
    if a.is_real or b.is_real:
        return REAL
    typed = [x.kind for x in (a, b) if x.kind in dtypes.INTEGERS]
    return max(typed, key=lambda kind: dtypes.to_numpy(kind).itemsize, default=WHOLE)


def _domain(a: Term, b: Term) -> Domain:
    return a.domain | b.domain if a.domain and b.domain else a.domain or b.domain


def _ring(x: Term, kind: str) -> Polynomial:
    return x.raw if x.kind == kind and not x.infinite else x.value


def add(a: Term, b: Term) -> Term:
    if a.infinite or b.infinite:
        if a.infinite and b.infinite and a.raw != b.raw:
            return lift(float("nan"))
        return Term((a if a.infinite else b).raw, REAL, _domain(a, b), infinite=True)
    kind = _kind(a, b)
    return Term(_ring(a, kind) + _ring(b, kind), kind, _domain(a, b))


def negative(x: Term) -> Term:
    return Term(-x.raw, _kind(x, x), x.domain, x.infinite)


def multiply(a: Term, b: Term) -> Term:
    if a.infinite or b.infinite:
        return lift(a.item() * b.item())
    kind = _kind(a, b)
    return Term(_ring(a, kind) * _ring(b, kind), kind, _domain(a, b))


def divide(a: Term, b: Term) -> Term:
    inverse = Term(b.value**-1, REAL, within(b.domain, b.truth))
    return multiply(a, inverse)


def _whole_quotient(rounding: Callable[[Polynomial], Polynomial], a: Term, b: Term) -> Term:
    exact = divide(a, b)
    return Term(rounding(exact.value), _kind(a, b), exact.domain)


def _remainder(rounding: Callable[[Polynomial], Polynomial], a: Term, b: Term) -> Term:
    return a - b * _whole_quotient(rounding, a, b)  # type: ignore[no-any-return]


def quotient(a: Term, b: Term) -> Term:
    """Integers divide toward zero."""
    return divide(a, b) if _kind(a, b) == REAL else _whole_quotient(truncated, a, b)


def power(base: Term, exponent: Term) -> Term:
    x, n, domain = base.value, exponent.value.constant, _domain(base, exponent)
    kind = _kind(base, exponent)
    if n is not None and abs(float(n)) <= _LARGEST_EXPONENT and (n >= 0 or kind == REAL):
        if n.denominator == 2:
            x, n, domain = algebra.sqrt(x), 2 * n, within(domain, negation(is_negative(x)))
        if n.denominator == 1:
            return Term(x ** int(n), kind, within(domain, base.truth) if n < 0 else domain)
    y = exponent.value
    positive = is_negative(-x)
    at_zero = algebra.conjunction([is_zero(x), negation(is_negative(y))])
    whole = algebra.conjunction([base.truth, is_zero(y - algebra.floor(y))])
    domain = within(domain, algebra.disjunction([positive, at_zero, whole]))
    value = algebra.named("pow", x, y)
    return Term(value if kind == REAL else truncated(value), kind, domain)


def less(a: Term, b: Term) -> Term:
    if a.infinite or b.infinite:
        left, right = (x.item() if x.infinite else 0 for x in (a, b))
        return Term(number(int(left < right)), "bool", _domain(a, b))
    return Term(is_negative(a.value - b.value), "bool", _domain(a, b))


def equal(a: Term, b: Term) -> Term:
    if a.infinite or b.infinite:
        same = a.infinite == b.infinite and a.raw == b.raw
        return Term(number(int(same)), "bool", _domain(a, b))
    return Term(is_zero(a.value - b.value), "bool", _domain(a, b))


def logical_not(x: Term) -> Term:
    return Term(negation(x.truth), "bool", x.domain)


def _logical(join: Callable[[list[Polynomial]], Polynomial], a: Term, b: Term) -> Term:
    return Term(join([a.truth, b.truth]), "bool", _domain(a, b))


def _bitwise(name: str, a: Term, b: Term) -> Term:
    if a.kind == b.kind == "bool":
        return OPERATIONS[f"logical_{name}"](a, b)
    return _on_bits(name, a, b)


def _on_bits(name: str, a: Term, b: Term) -> Term:
    kind = _kind(a, b)
    return Term(algebra.on_bits(f"{name}_{kind}", a.value, b.value), kind, _domain(a, b))


def _extreme(sign: int, a: Term, b: Term) -> Term:
    domain = _domain(a, b)
    if a.infinite or b.infinite:
        chosen = b if (less(a, b).raw == ONE) == (sign > 0) else a
        return Term(chosen.raw, chosen.kind, domain, chosen.infinite)
    value = algebra.maximum(a.value.scaled(sign), b.value.scaled(sign)).scaled(sign)
    return Term(value, _kind(a, b), domain)


def where(test: Term, then: Term, otherwise: Term) -> Term:
    truth = test.truth
    if truth.constant is not None or then.infinite or otherwise.infinite:
        chosen = then if Term(truth, "bool") else otherwise
        return Term(chosen.raw, chosen.kind, _domain(test, chosen), chosen.infinite)
    shared = then.domain & otherwise.domain
    guarded = (
        algebra.disjunction([passed_over, algebra.conjunction(x.domain - shared)])
        for passed_over, x in ((negation(truth), then), (truth, otherwise))
    )
    domain = within(test.domain | shared, *guarded)
    value = algebra.choice(truth, then.value, otherwise.value)
    if then.kind == otherwise.kind == "bool":
        return Term(negation(is_zero(value)), "bool", domain)
    return Term(value, _kind(then, otherwise), domain)


def _rint(x: Polynomial) -> Polynomial:
    up = algebra.floor(x + _HALF)
    tie = is_zero(up - x - _HALF)
    return algebra.choice(tie, algebra.floor(up * _HALF).scaled(2), up)


def _tanh(x: Polynomial) -> Polynomial:
    return ONE - ((algebra.exp(x.scaled(2)) + ONE) ** -1).scaled(2)


def _exp(x: Term) -> Term:
    if x.infinite:
        return x if x.raw == ONE else Term(ZERO, REAL, x.domain)
    return Term(algebra.exp(x.value), REAL, x.domain)


def _function(
    compute: Callable[[Polynomial], Polynomial],
    *excluded: Callable[[Polynomial], Polynomial],
    keeps_kind: bool = False,
) -> Callable[[Term], Term]:
    def apply(x: Term) -> Term:
        value = x.value
        domain = within(x.domain, *(negation(test(value)) for test in excluded))
        return Term(compute(value), _kind(x, x) if keeps_kind else REAL, domain)

    return apply


def _named(name: str, *excluded: Callable[[Polynomial], Polynomial]) -> Callable[[Term], Term]:
    return _function(partial(algebra.named, name), *excluded)


def _past_one(x: Polynomial) -> Polynomial:
    return is_negative(ONE - x * x)


_magnitude = _function(lambda x: algebra.maximum(x, -x), keeps_kind=True)

OPERATIONS.update(
    add=add,
    subtract=lambda a, b: add(a, negative(b)),
    multiply=multiply,
    divide=divide,
    quotient=quotient,
    floor_divide=partial(_whole_quotient, algebra.floor),
    remainder=partial(_remainder, algebra.floor),
    fmod=partial(_remainder, truncated),
    power=power,
    square=lambda x: multiply(x, x),
    negative=negative,
    positive=lambda x: x,
    absolute=lambda x: lift(abs(x.item())) if x.infinite else _magnitude(x),
    maximum=partial(_extreme, 1),
    minimum=partial(_extreme, -1),
    where=where,
    less=less,
    greater=lambda a, b: less(b, a),
    less_equal=lambda a, b: logical_not(less(b, a)),
    greater_equal=lambda a, b: logical_not(less(a, b)),
    equal=equal,
    not_equal=lambda a, b: logical_not(equal(a, b)),
    logical_not=logical_not,
    logical_and=partial(_logical, algebra.conjunction),
    logical_or=partial(_logical, algebra.disjunction),
    bitwise_and=partial(_bitwise, "and"),
    bitwise_or=partial(_bitwise, "or"),
    left_shift=partial(_on_bits, "left"),
    right_shift=partial(_on_bits, "right"),
    isnan=lambda x: Term(ZERO, "bool", x.domain),
    isinf=lambda x: Term(number(int(x.infinite)), "bool", x.domain),
    isfinite=lambda x: Term(ZERO if x.infinite else algebra.conjunction(x.domain), "bool"),
    sign=_function(lambda x: is_negative(-x) - is_negative(x), keeps_kind=True),
    floor=_function(algebra.floor, keeps_kind=True),
    ceil=_function(lambda x: -algebra.floor(-x), keeps_kind=True),
    rint=_function(_rint, keeps_kind=True),
    sqrt=_function(algebra.sqrt, is_negative),
    exp=_exp,
    expm1=lambda x: _exp(x) - 1,
    log=_function(algebra.log, is_negative, is_zero),
    log1p=lambda x: OPERATIONS["log"](x + 1),
    tanh=_function(_tanh),
    sinh=_function(lambda x: (algebra.exp(x) - algebra.exp(-x)) * _HALF),
    cosh=_function(lambda x: (algebra.exp(x) + algebra.exp(-x)) * _HALF),
    erf=_named("erf"),
    sin=_named("sin"),
    cos=_named("cos"),
    tan=lambda x: divide(OPERATIONS["sin"](x), OPERATIONS["cos"](x)),
    arcsin=_named("asin", _past_one),
    arccos=_named("acos", _past_one),
    arctan=_named("atan"),
    arcsinh=_named("asinh"),
    arccosh=_named("acosh", lambda x: is_negative(x - ONE)),
    arctanh=_named("atanh", _past_one, lambda x: is_zero(ONE - x * x)),
)


def named(name: str) -> Callable[..., Term]:
    if name not in OPERATIONS:
        raise Unsupported(f"it has no model of {name}")
    return OPERATIONS[name]
