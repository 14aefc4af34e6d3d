"""`rewriter bench`."""

from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli.arguments import add_precision, add_rules, add_threads, count, page
from rewriter.cli.output import note, print_json, printable
from rewriter.cli.routes import listed_routes, print_routes
from rewriter.cli.timings import print_op_times, print_times, shown_error
from rewriter.support.errors import InputError, Span
from rewriter.support.files import write_text

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.ir.model import Model
    from rewriter.rewrite.pipeline import Schedule
    from rewriter.runtime.benchmark import Timing
    from rewriter.runtime.gpu.steps import Route
    from rewriter.runtime.profile import NodeTimes
    from rewriter.semantics.opinfo import OpTable
    from rewriter.targets.runner import Feed, Runner
    from rewriter.targets.session import Session
    from rewriter.tools.viewer.history import History


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="the model to time")
    place = parser.add_mutually_exclusive_group().add_argument
    place("--device", choices=("cpu", "gpu"), default="cpu", help="run on NumPy or on CuPy")
    place("--target", metavar="NAME", help="run in a target's runtime, such as onnxruntime")
    after = parser.add_mutually_exclusive_group().add_argument
    after("--recipe", type=Path, metavar="FILE", help="also make the choices that `tune` saved")
    after("--against", type=Path, metavar="MODEL", help="time this as the rewritten model")
    add_threads(parser)
    add_precision(parser)
    add("--inputs", type=Path, metavar="IN.npz", help="the arrays to run on (default: seeded)")
    add("--entry", metavar="NAME", help="the function to time")
    add_rules(parser)
    add("--count", type=count, default=100, metavar="N", help="the most runs (default: 100)")
    add("--duration", type=_seconds, default=2, metavar="S", help="the most seconds (default: 2)")
    add("--warmups", type=_whole, default=1, metavar="N", help="untimed runs first (default: 1)")
    add("--view", type=page, metavar="OUT.html", help="also draw it, with ops coloured by time")
    add("--json", action="store_true", help="print the report as JSON")


