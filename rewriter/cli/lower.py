"""`rewriter lower`."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli.arguments import MANY, add_rules, count
from rewriter.cli.inspecting import print_rule
from rewriter.cli.output import counted, note, print_json, print_op_counts, print_table, printable
from rewriter.support.errors import InputError, first_few

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.ir.model import Model
    from rewriter.lowering.driver import Lowered
    from rewriter.rewrite.events import Listener

_REASONS_SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("input", type=Path, metavar="IN", help="the model")
    add("-o", "--output", type=Path, metavar="OUT", help="where to write the lowered model")
    add_rules(parser)
    add_options(parser, required=True)
    add("--freeze-initializers", action="store_true", help="make inputs with defaults constant")
    add("--json", action="store_true", help="print the report as JSON")


def add_options(parser: argparse._ActionsContainer, *, required: bool) -> None:
    """What to lower to, and how. `view` takes these too."""
    add = parser.add_argument
    goal = parser.add_mutually_exclusive_group(required=required)
    goal.add_argument("--to", metavar="TARGET", help="onnx, trt, phi or a target from --rules")
    goal.add_argument(
        "--engine", metavar="NAME", help="hand subgraphs to native, onnxruntime or a plug-in"
    )
    add(
        "--mode",
        choices=("partial", "full", "analysis"),
        help="partial: illegal ops must go; full: every op must be legal; analysis: only report",
    )
    add("--min-ops", type=count, metavar="N", help="the smallest subgraph (default: 3)")
    add(
        "--deny",
        type=_words,
        action="extend",
        default=[],
        metavar="OP,...",
        help="leave ops as they are, by type or name; * is a wildcard",
    )
    add(
        "--places",
        type=_words,
        default=(),
        metavar="P,...",
        help="for phi: places in order of preference, such as gpu:float32:nchw,cpu:float32:any",
    )
    add(
        "--providers",
        type=_words,
        metavar="P,...",
        help="for onnxruntime: providers in order of preference, such as tensorrt,cuda,cpu",
    )
    add("--option", type=_setting, metavar="KEY=VALUE", help="a plug-in engine's option", **MANY)


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"'{text}' is not KEY=VALUE")
    return key, value


def run(args: argparse.Namespace) -> int:
    from rewriter import formats
    from rewriter.compiler.library import Library
    from rewriter.lowering.conversion import ConversionError
    from rewriter.lowering.driver import Lowered
    from rewriter.verify.refuted import refuse_refuted

    writes = args.mode != "analysis"
    if writes and args.output is None:
        raise InputError("name the output file with -o", hint="--mode analysis needs none")
    if writes:
        formats.check_destination(args.output, args.input)
    library = Library(args.rules)
    refuse_refuted(library)
    model = formats.load(args.input, library.ops)
    for text in notes_on(model, args):
        note(text)
    try:
        lowered = lower_model(model, library, args)
    except ConversionError as error:
        if args.json:
            print_json(_report(model, Lowered(model, dict(error.ops), dict(error.ops)), None))
        raise
    if writes:
        try:
            saved = formats.save(lowered.model, args.output, library.ops)
        except InputError as error:
            lacks_ops = "cannot hold" in error.cause or "rewriter lower" in error.hint
            is_text = formats.output_format(model, args.output) == "text"
            if lacks_ops and args.to != "onnx" and not is_text:
                error.hint = "a .mlir file can hold every dialect"
            raise
        for text in saved.notes:
            note(text)
    report = _report(model, lowered, args.output if writes else None)
    (print_json if args.json else _print_report)(report)
    return int(bool(lowered.blocking))


def notes_on(model: Model, args: argparse.Namespace) -> Iterator[str]:
    from rewriter.lowering.partition import is_named

    for pattern in args.deny:
        if not any(is_named(op, [pattern]) for op in model.walk()):
            yield f"--deny {pattern} names no op of this model"
    if model.defaults and not args.freeze_initializers:
        yield "inputs with defaults are not constants; --freeze-initializers makes them so"


def lower_model(
    model: Model, library: Library, args: argparse.Namespace, listener: Listener | None = None
) -> Lowered:
    from rewriter.lowering.driver import LowerOptions, lower, lower_to_engine

    settings = dict(args.option) | ({"providers": args.providers} if args.providers else {})
    if settings and not args.engine:
        raise InputError("--providers and --option belong to --engine")
    min_ops = args.min_ops or LowerOptions.min_ops
    options = LowerOptions(
        args.mode, min_ops, args.deny, args.places, args.freeze_initializers, listener
    )
    if args.engine:
        return lower_to_engine(model, library, args.engine, options, settings)
    return lower(model, library, args.to, options)


def _report(model: Model, lowered: Lowered, output: Path | None) -> dict[str, Any]:
    from rewriter.lowering.conversion import name_of
    from rewriter.lowering.reasons import rejections_of

    tried = (matcher for why in lowered.left.values() for matcher, *_ in rejections_of(why))
    return {
        "ok": not lowered.blocking,
        "output": output,
        "before": model.count_ops(),
        "after": lowered.model.count_ops(),
        "rules": lowered.hits,
        "subgraphs": lowered.subgraphs,
        "left": [
            {
                "op": op.name,
                "name": name_of(op),
                "locations": op.loc,
                "illegal": op in lowered.blocking,
                "reason": why,
                "rules": [
                    {"rule": rule.name, "location": compiled.location, **obstacle._asdict()}
                    for (rule, compiled), obstacle, _ in rejections_of(why)
                ],
            }
            for op, why in lowered.left.items()
        ],
        "sources": {compiled.location: rule.source for rule, compiled in tried},
    }


def _print_report(report: dict[str, Any]) -> None:
    before, after = report["before"], report["after"]
    print_op_counts({name: (before[name], after[name]) for name in sorted({*before, *after})})
    if report["rules"]:
        print()
        print_table(("rule", "fired"), report["rules"].most_common())
    if sizes := report["subgraphs"]:
        listed = first_few(map(str, sizes), _REASONS_SHOWN)
        print(f"\n{counted(len(sizes), 'subgraph')}, of {listed} ops")
    if report["left"]:
        print("\nnot lowered:")
        _print_left(report["left"], report["sources"])
    if report["output"]:
        print(printable(f"\nwrote {report['output']}"))


def _print_left(left: list[dict[str, Any]], sources: dict[str, str]) -> None:
    """Each type of op and reason, with what was found at the first such op. Then the rules."""
    counts = Counter((entry["op"], entry["reason"]) for entry in left)
    firsts = {(entry["op"], entry["reason"]): entry for entry in reversed(left)}
    failed: dict[str, set[str]] = {}
    for (op, reason), times in counts.most_common(_REASONS_SHOWN):
        first = firsts[op, reason]
        where = next(iter(first["locations"]), first["name"])
        more = f" and {times - 1} more" * (times > 1)
        print(printable(f"  {op} at {where}{more}{' (illegal)' * first['illegal']}: {reason}"))
        for rule in first["rules"]:
            failed.setdefault(rule["location"], set()).add(rule["line"])
            if rule["found"]:
                which = f"{rule['rule']}: " * (len(first["rules"]) > 1)
                print(printable(f"    {which}{rule['found']}"))
    if len(counts) > _REASONS_SHOWN:
        print("  ... --json lists them all")
    for location, lines in failed.items():
        print_rule(location, sources[location], lines)
