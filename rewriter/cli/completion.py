"""`rewriter completion`."""

from __future__ import annotations

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "tcsh"), help="the shell to write for")
    parser.epilog = 'In ~/.bashrc: eval "$(rewriter completion bash)"'


def run(args: argparse.Namespace) -> int:
    import shtab

    from rewriter.cli.main import build_parser

    parser = build_parser()
    pending = [parser]
    while pending:
        # argparse has no public way to list what a parser holds.
        for action in pending.pop()._actions:
            if isinstance(action.choices, dict):
                pending.extend(action.choices.values())
            elif action.type is Path or action.dest == "plugins":
                vars(action)["complete"] = shtab.FILE
    print(shtab.complete(parser, args.shell))
    return 0
