"""The inputs that a case runs on: numbers of several distributions, and other sizes."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.copying import copy_graph
from rewriter.ir.dims import Dim, Sym
from rewriter.ir.graph import Graph
from rewriter.ir.op import STRUCTURAL
from rewriter.ir.types import UNTYPED, TensorType, Type
from rewriter.semantics.inference import problems
from rewriter.semantics.opinfo import OpTable
from rewriter.verify.case import Feed
from rewriter.verify.generator.style import DEAD_ENDS
from rewriter.verify.generator.values import ORDINARY, SCALED, UNSTABLE, Palette

# Draws what an input holds on one run.
Filler = Callable[[Random, Palette], Any]

_RESIZINGS = 3
_MASKINGS = 4
_LARGE = 130
_DISTRIBUTIONS = (ORDINARY, SCALED, ("edges",), ("poisoned", "poisoned", "masked"))


def draw_feeds(
    graph: Graph,
    fillers: Sequence[Filler],
    literals: Sequence[float],
    table: OpTable,
    rng: Random,
    extreme: bool,
) -> list[Feed]:
    literals = [*literals, *_constants(graph, rng)]
    feeds = []
    shared = [
        Palette.draw(rng, distributions, literals, extreme) for distributions in _DISTRIBUTIONS
    ]
    shared += [] if extreme else [Palette.draw(rng, UNSTABLE, literals, extreme)]
    runs = [[palette] * len(fillers) for palette in shared[: None if fillers else 1]]
    for palettes in (*runs, *_masked_in_turn(graph, rng)):
        with suppress(*DEAD_ENDS):
            feeds.append([fill(rng, own) for fill, own in zip(fillers, palettes, strict=True)])
    shapes = [value.type.shape or () for value in graph.inputs]
    for _ in range(_RESIZINGS if feeds and any(type(n) is Sym for s in shapes for n in s) else 0):
        resized = _resized(shapes, feeds[0], rng)
        if resized and _accepts(graph, resized, table):
            feeds.append(resized)
    return feeds


def _masked_in_turn(graph: Graph, rng: Random) -> Iterator[list[Palette]]:
    """With NaN in all of many inputs little is left to compare, so each gets its own run too."""
    floats = [value for value in graph.inputs if dtypes.is_float(value.type.dtype)]
    for victim in rng.sample(floats, min(len(floats), _MASKINGS)) if len(floats) > 2 else ():
        yield [Palette("masked" if value is victim else "normal") for value in graph.inputs]


def plain_filler(type: Type, sizes: dict[Dim, int]) -> Filler:
    """For an input of a graph that was written by hand. `sizes` gains its symbols."""
    shape = tuple(
        size if isinstance(size, int) else sizes.setdefault(size, 2 + len(sizes) % 3)
        for size in type.shape or ()
    )
    return lambda rng, palette: palette.fill(
        np.random.default_rng(rng.getrandbits(64)), type.dtype or "float32", shape
    )


def _constants(graph: Graph, rng: Random) -> list[float]:
    """Inputs that equal a constant land on the edges of clips and comparisons."""
    tensors = [value.const for op in graph.walk() for value in op.results if value.const]
    numeric = [t for t in tensors if t.size and t.dtype in dtypes.CLASSES["number"]]
    return [float(tensor.array.flat[rng.randrange(tensor.size)]) for tensor in numeric]


def _resized(shapes: Sequence[Sequence[Dim]], feed: Feed, rng: Random) -> Feed:
    """Symbols of one size mostly move together. One that drops to 1 starts to broadcast."""
    moved: dict[int, int] = {}
    sizes: dict[Dim, int] = {}

    def resize(declared: Dim, size: int) -> int:
        if type(declared) is not Sym:
            return size
        # A symbol can outgrow any small bound that a rule takes for granted.
        options = (
            size,
            size + 1,
            2 * size,
            1,
            1,
            0,
            3,
            size if _LARGE in sizes.values() else _LARGE,
        )
        together = moved.setdefault(size, rng.choice(options))
        return sizes.setdefault(declared, together if rng.random() < 0.75 else rng.randint(1, 3))

    def refill(array: Any, shape: tuple[int, ...]) -> Any:
        return np.resize(array, shape) if shape else array

    new = [
        tuple(map(resize, s, item.shape)) if s else () for s, item in zip(shapes, feed, strict=True)
    ]
    too_large = any(math.prod(shape) > _LARGE**2 for shape in new)
    return [] if too_large else list(map(refill, feed, new))


def _accepts(graph: Graph, feed: Feed, table: OpTable) -> bool:
    """Whether every op fits its signature at these sizes. NumPy alone would be more lenient."""
    copy = copy_graph(graph)
    for op in copy.walk():
        if op.name not in STRUCTURAL:
            op.stale = True
            for value in op.results:
                value.type, value.contents = UNTYPED, None
    for value, array in zip(copy.inputs, feed, strict=True):
        if value.type.shape:
            value.type = TensorType(value.type.dtype, array.shape)
    return not any(problems(copy, table))
