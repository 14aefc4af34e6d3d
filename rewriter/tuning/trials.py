"""Trying a whole model: its speed against the optimised one, and its error against the original."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rewriter.ir.spilling import Spill
from rewriter.ir.tensor import Tensor
from rewriter.targets.runner import Feed, Loaded
from rewriter.tuning.budgets import Budget, Loss, Outputs
from rewriter.tuning.sites import Site
from rewriter.tuning.timing import Saving


@dataclass
class ModelTrial:
    """One model that was run. It has a loss for each budget, on the requests of the search."""

    label: str
    sites: Sequence[Site]
    timing: Saving
    losses: Sequence[Loss]

    @property
    def speedup(self) -> float:
        """Over the model that `optimize` gives."""
        return 1 / max(1 - self.timing.saved.median, 1e-9)


class Baseline:
    """The original's outputs on some requests. Large ones wait on disk."""

    def __init__(self, original: Loaded, feeds: Sequence[Feed], names: Sequence[str]) -> None:
        spill = Spill()
        self.feeds, self.names = feeds, names
        self.outputs: list[Outputs] = [[stored(a, spill) for a in original.run(f)] for f in feeds]

    def rows(self, budget: Budget) -> int:
        """How many rows the budget's metric averages over, for the output that has the fewest."""
        counts = Counter[str]()
        for outputs in self.outputs:
            counts.update(budget.rows(self.names, outputs))
        return min(counts.values(), default=0)

    def losses(self, loaded: Loaded, budgets: Sequence[Budget]) -> list[Loss]:
        found = []
        for feed, expected in zip(self.feeds, self.outputs, strict=True):
            outputs = loaded.run(feed)
            found.append([budget.losses(self.names, expected, outputs) for budget in budgets])
        return [budget.overall([row[n] for row in found]) for n, budget in enumerate(budgets)]


def stored(array: Any, spill: Spill) -> Any:
    return spill.keep(Tensor.of(array)).array if isinstance(array, np.ndarray) else array


def meets(budgets: Sequence[Budget], losses: Sequence[Loss]) -> bool:
    return all(loss.mean <= budget.allowed for budget, loss in zip(budgets, losses, strict=False))
