"""`rewriter explain`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rewriter.cli import arguments, inspecting
from rewriter.cli.output import counted, print_json, printable, styled
from rewriter.support.errors import Finding, first_few

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.ir.model import Model
    from rewriter.rewrite.diagnosis.probe import Matcher
    from rewriter.tools.survey import MatchSurvey

_RULES_SHOWN = 5


def configure(parser: argparse.ArgumentParser) -> None:
    inspecting.configure(parser)
    add = parser.add_argument
    add("--rule", required=True, metavar="NAME", help="a built-in rule, or one from --rules")
    add("--limit", type=arguments.count, default=5, metavar="N", help="entries shown (default: 5)")
    arguments.add_preparation(parser.add_argument_group("as for optimize"))


def run(args: argparse.Namespace) -> int:
    from rewriter.compiler.library import Library
    from rewriter.lowering.driver import targets_using
    from rewriter.rewrite.diagnosis.probe import Matcher
    from rewriter.rewrite.greedy import fold_constants
    from rewriter.rewrite.target_loader import load_target
    from rewriter.rewrite.workspace import Workspace
    from rewriter.tools.browsing import find_rule
    from rewriter.tools.survey import survey
    from rewriter.tuning.optimizing import OptimizeOptions, prepare

    library = Library(args.rules)
    source, rule = find_rule(library, args.rule)
    rules = library.rule_set(source, explain=True).rules
    compiled = next(info for info in rules if info.name == rule.name)
    model = inspecting.load_model(args.model, library)
    asked = OptimizeOptions(args.opset, dict(args.input_shape), args.freeze_initializers)
    target = load_target(library, args.target)
    prepare(model, asked, library.ops, target)
    matcher = Matcher(rule, compiled)
    if targets := targets_using(library, source):
        fold_constants(Workspace(model, library.ops))
    found = survey(model, library.ops, matcher, target, lowering=bool(targets))
    facts = {
        "rule": rule.name,
        "location": compiled.location,
        "promise": str(rule.promise),
        "source": rule.source,
        "targets": targets,
        **inspecting.survey_facts(found, model),
        "pipeline": _pipeline_facts(model, library, matcher, found, args),
    }
    if args.json:
        print_json(facts)
    else:
        _print(facts, args.limit)
    return 0


def _pipeline_facts(
    model: Model, library: Library, matcher: Matcher, found: MatchSurvey, args: argparse.Namespace
) -> dict[str, Any]:
    """A rule that the pipeline withholds is tried under its own promise.

    `candidates` are the near misses that only the other rules bring about.
    """
    from rewriter.rewrite.pipeline import Schedule, Selection
    from rewriter.semantics.ruleinfo import Promise
    from rewriter.tools.dry_run import DryRun, dry_run, find_higher_opset
    from rewriter.tools.survey import survey

    rule = matcher.compiled
    exact = None if args.exact is None else Promise.parse(args.exact)
    schedule = Schedule(library, Selection(args.pipeline, exact=exact, target=args.target))
    naming = (
        pipeline
        for pipeline in schedule.pipelines
        for stage in pipeline.stages
        for rule_set in stage.rules
        if any(rule.location.startswith(f"{file.shown}:") for file in library.find(rule_set))
    )
    name = next(naming, schedule.pipelines[0]).name
    facts: dict[str, Any] = {"name": name, "exact": str(schedule.promise), "error": None}
    facts["withheld"] = not rule.promise.implies(schedule.promise)
    if facts["withheld"]:
        schedule = Schedule(
            library, Selection(args.pipeline, exact=rule.promise, target=args.target)
        )
    listed = (other for step in schedule.steps for other in step.rules().rank)
    facts["listed"] = any(other.location == rule.location for other in listed)
    seen, facts["candidates"], facts["higher_opset"] = DryRun(), [], None
    try:
        if facts["listed"]:
            seen, final = dry_run(model, schedule, rule, [match.ops for match in found.successes])
            left = inspecting.survey_facts(
                survey(final, library.ops, matcher, schedule.target, schedule.workarounds()), final
            )["candidates"]
            known = {obstacle.cause for _, obstacle in found.candidates}
            facts["candidates"] = [
                c for c in left if c["kind"] != "pattern" and c["cause"] not in known
            ]
            too_old = any(candidate["kind"] == "opset" for candidate in left)
            if too_old or not seen.fired:
                higher = find_higher_opset(model, schedule, rule, seen)
                if higher and (too_old or not higher.error):
                    facts["higher_opset"] = vars(higher)
    except Finding as error:
        facts["error"] = str(error)
    return facts | vars(seen)


def _print(facts: dict[str, Any], limit: int) -> None:
    places = len(facts["matches"])
    verdict = f"fires at {counted(places, 'place')} in" if places else "does not fire on"
    name = styled(facts["rule"], "bold")
    state = "with its constants folded" if facts["targets"] else "as it stands"
    print(f"{name} ({printable(facts['location'])}) {verdict} the model {state}")
    inspecting.print_matches(facts["matches"], limit)
    inspecting.print_candidates(facts, limit)
    print()
    for target in facts["targets"]:
        print(printable(f"target '{target}' lowers with this rule"))
    if facts["pipeline"]["listed"] or not facts["targets"]:
        for line in _in_pipeline(facts["pipeline"], facts["promise"]):
            print(printable(line))
    if later := facts["pipeline"]["candidates"]:
        print(f"\nafter the other rules, its pattern is at {counted(len(later), 'more place')}:")
        inspecting.print_obstacles(later, limit)
    if stopped := [*facts["candidates"], *later]:
        lines = {candidate["line"] for candidate in stopped}
        inspecting.print_rule(facts["location"], facts["source"], lines)


def _in_pipeline(pipeline: dict[str, Any], promise: str) -> Iterator[str]:
    name = f"pipeline '{pipeline['name']}'"
    if not pipeline["listed"]:
        yield f"{name} does not have this rule"
        return
    if pipeline["withheld"]:
        yield f"{name} withholds it: it promises {promise}, short of {pipeline['exact']}"
        name = f"with --exact '{promise}', {name}"
    if pipeline["error"]:
        yield f"{name} fails: {pipeline['error']}"
        return
    yield f"{name} fires it {counted(pipeline['fired'], 'time')}"
    if pipeline["late"]:
        others = _names(pipeline["enablers"]) or "other rules and passes"
        yield f"  at {counted(pipeline['late'], 'place')} it matches only after: {others}"
    if pipeline["rivals"]:
        yield f"  it loses matches to: {_names(pipeline['rivals'])}"
    if higher := pipeline["higher_opset"]:
        outcome = higher["error"] or f"it fires {counted(higher['fired'], 'time')}"
        yield f"  with --opset {higher['opset']}: {outcome}"


def _names(counts: dict[str, int]) -> str:
    return first_few(sorted(counts, key=lambda name: -counts[name]), _RULES_SHOWN)
