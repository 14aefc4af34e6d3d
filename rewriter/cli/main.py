"""The entry point. Only the chosen command's module is imported, which keeps start-up short.

A command's module offers `configure(parser)` and `run(args) -> int`. It imports anything heavy
inside `run`, so that `--help` stays quick.
"""

from __future__ import annotations

import argparse
import gc
import importlib
import sys
from collections.abc import Collection, Sequence

from rewriter import __version__
from rewriter.cli.output import printable, progress
from rewriter.cli.streams import guard_streams
from rewriter.support.errors import RewriterError
from rewriter.support.plugins import load_plugin
from rewriter.support.progress import shown_by

COMMANDS = {
    "optimize": "rewrite a model with the built-in rules and your own",
    "tune": "choose rewrites by timing them, and quantise within an error budget",
    "lower": "convert a model to another dialect, to engines or to placed kernels",
    "convert": "change the file format of a model and nothing else",
    "run": "execute a model on NumPy or on a GPU",
    "bench": "time a model, before and after rewriting",
    "view": "draw a model and each rewrite, as an offline page or as DOT",
    "codegen": "check rule files and write their matchers",
    "fuzz": "test rules on drawn graphs, and save a shrunk counterexample",
    "prove": "prove or refute rules with an SMT solver",
    "discover": "find new rules for what optimize leaves in some models",
    "new": "start a rule pack, with a rule, an op, a pipeline and tests",
    "find": "list the places in a model where a pattern matches",
    "extract": "print the skeleton of a rule that matches a piece of a model",
    "explain": "say where a rule fires, or why it does not",
    "rules": "list the rules, or show one",
    "ops": "list the ops, or show one",
    "schema": "print the JSON Schema of rule files, for editors",
    "completion": "print a script that completes these commands in a shell",
}
# These read no rules and run no ops, so they have no use for a user's Python.
_WITHOUT_PLUGINS = ("new", "schema", "completion")


def build_parser(configured: Collection[str] = COMMANDS) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rewriter",
        description="Optimise and lower ML models with YAML rules that are checked for soundness.",
        epilog="Exit status: 0 on success, 1 on a finding, 2 on bad input or usage.",
    )
    parser.add_argument("--version", action="version", version=f"rewriter {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in configured:
            module = importlib.import_module(f"rewriter.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run, plugins=[])
            if name not in _WITHOUT_PLUGINS:
                command.add_argument(
                    "--plugin",
                    dest="plugins",
                    action="append",
                    metavar="FILE.py",
                    help="first run a file or module that registers functions or kernels",
                )
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else list(argv)
    try:
        try:
            args = build_parser(arguments[:1]).parse_args(arguments)
            for plugin in args.plugins:
                load_plugin(plugin)
            with shown_by(progress):
                return int(args.run(args))
        finally:
            sys.stdout.flush()
    except RewriterError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return error.exit_code
    except MemoryError:
        print("error: out of memory", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130


def program() -> int:
    """`main` in a process of its own, where garbage need not be looked for so often."""
    gc.set_threshold(200_000, 20, 50)
    guard_streams()
    status = main()
    # Otherwise Python walks every op of the model once more as it exits.
    gc.freeze()
    return status
