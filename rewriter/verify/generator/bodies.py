"""Bodies for regions: short chains of ops from a region's arguments, or from values around it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from rewriter.ir.graph import Graph
from rewriter.ir.op import INPUT, Op
from rewriter.ir.types import Type
from rewriter.spec.support.inference import infer
from rewriter.spec.support.opinfo import OpTable

# None of these makes a NaN or loses one, so a body adds no doubt of its own.
_UNARY = ("onnx.Neg", "onnx.Abs", "onnx.Identity")
_BINARY = ("onnx.Add", "onnx.Sub")


@dataclass(frozen=True)
class Body:
    inputs: tuple[Type, ...]
    outputs: tuple[Type, ...]
    ops: Sequence[str] | None
    seed: int

    def build(self, table: OpTable, resolve: Callable[[Type], Type]) -> Graph:
        """A result whose type no argument has reads a new input, which the caller must adopt."""
        rng, graph = Random(self.seed), Graph()
        arguments = [graph.add_input(resolve(type)) for type in self.inputs]
        results = []
        for position, type in enumerate(map(resolve, self.outputs)):
            sources = [value for value in arguments if value.type == type]
            sources = sources or Op(INPUT, results=[type]).results
            value = sources[position % len(sources)]
            for _ in range(rng.randint(1, 2)):
                if self.ops is None and rng.random() < 0.4:
                    op = Op(rng.choice(_BINARY), [value, rng.choice(sources)])
                else:
                    op = Op(rng.choice(self.ops or _UNARY), [value])
                infer(op, table)
                if op.kind and op.results[0].type == type:
                    value = graph.insert(op).results[0]
            if not value.op.operands:
                value = graph.add("onnx.Identity", value)
                infer(value.op, table)
            results.append(value)
        graph.set_outputs(results)
        return graph
