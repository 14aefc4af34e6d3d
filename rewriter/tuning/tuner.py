"""Tuning one model from start to finish: optimise, search, check the choice, and measure it."""

from __future__ import annotations

import logging
import math
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from rewriter.dialects.onnx.probes import lacks_channel_scales
from rewriter.ir.model import Model
from rewriter.rewrite.pipeline import Schedule
from rewriter.support.errors import Finding, InputError, first_few
from rewriter.targets.runner import Feed, Loaded, Rejected, find_runner
from rewriter.tuning import optimizing
from rewriter.tuning.budgets import ERROR, Budget, Loss
from rewriter.tuning.recipes import recipe_text, weights_of
from rewriter.tuning.report import Facts, op_times, shown, time_facts
from rewriter.tuning.requests import sizes, split
from rewriter.tuning.search import MixSearch
from rewriter.tuning.sites import SiteFinder, offered_rules, value_names
from rewriter.tuning.survey import Survey
from rewriter.tuning.timing import Deadline, Timer, speedup
from rewriter.tuning.trials import Baseline, ModelTrial, meets
from rewriter.verify.comparison import output_names
from rewriter.verify.inputs import seeded_inputs

_log = logging.getLogger("rewriter.tuning")

# The seconds of the last race, and the least speed-up over `optimize` that it must show.
_FINAL_SECONDS, _LEAST_SPEEDUP = 3.0, 1.01
# Each check is one more chance to pass by luck.
_MOST_CHECKS = 5
_FEW_ROWS = 30


@dataclass(frozen=True)
class Settings:
    """What to tune on, within which budgets and time. 0 `threads` stands for all."""

    requests: Sequence[Feed] = ()
    budgets: Sequence[Budget] = ()
    minutes: float = 10.0
    threads: int = 0


class TuningResult(NamedTuple):
    """A tuned model, with its recipe and reports.

    `facts` is the report of the search, and `optimized` that of all rewrites. `runs` has the
    seconds of each model in the last race.
    """

    model: Model
    recipe: str
    facts: Facts
    optimized: optimizing.Report
    runs: dict[str, list[float]]


def tune(
    model: Model,
    schedule: Schedule,
    options: optimizing.OptimizeOptions,
    settings: Settings,
    file: Path | None = None,
) -> TuningResult:
    """Tune `model`, which is used up. `options.verify` runs its `file`, if it has one."""
    if model.format != "onnx" or options.format not in ("", "onnx"):
        hint = "convert the model first, with `rewriter lower --to onnx`"
        raise InputError("tuning reads and writes ONNX models", hint=hint)
    if schedule.target.runner == "numpy":
        hint = "choose a target with a 'runner', such as onnxruntime"
        raise InputError(f"target '{schedule.target.name}' has no runtime to measure in", hint=hint)
    if not 0 < settings.minutes < math.inf or settings.threads < 0:
        raise InputError("the minutes must be above 0, and the threads must not be negative")
    offered_rules(schedule)  # a bad name is told now, and not after the original has run
    with ExitStack() as stack:
        return _Tuner(model, schedule, options, settings, stack).run(file)


