"""Integer terms and conditions. Equal ones are one object, and constants are Python's own."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import mul
from typing import Any, TypeAlias

Int: TypeAlias = "int | Formula"
Truth: TypeAlias = "bool | Formula"

_TRUTHS = ("flag", "<=0", "=0", "and", "not", "forall")
_interned: dict[tuple[str, tuple[Any, ...]], Formula] = {}
_substituted: dict[tuple[Formula, Formula, Any], Any] = {}


class Formula:
    """A term or a condition that is not constant.

    "int" and "flag" apply the unknown function that their first argument names. "+" holds a
    constant, then pairs of a term and its coefficient. `symbols` holds the free variables,
    and `names` those of all that is unknown.
    """

    __slots__ = ("args", "height", "names", "op", "serial", "symbols")

    def __init__(self, op: str, args: tuple[Any, ...]) -> None:
        self.op, self.args, self.serial = op, args, len(_interned)
        parts = [arg for arg in args if type(arg) is Formula]
        self.symbols: frozenset[Formula] = frozenset().union(*(part.symbols for part in parts))
        self.height: int = max((part.height for part in parts), default=0) + (op == "forall")
        own = args[:1] if op in ("int", "flag") else ()
        self.names: frozenset[str] = frozenset(own).union(*(part.names for part in parts))
        if op == "int" and len(args) == 1:
            self.symbols = frozenset([self])
        elif op == "forall":
            self.symbols -= {args[0]}

    @property
    def is_truth(self) -> bool:
        return self.op in _TRUTHS

    def __bool__(self) -> bool:
        raise TypeError("a formula has no truth until it is decided")

    def __add__(self, other: Int) -> Int:
        return _plus(self, other, 1)

    def __sub__(self, other: Int) -> Int:
        return _plus(self, other, -1)

    def __rsub__(self, other: Int) -> Int:
        return _plus(other, self, -1)

    def __neg__(self) -> Int:
        return _sum(((self, -1),))

    def __mul__(self, other: Int) -> Int:
        pairs = itertools.product(_terms(self), _terms(other))
        return _sum((_product(a, b), m * n) for (a, m), (b, n) in pairs)

    __radd__, __rmul__ = __add__, __mul__


def _make(op: str, *args: Any) -> Formula:
    if (found := _interned.get((op, args))) is None:
        found = _interned[op, args] = Formula(op, args)
    return found


def start_afresh() -> None:
    _interned.clear()
    _substituted.clear()
    _plus.cache_clear()


def unknown(name: str, *args: Int) -> Formula:
    """An integer variable, or with `args` the value of an unknown function."""
    inner = args[0] if len(args) == 1 else None
    if isinstance(inner, Formula) and inner.op == "int" and inner.args[0] == inverse(name):
        return inner.args[1]  # type: ignore[no-any-return]
    return _make("int", name, *args)


def inverse(name: str) -> str:
    """A function that is one to one on the integers has a name that starts with + or -."""
    return {"+": "-", "-": "+"}.get(name[0], "?") + name[1:]


def solve(term: Int, variable: Formula, value: Int) -> Int | None:
    """The `variable` for which a term has a value, if the term is plainly one to one."""
    if term is variable:
        return value
    if not isinstance(term, Formula):
        return None
    if term.op == "int" and term.args[0][0] in "+-":
        return solve(term.args[1], variable, unknown(inverse(term.args[0]), value))
    moving = [(part, n) for part, n in _terms(term) if variable in symbols_of(part)]
    if term.op != "+" or len(moving) != 1 or abs(moving[0][1]) != 1:
        return None
    [(part, sign)] = moving
    return solve(part, variable, (value - term + part * sign) * sign)


def flag(name: str, *args: Int) -> Formula:
    return _make("flag", name, *args)


def is_truth(x: Any) -> bool:
    return type(x) is bool or (type(x) is Formula and x.is_truth)


def as_int(x: Int) -> Int:
    return ite(x, 1, 0) if is_truth(x) else x


def _terms(x: Int) -> Iterable[tuple[Int, int]]:
    if not isinstance(x := as_int(x), Formula):
        return ((1, x),)
    if x.op != "+":
        return ((x, 1),)
    return ((1, x.args[0]), *zip(x.args[1::2], x.args[2::2], strict=True))


@cache
def _plus(a: Int, b: Int, sign: int) -> Int:
    return _sum(((a, 1), (b, sign)))


def _sum(parts: Iterable[tuple[Int, int]]) -> Int:
    total: dict[Any, int] = {}
    for part, factor in parts:
        for term, coefficient in _terms(part):
            total[term] = total.get(term, 0) + coefficient * factor
    constant = total.pop(1, 0)
    terms = sorted((pair for pair in total.items() if pair[1]), key=lambda pair: pair[0].serial)
    if not terms:
        return constant
    if not constant and len(terms) == 1 and terms[0][1] == 1:
        return terms[0][0]  # type: ignore[no-any-return]
    return _make("+", constant, *itertools.chain(*terms))


def _product(a: Int, b: Int) -> Int:
    if not isinstance(a, Formula) or not isinstance(b, Formula):
        return b if isinstance(b, Formula) else a
    factors = (factor for x in (a, b) for factor in (x.args if x.op == "*" else (x,)))
    return _make("*", *sorted(factors, key=lambda factor: factor.serial))


def _factors(term: Int) -> tuple[Formula, ...]:
    return () if not isinstance(term, Formula) else term.args if term.op == "*" else (term,)


def factors(x: Int) -> list[Formula]:
    """Those of the products in a sum."""
    found = (f for term, _ in _terms(x) if _factors(term)[1:] for f in _factors(term))
    return list(dict.fromkeys(found))


def multiplier(x: Int, factor: Formula) -> Int:
    """What a factor is multiplied by in a sum."""
    found: Int = 0
    for term, coefficient in _terms(x):
        if factor in (rest := list(_factors(term))):
            rest.remove(factor)
            found = found + reduce(mul, rest, coefficient)
    return found


def div(a: Int, b: Int) -> Int:
    """The quotient rounded down, where `b` is positive."""
    if not isinstance(a, Formula) and not isinstance(b, Formula):
        return a // b if b > 0 else 0
    return a if b == 1 or a == 0 else _make("div", a, b)


def mod(a: Int, b: Int) -> Int:
    """The remainder, where `b` is positive."""
    if not isinstance(a, Formula) and not isinstance(b, Formula):
        return a % b if b > 0 else 0
    if isinstance(a, Formula) and a.op == "mod" and isinstance(whole := a.args[1], Formula):
        a = a.args[0] if whole.op == "*" and b in whole.args else a
    return 0 if b == 1 or a == 0 else _make("mod", a, b)


def le(a: Int, b: Int) -> Truth:
    gap = a - b
    return _make("<=0", gap) if isinstance(gap, Formula) else gap <= 0


def lt(a: Int, b: Int) -> Truth:
    return not_(le(b, a))


def eq(a: Int, b: Int) -> Truth:
    if a is b:
        return True
    if is_truth(a) and is_truth(b):
        return ite(a, b, not_(b))  # type: ignore[return-value]
    if not isinstance(gap := a - b, Formula):
        return gap == 0
    return _make("=0", -gap if gap.op == "+" and gap.args[2] < 0 else gap)


def inside(position: Int, length: Int) -> Truth:
    return and_(le(0, position), lt(position, length))


def not_(x: Any) -> Truth:
    if not isinstance(x, Formula):
        return not x
    return x.args[0] if x.op == "not" else _make("not", x)


def conjuncts(x: Truth) -> tuple[Truth, ...]:
    return x.args if isinstance(x, Formula) and x.op == "and" else (x,)


def and_(*truths: Any) -> Truth:
    parts = {part for truth in truths for part in conjuncts(truth)} - {True}
    formulas = sorted((p for p in parts if isinstance(p, Formula)), key=lambda p: p.serial)
    if False in parts or any(part.op == "not" and part.args[0] in parts for part in formulas):
        return False
    return _make("and", *formulas) if len(formulas) > 1 else next(iter(formulas), True)


def or_(*truths: Any) -> Truth:
    return not_(and_(*map(not_, truths)))


def implies(premise: Truth, conclusion: Truth) -> Truth:
    return or_(not_(premise), conclusion)


def ite(test: Any, then: Int, otherwise: Int) -> Int:
    if not isinstance(test, Formula):
        return then if test else otherwise
    if is_truth(then) and is_truth(otherwise):
        return or_(and_(test, then), and_(not_(test), otherwise))
    then, otherwise = as_int(then), as_int(otherwise)
    return then if then == otherwise else _make("ite", test, then, otherwise)


def forall(variable: Formula, body: Truth) -> Truth:
    """The variable is renamed by its depth, so that equal conditions are one object."""
    if not isinstance(body, Formula) or variable not in body.symbols:
        return body
    bound = unknown(f"bound{body.height}")
    return _make("forall", bound, substitute(body, variable, bound))


def symbols_of(x: Any) -> frozenset[Formula]:
    return x.symbols if type(x) is Formula else frozenset()


def substitute(x: Any, variable: Formula, value: Int) -> Any:
    if type(x) is tuple:
        return tuple(substitute(item, variable, value) for item in x)
    if type(x) is not Formula or variable not in x.symbols:
        return x
    if x is variable:
        return value
    if (key := (x, variable, value)) not in _substituted:
        _substituted[key] = remade(x.op, substitute(x.args, variable, value))
    return _substituted[key]


def without(truth: Truth, x: Any) -> Any:
    """What a term comes to where a condition does not hold."""

    @cache
    def visit(part: Any) -> Any:
        if part is truth:
            return False
        untouched = type(part) is not Formula or not symbols_of(truth) <= part.symbols
        return (
            part
            if untouched or part.op == "forall"
            else remade(part.op, tuple(map(visit, part.args)))
        )

    return visit(x)


def remade(op: str, args: tuple[Any, ...]) -> Any:
    match op:
        case "+":
            return _sum(((args[0], 1), *zip(args[1::2], args[2::2], strict=True)))
        case "*":
            product = args[0]
            for factor in args[1:]:
                product = product * factor
            return product
        case "<=0" | "=0":
            return (le if op == "<=0" else eq)(args[0], 0)
        case "forall" if not isinstance(args[1], Formula):
            return args[1]
    makers: dict[str, Any] = {"and": and_, "not": not_, "ite": ite, "div": div, "mod": mod}
    makers["int"] = unknown
    return makers[op](*args) if op in makers else _make(op, *args)


def _is_plain(x: Any) -> bool:
    """Z3 takes no choice in a trigger."""
    return type(x) is not Formula or (x.op != "ite" and all(map(_is_plain, x.args)))


def applications(x: Any, variable: Formula, seen: set[Formula]) -> Iterator[Formula]:
    """The unknown functions whose last argument alone holds `variable`, plus or minus a rest."""
    if type(x) is not Formula or variable not in x.symbols or x in seen:
        return
    seen.add(x)
    if x.op in ("int", "flag") and x is not variable:
        linear = any(variable not in symbols_of(x.args[-1] + sign * variable) for sign in (1, -1))
        if linear and all(variable not in symbols_of(a) and _is_plain(a) for a in x.args[:-1]):
            yield x
    for arg in x.args:
        yield from applications(arg, variable, seen)


def axioms(variable: Formula, body: Truth) -> list[Truth]:
    """`body` for all integers, once for each function in it, which is then its trigger.

    Z3 matches no arithmetic in a trigger, so each copy is restated over the function's argument.
    """
    if not isinstance(body, Formula) or variable not in body.symbols:
        return [body]
    bound, copies = unknown(f"bound{body.height}"), []
    for use in (probe(variable), *applications(body, variable, set())):
        place = use.args[-1]
        rising = variable not in symbols_of(place - variable)
        solved = bound - (place - variable) if rising else (place + variable) - bound
        restated = substitute(body, variable, solved)
        trigger = _make(use.op, *use.args[:-1], bound)
        copies.append(_make("forall", bound, restated, trigger) if restated is not True else True)
    return list(dict.fromkeys(copies))


def bijection(name: str) -> list[Truth]:
    """The axioms that two functions undo each other, for terms that do not show it."""
    x = unknown("bound0")
    uses = [(_make("int", f, x), inverse(f)) for f in (name, inverse(name))]
    return [_make("forall", x, eq(_make("int", back, use), x), use) for use, back in uses]


def probe(position: Int) -> Formula:
    """Stating this makes Z3 try every axiom at a position. It means nothing else."""
    return flag("probe", position)


def depth(fact: Truth) -> int:
    """0 for a plain fact, 1 for an axiom, and 2 for one that only a `probe` sets off."""
    if not isinstance(fact, Formula) or not fact.height:
        return 0
    return 2 if fact.op == "forall" and fact.args[2:] and fact.args[2].args[0] == "probe" else 1


def is_scalar(x: Any) -> bool:
    """Whether it reads no list."""
    if type(x) is not Formula:
        return True
    return (
        not x.args[1:] and x.op == "int" if x.op in ("int", "flag") else all(map(is_scalar, x.args))
    )
