"""Functions that only Paddle's ops need."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rewriter.ir.types import Type
from rewriter.spec.functions.registry import function
from rewriter.spec.support.opinfo import Mismatch

if TYPE_CHECKING:
    from rewriter.ir.graph import Graph


@function
def inserted_in_turn(rank: int, axes: Sequence[int]) -> tuple[int, ...]:
    """Where new axes end up, if each position is counted after the insertions before it."""
    is_new = [False] * rank
    for axis in axes:
        if not -len(is_new) - 1 <= axis <= len(is_new):
            raise Mismatch(f"axis {axis} is outside rank {len(is_new) + 1}")
        is_new.insert(axis % (len(is_new) + 1), True)
    return tuple(axis for axis, new in enumerate(is_new) if new)


@function
def with_arguments(region: Graph, *types: Type) -> Graph:
    """A copy of a region that first takes arguments of these types, and ignores them."""
    # Imported here, so that compiling rules does not load networkx.
    from rewriter.ir.copying import copy_graph

    copy = copy_graph(region)
    own = list(copy.inputs)
    copy.inputs = [*map(copy.add_input, types), *own]
    return copy
