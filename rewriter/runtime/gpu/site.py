"""What a lowering is given, and how it is registered."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from rewriter.ir import dtypes
from rewriter.ir.op import Op
from rewriter.runtime.gpu.program import PlanBuilder
from rewriter.runtime.gpu.views import Ints, View

Lowering: TypeAlias = Callable[..., View | Sequence[View]]
_Function = TypeVar("_Function", bound=Lowering)

LOWERINGS: dict[str, Lowering] = {}
# By op, the regions that a false and a true first operand choose.
BRANCHES: dict[str, tuple[str, str]] = {}


class Declined(Exception):
    """The lowering does not cover this use of the op, so its semantics or array kernel runs."""


@dataclass(frozen=True)
class PlannedOp:
    """One op of a plan, with the dtype and shape of each of its results."""

    program: PlanBuilder
    op: Op
    results: Sequence[tuple[str, Ints]]

    @property
    def dtype(self) -> str:
        return self.results[0][0]

    @property
    def shape(self) -> Ints:
        return self.results[0][1]

    def require(self, condition: object, otherwise: str) -> None:
        if not condition:
            raise Declined(otherwise)

    def require_floats(self, *views: View | None) -> None:
        """Decline, unless the result and these operands are floats of one dtype."""
        self.require(self.dtype in dtypes.FLOATS, f"its dtype is {self.dtype}")
        self.require(all(not v or v.dtype == self.dtype for v in views), "it mixes dtypes")

    def require_one_result(self) -> None:
        self.require(len(self.results) == 1, "it has more than one result")


def lowering(*ops: str) -> Callable[[_Function], _Function]:
    """Register `lower(site, *tensors, **params)`. Some result of the op has elements."""

    def decorate(lower: _Function) -> _Function:
        LOWERINGS.update(dict.fromkeys(ops, lower))
        return lower

    return decorate
