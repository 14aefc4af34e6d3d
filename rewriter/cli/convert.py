"""`rewriter convert`."""

from __future__ import annotations

import argparse

from rewriter.cli.arguments import add_files, add_rules
from rewriter.cli.output import file_size, note, print_json, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_rules(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    from rewriter import formats
    from rewriter.compiler.library import Library

    formats.check_destination(args.output, args.model)
    table = Library(args.rules).ops
    model = formats.load(args.model, table)
    ops, (size, notes) = model.count_ops().total(), formats.save(model, args.output, table)
    if args.json:
        print_json({"input": args.model, "output": args.output, "ops": ops, "bytes": size})
    else:
        print(printable(f"wrote {args.output}: {ops:,} ops, {file_size(size)}"))
    for text in notes:
        note(text)
    return 0
