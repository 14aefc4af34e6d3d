"""`sample` lines, checked and compiled: those of a rule, of an op, and of `samples` sections."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from rewriter.compiler.expressions import evaluator
from rewriter.compiler.library import Library
from rewriter.lang import expr as e
from rewriter.lang.document import Text, as_text
from rewriter.lang.opdef import OpDef
from rewriter.lang.scope import Scope
from rewriter.lang.sources import builtin_sources
from rewriter.lang.syntax import parse_lines
from rewriter.support.errors import InputError, suggest
from rewriter.verify.generator.samplers import sample_functions

E = TypeVar("E", bound=e.Expr)
T = TypeVar("T")

FIELDS = ("rank", "shape", "dtype")


class Line(NamedTuple):
    """`name = value`, `name.field = value`, or a condition, which has no name."""

    name: str | None
    field: str
    value: e.Expr
    text: str


def resolve_lines(lines: Sequence[e.Assign], names: Iterable[str]) -> list[Line]:
    """A line may read `names`, and the new names that lines above it assign."""
    scope = Scope(frozenset(names), functions=sample_functions())
    resolved = []
    for line in lines:
        value = scope.resolve(line.value)
        match line.target:
            case None:
                resolved.append(Line(None, "", value, line.text))
            case e.Name(id=name):
                resolved.append(Line(name, "value", value, line.text))
                scope = scope.plus([name])
            case e.Field(e.Name(id=name) as owner, field) if field in FIELDS:
                scope.resolve(owner)
                resolved.append(Line(name, field, value, line.text))
            case _:
                hint = "assign to a name, or to its rank, shape or dtype"
                raise InputError("a sample cannot assign to this", line.span, hint)
    return resolved


class Names(Mapping[str, Any]):
    """Names that are looked up on demand."""

    def __init__(self, lookup: Callable[[str], Any]) -> None:
        self.lookup = lookup

    def __getitem__(self, name: str) -> Any:
        return self.lookup(name)

    def __iter__(self) -> Iterator[str]:
        return iter(())

    def __len__(self) -> int:
        return 0


def by_identity(function: Callable[[E], T]) -> Callable[[E], T]:
    """A cache for a function of a tree. Trees that differ only in 1 and 1.0 are equal."""
    known: dict[int, tuple[E, T]] = {}

    def cached(tree: E) -> T:
        if id(tree) not in known:
            known[id(tree)] = tree, function(tree)
        return known[id(tree)][1]

    return cached


compiled = by_identity(evaluator)


def with_samples(library: Library) -> Callable[[OpDef], OpDef]:
    """Gives an op the lines that a `samples` section holds for it, after its own.

    A built-in dialect keeps these in DIALECT/samples.yaml. A user's come last, and so win.
    """

    @cache
    def entries(dialect: str) -> dict[str, list[Text]]:
        found: dict[str, list[Text]] = {}
        own = builtin_sources().get(f"{dialect}/samples")
        users = [s for s in library.sources if s is not own and "samples" in s.text]
        for file in map(library.catalog.load, [own, *users] if own else users):
            known = library.catalog.dialect(dialect)
            for key, node in (
                file.document.table("samples") if file.names.dialect == dialect else ()
            ):
                for word in key.words():
                    if (name := f"{dialect}.{word}") not in known:
                        raise InputError(f"unknown op '{word}'", key.span, suggest(name, known))
                    found.setdefault(name, []).append(as_text(node))
        return found

    def complete(op: OpDef) -> OpDef:
        lines = [
            line for text in entries(op.dialect).get(op.name, ()) for line in parse_lines(text)
        ]
        return replace(op, sample=(*op.sample, *lines))

    return complete
