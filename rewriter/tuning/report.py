"""The final measurement, for `tune` and `bench`: times with their spread, and where they go."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from rewriter.runtime.profile import NodeTimes
from rewriter.tuning.budgets import ERROR, Budget, Loss, Outputs
from rewriter.tuning.timing import Spread, quartiles, speedup

Facts = dict[str, Any]


def time_facts(times: Mapping[str, Sequence[float]]) -> Facts:
    """By model, from the rounds of one race. Speed-ups are over the first."""
    first = next(iter(times.values()))
    return {
        name: {
            "runs": len(rounds),
            "ms": Spread(*(seconds * 1e3 for seconds in quartiles(rounds)))._asdict(),
            "speedup": speedup(first, rounds)._asdict(),
        }
        for name, rounds in times.items()
    }


def op_times(nodes: NodeTimes, ms: float) -> dict[str, float]:
    """Milliseconds by op type, largest first. Profiling adds time, so they are scaled to `ms`."""
    by_type: dict[str, float] = defaultdict(float)
    for (_, type), seconds in nodes.items():
        by_type[type] += seconds
    total = sum(by_type.values())
    ordered = sorted(by_type.items(), key=lambda item: -item[1])
    return {name: float(ms * seconds / total) for name, seconds in ordered if seconds}


def error_facts(
    budgets: Sequence[str], names: Sequence[str], old: Outputs, new: Outputs
) -> list[Facts]:
    """The `error` of one request, and the metric of each budget."""
    metrics = {budget.subject: budget for budget in (ERROR, *map(Budget.parse, budgets))}
    return [
        {"metric": name, "value": shown(budget, budget.overall([budget.losses(names, old, new)]))}
        for name, budget in metrics.items()
    ]


def shown(budget: Budget, loss: Loss) -> float | None:
    """A loss in the metric's own terms. JSON has no infinity, so that is None."""
    return budget.shown(loss.mean) if math.isfinite(loss.mean) else None
