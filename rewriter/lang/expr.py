"""The tree of expressions. Rule text becomes this, and code is generated only from this."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any

from rewriter.support.errors import Span

FIELDS = ("shape", "rank", "dtype", "size", "contents")
# A call that tells the driver which way a test went. No rule can spell this name.
REPORT_BRANCH = "_branch"


@dataclass(frozen=True)
class Expr:
    span: Span = field(default=Span(""), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Name(Expr):
    id: str


@dataclass(frozen=True)
class Literal(Expr):
    value: Any


@dataclass(frozen=True)
class Items(Expr):
    """A list or a tuple. Both evaluate to tuples, so that either compares with a shape."""

    items: tuple[Expr, ...]


@dataclass(frozen=True)
class Star(Expr):
    value: Expr


@dataclass(frozen=True)
class Field(Expr):
    value: Expr
    name: str


@dataclass(frozen=True)
class Index(Expr):
    value: Expr
    index: Expr


@dataclass(frozen=True)
class Range(Expr):
    start: Expr | None
    stop: Expr | None
    step: Expr | None


@dataclass(frozen=True)
class Unary(Expr):
    operator: str
    value: Expr


@dataclass(frozen=True)
class Binary(Expr):
    """Arithmetic, one comparison, `and` or `or`. A chain of comparisons is joined by `and`."""

    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Choice(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True)
class Clause(Expr):
    target: Expr
    source: Expr
    conditions: tuple[Expr, ...]


@dataclass(frozen=True)
class Comprehension(Expr):
    element: Expr
    clauses: tuple[Clause, ...]


@dataclass(frozen=True)
class Keyword(Expr):
    """A keyword argument: `name=value`, or `**value` where `name` is None."""

    name: str | None
    value: Expr


@dataclass(frozen=True)
class Call(Expr):
    """A call of a function. `quoted` marks `op("pd.while")(...)`, which can only be an op."""

    function: str
    args: tuple[Expr, ...]
    keywords: tuple[Keyword, ...] = ()
    quoted: bool = False


@dataclass(frozen=True)
class Build(Expr):
    """A call that makes an op. `op` is a full op name, or the name of a family's column."""

    op: Literal | Name
    args: tuple[Expr, ...]
    keywords: tuple[Keyword, ...]
    # Whether the call gives all the op's results, rather than its first.
    several: bool = False


@dataclass(frozen=True)
class Named(Expr):
    name: str
    value: Expr


@dataclass(frozen=True)
class Assign(Expr):
    """One line. A bare expression has no target."""

    target: Expr | None
    value: Expr
    text: str = field(default="", compare=False)


def children(expr: Expr) -> Iterator[Expr]:
    for slot in fields(expr):
        value = getattr(expr, slot.name)
        for item in value if type(value) is tuple else (value,):
            if isinstance(item, Expr):
                yield item


def walk(expr: Expr) -> Iterator[Expr]:
    yield expr
    for child in children(expr):
        yield from walk(child)


def map_children(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    def visit(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(visit, value))
        return change(value) if isinstance(value, Expr) else value

    return replace(expr, **{slot.name: visit(getattr(expr, slot.name)) for slot in fields(expr)})


def names_in(expr: Expr | None) -> list[str]:
    """The names that `expr` reads from outside itself, in order of appearance."""
    if expr is None:
        return []
    if isinstance(expr, Name):
        return [expr.id]
    found = [name for child in children(expr) for name in names_in(child)]
    if isinstance(expr, Comprehension):
        local = {name for clause in expr.clauses for name in names_in(clause.target)}
        found = names_in(expr.clauses[0].source) + [name for name in found if name not in local]
    return list(dict.fromkeys(found))


def is_literal(expr: Expr) -> bool:
    return all(isinstance(part, Literal | Items) for part in walk(expr))


def entrywise(expr: Expr) -> Binary | None:
    """The comparison in `all(items == 1)` or `any(items < 0)`, which holds of each entry."""
    match expr:
        case Call("all" | "any", (Binary(operator, _, Literal(int() | float())) as test,)):
            return test if operator in ("==", "!=", "<", "<=", ">", ">=") else None
    return None


def literal_value(expr: Expr) -> Any:
    """The value of a literal or of a list of literals. Raises ValueError for anything else."""
    if isinstance(expr, Literal):
        return expr.value
    if isinstance(expr, Items):
        return tuple(map(literal_value, expr.items))
    raise ValueError("not a literal")
