"""Putting an instance into a model, in one of the situations where real matches are found."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import starmap
from random import Random
from typing import Any

import numpy as np

from rewriter.ir import dims, dtypes
from rewriter.ir.copying import copy_graph
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op, Value
from rewriter.ir.types import TensorType
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.verify.case import Case, Feed
from rewriter.verify.generator.feeds import Filler, draw_feeds


@dataclass
class Instance:
    """Valid ops, in no graph yet. A leaf is a constant, has `contents` to compute, or has a filler.

    `spares` are results that the pattern leaves out. `pinned` holds the constants that the pattern
    needs as such. `wants_symbols` says that a guard can hold only once some sizes are symbolic.
    """

    ops: list[Op]
    outputs: list[Value]
    spares: list[Value]
    fillers: dict[Value, Filler]
    pinned: set[Value]
    swappable: list[Op]
    literals: list[float]
    wants_symbols: bool


@dataclass(frozen=True)
class Setting:
    """`holder` is the op, if any, in whose body the match stands."""

    holder: str = ""
    # The share of sizes that are symbolic. With any, some list operands are computed too.
    symbolic: float = 0.0
    # Whether values inside the match, and its constants, have users outside it.
    shared: bool = False


def stage(instance: Instance, setting: Setting, table: OpTable, rng: Random, extreme: bool) -> Case:
    graph, fillers = _Stage(instance, setting, table, rng).build()
    for number, value in enumerate(graph.inputs):
        value.name = f"x{number}"
    graph.output_names = [f"y{number}" for number in range(len(graph.outputs))]
    infer_graph(graph, table)
    feeds = _Later(lambda: draw_feeds(graph, fillers, instance.literals, table, rng, extreme))
    return Case(Model(graph), feeds)


class _Later(Sequence[Feed]):
    """Feeds that are drawn only if the rule fires."""

    def __init__(self, draw: Callable[[], list[Feed]]) -> None:
        self.drawn = cache(draw)

    def __getitem__(self, index: Any) -> Any:
        return self.drawn()[index]

    def __len__(self) -> int:
        return len(self.drawn())


class _Stage:
    def __init__(self, instance: Instance, setting: Setting, table: OpTable, rng: Random) -> None:
        self.instance, self.setting, self.table, self.rng = instance, setting, table, rng
        self.main = Graph()
        self.inner = Graph() if setting.holder else self.main
        self.fillers: list[Filler] = []
        self.placed: dict[Value, Value] = {}
        self.concrete: dict[Value, TensorType] = {}
        self.hidden: dict[int, bool] = {}
        self.naming = rng.choice(("by size", "by size", "by axis", "by axis", "apart"))

    def build(self) -> tuple[Graph, list[Filler]]:
        instance, rng, placed = self.instance, self.rng, self.placed
        for value, filler in instance.fillers.items():
            placed[value] = self.add_input(value.type, filler, self.setting.symbolic > 0)
        for op in instance.ops:
            operands = [value and self.operand(value) for value in op.operands]
            if op in instance.swappable and rng.random() < 0.5:
                operands[:2] = operands[1::-1]
            regions = {name: copy_graph(body, dict(placed)) for name, body in op.regions.items()}
            new = self.inner.insert(Op(op.name, operands, op.attrs, len(op.results), regions))
            placed.update(zip(op.results, new.results, strict=True))
        outputs = [placed[value] for value in instance.outputs]
        if self.setting.shared:
            outputs += [placed[value] for value in instance.spares] + self.outside_uses()
        if self.setting.holder:
            outputs = self.enclose(outputs)
        self.main.set_outputs(outputs)
        return self.main, self.fillers

    def add_input(self, declared: Any, filler: Filler, symbolic: bool = False) -> Value:
        shown = declared
        if symbolic and declared.shape is not None:
            shown = declared._replace(shape=tuple(starmap(self.declare, enumerate(declared.shape))))
        if symbolic and declared.shape is not None and self.rng.random() < 0.04:
            shown = declared._replace(shape=None)
        value = self.main.add_input(shown)
        self.concrete[value] = declared
        self.fillers.append(filler)
        return value

    def declare(self, axis: int, size: int) -> dims.Dim:
        """Equal sizes mostly share a name, as they do in exported models."""
        key, share = (axis, 1) if self.naming == "by axis" else (size, 1 if size > 1 else 2)
        if not self.hidden.setdefault(key, self.rng.random() < self.setting.symbolic**share):
            return size
        apart = self.naming == "apart" and self.rng.random() < 0.6
        return dims.named(f"m{self.rng.randrange(100)}_{size}" if apart else f"n{size}")

    def operand(self, value: Value) -> Value:
        if value not in self.placed:
            self.placed[value] = self.known(value)
        return self.placed[value]

    def known(self, value: Value) -> Value:
        """A leaf whose numbers were drawn with the instance."""
        graph = self.rng.choice((self.main, self.inner))
        if value.const is None:
            assert value.contents is not None
            return self.computed(value.contents.astype(np.int64), graph)
        array = value.const.array
        small = array.dtype == np.int64 and array.ndim < 2 and 0 < array.size < 8
        if small and self.setting.symbolic and value not in self.instance.pinned:
            luck = self.rng.random()
            if luck < 0.15:
                return self.add_input(value.type, lambda rng, palette: array)
            if luck < 0.5:
                return self.computed(array, graph)
        return graph.add_constant(value.const)

    def computed(self, array: Any, graph: Graph) -> Value:
        """Integers as exporters spell them: sizes of the inputs where they can be."""
        pieces = []
        for number in array.reshape(-1).tolist():
            places = [
                (value, axis)
                for value, type in self.concrete.items()
                for axis, size in enumerate(type.shape or ())
                if size == number
            ]
            if places and self.rng.random() < 0.8:
                value, axis = self.rng.choice(places)
                pieces.append(graph.add("onnx.Shape", value, start=axis, end=axis + 1))
            else:
                pieces.append(graph.add_constant(np.array([number], np.int64)))
        joined = graph.add("onnx.Concat", *pieces or [graph.add_constant(array)], axis=0)
        return joined if array.ndim else graph.add("onnx.Squeeze", joined)

    def outside_uses(self) -> list[Value]:
        inside = [
            new
            for old, new in self.placed.items()
            if old not in self.instance.outputs and (old.const or old.op.operands)
        ]
        picked = self.rng.sample(inside, min(len(inside), self.rng.randint(1, 2)))
        return [
            value if value.op.operands and value.op.graph is self.inner and self.rng.random() < 0.5
            else self.inner.add("onnx.Identity", value)
            for value in picked
        ]  # fmt: skip

    def enclose(self, outputs: list[Value]) -> list[Value]:
        """The match runs in one branch of an If, or on each of two turns of a Loop."""
        inner, main, flag = self.inner, self.main, TensorType("bool", ())
        if self.setting.holder == "onnx.If":
            inner.set_outputs(outputs)
            infer_graph(main, self.table)
            infer_graph(inner, self.table)
            other = Graph()
            stand_ins = (np.zeros((), dtypes.to_numpy(v.type.dtype or "bool")) for v in outputs)
            other.set_outputs([other.add_constant(array) for array in stand_ins])
            operands = [self.add_input(flag, lambda rng, palette: np.array(True))]
            regions = {"then_branch": inner, "else_branch": other}
        else:
            inner.add_input(TensorType("int64", ()))
            inner.set_outputs([inner.add_input(flag), *outputs])
            operands = [main.add_constant(np.array(2, np.int64)), main.add_constant(np.array(True))]
            regions = {"body": inner}
        return main.insert(Op(self.setting.holder, operands, {}, len(outputs), regions)).results
