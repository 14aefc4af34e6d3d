"""Whether the fuzzer rejects a rule's mutants. A survivor shows what it cannot see."""

from __future__ import annotations

from dataclasses import dataclass, replace
from types import ModuleType

from rewriter.compiler.library import Library
from rewriter.compiler.render import render_module
from rewriter.errors import InputError
from rewriter.spec.catalog import File
from rewriter.spec.rule import Rule
from rewriter.spec.support.ruleinfo import RuleSet
from rewriter.verify.campaign import Campaign, Tally
from rewriter.verify.fuzzing import EXAMPLES, Options, Target, shortfall
from rewriter.verify.generator.drawing import PatternDrawer
from rewriter.verify.mutants import Mutant, mutants
from rewriter.verify.trial import Judge


@dataclass
class Fate:
    """`status` is unsound or untested where the mutant dies, as the fuzzer would report it.

    Otherwise it is survived, or else invalid for a mutant that does not compile.
    """

    rule: str
    location: str
    change: str
    status: str
    message: str


def mutate_rule(target: Target, library: Library, options: Options) -> list[Fate]:
    file = library.catalog.load(target.source)
    original = PatternDrawer(target.rule, library)
    return [
        Fate(
            target.rule.name,
            str(mutant.span),
            mutant.change,
            *_try(mutant, original, file, options),
        )
        for mutant in mutants(target.rule, library.catalog)
    ]


def _try(mutant: Mutant, original: PatternDrawer, file: File, options: Options) -> tuple[str, str]:
    rule, library, examples = mutant.rule, original.library, options.examples or EXAMPLES
    try:
        judge = Judge(_compile(rule, file), rule.name, library.ops, options.device)
    except InputError as error:
        return "invalid", error.cause
    same_pattern = rule.match is original.rule.match and rule.steps is original.rule.steps
    drawer = original if same_pattern else PatternDrawer(rule, library)
    campaign = Campaign(drawer, judge, rule.promise, options.seed, shrinks=False)
    near = replace(campaign, drawer=original, tally=Tally())
    if mutant.dropped:
        near.explore(examples, breaking=mutant.dropped)
    if not near.failure:
        campaign.run(examples)
    if failure := near.failure or campaign.failure:
        return "unsound", failure.difference.message
    if gap := shortfall(campaign.tally, drawer.alternatives):
        return "untested", gap
    evidence = f"it kept its promise in {campaign.tally.fired + near.tally.near_hits} cases"
    if near.tally.near_hits:
        evidence += f", {near.tally.near_hits} or more of which break the guard"
    elif mutant.dropped:
        evidence += ", and fired on no graph drawn to break the guard"
    return "survived", evidence


def _compile(rule: Rule, file: File) -> RuleSet:
    module = ModuleType(rule.name)
    source = render_module(replace(file, ops=(), rules=(rule,), pipelines=()))
    exec(compile(source, f"<mutant of {rule.name}>", "exec"), vars(module))
    rules: RuleSet = module.RULES
    return rules
