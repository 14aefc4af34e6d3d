"""Lowering a model to a named target: its steps, its subgraphs and its conversion, in turn."""

from __future__ import annotations

import pkgutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rewriter.collector import paused_collector
from rewriter.compiler.library import Library
from rewriter.drivers.conversion.driver import ConversionError, convert
from rewriter.drivers.conversion.target import Target
from rewriter.drivers.conversion.target_loader import load_target, own_targets
from rewriter.drivers.events import Listener
from rewriter.drivers.greedy import RuleIndex, rewrite_greedily
from rewriter.drivers.inlining import inline_functions
from rewriter.drivers.offloading import offload
from rewriter.drivers.partition import DENIED, is_named
from rewriter.drivers.preparation import freeze_defaults
from rewriter.drivers.subgraphs import Subgraphs, convert_subgraphs, wrap_subgraphs
from rewriter.drivers.workspace import Workspace
from rewriter.errors import InputError, suggest
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import NOTHING, Op
from rewriter.runtime.engine import find_engine
from rewriter.runtime.programs import verify_program
from rewriter.spec.document import Text
from rewriter.spec.sources import Source
from rewriter.spec.support.opinfo import OpTable

# What `before` and `after` may name besides rule sets. Each is `step(workspace, options)`, changes
# `workspace.model` in place, and is imported when it is first needed.
STEPS = {
    "bind-kernels": "rewriter.drivers.placing:bind_kernels",
    "fold-constants": "rewriter.drivers.lowering:fold_constants",
    "place-copies": "rewriter.drivers.copies:place_copies",
}


@dataclass(frozen=True)
class Options:
    """`mode` is by default the target's own. The ops that `deny` names are not lowered."""

    mode: str | None = None
    min_ops: int = 3
    deny: Sequence[str] = ()
    places: Sequence[str] = ()
    freeze_initializers: bool = False
    listener: Listener | None = None


@dataclass
class Lowered:
    """`left` says why each op was not lowered. `blocking` is empty except in an analysis.

    `subgraphs` has the number of the model's ops in each subgraph.
    """

    model: Model
    left: dict[Op, str] = field(default_factory=dict)
    blocking: dict[Op, str] = field(default_factory=dict)
    subgraphs: list[int] = field(default_factory=list)
    hits: Counter[str] = field(default_factory=Counter)


@paused_collector()
def lower(model: Model, library: Library, to: str, options: Options = Options()) -> Lowered:
    """A lowered copy of `model`. Raises `ConversionError` if ops stay illegal."""
    target = load_target(library, to)
    rules = _rules(library, target)
    table = library.ops
    workspace = _prepared(model, table, options)
    _run_steps(target.before, workspace, library, options)
    if target.partition:
        inner = load_target(library, target.partition.value, target.partition.span)
        found = convert_subgraphs(
            workspace, inner, _rules(library, inner), min_ops=options.min_ops, deny=options.deny
        )
    else:
        denied = (op for op in workspace.model.walk() if is_named(op, options.deny))
        found = Subgraphs(outside=dict.fromkeys(denied, DENIED))
    conversion = convert(
        workspace.model, table, target, rules, options.mode, found.outside, options.listener
    )
    workspace.model = conversion.model
    if options.mode != "analysis":
        workspace.accepts = lambda op: not target.legal or target.objection(op, table) is None
        _run_steps(target.after, workspace, library, options)
    hits = workspace.tally.hits + conversion.hits
    return Lowered(workspace.model, conversion.left, conversion.blocking, found.sizes, hits)


@paused_collector()
def lower_to_engine(
    model: Model,
    library: Library,
    name: str,
    options: Options = Options(),
    settings: Mapping[str, Any] = NOTHING,
) -> Lowered:
    """A copy of `model` in which a plug-in engine runs what it can. `settings` go to the engine."""
    table, engine = library.ops, find_engine(name)
    declared = engine.register(table)
    for key in settings:
        if key not in declared.options:
            cause = f"engine '{name}' has no option '{key}'"
            raise InputError(cause, hint=suggest(key, declared.options))
    workspace = _prepared(model, table, options)
    fold_constants(workspace, options)
    if declared.target:
        target = load_target(library, declared.target)
        rules, listener = _rules(library, target), options.listener
        conversion = convert(workspace.model, table, target, rules, "analysis", listener=listener)
        workspace.model = conversion.model
        workspace.tally.hits += conversion.hits
    found = wrap_subgraphs(workspace, declared.refusal, options.min_ops, options.deny)
    if options.mode == "full" and found.outside:
        raise ConversionError(name, found.outside)
    for holder in found.holders:
        offload(holder, name, engine, settings, table)
    return Lowered(workspace.model, found.outside, {}, found.sizes, workspace.tally.hits)


def check_targets(library: Library) -> None:
    """Raise `InputError` if a target in the user's files is wrong, or names what does not exist."""
    for target in own_targets(library):
        for name in (*target.before, *target.rules, *target.after):
            _files(library, name)
        if target.partition:
            load_target(library, target.partition.value, target.partition.span)


def fold_constants(workspace: Workspace, options: Options) -> None:
    rewrite_greedily(workspace, RuleIndex(()), merge=False)


def _prepared(model: Model, table: OpTable, options: Options) -> Workspace:
    workspace = Workspace(copy_model(model), table, listener=options.listener)
    verify_program(workspace.model, table)
    if options.freeze_initializers:
        freeze_defaults(workspace.model)
    inline_functions(workspace)
    return workspace


def _rules(library: Library, target: Target) -> RuleIndex:
    """The user's files come first, but for those that the target runs as steps."""
    steps = {file for name in (*target.before, *target.after) for file in _files(library, name)}
    named = [file for name in target.rules for file in library.find(name.value, name.span)]
    own = [file for file in library.sources if file not in steps]
    files = dict.fromkeys([*own, *named])
    return RuleIndex(library.rule_set(file, explain=file in library.sources) for file in files)


def _files(library: Library, step: Text) -> list[Source]:
    return [] if step.value in STEPS else library.find(step.value, step.span)


def _run_steps(
    steps: Sequence[Text], workspace: Workspace, library: Library, options: Options
) -> None:
    for step in steps:
        if step.value in STEPS:
            pkgutil.resolve_name(STEPS[step.value])(workspace, options)
        else:
            rules = RuleIndex(map(library.rule_set, _files(library, step)))
            rewrite_greedily(workspace, rules, merge=False)
