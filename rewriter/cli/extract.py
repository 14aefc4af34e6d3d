"""`rewriter extract`."""

from __future__ import annotations

import argparse

from rewriter.cli import inspecting
from rewriter.cli.arguments import MANY
from rewriter.cli.output import print_json


def configure(parser: argparse.ArgumentParser) -> None:
    inspecting.configure(parser)
    parser.add_argument(
        "--from",
        dest="starts",
        metavar="A",
        help="a value that the piece reads, or a node that it starts with; may be repeated",
        **MANY,
    )
    parser.add_argument(
        "--to", required=True, metavar="B", help="the value that it gives, or its last node"
    )


def run(args: argparse.Namespace) -> int:
    from rewriter.compiler.library import Library
    from rewriter.tools.extraction import extract

    library = Library(args.rules)
    skeleton = extract(inspecting.load_model(args.model, library), library, args.starts, args.to)
    if args.json:
        values = {name: value.name for name, value in skeleton.names.items()}
        facts = {"name": skeleton.name, "match": skeleton.lines, "values": values}
        print_json({**facts, "yaml": f"{skeleton}\n"})
    else:
        print(skeleton)
    return 0
