"""The typed tree of an op's definition."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rewriter.lang import expr as e
from rewriter.support.errors import Span

Arity = Literal["single", "optional", "variadic"]


@dataclass(frozen=True)
class Param:
    """An attribute, or an operand that acts as one: `axis(len(dims), default=0)`."""

    name: str
    kind: str
    args: tuple[e.Expr, ...]
    options: Mapping[str, e.Expr]
    default: e.Expr | None
    optional: bool
    span: Span

    @property
    def required(self) -> bool:
        return self.default is None and not self.optional

    def expressions(self) -> list[e.Expr]:
        return [*self.args, *self.options.values(), *([self.default] if self.default else [])]


@dataclass(frozen=True)
class TensorSpec:
    """A tensor in a signature: `T[N, *rest]`.

    `dtype` is a type variable, a dtype or an attribute; None allows any.
    """

    dtype: e.Expr | None
    dims: tuple[e.Expr, ...] | None


@dataclass(frozen=True)
class Port:
    """An operand or a result.

    An operand has one of `tensor`, `param` and `type`, or none if it takes anything. A result
    has `tensor` or `type`. `type` evaluates to a type, or for variadic results to a list of them.
    """

    name: str
    arity: Arity
    span: Span
    tensor: TensorSpec | None = None
    param: Param | None = None
    type: e.Expr | None = None
    at_least: int = 0

    @property
    def type_variable(self) -> str | None:
        dtype = self.tensor and self.tensor.dtype
        return dtype.id if isinstance(dtype, e.Name) else None


@dataclass(frozen=True)
class OpDef:
    name: str
    span: Span
    doc: str
    since: int
    traits: frozenset[str]
    types: Mapping[str, tuple[str, ...]]
    operands: tuple[Port, ...]
    attrs: tuple[Param, ...]
    regions: tuple[str, ...]
    results: tuple[Port, ...]
    lets: tuple[e.Assign, ...]
    guards: tuple[e.Assign, ...]
    contents: e.Expr | None
    facts: Mapping[str, tuple[e.Expr, ...]]
    # These four are parsed but not resolved, since each has functions of its own.
    formula: e.Expr | None
    elements: tuple[e.Assign, ...]
    semantics: tuple[e.Assign, ...]
    sample: tuple[e.Assign, ...]

    @property
    def dialect(self) -> str:
        return self.name.partition(".")[0]

    @cached_property
    def params(self) -> dict[str, Param]:
        listed = [port.param for port in self.operands if port.param]
        return {param.name: param for param in (*listed, *self.attrs)}

    @cached_property
    def keywords(self) -> list[str]:
        """Everything that a call may give by name."""
        operands = [port.name for port in self.operands if port.arity != "variadic"]
        return [*(param.name for param in self.attrs), *self.regions, *operands]

    @property
    def variadic(self) -> Port | None:
        return next((port for port in self.operands if port.arity == "variadic"), None)

    @property
    def gives_several(self) -> bool:
        """Whether a call stands for a list of results, rather than for the first."""
        arities = [port.arity for port in self.results]
        return "variadic" in arities or arities.count("single") != 1

    def slot(self, name: str) -> int | None:
        return next((i for i, port in enumerate(self.operands) if port.name == name), None)

    def usage(self) -> str:
        marks = {"single": "{}", "optional": "[{}]", "variadic": "*{}"}
        parts = [marks[port.arity].format(port.name) for port in self.operands]
        parts += [f"{name}=" for name in (*(param.name for param in self.attrs), *self.regions)]
        return f"it is written {self.name}({', '.join(parts)})"
