"""Following a run: each rewrite is kept as two small sketches of the ops around it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from rewriter.ir.op import Op
from rewriter.rewrite.events import Change, Listener
from rewriter.semantics.ruleinfo import RuleInfo
from rewriter.tools.viewer.cards import Cards
from rewriter.tools.viewer.sketch import Sketch, sketch_ops

_OPS_SHOWN = 100
_USERS_SHOWN = 4


class RecordedRewrite(NamedTuple):
    """One step of a page. `place` names the op at which it happened."""

    name: str
    rule: RuleInfo | None
    place: str
    before: Sketch
    after: Sketch


class Recorder(Listener):
    """Records rewrites. `made` and `removed` give the step, from 1, that did so to an op."""

    def __init__(self, cards: Cards, follows: Iterable[Op] = ()) -> None:
        """Only the removal of the ops in `follows` is kept, as a dead op holds on to weights."""
        self.cards = cards
        self.steps: list[RecordedRewrite] = []
        self.made: dict[Op, int] = {}
        self.removed: dict[Op, int] = {}
        self._followed = set(follows)
        self._users: list[Op] = []
        self._before: tuple[Sketch, dict[Op, int]] = Sketch(), {}

    def before(self, change: Change) -> None:
        uses = (use for old, _ in change.replaced for use in islice(old.uses, _USERS_SHOWN))
        self._users = [user for user, _ in uses]
        reused = (new.op for _, new in change.replaced)
        self._before = self._neighbourhood(change.matched, [*self._users, *reused])

    def after(self, change: Change) -> None:
        number = len(self.steps) + 1
        before, old_places = self._before
        replacements = [new.op for _, new in change.replaced]
        core = [*change.created, *replacements, *change.matched]
        after, new_places = self._neighbourhood(core, self._users)
        _mark(before, old_places, change.matched, "kept")
        _mark(before, old_places, (op for op in old_places if op.graph is None), "removed")
        _mark(after, new_places, change.matched, "kept")
        _mark(after, new_places, replacements, "reused")
        _mark(after, new_places, change.created, "created")
        self.made.update(dict.fromkeys(change.created, number))
        for op in (*change.matched, *old_places):
            if op.graph is None:
                self.made.pop(op, None)
                if op in self._followed:
                    self.removed[op] = number
        root = change.matched[0]
        card = before.nodes[old_places[root]].card if root in old_places else self.cards.of(root)
        self.steps.append(
            RecordedRewrite(change.name, change.rule, card.name or card.title, before, after)
        )

    def _neighbourhood(
        self, core: Iterable[Op], others: Iterable[Op]
    ) -> tuple[Sketch, dict[Op, int]]:
        """The living ops of `core`, with `others` and the ops that `core` reads."""
        living = [op for op in core if op.graph]
        producers = (value.op for op in living for value in op.operands if value)
        ops = [op for op in dict.fromkeys((*living, *others, *producers)) if op.graph]
        sketch, places = sketch_ops(ops[:_OPS_SHOWN], self.cards)
        sketch.omitted = len(ops[_OPS_SHOWN:])
        return sketch, places


def _mark(sketch: Sketch, places: dict[Op, int], ops: Iterable[Op], mark: str) -> None:
    for op in ops:
        if op in places:
            sketch.nodes[places[op]].mark = mark
