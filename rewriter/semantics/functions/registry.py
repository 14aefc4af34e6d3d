"""The table of functions, which generated code reaches as `fn.name`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

fn = SimpleNamespace()
FUNCTIONS: dict[str, Callable[..., Any]] = vars(fn)

# ("equal", a, b), ("at_least", a, b), ("broadcast", a, b), or ("stretch", a, b) where only `b` may
# have size 1 in the place of the other's. The two are sizes, or shapes.
Relation = tuple[str, Any, Any]
# By function, the relations between sizes under which it gives a result, or gives True.
REQUIREMENTS: dict[str, Callable[..., Iterable[Relation]]] = {}
# By trait, the functions that have it. One that reads what is `known` may say no of a size or a
# value that is still open, and yes later. One that `declines` turns a match down with no error.
TRAITS: dict[str, set[str]] = defaultdict(set)


def function(implementation: F, name: str | None = None) -> F:
    """Offer a function to expressions, under its own name less any trailing underscore.

    Arguments arrive as they are: values, tuples, numbers, symbolic sizes or UNKNOWN.
    Raise `Undecided` where the answer depends on something unknown.
    """
    name = name or implementation.__name__.rstrip("_")
    if FUNCTIONS.setdefault(name, implementation) is not implementation:
        raise ValueError(f"a function named '{name}' already exists")
    return implementation


def declare(
    *traits: str, requires: Callable[..., Iterable[Relation]] | None = None
) -> Callable[[F], F]:
    """`function`, with what the fuzzer must know of it. `requires` takes the same arguments."""

    def register(implementation: F) -> F:
        for trait in traits:
            TRAITS[trait].add(implementation.__name__)
        if requires:
            REQUIREMENTS[implementation.__name__] = requires
        return function(implementation)

    return register
