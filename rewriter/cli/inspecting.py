"""What the commands share that look at a model without writing one."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.cli.arguments import add_rules
from rewriter.cli.output import counted, printable, styled
from rewriter.support.errors import first_few

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.ir.model import Model
    from rewriter.ir.op import Op
    from rewriter.tools.survey import MatchSurvey

# Candidates that fail for one cause mostly repeat each other.
_SHOWN_PER_CAUSE = 2
_ROOTS_SHOWN = 6


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL", help="the model, which is only read")
    add_rules(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def load_model(path: Path, library: Library) -> Model:
    """The model with its local functions inlined, as rules will meet it."""
    from rewriter import formats
    from rewriter.dialects.onnx.inlining import inline_functions
    from rewriter.rewrite.workspace import Workspace
    from rewriter.semantics.inference import infer_graph

    model = formats.load(path, library.ops)
    inline_functions(Workspace(model, library.ops))
    for graph in model.graphs():
        infer_graph(graph, library.ops)
    return model


def survey_facts(found: MatchSurvey, model: Model) -> dict[str, Any]:
    from rewriter.rewrite.diagnosis.wording import describe
    from rewriter.tools.extraction import positions

    numbered = positions(model)

    def op_facts(op: Op) -> dict[str, Any]:
        results = [value.name for value in op.results]
        text = repr(op) if any(results) else f"{op} {numbered[op]}"
        facts = {"op": op.name, "node": op.label, "position": numbered[op], "results": results}
        return facts | {"text": text}

    matches = [
        {
            "ops": list(map(op_facts, attempt.ops)),
            "bindings": {name: describe(bound) for name, bound in attempt.bindings.items()},
        }
        for attempt in found.successes
    ]
    candidates = [{"root": op_facts(op), **why._asdict()} for op, why in found.candidates]
    return {"roots": found.roots, "matches": matches, "candidates": candidates}


def print_matches(matches: list[dict[str, Any]], limit: int) -> None:
    for match in matches[:limit]:
        print(f"  {styled(printable(match['ops'][0]['text']), 'green')}")
        for name, text in match["bindings"].items():
            print(printable(f"    {name} = {text}"))
    _print_rest(len(matches) - limit)


def print_candidates(facts: dict[str, Any], limit: int) -> None:
    """The closest candidates, under what stops them."""
    if not facts["candidates"]:
        if not facts["matches"]:
            roots = first_few(facts["roots"], _ROOTS_SHOWN, " or ")
            print(f"the model has no {roots}, where a match would start")
        return
    noun = "other candidate" if facts["matches"] else "candidate"
    print(f"\n{counted(len(facts['candidates']), noun)}, the closest first:")
    print_obstacles(facts["candidates"], limit)


def print_obstacles(candidates: list[dict[str, Any]], limit: int) -> None:
    counts = Counter(candidate["cause"] for candidate in candidates)
    for cause in list(counts)[:limit]:
        alike = [candidate for candidate in candidates if candidate["cause"] == cause]
        print(f"  {styled(printable(cause), 'yellow')}")
        for candidate in alike[:_SHOWN_PER_CAUSE]:
            print(printable(f"    at {candidate['root']['text']}: {candidate['found']}"))
        if len(alike) > _SHOWN_PER_CAUSE:
            print(f"    and at {len(alike) - _SHOWN_PER_CAUSE:,} more")
        if alike[0]["hint"]:
            print(f"    hint: {alike[0]['hint']}")
    _print_rest(sum(list(counts.values())[limit:]))


def print_rule(location: str, source: str, failed: Collection[str]) -> None:
    """A rule's text, with a mark beside each line that holds one of the `failed` ones."""
    from rewriter.rewrite.diagnosis.wording import lines_holding

    marked = lines_holding(source, failed)
    print(f"\n{printable(location)}")
    for number, line in enumerate(map(printable, source.splitlines())):
        print(styled(f"> {line}", "yellow") if number in marked else f"  {line}")


def _print_rest(count: int) -> None:
    if count > 0:
        print(f"  and {count:,} more; raise --limit, or use --json")
