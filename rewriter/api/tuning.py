"""`rewriter.tune`."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rewriter.api.model import AnyModel, Model, open_model
from rewriter.api.rules import File, Rules, words
from rewriter.rewrite.pipeline import Schedule, Selection
from rewriter.rewrite.target import DEFAULT_TARGET
from rewriter.semantics.ruleinfo import Promise
from rewriter.tuning.optimizing import OptimizeOptions
from rewriter.verify.refuted import refuse_refuted

_log = logging.getLogger("rewriter")

Request = File | Mapping[str, Any]


@dataclass(frozen=True)
class Tuned:
    """A tuned model, its recipe as YAML, the report that `--json` prints, and the plot as SVG."""

    model: Model
    recipe: str = field(repr=False)
    report: dict[str, Any] = field(repr=False)
    plot: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.plot


def tune(
    model: AnyModel,
    *,
    inputs: Request | Iterable[Request] = (),
    budget: str | Iterable[str] = (),
    minutes: float = 10.0,
    threads: int = 0,
    rules: Rules = (),
    builtin: bool = True,
    target: str = DEFAULT_TARGET,
    pipeline: str | None = None,
    disable: str | Iterable[str] = (),
    exact: str | None = None,
    opset: int | None = None,
    input_shapes: Mapping[str, Sequence[int | str | None]] | None = None,
    freeze_initializers: bool = False,
    keep: str | Iterable[str] = (),
    verify: bool = False,
) -> Tuned:
    """The optimised model, with the options that make it faster on this machine.

    Each of `inputs` is a request's arrays by name, an .npz file, or a folder of those. Only a
    `budget`, such as "cosine>=0.99", allows approximating. The rest is as for `optimize`.
    """
    from rewriter.tuning import tuner
    from rewriter.tuning.budgets import Budget
    from rewriter.tuning.plot import plot
    from rewriter.tuning.requests import read_requests

    budgets = list(map(Budget.parse, words(budget)))
    body, library = open_model(model, rules)
    promise = None if exact is None else Promise.parse(exact)
    schedule = Schedule(library, Selection(pipeline, not builtin, words(disable), promise, target))
    refuse_refuted(library, schedule.own_rules(options=True))
    options = OptimizeOptions(opset, input_shapes or {}, freeze_initializers, words(keep), verify)
    given = [inputs] if isinstance(inputs, str | os.PathLike | Mapping) else inputs
    requests = read_requests((x if isinstance(x, Mapping) else Path(x) for x in given), body)
    found = tuner.tune(body, schedule, options, tuner.Settings(requests, budgets, minutes, threads))
    for note in found.facts["notes"]:
        _log.warning("%s", note)
    tuned = Model(found.model, library, found.optimized.tally.hits)
    return Tuned(tuned, found.recipe, found.facts, plot(found.facts))
