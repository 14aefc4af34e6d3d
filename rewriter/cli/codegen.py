"""`rewriter codegen`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from rewriter.cli.output import print_json, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="rule files or folders (default: built-in)",
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="where to write (default: ./generated)"
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail on stale output")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    from rewriter.compiler.checks import warnings
    from rewriter.compiler.library import Library
    from rewriter.compiler.outputs import generate_files, stale_files, write_files
    from rewriter.compiler.store import GENERATED
    from rewriter.drivers.lowering import check_targets

    folder = args.output or (Path("generated") if args.paths else GENERATED)
    library = Library(args.paths)
    files = generate_files(library)
    check_targets(library)
    library.check_companions()
    found = warnings(library)
    changed = (stale_files if args.check else write_files)(folder, files)
    verb = "stale" if args.check else "updated"
    if args.json:
        remarks = [{"location": str(w.span), "cause": w.cause, "hint": w.hint} for w in found]
        print_json({"folder": folder, "files": list(files), verb: changed, "warnings": remarks})
    else:
        for warning in found:
            print(printable(f"warning: {warning}"), file=sys.stderr)
        print("\n".join(f"{verb}: {path}" for path in changed) or f"{folder} is up to date")
    return int(bool((args.check and changed) or (args.strict and found)))
