"""The typed tree of a rule."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rewriter.lang import expr as e
from rewriter.lang.opdef import OpDef
from rewriter.semantics.ruleinfo import Promise
from rewriter.support.errors import Span

# The name of the last matched value, where the author gives it none.
RESULT = "_result"


@dataclass(frozen=True)
class Pattern:
    span: Span = field(default=Span(""), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Bind(Pattern):
    """A name. Where it repeats, or a statement defines it, it means the same thing."""

    name: str


@dataclass(frozen=True)
class Anything(Pattern):
    """The pattern `_`: any operand or attribute, present or not."""


@dataclass(frozen=True)
class Absent(Pattern):
    """The pattern `None`: an operand that is left out."""


@dataclass(frozen=True)
class Many(Pattern):
    """The pattern `*name`: any number of operands, results or list entries. `*_` has no name."""

    name: str | None


@dataclass(frozen=True)
class Equals(Pattern):
    """An attribute or a number that must equal an expression."""

    value: e.Expr


@dataclass(frozen=True)
class Unpack(Pattern):
    """The pattern `[a, 1, *rest]`: a list attribute, entry by entry."""

    items: tuple[Pattern, ...]


@dataclass(frozen=True)
class Const(Pattern):
    """The pattern `const(name)`: a constant operand."""

    inner: Bind | Anything


@dataclass(frozen=True)
class Number(Pattern):
    """The pattern `splat(n)`, or `scalar(n)` at rank 0: a constant of one repeated number."""

    inner: Bind | Anything | Equals
    scalar: bool


@dataclass(frozen=True)
class Optional(Pattern):
    """The pattern `optional(p, default)`.

    Where the operand is absent, the names in `p` hold `default`.
    """

    inner: Pattern
    default: e.Expr


@dataclass(frozen=True)
class Either(Pattern):
    """The pattern `a | b`. A name that only other alternatives bind holds None."""

    options: tuple[Pattern, ...]


@dataclass(frozen=True)
class Label(Pattern):
    """The pattern `name = p` or `(name := p)`."""

    name: str
    inner: Pattern


@dataclass(frozen=True)
class Each(Pattern):
    """The pattern `*[p for x in xs]`: one or more operands that all fit `p`.

    `collect` pairs each name that varies with the list that gathers it. Other names are shared.
    """

    inner: Pattern
    collect: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Apply(Pattern):
    """Result `index` of an op, which is one of `ops`. Several make up the column `family`.

    `operands` holds one entry per fixed operand: None where it is not mentioned, or is a list
    operand given in `params`. `rest` names what `**rest` captures, and is "_" for `**_`.
    `results` is set by a statement that names several.
    """

    ops: tuple[OpDef, ...] = field(compare=False, repr=False)
    names: tuple[str, ...]
    family: str | None
    operands: tuple[Pattern | None, ...]
    variadic: tuple[Pattern, ...]
    params: tuple[tuple[str, Pattern], ...]
    regions: tuple[tuple[str, Pattern], ...]
    rest: str | None
    index: int = 0
    results: tuple[Pattern, ...] | None = None

    @property
    def commutes(self) -> bool:
        """Whether the matcher tries the two operands in both orders."""
        pair = (*self.operands, *self.variadic)
        plain = len(pair) >= 2 and all(p and not isinstance(p, Many | Each) for p in pair[:2])
        alone = not self.variadic or len(pair) == 2
        swaps = any("commutative" in op.traits for op in self.ops)
        return swaps and plain and alone and pair[0] != pair[1]


@dataclass(frozen=True)
class Statement:
    """One line of `match`. `pattern` is a `Label`, or an `Apply` with `results`."""

    names: tuple[str, ...]
    pattern: Pattern
    text: str = field(compare=False)


@dataclass(frozen=True)
class Family:
    """A table of ops or literals: `for: F, unit in (Add, 0), (Mul, 1)`.

    An op in a row is its full name.
    """

    columns: tuple[str, ...]
    rows: tuple[tuple[Any, ...], ...]


@dataclass(frozen=True)
class Rule:
    """A rule as written, with its names resolved.

    `steps` holds the guards (no target) and the `let` lines, in the order that they run.

    `replaces` lists the matched names that `rewrite` assigns. `kinds` says what each matched name
    holds: a value, values, a number, a param, params or a region.

    The lines of `policy` are among `match` and `steps`. `core` is then the rule without them.
    `bound` is the expression of a promise that is computed.
    """

    name: str
    span: Span
    doc: str
    source: str
    families: tuple[Family, ...]
    match: tuple[Statement, ...]
    steps: tuple[e.Assign, ...]
    rewrite: tuple[e.Assign, ...]
    replaces: tuple[str, ...]
    kinds: Mapping[str, str]
    promise: Promise
    priority: int
    shared: str
    sample: tuple[e.Assign, ...]
    examples: Mapping[str, tuple[str, ...]]
    strategy: str
    slower: str = "allow"
    core: Rule | None = None
    option: str = ""
    bound: e.Expr | None = None

    @property
    def guards(self) -> list[e.Assign]:
        return [step for step in self.steps if step.target is None]

    @cached_property
    def statement_of(self) -> dict[str, Statement]:
        return {name: statement for statement in self.match for name in statement.names}

    @cached_property
    def roots(self) -> list[Statement]:
        """The statements that no other one reads. Matching starts at the last."""
        read = {
            name
            for statement in self.match
            for name in bound_names(statement.pattern)
            if name not in statement.names
        }
        return [statement for statement in self.match if read.isdisjoint(statement.names)]

    @property
    def size(self) -> int:
        return sum(_size(statement.pattern) for statement in self.match)


def parts(pattern: Pattern) -> list[Pattern]:
    match pattern:
        case Const() | Number() | Optional() | Label() | Each():
            return [pattern.inner]
        case Either(options=items) | Unpack(items=items):
            return list(items)
        case Apply():
            named = [inner for _, inner in (*pattern.params, *pattern.regions)]
            operands = [inner for inner in pattern.operands if inner]
            return [*operands, *pattern.variadic, *named, *(pattern.results or ())]
    return []


def walk(pattern: Pattern) -> Iterator[Pattern]:
    yield pattern
    for part in parts(pattern):
        yield from walk(part)


def bound_names(pattern: Pattern) -> list[str]:
    """The names that `pattern` binds or repeats, in order of appearance."""
    names = [name for part in parts(pattern) for name in bound_names(part)]
    if isinstance(pattern, Bind | Many | Label) and pattern.name:
        names.append(pattern.name)
    elif isinstance(pattern, Apply) and pattern.rest and pattern.rest != "_":
        names.append(pattern.rest)
    elif isinstance(pattern, Each):
        names = [dict(pattern.collect).get(name, name) for name in names]
    return list(dict.fromkeys(names))


def unlabel(pattern: Pattern) -> Pattern:
    while isinstance(pattern, Label):
        pattern = pattern.inner
    return pattern


def _size(pattern: Pattern) -> int:
    sizes = [_size(part) for part in parts(pattern)]
    if isinstance(pattern, Either):
        return max(sizes)
    return sum(sizes) + isinstance(pattern, Apply)
