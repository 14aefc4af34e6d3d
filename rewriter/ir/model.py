"""A whole model: its main graph, its functions and what its file format must get back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rewriter.ir.display import notebook_bundle
from rewriter.ir.graph import Graph
from rewriter.ir.op import STRUCTURAL, Op
from rewriter.ir.tensor import Tensor

# In the meta of a function's terminator: the result types that it states, if it returns others.
DECLARED_RESULTS = "declared_results"
# In the meta of a graph: for each output that was cut down, the old axis that each of its axes
# still is, or None for one that was cut.
KEPT_AXES = "kept_axes"


@dataclass(eq=False)
class Model:
    """A main graph, with its functions and what its file said.

    `opsets` maps a dialect to its version. `format` names the format that `meta` belongs to.
    `defaults` holds the values of inputs that a caller may leave out. They are not constants.
    `files` are those that it was read from, the graph's first, and `suffix` names their syntax.
    """

    graph: Graph
    functions: dict[str, Graph] = field(default_factory=dict)
    opsets: dict[str, int] = field(default_factory=dict)
    defaults: dict[str, Tensor] = field(default_factory=dict)
    format: str = ""
    meta: dict[str, Any] = field(default_factory=dict)
    files: tuple[Path, ...] = ()
    suffix: str = ""

    def graphs(self) -> list[Graph]:
        return [self.graph, *(g for g in self.functions.values() if g is not self.graph)]

    def walk(self) -> Iterator[Op]:
        for graph in self.graphs():
            yield from graph.walk()

    def count_ops(self) -> Counter[str]:
        """Ops by name, those in regions and functions included and constants left out."""
        return Counter(op.name for op in self.walk() if op.name not in STRUCTURAL)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return notebook_bundle(self)
