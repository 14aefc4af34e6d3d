"""Optimising one model from start to finish: prepare it, rewrite it, and verify the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter import formats
from rewriter.drivers import preparation
from rewriter.drivers.events import Listener, Tally
from rewriter.drivers.overwrites import late_writer
from rewriter.drivers.pipeline import Schedule
from rewriter.drivers.workspace import Workspace
from rewriter.errors import Finding, InputError
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL
from rewriter.spec.support.opinfo import OpTable

if TYPE_CHECKING:
    from rewriter.verify.comparison import Reference, Verdict


@dataclass(frozen=True)
class Options:
    """`format` is the one that the result will be saved in, if not the model's own.

    `inputs` are the arrays to verify on, in the place of seeded ones.
    """

    format: str = ""
    opset: int | None = None
    input_shapes: Mapping[str, Sequence[int | None]] = field(default_factory=dict)
    freeze_initializers: bool = False
    verify: bool = False
    inputs: Mapping[str, Any] | None = None
    profile: bool = False
    listener: Listener | None = None


@dataclass
class Verification:
    """`error` is the largest difference on ordinary inputs, as a share of the output's size."""

    trials: list[str]
    error: float
    weak: bool


@dataclass
class Report:
    """`before` and `after` count ops by name."""

    before: Counter[str]
    after: Counter[str]
    tally: Tally
    notes: list[str]
    verification: Verification | None = None


class VerificationFailed(Finding):
    """`facts` holds what the message says, for scripts."""

    def __init__(self, message: str, facts: Mapping[str, Any]) -> None:
        super().__init__(message)
        self.facts = facts


def optimize(
    model: Model, schedule: Schedule, options: Options = Options(), file: Path | None = None
) -> Report:
    """Rewrite `model` in place. If it was read from `file`, verification runs that very file."""
    table, before = schedule.library.ops, model.count_ops()
    verifies = options.verify or options.inputs is not None
    original = copy_model(model) if verifies else None
    prepare(model, options, table)
    prepared = copy_model(model) if verifies else None
    tally = _rewrite(model, schedule, options, options.listener)
    report = Report(before, model.count_ops(), tally, _notes(model, schedule))
    if original and prepared:
        verifier = _Verifier(original, prepared, schedule, options, file)
        report.verification = verifier.verify(model, report.notes)
    return report


def prepare(model: Model, options: Options, table: OpTable) -> None:
    """Make the changes that `options` ask for, which come before any rule."""
    if options.input_shapes:
        preparation.pin_shapes(model, options.input_shapes, table)
    if options.freeze_initializers:
        preparation.freeze_defaults(model)
    if options.opset is not None:
        preparation.raise_opset(model, options.opset, table)


def _rewrite(
    model: Model, schedule: Schedule, options: Options, listener: Listener | None
) -> Tally:
    table = schedule.library.ops
    accepts = formats.acceptor(model, table, options.format)
    workspace = Workspace(model, table, accepts, listener, Tally(timed=options.profile))
    schedule.run(workspace)
    return workspace.tally


def _notes(model: Model, schedule: Schedule) -> list[str]:
    notes = [
        f"rule '{rule.name}' did not run: it promises {rule.promise}, and this run asks for"
        f" {schedule.promise}; allow it with --exact '{rule.promise}'"
        for rule in schedule.withheld()
    ]
    if writer := late_writer(model, schedule.library.ops):
        notes.append(f"nothing was rewritten: {writer} overwrites a tensor that is in use")
    if overridable := [v for v in model.graph.inputs if v.name in model.defaults and v.uses]:
        notes.append(
            f"initializers that are also inputs ({len(overridable)}, such as"
            f" '{overridable[0].name}') can be overridden, which blocks folding;"
            " --freeze-initializers makes them constants"
        )
    unknown = Counter(op.name for op in model.walk() if not op.kind and op.name not in STRUCTURAL)
    if unknown:
        listed = ", ".join(f"{name} ({count})" for name, count in unknown.most_common(6))
        notes.append(
            f"not understood, and left as they were: {listed}{', ...' * (len(unknown) > 6)}"
        )
    return notes


@dataclass(frozen=True)
class _Verifier:
    """`prepared` is the original after all that the user asked for, and before any rule."""

    original: Model
    prepared: Model
    schedule: Schedule
    options: Options
    file: Path | None

    def verify(self, rewritten: Model, notes: list[str]) -> Verification:
        """Compare the main graph, and each other function that can run by itself."""
        total = Verification([], 0.0, weak=False)
        functions = self.original.functions
        others = [name for name, graph in functions.items() if graph is not self.original.graph]
        for entry in (None, *others):
            try:
                reference = self._reference(entry)
            except InputError as error:
                if entry is None:
                    raise
                weaknesses: Sequence[str] = [f"function '{entry}' is unchecked: {error.cause}"]
            else:
                verdict = self._check(reference, rewritten, entry)
                total.trials += map(str, reference.trials)
                total.error, weaknesses = max(total.error, verdict.error), verdict.weaknesses
            total.weak |= bool(weaknesses)
            notes += weaknesses
        return total

    def _reference(self, entry: str | None) -> Reference:
        from rewriter.verify.comparison import Reference

        given = None if entry else self.options.inputs
        return Reference(
            self._entered_at(self.original, entry),
            self._entered_at(self.prepared, entry),
            self.schedule.library.ops,
            self.schedule.promise,
            self.file,
            None if given is None else dict(given),
        )

    def _check(self, reference: Reference, rewritten: Model, entry: str | None) -> Verdict:
        from rewriter.verify.bisection import find_culprit

        format = self.options.format or self.original.format
        verdict = reference.check(self._entered_at(rewritten, entry), format)
        if (trial := verdict.failed) is None:
            return verdict

        def is_wrong(model: Model) -> bool:
            return (
                reference.check(self._entered_at(model, entry), format, [trial]).failed is not None
            )

        culprit = find_culprit(self._replay, is_wrong)
        blame = f"first wrong: {culprit}" if culprit else "it is wrong before any rule fires"
        facts = {"trial": str(trial), "problem": verdict.problem}
        raise VerificationFailed(
            f"verification failed on {trial}:\n  {verdict.problem}\n  {blame}",
            {**facts, "culprit": culprit and culprit._asdict()},
        )

    def _replay(self, listener: Listener) -> Model:
        copy = copy_model(self.prepared)
        _rewrite(copy, self.schedule, self.options, listener)
        return copy

    def _entered_at(self, model: Model, function: str | None) -> Model:
        from rewriter.runtime.programs import with_interface

        model = with_interface(model, self.schedule.library.ops)
        return replace(model, graph=model.functions[function], defaults={}) if function else model
