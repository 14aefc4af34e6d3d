"""Lowering a model to a named target: its steps, its subgraphs and its conversion, in turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rewriter.compiler.library import Library
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import NOTHING, Op
from rewriter.lang.sources import Source
from rewriter.lowering.conversion import convert
from rewriter.lowering.partition import DENIED, is_named
from rewriter.lowering.reasons import ConversionRules
from rewriter.passes.preparation import freeze_defaults
from rewriter.rewrite.events import Listener
from rewriter.rewrite.passes import find_pass
from rewriter.rewrite.pipeline import Schedule, Selection, step_files
from rewriter.rewrite.target import Target
from rewriter.rewrite.target_loader import all_targets, load_target, own_targets
from rewriter.rewrite.workspace import Workspace
from rewriter.runtime.programs import verify_program
from rewriter.support.collector import paused_collector


@dataclass(frozen=True)
class LowerOptions:
    """How to lower.

    `mode` is by default the target's own. The ops that `deny` names are not lowered.
    """

    mode: str | None = None
    min_ops: int = 3
    deny: Sequence[str] = ()
    places: Sequence[str] = ()
    freeze_initializers: bool = False
    listener: Listener | None = None


@dataclass
class Lowered:
    """A lowered model, and its report. `left` says why each op of `model` was not lowered.

    `blocking` is empty except in an analysis. `subgraphs` has the number of ops in each subgraph.
    """

    model: Model
    left: dict[Op, str] = field(default_factory=dict)
    blocking: dict[Op, str] = field(default_factory=dict)
    subgraphs: list[int] = field(default_factory=list)
    hits: Counter[str] = field(default_factory=Counter)


def lower(
    model: Model, library: Library, to: str, options: LowerOptions = LowerOptions()
) -> Lowered:
    """A lowered copy of `model`. Raises `ConversionError` if ops stay illegal."""
    return _lower(model, library, load_target(library, to), options)


def lower_to_engine(
    model: Model,
    library: Library,
    name: str,
    options: LowerOptions = LowerOptions(),
    settings: Mapping[str, Any] = NOTHING,
) -> Lowered:
    """A copy of `model` in which a plug-in engine runs what it can. `settings` go to the engine."""
    return _lower(model, library, Target(name, engine=name, engine_options=settings), options)


@paused_collector()
def _lower(model: Model, library: Library, target: Target, options: LowerOptions) -> Lowered:
    analysis = options.mode == "analysis"
    target = replace(
        target,
        mode=target.mode if analysis else options.mode or target.mode,
        analysis=analysis,
        min_ops=options.min_ops,
        deny=tuple(options.deny),
        places=tuple(options.places) or target.places,
    )
    schedule = Schedule(library, Selection(target=target, lowered=True))
    workspace = Workspace(copy_model(model), library.ops, listener=options.listener)
    verify_program(workspace.model, library.ops)
    if options.freeze_initializers:
        freeze_defaults(workspace.model)
    find_pass("inline-functions")(workspace)
    schedule.run(workspace)
    tally = workspace.tally
    return Lowered(workspace.model, tally.left, tally.blocking, tally.subgraphs, tally.hits)


def convert_for_target(workspace: Workspace) -> int:
    """The pass that makes ops legal. After it, rules may build only legal ops."""
    target, library, table = workspace.target, workspace.library, workspace.table
    denied = (op for op in workspace.model.walk() if is_named(op, target.deny))
    excused = workspace.tally.left if target.partition else dict.fromkeys(denied, DENIED)
    mode, rules = "analysis" if target.analysis else None, conversion_rules(library, target)
    done = convert(workspace.model, table, target, rules, mode, excused, workspace.listener)
    workspace.model, tally = done.model, workspace.tally
    workspace.accepts = lambda op: not target.legal or target.objection(op, table) is None
    tally.left, tally.blocking = (
        {done.copies[op]: why for op, why in ops.items()} for ops in (done.left, done.blocking)
    )
    tally.hits += done.hits
    return done.hits.total()


def conversion_rules(library: Library, target: Target) -> ConversionRules:
    """The user's files come first, but for those that the target runs as steps."""
    steps = step_files(library, target)
    named = [file for name in target.rules for file in library.find(name.value, name.span)]
    files = dict.fromkeys([*(file for file in library.sources if file not in steps), *named])
    return ConversionRules(library, list(files))


def targets_using(library: Library, file: Source) -> list[str]:
    """The targets that convert by the rules in `file`. A user's file counts for their own only."""
    targets = own_targets(library) if file in library.sources else all_targets(library)
    return [target.name for target in targets if file in conversion_rules(library, target).files]


def check_targets(library: Library) -> None:
    """Raise `InputError` if a target in the user's files is wrong, or names what does not exist."""
    for target in own_targets(library):
        Schedule(library, Selection(target=target, lowered=True))
        for name in target.rules:
            library.find(name.value, name.span)
        if target.partition:
            load_target(library, target.partition.value, target.partition.span)
