"""What there is to draw of a model as it is rewritten and lowered."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rewriter.compiler.library import Library
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.lowering.driver import Lowered
from rewriter.rewrite.events import Listener
from rewriter.rewrite.pipeline import Schedule
from rewriter.tools.viewer.cards import Cards
from rewriter.tools.viewer.measurements import Measurements
from rewriter.tools.viewer.recording import RecordedRewrite, Recorder
from rewriter.tools.viewer.sketch import Sketch, sketch_model
from rewriter.tuning.optimizing import OptimizeOptions, Report, optimize

if TYPE_CHECKING:
    from rewriter.verify.models import Verification


@dataclass
class Scene:
    """The whole model at one time. `name` is original, rewritten or lowered.

    `nodes` has the node, if any, of each op of `model.walk()`. `reasons` says, by node, why an op
    was not lowered.
    """

    name: str
    title: str
    ops: int
    sketch: Sketch
    nodes: list[int | None]
    reasons: dict[int, str] = field(default_factory=dict)


class History:
    """A model's scenes and the rewrites between them. Whoever times them sets `measurements`."""

    def __init__(self, model: Model, library: Library) -> None:
        self.model, self.library = model, library
        self.scenes: list[Scene] = []
        self.steps: list[RecordedRewrite] = []
        self.notes: list[str] = []
        self.verification: Verification | None = None
        self.measurements = Measurements()
        self._cards = Cards()
        self._add_scene("original", "Original")

    def rewrite(
        self, schedule: Schedule, options: OptimizeOptions, file: Path | None = None
    ) -> Report:
        """Change the model in place."""
        recorder = Recorder(self._cards, self._places)
        report = optimize(self.model, schedule, replace(options, listener=recorder), file)
        for op, node in self._places.items():
            # Dead code goes without a step of its own.
            if op.graph is None:
                self.scenes[-1].sketch.nodes[node].mark = "removed"
        self._mark(recorder.removed, "removed")
        self._add_scene("rewritten", "Rewritten")
        self._mark(recorder.made, "created")
        self.steps += recorder.steps
        self.notes += report.notes
        self.verification = report.verification
        return report

    def lower(self, goal: str, lower: Callable[[Listener], Lowered]) -> Lowered:
        recorder = Recorder(self._cards)
        lowered = lower(recorder)
        self.model = lowered.model
        self._add_scene("lowered", f"Lowered to {goal}")
        places = self._places
        self.scenes[-1].reasons = {places[op]: r for op, r in lowered.left.items() if op in places}
        self.steps += recorder.steps
        return lowered

    def _add_scene(self, name: str, title: str) -> None:
        sketch, self._places = sketch_model(self.model, self.library.ops, self._cards)
        nodes = list(map(self._places.get, self.model.walk()))
        self.scenes.append(Scene(name, title, self.model.count_ops().total(), sketch, nodes))

    def _mark(self, steps: Mapping[Op, int], mark: str) -> None:
        for op, number in steps.items():
            if op in self._places:
                node = self.scenes[-1].sketch.nodes[self._places[op]]
                node.mark, node.step = mark, len(self.steps) + number
