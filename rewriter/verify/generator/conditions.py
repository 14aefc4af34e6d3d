"""Guards read as instructions: the sizes that they relate, and the values that they ask for."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from rewriter.ir.dims import Sym
from rewriter.ir.unknown import Undecided
from rewriter.lang import expr as e
from rewriter.lang.scope import target_names
from rewriter.semantics.functions.registry import REQUIREMENTS, TRAITS
from rewriter.verify.generator.samplers import Sampler
from rewriter.verify.generator.samples import by_identity, compiled
from rewriter.verify.generator.style import DEAD_ENDS, Conflict, require

_INVERSES = {"+": "-", "-": "+", "*": "/", "/": "*"}


def joined(expr: e.Expr, operator: str) -> list[e.Expr]:
    """The parts of a chain of `and` or of `or`."""
    if isinstance(expr, e.Binary) and expr.operator == operator:
        return joined(expr.left, operator) + joined(expr.right, operator)
    return [expr]


def calls(expr: e.Expr) -> set[str]:
    return {part.function for part in e.walk(expr) if isinstance(part, e.Call)}


@by_identity
def reads_known(expr: e.Expr) -> bool:
    """Whether it may say no while sizes and constants are still open, and yes later."""
    return not calls(expr).isdisjoint(TRAITS["known"])


def unconditional(expr: e.Expr) -> Iterator[e.Expr]:
    """The parts of an expression that are evaluated whenever it is."""
    yield expr
    lazy = isinstance(expr, e.Binary) and expr.operator in ("and", "or")
    if not lazy and not isinstance(expr, e.Choice | e.Comprehension):
        for child in e.children(expr):
            yield from unconditional(child)


def assume(test: e.Expr, names: Any, sampler: Sampler) -> None:
    """Make a test true as far as sizes can. Raises `Conflict` if it is surely false."""

    def read(expr: e.Expr) -> Any:
        if reads_known(expr):
            raise Undecided
        return compiled(expr)(names, sampler)

    with suppress(Undecided):
        match test:
            case e.Binary("and" | "or" as word, _, _):
                _combine(word == "and", [(part, names) for part in joined(test, word)], sampler)
            case e.Call("all" | "any" as word, (e.Comprehension() as each,)):
                local, rows = _rows(each)
                scopes = (ChainMap(dict(zip(local, row, strict=True)), names) for row in read(rows))
                _combine(word == "all", [(each.element, scope) for scope in scopes], sampler)
            case e.Call("certain" | "all", (e.Binary() | e.Call() as inner,)) if not e.entrywise(
                test
            ):
                assume(inner, names, sampler)
            case e.Choice(condition, then, otherwise):
                assume(then if read(condition) else otherwise, names, sampler)
            case e.Call(function, _, keywords) if function in REQUIREMENTS:
                named = {str(keyword.name): read(keyword.value) for keyword in keywords}
                for relation in REQUIREMENTS[function](*read(_arguments(test)), **named):
                    sampler.unknowns.relate(*relation)
            case e.Binary("==", e.Binary("%", whole, divisor), e.Literal(0)) if _has_sizes(
                (read(whole), read(divisor))
            ):
                sampler.unknowns.relate("equal", read(whole), read(divisor) * sampler.sizes())
            case e.Binary("==" | "!=" | "in" | "<" | "<=" | ">" | ">=" as operator, left, right):
                sides = _listed(read(left)), _listed(read(right))
                if _has_sizes(sides):
                    _compare(operator, *sides, sampler)
                else:
                    require(read(test))
            case _:
                require(read(test))


@by_identity
def _rows(each: e.Comprehension) -> tuple[list[str], e.Expr]:
    """The names that a comprehension binds, and an expression for their values in each turn."""
    local = [name for clause in each.clauses for name in target_names(clause.target)]
    return local, e.Comprehension(e.Items(tuple(map(e.Name, local))), each.clauses)


@by_identity
def _arguments(call: e.Call) -> e.Expr:
    return e.Items(call.args)


def _combine(every: bool, tests: Sequence[tuple[e.Expr, Any]], sampler: Sampler) -> None:
    """Assume every test, or else any one that can hold."""
    if every:
        for test, names in tests:
            assume(test, names, sampler)
        return
    mark = sampler.unknowns.mark()
    for test, names in sampler.shuffled(tests):
        with suppress(*DEAD_ENDS, AttributeError):
            return assume(test, names, sampler)
        sampler.unknowns.undo(mark)
    raise Conflict("no alternative holds")


def _compare(operator: str, a: Any, b: Any, sampler: Sampler) -> None:
    relate = sampler.unknowns.relate
    if operator in ("==", "in"):
        relate("equal", a, b if operator == "==" else sampler.choice(*b))
    elif isinstance(a, int | Sym) and isinstance(b, int | Sym):
        high, low = (a, b) if ">" in operator else (b, a)
        if operator == "!=":
            relate("differ", a, b)
        else:
            # A bound that is off by one shows where sizes only just meet it.
            kind = "equal" if sampler.chance(0.1) else "at_least"
            relate(kind, high, low + ("=" not in operator))


def _has_sizes(item: Any) -> bool:
    return any(map(_has_sizes, item)) if isinstance(item, tuple) else type(item) is Sym


def _listed(item: Any) -> Any:
    if isinstance(item, np.ndarray) and item.dtype.kind in "Oi" and item.ndim < 2:
        return tuple(item.tolist()) if item.ndim else item.item()
    return item


class Hint(NamedTuple):
    """A value for a part of a name: its value, rank, dtype, length, each entry, or one entry.

    Unless `certain`, it is granted only at times. With `among`, `value` is a list to pick from.
    """

    name: str
    part: str | int
    value: e.Expr
    certain: bool = True
    among: bool = False


def hints(expr: e.Expr, certain: bool = True) -> Iterator[Hint]:
    """What the equalities in a guard would assign."""
    match expr:
        case e.Binary("and" | "or" as word, left, right):
            for side in (left, right):
                yield from hints(side, certain and word == "and")
        case e.Choice(_, then, otherwise):
            for side in (then, otherwise):
                yield from hints(side, certain=False)
        case e.Call("all", (e.Comprehension(element, (e.Clause(e.Name(item), source, ()),)),)):
            for hint in hints(element, certain):
                if (hint.name, hint.part) == (item, "value") and isinstance(source, e.Name):
                    yield hint._replace(name=source.id, part="each")
        case e.Call("all" | "certain", (inner,)):
            yield from hints(inner, certain)
        case e.Unary("not", e.Call("any", (e.Index(_, e.Range()) as part,))):
            yield from assigned(part, e.Literal(0), certain)
        case e.Binary("==" | "is", left, right):
            # An equation such as `c == c[0]` assigns nothing, since each side needs the other.
            for target, value in ((left, right), (right, left)):
                found = assigned(target, value, certain)
                yield from (w for w in found if not _is_circular(w))
        case e.Binary("in", left, right):
            yield from assigned(left, right, certain, among=True)


def _is_circular(hint: Hint) -> bool:
    on_data = hint.part == "value" or isinstance(hint.part, int)
    return on_data and hint.name in e.names_in(hint.value)


def assigned(
    target: e.Expr, value: e.Expr, certain: bool = True, *, among: bool = False
) -> Iterator[Hint]:
    match target:
        case e.Name(name) | e.Field(e.Name(name), "contents"):
            yield Hint(name, "value", value, certain, among)
        case e.Call("list" | "float" | "int" | "array", (inner,)):
            yield from assigned(inner, value, certain, among=among)
        case e.Field(e.Name(name), "shape") if not among and (rank := _length(value)) is not None:
            yield Hint(name, "rank", e.Literal(rank), certain)
        case e.Field(e.Name(name), "rank" | "dtype" | "shape" as part):
            yield Hint(name, part, value, certain, among)
        case e.Call("len", (e.Name(name),)):
            yield Hint(name, "length", value, certain, among)
        case e.Index(e.Name(name), e.Range()) if not among and isinstance(value, e.Literal):
            yield Hint(name, "value", value, certain=False)
        case e.Index(e.Name(name), e.Literal(int() as position)):
            yield Hint(name, position, value, certain, among)


def _length(expr: e.Expr) -> int | None:
    fixed = isinstance(expr, e.Items) and not any(isinstance(i, e.Star) for i in expr.items)
    return len(list(e.children(expr))) if fixed else None


def thresholds(expr: e.Expr, name: str) -> Iterator[e.Expr]:
    """The largest parts of a guard that do not read `name`: what `name` is measured against."""
    if name not in e.names_in(expr):
        if not isinstance(expr, e.Range | e.Star | e.Keyword | e.Clause):
            yield expr
    elif not isinstance(expr, e.Comprehension | e.Index):
        for child in e.children(expr):
            yield from thresholds(child, name)
        if isinstance(expr, e.Binary) and expr.operator in ("<", "<=", ">", ">=", "=="):
            for side, other in ((expr.left, expr.right), (expr.right, expr.left)):
                if side != e.Name(name) and name not in e.names_in(other):
                    yield from _solutions(side, other, name)


def _solutions(side: e.Expr, goal: e.Expr, name: str) -> Iterator[e.Expr]:
    """Values of `name` at which arithmetic on it gives `goal`, or only just rounds to that."""
    match side:
        case e.Name(found) if found == name:
            yield goal
        case e.Call("ceil" | "floor" | "round" | "trunc" | "int" as function, (inner,)):
            for slack in {"ceil": (-0.75,), "round": (-0.4, 0.4)}.get(function, (0.75,)):
                yield from _solutions(inner, e.Binary("+", goal, e.Literal(slack)), name)
        case e.Binary(operator, left, right) if operator in _INVERSES:
            undone = _INVERSES[operator]
            if name not in e.names_in(right):
                yield from _solutions(left, e.Binary(undone, goal, right), name)
            elif name not in e.names_in(left):
                parts = (undone, goal, left) if operator in "+*" else (operator, left, goal)
                yield from _solutions(right, e.Binary(*parts), name)