def _whole(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number")
    return int(text)


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds")


def run(args: argparse.Namespace) -> int:
    from rewriter import formats
    from rewriter.compiler.library import Library
    from rewriter.runtime.benchmark import measure
    from rewriter.runtime.programs import entry_points, placement_note
    from rewriter.targets.runner import find_runner
    from rewriter.targets.session import Session
    from rewriter.tuning.report import error_facts, op_times, time_facts
    from rewriter.verify.comparison import output_names
    from rewriter.verify.given import read_inputs
    from rewriter.verify.inputs import seeded_inputs

    library = Library(args.rules)
    table = library.ops
    in_target = bool(args.target or args.recipe)
    if (args.precision != "float32" or args.device == "gpu") if in_target else args.threads:
        raise InputError("--threads goes with a target, and --device and --precision without one")
    if args.view and args.against:
        raise InputError("--view draws rewrites, so it does not go with --against")
    model = formats.load(args.model, table)
    if args.view:
        formats.refuse_overwriting(model, args.view)
    model = entry_points(model, table, args.entry)[0]
    models, schedule, budgets, history = _sides(model, library, args)
    fed = models["after"]
    inputs = read_inputs(args.inputs, fed) if args.inputs else seeded_inputs(fed, table)
    own_runner = "cuda" if args.device == "gpu" else "numpy"
    runner = find_runner(schedule.target.runner if in_target else own_runner)
    # What the model itself prints is no part of the report.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        runs, sessions = {}, {}
        for side, each in models.items():
            if in_target:
                loaded = stack.enter_context(runner.open(each, table, threads=args.threads))
                runs[side] = partial(loaded.run, inputs)
            else:
                settings = {"as_written": side == "before", "precision": args.precision}
                sessions[side] = Session(each, library, args.device, **settings)
                runs[side] = partial(_outputs, sessions[side], inputs)
        # On a GPU this run plans, and the first warm-up then captures.
        outputs = [each() for each in runs.values()]
        timings = measure(runs, args.count, args.duration, args.warmups)
        routes = {side: [] if in_target else sessions[side].routes() for side in models}
        nodes = {side: _profile(each, table, runner, inputs, args) for side, each in models.items()}
    if not in_target and (text := placement_note(model, table, args.device)):
        note(text)
    seconds = {timing.name: [ns / 1e9 for ns in timing.wall] for timing in timings}
    target, times = schedule.target.name if in_target else None, time_facts(seconds)
    if history:
        _draw(history, [(seconds[n], models[n], nodes[n]) for n in models], inputs, target, args)
    sides: dict[str, dict[str, Any]] = {
        n: {"ops": each.count_ops().total(), **t.figures(), "routes": listed_routes(routes[n])}
        for (n, each), t in zip(models.items(), timings, strict=True)
    }
    facts = {
        "model": args.model,
        "device": args.device,
        "target": target,
        **sides,
        "speedup": times["after"]["speedup"]["median"],
        "times": times,
        "errors": error_facts(budgets, output_names(fed), *outputs),
        "op_times": {n: op_times(nodes[n], times[n]["ms"]["median"]) for n in models},
    }
    if args.json:
        print_json(facts)
    else:
        _print(facts, timings, routes)
    return 0


def _sides(
    model: Model, library: Library, args: argparse.Namespace
) -> tuple[dict[str, Model], Schedule, list[str], History | None]:
    """The model before and after, what rewrote it, the recipe's budgets, and what to draw."""
    from rewriter import formats
    from rewriter.ir.copying import copy_model
    from rewriter.rewrite.pipeline import Schedule, Selection
    from rewriter.runtime.programs import entry_points
    from rewriter.tools.viewer.history import History
    from rewriter.tuning.optimizing import OptimizeOptions, optimize, prepared_copy
    from rewriter.tuning.recipes import Recipe
    from rewriter.verify.comparison import output_names

    selection = Selection(target=args.target) if args.target else Selection()
    schedule, options, budgets = Schedule(library, selection), OptimizeOptions(), []
    if args.recipe:
        recipe = Recipe.read(args.recipe)
        schedule, options = recipe.planned(model, library, selection, options)
        budgets = recipe.budgets
    history = None
    if args.against:
        after = entry_points(formats.load(args.against, library.ops), library.ops, args.entry)[0]
        if output_names(after) != output_names(model):
            raise InputError(f"its outputs are not those of {args.model}", Span(str(args.against)))
    elif args.view:
        history = History(after := copy_model(model), library)
        history.rewrite(schedule, options)
    else:
        optimize(after := copy_model(model), schedule, options)
    return (
        {"before": prepared_copy(model, schedule, options), "after": after},
        schedule,
        budgets,
        history,
    )


def _outputs(session: Session, inputs: Feed) -> list[Any]:
    """A run ends with its outputs on the host, so it waits for the device."""
    return list(session.run(inputs).values())


def _profile(
    model: Model, table: OpTable, runner: Runner, inputs: Feed, args: argparse.Namespace
) -> NodeTimes:
    from rewriter.dialects.onnx.precision import lower_precision
    from rewriter.runtime.profile import numbered

    copy = numbered(model)
    if args.device == "cpu":
        lower_precision(copy, table, args.precision)
    return runner.profile(copy, table, [inputs], threads=args.threads)


def _print(
    facts: dict[str, Any], timings: Sequence[Timing], routes: Mapping[str, list[Route]]
) -> None:
    print("\n".join(line for timing in timings for line in timing.lines()), end="\n\n")
    for name, taken in routes.items():
        if taken:
            print(f"{name}:")
            print_routes(taken)
    print_op_times(facts["op_times"])
    print_times(facts["times"])
    print(f"\nops: {facts['before']['ops']:,} -> {facts['after']['ops']:,}")
    print(printable(", ".join(f"{e['metric']} {shown_error(e['value'])}" for e in facts["errors"])))
    place = f"in {facts['target']}" if facts["target"] else f"on the {facts['device'].upper()}"
    print(printable(f"speed-up {place}: {facts['speedup']:.2f}x"))


def _draw(
    history: History,
    sides: Sequence[tuple[list[float], Model, NodeTimes]],
    inputs: Feed,
    target: str | None,
    args: argparse.Namespace,
) -> None:
    from rewriter.runtime.profile import Profile
    from rewriter.tools.viewer.measurements import Measurements
    from rewriter.tools.viewer.page import render_page

    on_numpy = args.device == "cpu" and not target
    # Other runtimes rename the ops that they fuse, so those have no times of their own.
    profiles = [Profile.of(*side) if on_numpy else Profile(side[0]) for side in sides]
    device = f"on {'NumPy' if on_numpy else 'the GPU'} in {args.precision}"
    method = f"Timed by bench, {f'in {target}' if target else device}."
    history.measurements = Measurements(method, inputs, profiles)
    write_text(args.view, render_page(history, args.model.name))
