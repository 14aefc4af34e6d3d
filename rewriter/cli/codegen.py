"""`rewriter codegen`."""

from __future__ import annotations

import argparse
from pathlib import Path

from rewriter.cli.output import print_json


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
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    from rewriter.compiler.library import Library
    from rewriter.compiler.outputs import generate_files, stale_files, write_files
    from rewriter.compiler.store import GENERATED
    from rewriter.drivers.lowering import check_targets

    folder = args.output or (Path("generated") if args.paths else GENERATED)
    library = Library(args.paths)
    files = generate_files(library)
    check_targets(library)
    changed = (stale_files if args.check else write_files)(folder, files)
    verb = "stale" if args.check else "updated"
    if args.json:
        print_json({"folder": folder, "files": list(files), verb: changed})
    else:
        print("\n".join(f"{verb}: {path}" for path in changed) or f"{folder} is up to date")
    return int(args.check and bool(changed))
