"""The compiled form of op definitions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from rewriter.ir.op import Op
from rewriter.ir.tensor import Array
from rewriter.ir.types import Type
from rewriter.ir.unknown import NoMatch

# commutative: its first two operands may swap.   random: never folded or merged.
# effect: never folded, merged or dropped.         unfolded: never folded.
# sealed: its regions belong to an engine, so they read no outer value and are not converted.
# converts_dtype: it casts its operand to the dtype in its first attribute, for type conversion.
SEALED, CONVERTS = "sealed", "converts_dtype"
ENGINE_TRAITS = {"commutative", "random", "effect", "unfolded", "like_lists", SEALED, CONVERTS}
# What an op does to rounding errors. See "Numerics" in docs/language.md. They count as traits.
NUMERICS = frozenset(
    {"layout", "correctly_rounded", "arithmetic", "step", "smooth", "divides", "softmax"}
)
# Further words under `numerics`: when the op's float32 operands may be stored in 16 bits.
NARROWING = frozenset({"narrow", "narrow_if_operands"})


class Mismatch(NoMatch):
    """An op does not fit its definition. The message says how."""


class Impossible(Mismatch):
    """An op cannot run on these sizes in any runtime."""


class UnsupportedDtype(Mismatch):
    """An operand's dtype is not among those that the op takes. `op` names it, if it is new."""

    op = ""


class Slot(NamedTuple):
    """An operand, attribute or result.

    `kind` is set on attributes and list operands. `dtype` is a dtype or a type variable.
    An attribute is "optional" if it may be left out.
    """

    name: str
    arity: str
    kind: str | None = None
    dtype: str | None = None


class Inferred(NamedTuple):
    params: Mapping[str, Any]
    tuned: frozenset[str]
    types: Sequence[Type]
    contents: Sequence[Array | None] = ()


class Bound(NamedTuple):
    """The op that a bound op stands for, and the place of its kernel."""

    source: str
    target: str
    precision: str
    layout: str


@dataclass(frozen=True, slots=True)
class OpInfo:
    """A compiled op definition.

    `formula(math, *operands, **attrs)` computes one element, with functions from `math`.
    `elements(op)` gives the function `run(grids, *tensors)`, which defines each result by index.
    `expand(builder, op)` builds the ops that `semantics` gives, and returns their results.
    `bounds`, `offsets` and `folds_if` give the values of those lines for an op, or UNKNOWN.
    """

    name: str
    location: str
    since: int
    traits: frozenset[str]
    operands: tuple[Slot, ...]
    attrs: tuple[Slot, ...]
    regions: tuple[str, ...]
    results: tuple[Slot, ...]
    infer: Callable[[Op], Inferred]
    formula: Callable[..., Any] | None = None
    elements: Callable[[Op], Callable[..., Any]] | None = None
    expand: Callable[[Any, Op], Sequence[Any]] | None = None
    bound: Bound | None = None
    bounds: Callable[[Op], Sequence[Any]] | None = None
    offsets: Callable[[Op], Sequence[Any]] | None = None
    folds_if: Callable[[Op], Sequence[Any]] | None = None

    def operand_at(self, slot: int) -> Slot:
        return self.operands[min(slot, len(self.operands) - 1)]


class Dialect(NamedTuple):
    """The compiled ops of one dialect.

    `sections` holds the plain text of sections such as `types`, joined over its op files.
    """

    ops: Mapping[str, OpInfo]
    sections: Mapping[str, Mapping[str, Any]]


class Domain(NamedTuple):
    """A dialect's domain in files. If its ops are `provided`, the runtime has kernels for them."""

    name: str
    version: int
    provided: bool


class OpTable:
    """Ops by full name. A dialect loads when something of it is first asked for.

    `derive` gives the definition of an op that its dialect does not list. `with_domains` gives
    the dialects that may state a domain, the user's first.
    """

    def __init__(
        self,
        load_dialect: Callable[[str], Dialect],
        derive: Callable[[OpTable, str], OpInfo | None] = lambda table, name: None,
        with_domains: Callable[[], Sequence[str]] = tuple,
    ) -> None:
        self._dialect, self._derive = cache(load_dialect), derive
        self._with_domains = cache(with_domains)
        self._ops: dict[str, OpInfo | None] = {}

    def dialect(self, name: str) -> Mapping[str, OpInfo]:
        return self._dialect(name).ops

    def section(self, dialect: str, key: str) -> Mapping[str, Any]:
        return self._dialect(dialect).sections.get(key, {})

    def domain(self, dialect: str) -> Domain | None:
        stated = self.section(dialect, "domain")
        if not stated:
            return None
        return Domain(
            stated["name"], int(stated.get("version", 1)), stated.get("provided") == "true"
        )

    def in_domain(self, domain: str, version: int, op_type: str) -> str | None:
        """The full name of the op that a file calls `op_type`, if a dialect defines it."""
        for dialect in self._with_domains():
            stated = self.domain(dialect)
            if stated and stated[:2] == (domain, version) and self.get(f"{dialect}.{op_type}"):
                return f"{dialect}.{op_type}"
        return None

    def is_provided(self, name: str) -> bool:
        """Whether runtimes have the op itself, so that files need no body for it."""
        stated = self.domain(name.partition(".")[0])
        return bool(stated and stated.provided)

    def get(self, name: str) -> OpInfo | None:
        if name not in self._ops:
            listed = self.dialect(name.partition(".")[0]).get(name)
            self._ops[name] = listed or self._derive(self, name)
        return self._ops[name]

    def __getitem__(self, name: str) -> OpInfo:
        if info := self._ops.get(name) or self.get(name):
            return info
        raise KeyError(name)
