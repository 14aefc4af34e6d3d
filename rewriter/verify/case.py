"""A model to try a rule on, with the inputs to run it on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from rewriter.ir.model import Model

# One array for each input of the graph, or a list of arrays for a sequence.
Feed: TypeAlias = list[Any]


@dataclass
class Case:
    model: Model
    feeds: Sequence[Feed]

    def weight(self) -> tuple[int, int, int]:
        """How hard the case is to read: its ops, then its elements, then its axes."""
        ops = list(self.model.walk())
        constants = sum(value.const.size for op in ops for value in op.results if value.const)
        inputs = sum(np.size(item) for feed in self.feeds[:1] for item in feed)
        axes = sum(len(value.type.shape or ()) for op in ops for value in op.results)
        return len(ops), constants + inputs, axes
