"""`rewriter view`."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli import lower, optimize
from rewriter.cli.arguments import PAGE_SUFFIXES
from rewriter.cli.output import counted, file_size, note, print_json, printable
from rewriter.support.errors import Finding, InputError, Span
from rewriter.support.files import write_text

if TYPE_CHECKING:
    from rewriter.tools.viewer.history import History

_DOT_SUFFIXES = (".dot", ".gv")
_REWRITING = (
    "pipeline",
    "only",
    "disable",
    "exact",
    "opset",
    "verify",
    "profile",
    "recipe",
    "counterexamples",
)
_LOWERING = ("mode", "min_ops", "deny", "places", "providers", "option")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="the model to draw")
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="an .html or .dot file")
    add("--no-rewrite", action="store_true", help="do not run the pipeline")
    add("--time", action="store_true", help="time it in ONNX Runtime, and colour ops by their time")
    optimize.add_options(parser)
    lower.add_options(parser.add_argument_group("then lower it, as `lower` does"), required=False)


def run(args: argparse.Namespace) -> int:
    suffix = args.output.suffix.lower()
    if suffix not in (*PAGE_SUFFIXES, *_DOT_SUFFIXES):
        raise InputError("cannot tell what to draw", Span(str(args.output)), "use .html or .dot")
    if args.no_rewrite and (flag := _first_given(args, _REWRITING)):
        raise InputError(f"{flag} does not go with --no-rewrite")
    if not (args.to or args.engine) and (flag := _first_given(args, _LOWERING)):
        raise InputError(f"{flag} needs --to or --engine")
    if args.no_rewrite and args.inputs and not args.time:
        raise InputError("with --no-rewrite, --inputs needs --time")
    from rewriter.tools.viewer.dot import render_dot
    from rewriter.tools.viewer.page import render_page

    history, facts = _history(args)
    last, title = history.scenes[-1].sketch, args.model.name
    text = render_dot(last, title) if suffix in _DOT_SUFFIXES else render_page(history, title)
    write_text(args.output, text)
    timed = zip(history.scenes, history.measurements.profiles, strict=False)
    facts |= {
        "input": args.model,
        "output": args.output,
        "bytes": len(text.encode()),
        "ops": {"before": history.scenes[0].ops, "after": history.scenes[-1].ops},
        "rewrites": len(history.steps),
        "rules": Counter(step.name for step in history.steps),
        "partitions": len(last.partitions),
        "seconds": {scene.name: profile.median for scene, profile in timed},
    }
    if args.json:
        print_json(facts)
    else:
        _print(facts, [scene.ops for scene in history.scenes])
    for text in history.notes:
        note(text)
    return int(not facts["ok"])


def _first_given(args: argparse.Namespace, names: Sequence[str]) -> str | None:
    given = (name for name in names if getattr(args, name))
    return next((f"--{name.replace('_', '-')}" for name in given), None)


def _history(args: argparse.Namespace) -> tuple[History, dict[str, Any]]:
    from rewriter import formats
    from rewriter.ir.copying import copy_model
    from rewriter.tools.viewer.history import History
    from rewriter.tools.viewer.measurements import measure
    from rewriter.tuning.optimizing import prepare
    from rewriter.verify.refuted import refuse_refuted

    model, library = optimize.load_model(args)
    formats.refuse_overwriting(model, args.output)
    schedule, options = optimize.read_schedule(args, model, library)
    if args.no_rewrite:
        prepare(model, options, library.ops, schedule.target)
    history = History(model, library)
    original = [copy_model(model)] if args.time and not args.no_rewrite else []
    facts: dict[str, Any] = {"ok": True, "profile": None, "verification": None}
    if not args.no_rewrite:
        try:
            refuse_refuted(
                library, schedule.own_rules(options=bool(args.recipe)), args.counterexamples
            )
        except Finding as finding:
            # `optimize` stops here, but the page shows what such a rule does.
            facts["ok"] = False
            history.notes.append(str(finding).splitlines()[0])
        report = optimize.report_facts(
            history.rewrite(schedule, options, formats.graph_file(model))
        )
        facts |= {key: report[key] for key in ("profile", "verification")}
    if args.time:
        history.measurements = measure([*original, model], library.ops, options.inputs)
    if goal := args.to or args.engine:
        history.notes += lower.notes_on(model, args)
        lowered = history.lower(goal, lambda heard: lower.lower_model(model, library, args, heard))
        if lowered.blocking:
            facts["ok"] = False
            history.notes.append(f"cannot lower it: {counted(len(lowered.blocking), 'illegal op')}")
    return history, facts


def _print(facts: dict[str, Any], counts: list[int]) -> None:
    if facts["profile"] is not None:
        optimize.print_profile(facts["profile"])
    if facts["verification"]:
        optimize.print_verification(facts["verification"])
    parts = [" -> ".join(f"{count:,}" for count in counts) + " ops"]
    if times := facts["seconds"].values():
        parts.append(" -> ".join(f"{seconds * 1e3:,.3f}" for seconds in times) + " ms")
    for noun in ("rewrite", "partition"):
        if facts[f"{noun}s"]:
            parts.append(counted(facts[f"{noun}s"], noun))
    parts.append(file_size(facts["bytes"]))
    print(f"wrote {printable(str(facts['output']))}: {', '.join(parts)}")
