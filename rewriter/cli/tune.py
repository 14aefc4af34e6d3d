"""`rewriter tune`."""

from __future__ import annotations

import argparse
import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli import optimize
from rewriter.cli.arguments import MANY, add_files, add_threads, page
from rewriter.cli.output import counted, note, print_json, print_table, printable
from rewriter.cli.timings import print_op_times, print_times, shown_error
from rewriter.support.errors import InputError, Span
from rewriter.support.files import write_text

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.ir.model import Model
    from rewriter.tuning.tuner import TuningResult


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add = parser.add_argument
    add("--inputs", type=Path, metavar="PATH", help="a request's .npz, or a folder of them", **MANY)
    add("--budget", metavar="'METRIC>=X'", help="allow error: cosine, top1, kl or error", **MANY)
    add("--minutes", type=float, default=10, metavar="M", help="the time limit (default: 10)")
    add_threads(parser)
    add("--recipe", type=Path, metavar="FILE", help="write the recipe here, not beside OUT")
    add("--plot", type=Path, metavar="OUT.svg", help="write the plot here, not beside OUT")
    add("--view", type=page, metavar="OUT.html", help="also draw the rewrites and what was tried")
    optimize.add_settings(parser)


def run(args: argparse.Namespace) -> int:
    started = time.perf_counter()
    from rewriter import formats
    from rewriter.ir.copying import copy_model
    from rewriter.rewrite.pipeline import Schedule
    from rewriter.tuning.budgets import Budget
    from rewriter.tuning.plot import plot
    from rewriter.tuning.requests import read_requests
    from rewriter.tuning.tuner import Settings, tune
    from rewriter.verify.refuted import refuse_refuted

    budgets = list(map(Budget.parse, args.budget))
    formats.check_destination(args.output, args.model)
    model, library = optimize.load_model(args)
    selection, options = optimize.read_settings(args, formats.output_format(model, args.output))
    recipe = args.recipe or args.output.with_suffix(".recipe.yaml")
    picture = args.plot or args.output.with_suffix(".tuning.svg")
    _check_destinations(args, model, recipe, picture, *filter(None, [args.view]))
    if recipe.exists() and "recipe:" not in recipe.read_text(errors="replace"):
        raise InputError("it is not a recipe, and would be lost", Span(str(recipe)))
    if picture.suffix.lower() != ".svg":
        raise InputError("the plot's name must end in .svg", Span(str(picture)))
    original = args.view and copy_model(model)
    schedule = Schedule(library, selection)
    refuse_refuted(library, schedule.own_rules(options=True), args.counterexamples)
    size = formats.loaded_bytes(model)
    settings = Settings(read_requests(args.inputs, model), budgets, args.minutes, args.threads)
    with _progress_lines():
        tuned = tune(model, schedule, options, settings, formats.graph_file(model))
    written, notes = formats.save(tuned.model, args.output, library.ops)
    write_text(recipe, tuned.recipe)
    write_text(picture, plot(tuned.facts))
    if original:
        write_text(args.view, _drawn(original, tuned, library, args))
    facts = {
        **optimize.file_facts(args, size, written, started),
        "recipe": recipe,
        "plot": picture,
        **optimize.report_facts(tuned.optimized),
        **tuned.facts,
        "notes": [*tuned.facts["notes"], *notes],
    }
    if args.json:
        print_json(facts)
    else:
        _print(facts)
    return 0


def _check_destinations(args: argparse.Namespace, model: Model, *paths: Path) -> None:
    """Refuse now, and not after minutes of work."""
    taken = {
        os.path.realpath(path)
        for path in (*model.files, *args.inputs, args.output, *args.rules, *args.only)
    }
    for path in paths:
        if os.path.isdir(path) or not os.path.isdir(path.parent):
            why = "it is a folder" if os.path.isdir(path) else "its folder does not exist"
            raise InputError(f"cannot write it: {why}", Span(str(path)))
        if os.path.realpath(path) in taken:
            raise InputError("cannot write it: it is already in use", Span(str(path)))
        taken.add(os.path.realpath(path))


def _drawn(original: Model, tuned: TuningResult, library: Library, args: argparse.Namespace) -> str:
    """The viewer's page, from a replay of the recipe."""
    from rewriter.runtime.profile import Profile
    from rewriter.tools.viewer.history import History
    from rewriter.tools.viewer.measurements import Measurements, TrialRow
    from rewriter.tools.viewer.page import render_page
    from rewriter.tuning.recipes import Recipe

    selection, options = optimize.read_settings(args, "onnx")
    recipe, facts = Recipe.parse(tuned.recipe), tuned.facts
    planned = recipe.planned(original, library, selection, replace(options, verify=False))
    history = History(original, library)
    history.rewrite(*planned)
    choices = []
    for trial in facts["trials"]:
        pairs = zip(facts["errors"], trial["values"], strict=True)
        scores = ", ".join(f"{error['metric']} {shown_error(value)}" for error, value in pairs)
        choices.append(TrialRow(trial["label"], trial["chosen"], 1 - 1 / trial["speedup"], scores))
    profiles = [Profile(tuned.runs[name]) for name in ("original", "tuned")]
    history.measurements = Measurements(
        f"Timed by tune, in {facts['target']}.", {}, profiles, choices
    )
    return render_page(history, args.model.name)


@contextmanager
def _progress_lines() -> Iterator[None]:
    log, handler = logging.getLogger("rewriter.tuning"), logging.StreamHandler(sys.stderr)
    level = log.level
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def _print(facts: dict[str, Any]) -> None:
    if facts["profile"] is not None:
        optimize.print_profile(facts["profile"])
        print()
    if options := facts["options"]:
        rows = ((name, each["sites"], each["chosen"]) for name, each in options.items())
        print_table(("option", "sites", "chosen"), rows)
        print()
    print_op_times(facts["op_times"])
    print_times(facts["times"])
    print()
    if facts["verification"]:
        optimize.print_verification(facts["verification"])
    held_out = counted(facts["requests"]["held_out"], "held-out request")
    for error in facts["errors"]:
        against = f"on {held_out}, within {error['budget']}" if error["budget"] else "of the peak"
        print(printable(f"{error['metric']} {shown_error(error['value'])} {against}"))
    if not facts["choices"]:
        print("no option is faster here, so this is the model that `optimize` gives")
    speedup = facts["times"]["tuned"]["speedup"]["median"]
    optimize.print_written(facts, f"{speedup:.2f}x as fast in {facts['target']}")
    print(printable(f"wrote {facts['recipe']} and {facts['plot']}"))
    for text in facts["notes"]:
        note(text)
