"""What one draw leans towards, and how a draw that cannot work ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from rewriter.ir import dtypes
from rewriter.ir.unknown import NoMatch
from rewriter.semantics.values import all_hold


class Conflict(Exception):
    """The choices made so far cannot all stand."""


# What definitions and guards raise on operands that they were not written for.
DEAD_ENDS = (Conflict, NoMatch, ArithmeticError, LookupError, TypeError, ValueError)


def require(truth: Any) -> None:
    if all_hold([truth]) is False:
        raise Conflict("it does not hold")


@dataclass(frozen=True)
class Style:
    """Preferences, which give way wherever a signature or a guard asks for something else."""

    # A place along any list of dtypes, and those that the list keeps if it has some of them.
    dtype: float = 0.0
    dtypes: tuple[str, ...] = dtypes.ALL
    # The rank of the first leaf. With None it is the one of which a run has seen least.
    rank: int | None = 1
    largest: int = 2
    # Sizes are "mixed", all "equal" or all "distinct".
    sizes: str = "mixed"
    # Whether one size is 0, and if not 0, the size of one axis, however long that is.
    empty: bool = False
    long: int = 0
    broadcasts: bool = False
    # Whether one value may stand in two operand slots.
    aliases: bool = False
    # The distribution of every constant, if they share one.
    constants: str = "whole"
    # Whether constants may hold NaN, infinities and the ends of their dtype's range.
    extreme: bool = False

    @property
    def most_elements(self) -> int:
        return max(20_000, 2 * self.long)


# The options for each field, the simplest first. One that is repeated is so much likelier.
OPTIONS: dict[str, Sequence[Any]] = {
    "dtype": tuple(place / 120 for place in range(120)),
    "rank": (0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4),
    "largest": (1, *(2, 3, 3, 4) * 3, 5, 5),
    "sizes": ("mixed", "mixed", "equal", "distinct"),
    "empty": (False,) * 7 + (True,),
    "broadcasts": (False, True, True),
    "aliases": (False,) * 7 + (True,),
    "constants": ("whole",) * 2 + ("",) * 13 + ("zeros",),
}
# The shares of the dtypes that models use most. Any other has one.
COMMON_DTYPES = {"float32": 24, "float64": 20, "float16": 8, "int64": 10, "int32": 6, "bool": 8}
COMMON_DTYPES |= {"bfloat16": 3, "int8": 3, "uint8": 4}


@cache
def weighted_dtypes(allowed: tuple[str, ...]) -> list[str]:
    """Each dtype, as often as it deserves to be drawn."""
    ordered = (dtype for dtype in dict.fromkeys([*COMMON_DTYPES, *allowed]) if dtype in allowed)
    return [dtype for dtype in ordered for _ in range(COMMON_DTYPES.get(dtype, 1))]
