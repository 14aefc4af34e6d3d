"""`rewriter optimize`."""

from __future__ import annotations

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--rules", type=Path, action="append", default=[])
    parser.add_argument("--only", type=Path, action="append", default=[])
    parser.add_argument("--disable", action="append", default=[])


def run(args: argparse.Namespace) -> int:
    from rewriter import formats
    from rewriter.compiler.library import Library
    from rewriter.drivers.pipeline import Schedule, Selection
    from rewriter.drivers.workspace import Workspace

    library = Library([*args.only, *args.rules])
    schedule = Schedule(library, Selection(only=bool(args.only), disabled=args.disable))
    model = formats.load(args.model, library.ops)
    before = model.count_ops().total()
    accepts = formats.acceptor(model, library.ops, formats.format_of(args.output))
    schedule.run(Workspace(model, library.ops, accepts))
    formats.save(model, args.output, library.ops)
    print(f"{before} -> {model.count_ops().total()} ops")
    return 0