class _Tuner:
    def __init__(
        self,
        model: Model,
        schedule: Schedule,
        options: optimizing.OptimizeOptions,
        settings: Settings,
        stack: ExitStack,
    ) -> None:
        self.model, self.schedule, self.stated, self.stack = model, schedule, options, stack
        self.deadline, self.budgets = Deadline(settings.minutes), settings.budgets
        self.shown, self.notes = self.budgets or [ERROR], list[str]()
        table = schedule.library.ops
        self.timer = Timer(find_runner(schedule.target.runner), table, settings.threads)
        self.weights = weights_of(model)
        self.original = optimizing.prepared_copy(model, schedule, options)
        feeds = settings.requests
        if not (feeds or self.budgets):
            feeds = [seeded_inputs(self.original, table)]
            if any(not isinstance(n, int) for v in model.graph.inputs for n in v.type.shape or ()):
                self.notes.append(
                    f"timed on made-up sizes, {sizes(feeds[0])}; --inputs gives yours"
                )
        self.requests = split(feeds, hold_out=bool(self.budgets))
        self.timed = self.requests.search[: self.requests.timed]

    def run(self, file: Path | None) -> TuningResult:
        requests, names = self.requests, output_names(self.original)
        _log.info("running the original")
        try:
            self.first = self.stack.enter_context(self.timer.open(self.original))
            seen = Baseline(self.first, requests.search if self.budgets else self.timed, names)
            self.unseen = Baseline(self.first, requests.held_out, names) if self.budgets else seen
        except Rejected as why:
            hint = "give inputs that it accepts with --inputs"
            raise InputError(f"cannot tune: the original does not run: {why}", hint=hint) from None
        self.check_budgets(seen)
        _log.info("optimising")
        stated = replace(self.stated, inputs=self.timed[0] if self.stated.verify else None)
        optimised = optimizing.optimize(self.model, self.schedule, stated, file)
        self.notes += optimised.notes
        self.base = self.stack.enter_context(self.timer.open(self.model))
        self.base_losses: Sequence[Loss] = seen.losses(self.base, self.shown)
        if not meets(self.budgets, self.base_losses):
            raise self.missed(self.base_losses)
        self.survey = Survey(
            SiteFinder(self.model, self.schedule), requests, self.timer, self.deadline
        )
        self.search = MixSearch(self.survey, self.base, seen, self.budgets)
        try:
            self.search.run()
        except Rejected as why:
            self.notes.append(f"the search ended early, as the runtime refused a model: {why}")
        chosen, model, losses, times = self.choose()
        sites = chosen.sites if chosen else ()
        runs = dict(zip(("original", "optimized", "tuned"), times, strict=True))
        optimised.tally.hits.update(site.rule.name for site in sites)
        optimised.after = model.count_ops()
        recipe = recipe_text(
            self.schedule,
            self.stated,
            self.model,
            sites,
            self.survey.observations,
            self.budgets,
            self.weights,
        )
        return TuningResult(model, recipe, self.facts(chosen, model, losses, runs), optimised, runs)

    def check_budgets(self, seen: Baseline) -> None:
        for budget in self.budgets:
            budget.check_outputs(seen.names, seen.outputs[0])
            if budget.metric == "error":
                continue
            rows = self.unseen.rows(budget)
            needed = round(min(1 / budget.allowed, 1000)) if budget.metric == "top1" else 1
            if rows < needed:
                cause = f"too few inputs to check {budget}: the held-out half gives {rows} rows"
                raise InputError(f"{cause}, and it takes {needed}", hint="give more requests")
            if rows < _FEW_ROWS:
                self.notes.append(f"{budget} was checked on only {rows} rows; give more requests")
        limited = {budget.output for budget in self.budgets}
        if limited and "" not in limited and (free := [n for n in seen.names if n not in limited]):
            self.notes.append(f"no budget limits {first_few(free, 4)}")

    def missed(self, losses: Sequence[Loss]) -> Finding:
        scores = ", ".join(map(Budget.describe, self.budgets, losses))
        return Finding(
            f"the budget is missed before anything is approximated: {scores}\n  The model draws"
            " random numbers, the budget is finer than rounding, or a rule is wrong (try --verify)."
        )

    def choose(self) -> tuple[ModelTrial | None, Model, Sequence[Loss], list[list[float]]]:
        """The search's best, if it holds on unseen requests and is faster in a race of its own."""
        for _ in range(_MOST_CHECKS):
            if not (trial := self.search.best()):
                break
            _log.info("checking %s", trial.label)
            model = self.survey.finder.applied(trial.sites)
            with self.timer.open(model) as loaded:
                losses = self.unseen.losses(loaded, self.shown)
                if not meets(self.budgets, losses):
                    _log.info("it misses the budget on the held-out requests")
                    self.search.step_back(trial)
                    continue
                times = self.race(self.first, self.base, loaded)
            if speedup(times[1], times[2]).low > _LEAST_SPEEDUP:
                return trial, model, losses, times
            _log.info("its gain is within the noise")
            break
        losses = self.unseen.losses(self.base, self.shown)
        if not meets(self.budgets, losses):
            raise self.missed(losses)
        times = self.race(self.first, self.base)
        return None, self.model, losses, [*times, times[1]]

    def race(self, *loaded: Loaded) -> list[list[float]]:
        seconds = min(_FINAL_SECONDS, self.deadline.seconds / 10)
        return self.timer.race(loaded, self.timed, seconds)

    def facts(
        self,
        chosen: ModelTrial | None,
        model: Model,
        losses: Sequence[Loss],
        runs: dict[str, list[float]],
    ) -> Facts:
        search, timer, names = self.search, self.timer, value_names(self.model)
        timings = time_facts(runs)
        start = timings["optimized"]["speedup"]["median"]
        sites = sorted(chosen.sites if chosen else (), key=lambda site: site.root.order)
        offered = Counter(site.option for site in self.survey.sites)
        taken = Counter(site.option for site in sites)
        tried = [("optimize", 1.0, self.base_losses, chosen is None)]
        tried += [(t.label, t.speedup, t.losses, t is chosen) for t in search.trials.values()]
        profiles = {
            name: op_times(
                timer.runner.profile(each, timer.table, self.timed, threads=timer.threads),
                timings[name]["ms"]["median"],
            )
            for name, each in (("original", self.original), ("tuned", model))
        }
        return {
            "target": self.schedule.target.name,
            "threads": timer.threads,
            "requests": {
                "search": len(self.requests.search),
                "held_out": len(self.requests.held_out),
            },
            "times": timings,
            "errors": [
                {
                    "metric": budget.subject,
                    "budget": str(budget) if self.budgets else None,
                    "limit": budget.limit if self.budgets else None,
                    "value": shown(budget, loss),
                }
                for budget, loss in zip(self.shown, losses, strict=True)
            ],
            "options": {name: {"sites": n, "chosen": taken[name]} for name, n in offered.items()},
            "choices": [{"rule": s.rule.name, "at": names[s.root.results[0]]} for s in sites],
            "op_times": profiles,
            "trials": [
                {
                    "label": label,
                    "speedup": start * gain,
                    "values": [shown(b, loss) for b, loss in zip(self.shown, found, strict=True)],
                    "chosen": is_chosen,
                }
                for label, gain, found, is_chosen in tried
            ],
            "timings": {"measured": timer.measured, "cached": timer.recalled},
            "finished": not self.deadline.cut,
            "notes": self.all_notes(),
        }

    def all_notes(self) -> list[str]:
        problems = self.survey.problems.items()
        notes = [*self.notes, *(f"option '{name}' was left out: {why}" for name, why in problems)]
        if self.deadline.cut:
            notes.append("time ran out, so this is the best so far; --minutes allows more")
        elif self.budgets and all(site.is_exact for site in self.survey.sites):
            notes.append("no option can quantise this model: they need float32 weights")
        if self.budgets and lacks_channel_scales(self.model):
            notes.append(
                "quantising convolutions needs a scale per channel, which --opset 13 allows"
            )
        if any(op.kind and "random" in op.info.traits for op in self.model.walk()):
            notes.append("the model draws random numbers, which count towards its error")
        if any(op.regions for op in self.model.graph.body()):
            notes.append("the ops inside branches and loops were optimised, but not tuned")
        return notes
