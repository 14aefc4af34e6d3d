"""What callers do with models. Each function works on a copy, and raises `RewriterError`."""

from __future__ import annotations

import logging
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from rewriter import formats
from rewriter.api.model import AnyModel, Model, keeping_the_form, open_model
from rewriter.api.rules import File, Rules, words
from rewriter.ir import model as ir
from rewriter.ir.copying import copy_model
from rewriter.rewrite.pipeline import Schedule, Selection
from rewriter.rewrite.target import DEFAULT_TARGET
from rewriter.runtime.programs import entry_points
from rewriter.semantics.ruleinfo import Promise
from rewriter.support.errors import InputError
from rewriter.tuning import optimizing
from rewriter.tuning.optimizing import OptimizeOptions
from rewriter.verify.refuted import refuse_refuted

_log = logging.getLogger("rewriter")


def load(model: AnyModel, *, rules: Rules = ()) -> Model:
    """A model from a file or from memory. `rules` stay with it, and with all made from it."""
    return Model(*open_model(model, rules))


def save(model: AnyModel, path: File, *, rules: Rules = ()) -> Path:
    """Write the model, whole or not at all, in the format that the suffix of `path` names."""
    destination = Path(path)
    body, library = open_model(model, rules)
    formats.check_destination(destination, *body.files[:1])
    for note in formats.save(body, destination, library.ops).notes:
        _log.warning("%s", note)
    return destination


@keeping_the_form
def optimize(
    model: AnyModel,
    *,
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
    recipe: File | None = None,
) -> Model:
    """The model after the target's pipeline and `rules`, or without `builtin`, after `rules` alone.

    `keep` names the outputs that stay, or parts of them, such as "logits[:, -1:]".
    With `verify`, it raises `Finding` if the result's outputs differ from the original's.
    `recipe` is a file that `tune` wrote, or its text.
    """
    body, library = open_model(model, rules)
    promise = None if exact is None else Promise.parse(exact)
    selection = Selection(pipeline, not builtin, words(disable), promise, target)
    options = OptimizeOptions(opset, input_shapes or {}, freeze_initializers, words(keep), verify)
    if recipe is None:
        schedule = Schedule(library, selection)
    else:
        from rewriter.tuning.recipes import Recipe

        text = os.fspath(recipe)
        saved = Recipe.parse(text) if "\n" in text else Recipe.read(Path(text))
        schedule, options = saved.planned(body, library, selection, options)
    refuse_refuted(library, schedule.own_rules(options=recipe is not None))
    file = formats.graph_file(body) if isinstance(model, str | os.PathLike) else None
    report = optimizing.optimize(body, schedule, options, file)
    for note in report.notes:
        _log.warning("%s", note)
    return Model(body, library, report.tally.hits)


@keeping_the_form
def lower(
    model: AnyModel,
    *,
    to: str | None = None,
    engine: str | None = None,
    rules: Rules = (),
    mode: Literal["partial", "full"] | None = None,
    min_ops: int = 3,
    deny: str | Iterable[str] = (),
    places: str | Iterable[str] = (),
    engine_options: Mapping[str, Any] | None = None,
    freeze_initializers: bool = False,
) -> Model:
    """The model converted for the target `to`, or with its subgraphs handed to an `engine`."""
    from rewriter.lowering import driver as lowering

    if mode not in (None, "partial", "full"):
        raise InputError(f"the mode is 'partial' or 'full', not '{mode}'")
    body, library = open_model(model, rules)
    refuse_refuted(library)
    options = lowering.LowerOptions(mode, min_ops, words(deny), words(places), freeze_initializers)
    if engine and not to:
        lowered = lowering.lower_to_engine(body, library, engine, options, engine_options or {})
    elif to and not (engine or engine_options):
        lowered = lowering.lower(body, library, to, options)
    else:
        raise InputError("give either to=, or engine= with any engine_options=")
    return Model(lowered.model, library, lowered.hits)


def run(
    model: AnyModel,
    inputs: Mapping[str, Any] | None = None,
    *,
    rules: Rules = (),
    device: Literal["cpu", "gpu"] = "cpu",
    precision: Literal["float32", "float16", "bfloat16"] = "float32",
    entry: str | None = None,
) -> dict[str, Any]:
    """The outputs by name, in the model's order. Without `inputs`, it runs on seeded ones.

    A `Model` is prepared on its first run, and reuses that for later ones that add no rules.
    That run logs a warning for each kind of op that takes a slow route on a GPU.
    """
    from rewriter.targets.session import Session
    from rewriter.verify.inputs import seeded_inputs

    held = model if isinstance(model, Model) and not rules else load(model, rules=rules)
    library, key = held._library, (device, precision, entry)
    if first := key not in held._sessions:
        held._sessions[key] = Session(_entered(held, entry), library, device, precision=precision)
    feed = seeded_inputs(_entered(held, entry), library.ops) if inputs is None else inputs
    outputs = held._sessions[key].run(feed)
    if first:
        slow = Counter(
            (r.op.name, r.route, r.why) for r in held._sessions[key].routes() if r.is_slow
        )
        for (name, route, why), count in slow.items():
            _log.warning("%d %s took a slow route (%s): %s", count, name, route, why)
    return outputs


def _entered(model: Model, entry: str | None) -> ir.Model:
    function, *others = entry_points(copy_model(model._body), model._library.ops, entry)
    if others:
        raise InputError("the model has no main function", hint="choose one with entry=")
    return function
