"""`rewriter optimize`."""

from __future__ import annotations

import argparse
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli.arguments import MANY, add_files, add_preparation, add_rules
from rewriter.cli.output import (
    counted,
    file_size,
    note,
    print_json,
    print_op_counts,
    print_table,
    printable,
    styled,
)
from rewriter.support.errors import VerificationFailed

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.ir.model import Model
    from rewriter.rewrite.pipeline import Schedule, Selection
    from rewriter.tuning.optimizing import OptimizeOptions, Report


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    """How to rewrite. `view` takes these too."""
    add_settings(parser)
    add = parser.add_argument
    add("--recipe", type=Path, metavar="FILE", help="also make the choices that `tune` saved")
    add("--inputs", type=Path, metavar="IN.npz", help="verify on these arrays")


def add_settings(parser: argparse.ArgumentParser) -> None:
    """The options that `tune` takes too."""
    add = parser.add_argument
    add_rules(parser)
    add("--only", type=Path, metavar="PATH", help="use these rules, and no built-in ones", **MANY)
    add("--disable", metavar="RULE", help="leave out a rule or a pass", **MANY)
    add_preparation(parser)
    add("--keep", metavar="NAME[INDEX]", help="keep only this output, or part of it", **MANY)
    add("--verify", action="store_true", help="run both models; write nothing if they differ")
    add("--counterexamples", type=Path, metavar="DIR", help="also look for saved ones here")
    add("--profile", action="store_true", help="print attempts, hits and time per rule and pass")
    add("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    started = time.perf_counter()
    from rewriter import formats
    from rewriter.tuning.optimizing import optimize
    from rewriter.verify.refuted import refuse_refuted

    formats.check_destination(args.output, args.model)
    model, library = load_model(args)
    schedule, options = read_schedule(
        args, model, library, formats.output_format(model, args.output)
    )
    refuse_refuted(library, schedule.own_rules(options=bool(args.recipe)), args.counterexamples)
    size = formats.loaded_bytes(model)
    try:
        report = optimize(model, schedule, options, formats.graph_file(model))
    except VerificationFailed as failure:
        if args.json:
            print_json({"input": args.model, "verification": {"passed": False, **failure.facts}})
        raise
    written, notes = formats.save(model, args.output, library.ops)
    report.notes.extend(notes)
    facts = file_facts(args, size, written, started) | report_facts(report)
    if args.json:
        print_json(facts)
    else:
        _print(facts)
    return 0


def load_model(args: argparse.Namespace) -> tuple[Model, Library]:
    from rewriter import formats
    from rewriter.compiler.library import Library

    library = Library([*args.only, *args.rules])
    return formats.load(args.model, library.ops), library


def read_settings(args: argparse.Namespace, format: str) -> tuple[Selection, OptimizeOptions]:
    """What the arguments of `add_settings` ask for."""
    from rewriter.rewrite.pipeline import Selection
    from rewriter.semantics.ruleinfo import Promise
    from rewriter.tuning.optimizing import OptimizeOptions

    exact = None if args.exact is None else Promise.parse(args.exact)
    options = OptimizeOptions(
        format=format,
        opset=args.opset,
        input_shapes=dict(args.input_shape),
        freeze_initializers=args.freeze_initializers,
        keep=args.keep,
        verify=args.verify,
        profile=args.profile,
    )
    return Selection(args.pipeline, bool(args.only), args.disable, exact, args.target), options


def read_schedule(
    args: argparse.Namespace, model: Model, library: Library, format: str = ""
) -> tuple[Schedule, OptimizeOptions]:
    """What the arguments of `add_options` ask for."""
    from rewriter.rewrite.pipeline import Schedule
    from rewriter.runtime.programs import with_interface
    from rewriter.verify.given import read_inputs

    selection, options = read_settings(args, format)
    inputs = args.inputs and read_inputs(args.inputs, with_interface(model, library.ops))
    options = replace(options, inputs=inputs)
    if not args.recipe:
        return Schedule(library, selection), options
    from rewriter.tuning.recipes import Recipe

    return Recipe.read(args.recipe).planned(model, library, selection, options)


def file_facts(args: argparse.Namespace, size: int, written: int, started: float) -> dict[str, Any]:
    return {
        "input": args.model,
        "output": args.output,
        "bytes": {"before": size, "after": written},
        "seconds": round(time.perf_counter() - started, 3),
    }


def report_facts(report: Report) -> dict[str, Any]:
    before, after, tally = report.before, report.after, report.tally
    names = sorted({*before, *after}, key=lambda name: (after[name] - before[name], name))
    untimed = {name for name in tally.hits if f"pass {name}" not in tally.seconds}
    timed = sorted({*tally.seconds, *untimed}, key=lambda name: (-tally.seconds[name], name))
    profile = [
        {
            "name": name,
            "attempts": tally.attempts[name],
            "hits": None if name.startswith("stage ") else tally.hits[name.removeprefix("pass ")],
            "seconds": tally.seconds[name],
        }
        for name in timed
    ]
    return {
        "ops": {"before": before.total(), "after": after.total()},
        "op_types": {name: {"before": before[name], "after": after[name]} for name in names},
        "rules": dict(tally.hits.most_common()),
        "profile": profile if tally.timed else None,
        "verification": report.verification and {"passed": True, **vars(report.verification)},
        "notes": report.notes,
    }


def _print(facts: dict[str, Any]) -> None:
    types = facts["op_types"].items()
    print_op_counts({name.removeprefix("onnx."): (n["before"], n["after"]) for name, n in types})
    if facts["profile"] is not None:
        print()
        print_profile(facts["profile"])
    elif facts["rules"]:
        print()
        print_table(("rule", "fired"), facts["rules"].items())
    print()
    if facts["verification"]:
        print_verification(facts["verification"])
    print_written(facts, "{before:,} -> {after:,} ops".format_map(facts["ops"]))
    for text in facts["notes"]:
        note(text)


def print_written(facts: dict[str, Any], outcome: str) -> None:
    sizes = " -> ".join(map(file_size, facts["bytes"].values()))
    print(printable(f"wrote {facts['output']}: {outcome}, {sizes}, {facts['seconds']:.1f} s"))


def print_profile(rows: list[dict[str, Any]]) -> None:
    timings = []
    for row in rows:
        hits = "" if row["hits"] is None else row["hits"]
        timings.append((row["name"], row["attempts"], hits, f"{row['seconds'] * 1e3:.1f}"))
    print_table(("rule or pass", "attempts", "hits", "ms"), timings)


def print_verification(checked: dict[str, Any]) -> None:
    verdict, sets = styled("verified", "green"), counted(len(checked["trials"]), "set")
    print(f"{verdict} on {sets} of inputs: relative error {checked['error']:.1e}")
