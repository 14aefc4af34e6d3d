"""Optimising one model from start to finish: prepare it, rewrite it, and verify the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.dialects.onnx.keeping import keep_outputs
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL
from rewriter.passes import dead_branches, preparation
from rewriter.rewrite.events import Listener, Tally
from rewriter.rewrite.overwrites import late_writer
from rewriter.rewrite.pipeline import Schedule
from rewriter.rewrite.target import Target
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import first_few
from rewriter.targets.runner import acceptor, find_runner

if TYPE_CHECKING:
    from rewriter.verify.models import Verification

# Makes the last changes to an optimised model, as a recipe does.
Finish = Callable[[Model, Listener | None, Tally], None]


@dataclass(frozen=True)
class OptimizeOptions:
    """What to do to a model besides running its rules.

    `format` is the one that the result will be saved in, if not the model's own. `inputs` are the
    arrays to verify on, in the place of seeded ones. `keep` names the outputs that stay, or parts
    of them.
    """

    opset: int | None = None
    input_shapes: Mapping[str, preparation.StatedShape] = field(default_factory=dict)
    freeze_initializers: bool = False
    keep: Sequence[str] = ()
    verify: bool = False
    format: str = ""
    inputs: Mapping[str, Any] | None = None
    profile: bool = False
    listener: Listener | None = None
    finish: Finish | None = None


@dataclass
class Report:
    """What optimising did. `before` and `after` count ops by name."""

    before: Counter[str]
    after: Counter[str]
    tally: Tally
    notes: list[str]
    verification: Verification | None = None


def optimize(
    model: Model,
    schedule: Schedule,
    options: OptimizeOptions = OptimizeOptions(),
    file: Path | None = None,
) -> Report:
    """Rewrite `model` in place. If it was read from `file`, verification runs that very file."""
    table, before = schedule.library.ops, model.count_ops()
    verifies = options.verify or options.inputs is not None
    if options.keep:
        keep_outputs(model, options.keep, table)
        file = None
    original = copy_model(model) if verifies else None
    prepare(model, options, table, schedule.target)
    prepared = copy_model(model) if verifies else None
    tally = _rewrite(model, schedule, options, options.listener)
    report = Report(before, model.count_ops(), tally, _notes(model, schedule, tally))
    if original and prepared:
        from rewriter.verify.models import Verifier

        def replay(copy: Model, listener: Listener) -> None:
            _rewrite(copy, schedule, options, listener)

        format, promise = options.format or original.format, schedule.promise
        # ONNX Runtime compares ONNX models, whatever their target.
        elsewhere = format == "onnx" and schedule.target.runner != "onnxruntime"
        workarounds = Schedule(schedule.library).workarounds() if elsewhere else {}
        verifier = Verifier(
            original, prepared, replay, table, promise, format, file, options.inputs, workarounds
        )
        report.verification = verifier.verify(model, report.notes)
    return report


def prepared_copy(model: Model, schedule: Schedule, options: OptimizeOptions) -> Model:
    """A copy with the interface that `options` ask for, to hold the optimised model against."""
    copy = copy_model(model)
    if options.keep:
        keep_outputs(copy, options.keep, schedule.library.ops)
    prepare(copy, replace(options, opset=None), schedule.library.ops, schedule.target)
    return copy


def prepare(model: Model, options: OptimizeOptions, table: OpTable, target: Target) -> None:
    """Make the changes that `options` ask for, which come before any rule."""
    if options.input_shapes:
        preparation.pin_shapes(model, options.input_shapes, table)
    if options.freeze_initializers:
        preparation.freeze_defaults(model)
    if options.opset is not None:
        from rewriter.targets.opsets import raise_opset

        raise_opset(model, options.opset, table, find_runner(target.runner))


def _rewrite(
    model: Model, schedule: Schedule, options: OptimizeOptions, listener: Listener | None
) -> Tally:
    tally = _run_schedule(model, schedule, options, listener)
    if options.finish:
        options.finish(model, listener, tally)
    return tally


def _run_schedule(
    model: Model, schedule: Schedule, options: OptimizeOptions, listener: Listener | None
) -> Tally:
    table = schedule.library.ops

    def run(each: Model, kept: set[str], listener: Listener | None) -> Tally:
        accepts = acceptor(each, table, schedule.target, options.format)
        workspace = Workspace(each, table, accepts, listener, Tally(timed=options.profile))
        workspace.frozen = dead_branches.leading_to(each, kept) if kept else ()
        schedule.run(workspace)
        vars(each).update(vars(workspace.model))
        return workspace.tally

    # Only rewriting shows which ops it makes invalid, so a model with branches is tried on a copy.
    kept: set[str] = set()
    while dead_branches.has_regions(model):
        tally = run(trial := copy_model(model), kept, None)
        if found := dead_branches.invalid_places(trial, table) - kept:
            kept |= found
        elif listener:
            break
        else:
            vars(model).update(vars(trial))
            return tally
    return run(model, kept, listener)


def _notes(model: Model, schedule: Schedule, tally: Tally) -> list[str]:
    notes = [
        f"rule '{rule.name}' did not run: it promises {rule.promise}, and this run asks for"
        f" {schedule.promise}; allow it with --exact '{rule.promise}'"
        for rule in schedule.withheld()
    ]
    notes += [
        f"rule '{rule.name}' was not applied where rounding matters: {tally.inexact[rule.name]};"
        " if it keeps results exactly, say so with its 'exact' key"
        for rule in schedule.own_rules()
        if rule.name in tally.inexact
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
        listed = first_few((f"{name} ({count})" for name, count in unknown.most_common()), 6)
        notes.append(f"not understood, and left as they were: {listed}")
    return notes
