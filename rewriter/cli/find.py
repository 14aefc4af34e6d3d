"""`rewriter find`."""

from __future__ import annotations

import argparse

from rewriter.cli import inspecting
from rewriter.cli.arguments import MANY, count
from rewriter.cli.output import counted, print_json

_CAUSES_SHOWN = 3


def configure(parser: argparse.ArgumentParser) -> None:
    inspecting.configure(parser)
    add = parser.add_argument
    add("pattern", nargs="+", metavar="PATTERN", help="the lines of a rule's 'match'")
    add("--where", metavar="GUARD", help="a condition on the pattern's names", **MANY)
    add("--for", dest="families", metavar="FAMILY", help="such as 'F in (Relu, Tanh)'", **MANY)
    add("--limit", type=count, default=20, metavar="N", help="matches shown (default: 20)")


def run(args: argparse.Namespace) -> int:
    from rewriter.compiler.library import Library
    from rewriter.tools.survey import compile_pattern, survey

    library = Library(args.rules)
    matcher = compile_pattern(library, "\n".join(args.pattern), args.where, args.families)
    model = inspecting.load_model(args.model, library)
    facts = inspecting.survey_facts(survey(model, library.ops, matcher, match_only=True), model)
    if args.json:
        print_json(facts)
        return 0
    print(counted(len(facts["matches"]), "match", "matches"))
    inspecting.print_matches(facts["matches"], args.limit)
    if not facts["matches"]:
        inspecting.print_candidates(facts, _CAUSES_SHOWN)
    return 0
