"""The types of values. Every type has `dtype` and `shape`, which are None where unknown."""

from __future__ import annotations

import re
from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from rewriter.ir.dims import Dim, Sym, same

Shape: TypeAlias = tuple[Dim, ...]

_ANONYMOUS = re.compile(r"\?(\d+)")


class TensorType(NamedTuple):
    dtype: str | None
    shape: Shape | None
    # What a dialect adds to a tensor, such as its place, layout or level of detail.
    encoding: Hashable = None

    def __str__(self) -> str:
        dims = "..." if self.shape is None else ", ".join(map(str, self.shape))
        return f"{self.dtype or '?'}[{dims}]"


@dataclass(frozen=True, slots=True)
class SequenceType:
    element: Type
    dtype: ClassVar[None] = None
    shape: ClassVar[None] = None

    def __str__(self) -> str:
        return f"sequence({self.element})"


@dataclass(frozen=True, slots=True)
class DialectType:
    """Any other type, by its full name: `trt.engine`, or `phi.context` with ("GPU",)."""

    name: str
    params: tuple[Hashable, ...] = ()
    dtype: ClassVar[None] = None
    shape: ClassVar[None] = None

    def __str__(self) -> str:
        return self.name + (f"<{', '.join(map(str, self.params))}>" if self.params else "")


Type: TypeAlias = TensorType | SequenceType | DialectType

UNTYPED = TensorType(None, None)
# The encoding of a tensor of rank 0 that stands for a plain number.
SCALAR = "scalar"


def conflict(a: Type, b: Type) -> bool:
    """Whether no value can have both types."""
    if a == b or UNTYPED in (a, b):
        return False
    if isinstance(a, SequenceType) and isinstance(b, SequenceType):
        return conflict(a.element, b.element)
    if isinstance(a, DialectType) and isinstance(b, DialectType) and a.name == b.name:
        return len(a.params) != len(b.params) or any(map(_params_conflict, a.params, b.params))
    if not (isinstance(a, TensorType) and isinstance(b, TensorType)):
        return True
    if a.dtype != b.dtype and a.dtype and b.dtype:
        return True
    if a.shape is None or b.shape is None:
        return False
    return len(a.shape) != len(b.shape) or any(
        same(x, y) is False for x, y in zip(a.shape, b.shape, strict=True)
    )


def _params_conflict(a: Hashable, b: Hashable) -> bool:
    return conflict(a, b) if isinstance(a, Type) and isinstance(b, Type) else a != b


def refine(old: Type, new: Type) -> Type:
    """All that two types of one value say together. Where they conflict, `new` wins."""
    if old == new or new == UNTYPED:
        return old
    if not (isinstance(old, TensorType) and isinstance(new, TensorType)) or conflict(old, new):
        return new
    if old.shape is None or new.shape is None:
        shape = old.shape if new.shape is None else new.shape
    else:
        shape = tuple(map(refine_dim, old.shape, new.shape))
    return TensorType(new.dtype or old.dtype, shape, new.encoding or old.encoding)


def refine_dim(old: Dim, new: Dim) -> Dim:
    """The more telling of two spellings of one size."""
    if not isinstance(new, Sym):
        return new
    if not isinstance(old, Sym):
        return old
    return old if _vagueness(old) <= _vagueness(new) else new


def _vagueness(dim: Sym) -> tuple[int, int]:
    # Later anonymous symbols rank as vaguer, so that repeated inference settles on the first.
    return max(map(int, _ANONYMOUS.findall(dim.text)), default=-1), len(dim.text)
