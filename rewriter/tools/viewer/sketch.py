"""Which boxes and arrows a drawing has, before anything is given a place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice, takewhile
from typing import NamedTuple, TypeAlias

from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import CONSTANT, INPUT, OUTPUT, Op
from rewriter.semantics.opinfo import SEALED, OpTable
from rewriter.tools.viewer.cards import Card, Cards, plain, region_card

Scope: TypeAlias = tuple[str, ...]

OUTERMOST = -1
# Partitions take these in turn.
COLOURS = ("#2f7ed8", "#e8842c", "#1fa187", "#b455c9", "#d4a106", "#e0568b", "#17a2c4", "#7c9a2d")
# A model with more ops than this lists its constants among their users' operands only.
_OPS_WITH_CONSTANTS = 40
_HIDDEN_USERS_NAMED = 6
_SCOPE_DEPTH = 16


@dataclass(slots=True)
class Box:
    """One node of a drawing.

    `frame` is the node that this one lies inside. Partitions count from 1. `mark` is what a rewrite
    did to the op, and `step` which rewrite that was, counting from 1. `scope` is None where the
    op's name does not say.
    """

    card: Card
    frame: int = OUTERMOST
    partition: int = 0
    mark: str = ""
    step: int = 0
    scope: Scope | None = ()


class Edge(NamedTuple):
    """An arrow. `slot` is the operand of `target` that reads `source`."""

    source: int
    target: int
    slot: int


@dataclass
class Sketch:
    """The boxes and arrows of one drawing.

    `partitions` holds the node around each. `omitted` counts ops that there was no room for.
    `hidden_users` has, by node, the number of its users that are not drawn, and the first few.
    """

    nodes: list[Box] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    partitions: list[int] = field(default_factory=list)
    omitted: int = 0
    hidden_users: dict[int, tuple[int, list[str]]] = field(default_factory=dict)

    def add(self, card: Card, frame: int = OUTERMOST) -> int:
        partition = 0 if frame == OUTERMOST else self.nodes[frame].partition
        self.nodes.append(Box(card, frame, partition))
        return len(self.nodes) - 1

    def members(self) -> dict[int, list[int]]:
        """The nodes that lie directly inside each frame."""
        members: dict[int, list[int]] = {}
        for index, node in enumerate(self.nodes):
            members.setdefault(node.frame, []).append(index)
        return members

    def connect(
        self, op: Op, places: Mapping[Op, int], cards: Cards, frame: int = OUTERMOST
    ) -> None:
        """Draw the arrows into `op`. A terminator becomes one box for each output."""
        for slot, value in enumerate(op.operands):
            if value is None or value.op not in places:
                continue
            if op.name == OUTPUT and op.graph:
                output = self.add(cards.output(op.graph, slot, value), frame)
                self.edges.append(Edge(places[value.op], output, 0))
            else:
                self.edges.append(Edge(places[value.op], places[op], slot))


def sketch_ops(ops: Iterable[Op], cards: Cards) -> tuple[Sketch, dict[Op, int]]:
    """Some ops with their regions closed, and the node of each."""
    sketch, drawn = Sketch(), dict.fromkeys(ops)
    places = {op: sketch.add(cards.of(op)) for op in drawn if op.name != OUTPUT}
    for op in drawn:
        sketch.connect(op, places, cards)
    for op, node in places.items():
        users = (user for value in op.results for user, _ in value.uses if user not in drawn)
        if hidden := dict.fromkeys(users):
            named = islice(hidden, _HIDDEN_USERS_NAMED)
            sketch.hidden_users[node] = len(hidden), list(map(_mention, named))
    return sketch, places


def sketch_model(model: Model, table: OpTable, cards: Cards) -> tuple[Sketch, dict[Op, int]]:
    """A whole model with its regions and functions as frames, and the node of each op."""
    sketch = Sketch()
    places: dict[Op, int] = {}
    small = model.count_ops().total() <= _OPS_WITH_CONSTANTS

    def draw(graph: Graph, frame: int) -> None:
        for op in graph.ops():
            if op.name == CONSTANT and not (small or _is_output(op)):
                continue
            if op.name != OUTPUT:
                is_input = op.name == INPUT and graph is model.graph
                default = model.defaults.get(op.results[0].name) if is_input else None
                places[op] = sketch.add(cards.of(op, default), frame)
                sketch.nodes[-1].scope = None if default else _scope(op)
            sketch.connect(op, places, cards, frame)
            if op.regions and (info := table.get(op.name)) and SEALED in info.traits:
                sketch.partitions.append(places[op])
                sketch.nodes[places[op]].partition = len(sketch.partitions)
            for name, region in op.regions.items():
                alone = len(op.regions) == 1
                draw(region, places[op] if alone else sketch.add(region_card(name), places[op]))

    draw(model.graph, OUTERMOST)
    for name, function in model.functions.items():
        if function is not model.graph:
            draw(function, sketch.add(region_card(f"@{name}")))
    return sketch, places


def shared_scope(scopes: Iterable[Scope]) -> Scope:
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*scopes, strict=False))
    return tuple(names[0] for names in levels)


def _scope(op: Op) -> Scope | None:
    """An op without a name takes the scope that the ops which it stands for share."""
    if op.name in (INPUT, CONSTANT):
        return () if op.name == INPUT else None
    names = (name for name in ([op.label] if op.label else op.loc) if "/" in name)
    scopes = [tuple(filter(None, name.split("/")[:-1]))[:_SCOPE_DEPTH] for name in names]
    return shared_scope(scopes) if scopes else None


def _mention(op: Op) -> str:
    if op.name == OUTPUT:
        return "an output of the graph"
    name = op.label or next((value.name for value in op.results if value.name), "")
    return plain(f"{op.name.removeprefix('onnx.')} {name}".strip())


def _is_output(constant: Op) -> bool:
    return any(user.name == OUTPUT for user, _ in constant.results[0].uses)
