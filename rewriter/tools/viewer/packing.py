"""A history as the plain data of a page. assets/data.js unpacks it."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import starmap, zip_longest
from typing import Any

import numpy as np

from rewriter.lowering.reasons import Rejection, rejections_of
from rewriter.rewrite.diagnosis.wording import lines_holding
from rewriter.runtime.profile import Profile
from rewriter.tools.viewer.cards import Card, CardRow, plain
from rewriter.tools.viewer.history import History, Scene
from rewriter.tools.viewer.measurements import Measurements
from rewriter.tools.viewer.rules import RuleTexts
from rewriter.tools.viewer.scopes import group_by_scope
from rewriter.tools.viewer.sketch import COLOURS, Sketch
from rewriter.tools.viewer.weights import summarise


class _Table(dict[Any, int]):
    """Numbers each distinct entry as it is first looked up."""

    def __missing__(self, entry: Hashable) -> int:
        self[entry] = len(self)
        return self[entry]


def _method(measured: Measurements) -> str:
    inputs = (f"{name}{list(getattr(data, 'shape', ()))}" for name, data in measured.inputs.items())
    listed = plain(", ".join(inputs))
    return f"{measured.method} Inputs: {listed}." if listed else measured.method


class Packer:
    """Steps repeat most of their values, ops and wiring, so the page holds each once."""

    def __init__(self) -> None:
        self.tables = {
            name: _Table()
            for name in ("ports", "cards", "wirings", "rules", "weights", "reasons", "texts")
        }

    def pack(self, history: History) -> dict[str, Any]:
        tables, texts = self.tables, RuleTexts(history.library)
        steps = [
            (
                tables["rules"][name, rule.location if rule else ""],
                place,
                self._drawing(before),
                self._drawing(after),
            )
            for name, rule, place, before, after in history.steps
        ]
        measured = history.measurements
        return {
            "steps": steps,
            "scenes": list(starmap(self._scene, zip_longest(history.scenes, measured.profiles))),
            **{name: list(table) for name, table in tables.items()},
            "rules": [texts.of(*key) for key in tables["rules"]],
            "weights": list(map(summarise, tables["weights"])),
            "colours": COLOURS,
            "notes": list(map(plain, history.notes)),
            "verification": history.verification and vars(history.verification),
            "method": _method(measured),
            "choices": [row._asdict() for row in measured.choices],
        }

    def _scene(self, scene: Scene, profile: Profile | None) -> dict[str, Any]:
        packed = {
            "title": plain(scene.title),
            "ops": scene.ops,
            "drawing": self._drawing(group_by_scope(scene.sketch)),
            "reasons": {
                node: (self.tables["reasons"][plain(why)], *map(self._rule, rejections_of(why)))
                for node, why in scene.reasons.items()
            },
        }
        if profile:
            times = zip(scene.nodes, profile.ops, strict=True) if profile.ops else ()
            packed["time"] = {
                "median": profile.median,
                "quartiles": np.percentile(profile.runs, (25, 75)).tolist(),
                "runs": len(profile.runs),
                "unattributed": profile.unattributed,
                "nodes": {node: round(t, 7) for node, t in times if node is not None and t},
            }
        return packed

    def _rule(self, rejection: Rejection) -> tuple[Any, ...]:
        (rule, compiled), obstacle, _ = rejection
        said = (self.tables["texts"][plain(text)] for text in obstacle[1:4])
        failed = lines_holding(rule.source, [obstacle.line])
        return self.tables["rules"][rule.name, compiled.location], failed, *said

    def _drawing(self, sketch: Sketch) -> tuple[Any, ...]:
        nodes = [(self._card(n.card), n.mark, n.step, n.partition) for n in sketch.nodes]
        frames = tuple(node.frame for node in sketch.nodes)
        hidden = {
            node: (count, *(self.tables["texts"][user] for user in users))
            for node, (count, users) in sketch.hidden_users.items()
        }
        wiring = self.tables["wirings"][frames, tuple(sketch.edges)]
        return wiring, nodes, sketch.partitions, sketch.omitted, hidden

    def _card(self, card: Card) -> int:
        lists = (card.operands, card.results, card.attributes)
        ports = (tuple(map(self._port, listed)) for listed in lists)
        return self.tables["cards"][*card[:5], *ports, card.locations]

    def _port(self, port: CardRow) -> int:
        packed = [*port[:4], "" if port.weight is None else self.tables["weights"][port.weight]]
        while len(packed) > 2 and packed[-1] == "":
            packed.pop()
        return self.tables["ports"][tuple(packed)]
