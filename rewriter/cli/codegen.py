"""`rewriter codegen`."""

from __future__ import annotations

import argparse
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rewriter.cli.arguments import add_rule_paths
from rewriter.cli.output import print_json, printable
from rewriter.support.files import data_folder

if TYPE_CHECKING:
    from rewriter.compiler.library import Library


def configure(parser: argparse.ArgumentParser) -> None:
    add_rule_paths(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="DIR",
        help="where to write (default: ./generated, or nowhere for the built-in files)",
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing; fail on stale output")
    mode.add_argument("--watch", action="store_true", help="recompile and fuzz whatever changes")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    from rewriter.compiler.library import Library

    if args.watch:
        from rewriter.cli.watch import watch

        return watch(args.paths, partial(_generate, args=args), as_json=args.json)
    return _generate(Library(args.paths), args)


def _generate(library: Library, args: argparse.Namespace) -> int:
    from rewriter.compiler.checks import warnings
    from rewriter.compiler.outputs import generate_files, stale_files, write_files

    folder = args.output or (Path("generated") if args.paths else None)
    files = generate_files(library)
    if any("targets" in source.text for source in library.sources):
        from rewriter.lowering.driver import check_targets

        check_targets(library)
    library.check_companions()
    found = warnings(library)
    update = stale_files if args.check else write_files
    changed = update(folder, files) if folder else []
    # Only a checkout has these pages.
    docs = data_folder("docs")
    if not folder and (docs / "language.md").is_file():
        from rewriter.tools.reference import generate_pages

        changed += update(docs, generate_pages())
    verb = "stale" if args.check else "updated"
    if args.json:
        remarks = [{"location": str(w.span), "cause": w.cause, "hint": w.hint} for w in found]
        print_json({"folder": folder, "files": list(files), verb: changed, "warnings": remarks})
    else:
        for warning in found:
            print(printable(f"warning: {warning}"), file=sys.stderr)
        print(
            "\n".join(f"{verb}: {path}" for path in changed) or f"{folder or 'all'} is up to date"
        )
    return int(bool((args.check and changed) or (args.strict and found)))
