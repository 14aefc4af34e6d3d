"""`rewriter discover`."""

from __future__ import annotations

import argparse
import math
import time
from dataclasses import asdict
from pathlib import Path

from rewriter.cli.arguments import add_rules, add_target
from rewriter.cli.output import counted, note, print_json, print_table, printable
from rewriter.support.errors import InputError, Span
from rewriter.support.files import cache_folder, check_regular, reporting, write_text


def _minutes(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' is not a number above 0")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("models", nargs="+", type=Path, metavar="MODEL", help="the models to find rules for")
    add("-o", "--output", type=Path, required=True, metavar="RULES.yaml", help="where they go")
    add("--minutes", type=_minutes, default=5, metavar="M", help="when to stop (default: 5)")
    add_rules(parser)
    add("--disable", action="append", default=[], metavar="RULE", help="leave out a rule or a pass")
    add_target(parser)
    add("--seed", type=int, default=0, metavar="S", help="draw other cases (default: 0)")
    add("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    deadline = time.monotonic() + 60 * args.minutes
    from hypothesis.configuration import set_hypothesis_home_dir

    from rewriter import formats
    from rewriter.compiler.library import Library
    from rewriter.rewrite.pipeline import Schedule, Selection
    from rewriter.synthesis.discovery import Discovery
    from rewriter.synthesis.drafts import HEADER, rule_file
    from rewriter.verify.refuted import refuse_refuted

    set_hypothesis_home_dir(cache_folder() / "hypothesis")
    library = Library(args.rules)
    _check_destination(args.output, HEADER, [source.path for source in library.sources])
    schedule = Schedule(library, Selection(args.pipeline, False, args.disable, None, args.target))
    refuse_refuted(library, schedule.own_rules())
    models = [formats.load(path, library.ops) for path in args.models]
    discovery = Discovery(models, schedule, lambda: time.monotonic() > deadline, args.seed)
    for rule in discovery.run():
        # An interrupted run keeps what it has found.
        write_text(args.output, rule_file(discovery.rules))
        note(f"found {rule.name}")
    rules = discovery.rules
    write_text(args.output, rule_file(rules))
    if args.json:
        counts = {"searched": discovery.searched, "pieces": discovery.pieces}
        print_json({"output": args.output, **counts, "rules": list(map(asdict, rules))})
        return 0
    if rules:
        shares = ("" if r.time_saved is None else f"{r.time_saved:.2%}" for r in rules)
        rows = (
            (r.name, r.proof, r.fires, r.ops_saved, s) for r, s in zip(rules, shares, strict=True)
        )
        print_table(("rule", "proof", "fires", "ops saved", "time saved"), rows, left=2)
    searched = f"{discovery.searched:,} of {counted(discovery.pieces, 'piece')}"
    print(printable(f"wrote {args.output}: {counted(len(rules), 'rule')}, from {searched}"))
    if discovery.searched < discovery.pieces:
        note("time ran out; --minutes gives the search more")
    return 0


def _check_destination(path: Path, header: str, inputs: list[Path]) -> None:
    """Only an earlier run's file may be replaced, and not while it is one of the inputs."""
    with reporting("write it", path):
        check_regular(path)
        path.resolve().parent.stat()
        if not path.exists():
            return
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            start = file.read(len(header))
    if start not in ("", header) or path.resolve() in map(Path.resolve, inputs):
        what = (
            "rules that this run reads" if start == header else "a file that discover did not write"
        )
        raise InputError(f"it would replace {what}", Span(str(path)), "choose another name")
