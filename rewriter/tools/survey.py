"""A rule or a bare pattern, tried at every op of a model where it could start."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from rewriter.compiler.checks import refuse_errors
from rewriter.compiler.library import Library
from rewriter.compiler.render import render_module
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.lang.catalog import DEFAULT_DIALECT, File
from rewriter.lang.document import Table, Text
from rewriter.lang.rule_loader import load_rule
from rewriter.lang.scope import OpNames
from rewriter.lang.sources import Source
from rewriter.rewrite.diagnosis.probe import Attempt, Matcher, Probe
from rewriter.rewrite.diagnosis.wording import Obstacle, find_obstacle, plain_name
from rewriter.rewrite.target import GENERIC, Target
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.ruleinfo import RuleInfo
from rewriter.support.errors import Span
from rewriter.targets.opsets import first_opset
from rewriter.targets.runner import acceptor


class Candidate(NamedTuple):
    root: Op
    obstacle: Obstacle


@dataclass
class MatchSurvey:
    """A rule's matches in a model, its near misses (the closest first) and its root ops' names."""

    roots: list[str]
    successes: list[Attempt]
    candidates: list[Candidate]


def compile_pattern(
    library: Library, pattern: str, guards: Sequence[str] = (), families: Sequence[str] = ()
) -> Matcher:
    """The matcher of a rule that has only a `match`, a `where` and a `for`."""
    parts = {"match": pattern, "where": "\n".join(guards), "for": "\n".join(families)}
    name = Text.alone("pattern", "<match>")
    table = Table(name.span)
    # Its rewrite is never reached, but a rule must have one.
    for key, text in (parts | {"rewrite": "0"}).items():
        if text or key == "match":
            table.entries[key] = name, Text.alone(textwrap.dedent(text).strip(), f"<{key}>")
    names = OpNames(library.catalog, DEFAULT_DIALECT)
    rule = load_rule(name, table, names)
    file = File(Source.of_text(pattern), Table(Span("")), names, (), (rule,), ())
    refuse_errors([file])
    module: dict[str, Any] = {}
    exec(render_module(file, explain=True), module)
    return Matcher(rule, module["RULES"].rules[0])


def survey(
    model: Model,
    table: OpTable,
    matcher: Matcher,
    target: Target = GENERIC,
    workarounds: Mapping[str | None, Sequence[RuleInfo]] = MappingProxyType({}),
    *,
    match_only: bool = False,
    lowering: bool = False,
) -> MatchSurvey:
    """Each op is tried on the graph as it stands, so the matches may overlap.

    A rule that is `lowering` may build ops that the model's own format cannot hold.
    """
    for graph in model.graphs():
        infer_graph(graph, table)
    roots, opset_for = matcher.roots, partial(first_opset, model, table, target)
    accepts = (lambda op: True) if lowering else acceptor(model, table, target)
    probe = Probe(model, table, accepts, match_only=match_only)
    probe.workspace.target, probe.workspace.workarounds = target, workarounds
    starts = [op for op in model.walk() if (op.kind or plain_name(op)) in roots]
    attempts = [probe.attempt(matcher.compiled, op) for op in starts]
    failures = [attempt for attempt in attempts if not attempt.succeeded]
    failures.sort(key=lambda attempt: (attempt.refusal is None, -attempt.progress))
    return MatchSurvey(
        roots,
        [attempt for attempt in attempts if attempt.succeeded],
        [
            Candidate(a.root, find_obstacle(a, matcher.rule, model, table, opset_for))
            for a in failures
        ],
    )
