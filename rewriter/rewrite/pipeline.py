"""The pipeline runner: a target's stages of passes and rule sets, with the user's among them."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from rewriter.compiler.library import Library
from rewriter.ir.model import Model
from rewriter.lang.document import Text
from rewriter.lang.sources import Source, builtin_sources
from rewriter.rewrite import folding, merging
from rewriter.rewrite.events import Stop
from rewriter.rewrite.greedy import RuleIndex, rewrite_greedily
from rewriter.rewrite.overwrites import late_writer
from rewriter.rewrite.passes import PASSES, find_pass
from rewriter.rewrite.target import DEFAULT_TARGET, Target
from rewriter.rewrite.target_loader import load_target
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.ruleinfo import Pipeline, Promise, RuleInfo, Stage
from rewriter.support.collector import paused_collector
from rewriter.support.errors import InputError, Span, suggest
from rewriter.support.progress import track


@dataclass(frozen=True)
class Selection:
    """Which rules run. `pipeline` takes the place of the target's, and with `only`, the library's
    own files take the place of both.

    A target that names no pipeline gets the default one, unless the model is only `lowered`.
    """

    pipeline: str | None = None
    only: bool = False
    disabled: Collection[str] = ()
    exact: Promise | None = None
    target: Target | str = DEFAULT_TARGET
    lowered: bool = False


class _LoadedStage(NamedTuple):
    stage: Stage
    # Loads the rule sets when they are first needed.
    rules: Callable[[], RuleIndex]


class Schedule:
    """All that runs for a target: `before`, its pipelines, its conversion, and `after`."""

    def __init__(self, library: Library, selection: Selection = Selection()) -> None:
        self.library, self.selection = library, selection
        target = selection.target
        self.target = load_target(library, target) if isinstance(target, str) else target
        self.pipelines = self._pipelines()
        first = self.pipelines[0].promise if self.pipelines else Promise("real")
        self.promise = selection.exact or first
        stages = [stage for p in self.pipelines for stage in p.stages if not selection.only]
        self._files = {
            s: [f for name in s.rules for f in library.find(name, s.span)] for s in stages
        }
        placed = {*step_files(library, self.target), *chain(*self._files.values())}
        self._own = [file for file in library.sources if file not in placed]
        self._rounds = [(self._stages(pipeline), pipeline.rounds) for pipeline in self.pipelines]
        self.steps = [step for steps, _ in self._rounds for step in steps]
        if self.pipelines:
            self._check_names()

    def _pipelines(self) -> list[Pipeline]:
        selection = self.selection
        names: dict[str, Span | None] = {name.value: name.span for name in self.target.pipelines}
        if selection.pipeline is not None:
            names = {selection.pipeline: None}
        elif not names and not selection.lowered:
            names = {"default": None}
        known = self.library.pipelines() if names else {}
        for name in (name for name in names if name not in known):
            raise InputError(f"no pipeline is named '{name}'", names[name], suggest(name, known))
        return [known[name] for name in names][: 1 if selection.only else None]

    def _stages(self, pipeline: Pipeline) -> list[_LoadedStage]:
        stages = [(s, self._files[s]) for s in pipeline.stages if s in self._files]
        own = self._own
        if not stages or any(not rule.option for rule in self._rules(own)):
            # Users write patterns for the graph that they see, so theirs run before any other.
            stages = [(Stage("own rules", (), ()), own), *((s, own + files) for s, files in stages)]
        return [_LoadedStage(stage, cache(partial(self._index, files))) for stage, files in stages]

    def _index(self, files: Sequence[Source]) -> RuleIndex:
        return RuleIndex(map(self.library.rule_set, dict.fromkeys(files)), self._is_enabled)

    def _is_wanted(self, rule: RuleInfo) -> bool:
        return not rule.option and rule.name not in self.selection.disabled

    def _is_enabled(self, rule: RuleInfo) -> bool:
        return self._is_wanted(rule) and rule.promise.implies(self.promise)

    def offers(self, rule: RuleInfo) -> bool:
        """Whether a rule is an option that tuning may choose."""
        return bool(rule.option) and {rule.name, rule.option}.isdisjoint(self.selection.disabled)

    def own_rules(self, *, options: bool = False) -> list[RuleInfo]:
        """The user's rules that this run applies, and with `options`, those that tuning may."""
        rules = self._rules(self.library.sources)
        return [r for r in rules if self._is_enabled(r) or (options and self.offers(r))]

    def withheld(self) -> list[RuleInfo]:
        """The user's rules that promise less than this run asks for."""
        rules = self._rules(self.library.sources)
        return [r for r in rules if not r.option and not r.promise.implies(self.promise)]

    def workarounds(self) -> dict[str | None, Sequence[RuleInfo]]:
        """The target's workarounds, by the op that they match."""
        names = self.target.workarounds
        index = self._index([f for name in names for f in self.library.find(name.value, name.span)])
        return dict.fromkeys(index.selectors, tuple(index.rank))

    def _rules(self, files: Iterable[Source]) -> Iterator[RuleInfo]:
        return (rule for file in files for rule in self.library.rule_set(file).rules)

    def _check_names(self) -> None:
        for step in self.steps:
            for name in step.stage.passes:
                if name not in PASSES:
                    raise InputError(
                        f"unknown pass '{name}'", step.stage.span, suggest(name, PASSES)
                    )
        own: dict[str, RuleInfo] = {}
        for rule in self._rules(self.library.sources):
            if (first := own.setdefault(rule.name, rule)) is not rule:
                cause = f"rule '{rule.name}' is already defined at {first.location}"
                raise InputError(cause, Span(rule.location))
        self.library.check_companions()
        if self.selection.disabled:
            rules = self._rules([*builtin_sources().values(), *self.library.sources])
            known = {name for rule in rules for name in (rule.name, rule.option) if name}
            known |= {*PASSES, merging.NAME}
            for name in sorted(set(self.selection.disabled) - known):
                raise InputError(f"no rule is named '{name}'", hint=suggest(name, known))

    def run(self, workspace: Workspace) -> None:
        """Rewrite `workspace.model`. A conversion puts another model in its place."""
        target = workspace.target = self.target
        workspace.library, workspace.workarounds = self.library, self.workarounds()
        with suppress(Stop), paused_collector():
            self._run_named(target.before, workspace)
            if self._rounds and not late_writer(workspace.model, workspace.table):
                ran = [self._run_rounds(steps, rounds, workspace) for steps, rounds in self._rounds]
                if not any(ran):
                    tidy = _LoadedStage(Stage("clean up", (), ()), lambda: self._index(()))
                    self._run_stage(tidy, workspace)
            steps = {
                "partition": target.partition,
                "convert": target.converts,
                "offload": target.engine,
            }
            for name in filter(steps.get, steps):
                self._run_pass(name, workspace)
            if not target.analysis:
                self._run_named(target.after, workspace)

    def _run_named(self, names: Sequence[Text], workspace: Workspace) -> None:
        for name in names:
            if name.value in PASSES:
                self._run_pass(name.value, workspace)
            else:
                rule_sets = map(self.library.rule_set, self.library.find(name.value, name.span))
                rewrite_greedily(workspace, RuleIndex(rule_sets, self._is_wanted), merge=False)

    def _run_rounds(self, steps: list[_LoadedStage], rounds: int, workspace: Workspace) -> bool:
        """Says whether any stage applied to the model."""
        idle, ran = 0, False
        for step in track(steps * rounds, "stage"):
            applies = _applies(step.stage, workspace.model)
            ran |= applies
            idle = 1 if applies and self._run_stage(step, workspace) else idle + 1
            if idle >= len(steps) + bool(step.stage.passes):
                break
        return ran

    def _run_stage(self, step: _LoadedStage, workspace: Workspace) -> int:
        changes = sum(self._run_pass(name, workspace) for name in step.stage.passes)
        disabled = self.selection.disabled
        fold, merge = folding.NAME not in disabled, merging.NAME not in disabled
        with _timed(workspace, f"stage {step.stage.name}"):
            return changes + rewrite_greedily(workspace, step.rules(), fold=fold, merge=merge)

    def _run_pass(self, name: str, workspace: Workspace) -> int:
        if name in self.selection.disabled:
            return 0
        with _timed(workspace, f"pass {name}"):
            return find_pass(name)(workspace)


def step_files(library: Library, target: Target) -> list[Source]:
    """The rule files that a target names in `before`, `after` and `workarounds`."""
    steps = (*target.before, *target.after, *target.workarounds)
    names = (name for name in steps if name.value not in PASSES)
    return [file for name in names for file in library.find(name.value, name.span)]


def _applies(stage: Stage, model: Model) -> bool:
    if not stage.dialect or stage.dialect in model.opsets:
        return True
    ops = (op for graph in model.graphs() for op in graph.digraph)
    prefix = f"{stage.dialect}."
    return any(
        op.name.startswith(prefix)
        or (op.regions and any(inner.name.startswith(prefix) for inner in op.nested()))
        for op in ops
    )


@contextmanager
def _timed(workspace: Workspace, name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    workspace.tally.attempts[name] += 1
    workspace.tally.seconds[name] += time.perf_counter() - started
