"""Names for the values of a file: their own wherever ONNX's scoping allows."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Collection, Iterable

from rewriter.ir.graph import Graph
from rewriter.ir.op import CONSTANT, INPUT, Op, Value


class Names:
    """A region may reuse the names of its siblings, but not those of the graphs around it."""

    def __init__(self, reserved: Iterable[str]) -> None:
        self.of: dict[Value, str] = {}
        self._reserved = set(reserved)
        self._counts: Counter[str] = Counter()

    def fresh(self, stem: str) -> str:
        name = stem
        while name in self._reserved:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem]}"
        self._reserved.add(name)
        return name

    def assign(
        self,
        graph: Graph,
        values: Iterable[Value],
        taken: ChainMap[str, Op],
        unavailable: Collection[Value] = (),
    ) -> list[str]:
        """Name `values`, which `graph` defines, and return the names of its outputs.

        An output whose value has another name needs an Identity. `unavailable` ones always do.
        """
        local = taken.maps[0]

        def claim(wanted: str, op: Op) -> str:
            # The results of the op that holds a region are not yet defined inside it.
            owner = taken.get(wanted, graph.parent)
            free = wanted and owner is graph.parent
            name = wanted if free else self.fresh(wanted or _stem(op))
            local[name] = op
            return name

        for value in graph.inputs:
            self.of[value] = claim(value.name, value.op)
        outputs: list[str] = []
        given: dict[tuple[str, Value], str] = {}
        for position, value in enumerate(graph.outputs):
            wanted = "".join(graph.output_names[position : position + 1])
            own = value.op.graph is graph and value not in unavailable
            if (wanted, value) in given and wanted:
                name = given[wanted, value]
            elif own and value.op.name == INPUT and wanted == value.name:
                name = self.of[value]
            elif own and value not in self.of:
                name = self.of[value] = claim(wanted, value.op)
            else:
                name = claim(wanted, graph.terminator)
            given[wanted, value] = name
            outputs.append(name)
        for value in values:
            if value not in self.of:
                self.of[value] = claim(value.name, value.op)
        return outputs


def _stem(op: Op) -> str:
    return "const" if op.name == CONSTANT else op.name.rpartition(".")[2].lower()
