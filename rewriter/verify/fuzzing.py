"""The verdict on one rule: its saved counterexample, its examples, then drawn cases."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rewriter.compiler.library import Library
from rewriter.errors import InputError
from rewriter.spec.rule import Rule
from rewriter.spec.sources import Source, builtin_sources
from rewriter.spec.support.ruleinfo import LEVELS, Promise
from rewriter.verify import authored, counterexamples
from rewriter.verify.campaign import Campaign, Tally
from rewriter.verify.case import Case
from rewriter.verify.generator.drawing import PatternDrawer
from rewriter.verify.oracle import Device, on_cpu
from rewriter.verify.simplifying import simplify
from rewriter.verify.trial import Failure, Judge

# A rule of a few ops is cheap to draw. The built-in ones are many, and are tried again and again.
EXAMPLES, SMALL_RULE_EXAMPLES, BUILTIN_EXAMPLES = 100, 200, 60
_SMALL_RULE_OPS = 4
# A run in which a smaller share of the draws fires has not tested the rule.
LEAST_FIRED = 0.2

_BOUNDS = (1e-6, 1e-5, 1e-4, 1e-3, 1e-2)


class Target(NamedTuple):
    source: Source
    rule: Rule

    def examples(self, options: Options) -> int:
        """How many cases to draw."""
        if options.examples is not None:
            return options.examples
        if builtin_sources().get(self.source.name) is self.source:
            return BUILTIN_EXAMPLES
        return SMALL_RULE_EXAMPLES if self.rule.size <= _SMALL_RULE_OPS else EXAMPLES


@dataclass(frozen=True)
class Options:
    """`folder` keeps counterexamples between runs. None keeps nothing."""

    examples: int | None = None
    seed: int = 0
    folder: Path | None = counterexamples.FOLDER
    device: Device = on_cpu


@dataclass
class Verdict:
    """`status` is ok, unsound, untested or example. `holds` is the strongest promise that held."""

    rule: str
    location: str
    promise: str
    status: str = "ok"
    message: str = ""
    draws: int = 0
    fired: int = 0
    near_misses: int = 0
    alternatives: dict[str, int] = field(default_factory=dict)
    sample: list[str] = field(default_factory=list)
    holds: str | None = None
    counterexample: str = ""
    saved: str | None = None
    seconds: float = 0.0

    def __str__(self) -> str:
        lines = [f"{self.location}: {self.rule} {self.message}", self.counterexample]
        if self.status == "unsound":
            held = f"the strongest promise that held is '{self.holds}'"
            lines.append(
                f"it promises '{self.promise}'; {held if self.holds else 'no promise held'}"
            )
        lines += [f"sample: {line}" for line in self.sample]
        if self.saved:
            lines.append(f"saved as {self.saved}")
        return "\n".join(filter(None, lines))


def fuzz_rule(target: Target, library: Library, options: Options) -> Verdict:
    return _Fuzzer(target, library, options).timed(None)


def replay(target: Target, case: Case, library: Library, options: Options) -> Verdict:
    """The verdict on one saved case alone."""
    return _Fuzzer(target, library, replace(options, folder=None)).timed(case)


def shortfall(tally: Tally, alternatives: list[str]) -> str:
    """Why a run without a failure still shows too little, if it does."""
    excuse = "".join(f"; most often {why}" for why, _ in tally.excuses.most_common(1))
    if tally.fired < max(LEAST_FIRED * tally.draws, 1):
        return f"it fired in {tally.fired} of {tally.draws} draws{excuse}"
    if missed := [label for label in alternatives if not tally.visits[label]]:
        return f"it never fired through {'; '.join(missed)}{excuse}"
    return ""


class _Fuzzer:
    def __init__(self, target: Target, library: Library, options: Options) -> None:
        self.source, self.rule = target
        self.count = target.examples(options)
        self.options, self.table = options, library.ops
        self.judge = Judge(
            library.rule_set(self.source), self.rule.name, self.table, options.device
        )
        self.drawer = PatternDrawer(self.rule, library)
        span = self.rule.span
        self.verdict = Verdict(self.rule.name, f"{span.file}:{span.line}", str(self.rule.promise))
        self.verdict.sample = [line.text for line in self.rule.sample]
        self.path = options.folder and counterexamples.path_of(options.folder, self.rule.name)

    def timed(self, case: Case | None) -> Verdict:
        started = time.process_time()
        if failure := self.given(case) if case else self.search():
            self.condemn(failure, thorough=case is None)
        elif self.verdict.status == "ok":
            self.verdict.holds = self.verdict.promise
        self.verdict.seconds = round(time.process_time() - started, 3)
        return self.verdict

    def given(self, case: Case) -> Failure | None:
        outcome = self.judge(case, self.rule.promise)
        self.verdict.draws += 1
        self.verdict.fired += outcome.fired
        return outcome.failure

    def search(self) -> Failure | None:
        promise, verdict = self.rule.promise, self.verdict
        if (saved := self.saved()) and (failure := self.judge(saved, promise).failure):
            verdict.draws = verdict.fired = 1
            return failure
        if (failure := self.examples()) or verdict.status != "ok":
            return failure
        campaign = self.campaign(promise, shrinks=True)
        tally = campaign.tally
        verdict.draws, verdict.fired = tally.draws, tally.fired
        verdict.near_misses = tally.near_misses
        verdict.alternatives = {label: tally.visits[label] for label in self.drawer.alternatives}
        if campaign.failure:
            return simplify(campaign.failure, self.judge, promise)
        if gap := shortfall(tally, [] if self.rule.strategy else self.drawer.alternatives):
            verdict.status, verdict.message = "untested", f"is not tested: {gap}"
        return None

    def saved(self) -> Case | None:
        if not self.path or not self.path.is_file():
            return None
        try:
            return counterexamples.load(self.path, self.table)[1]
        except InputError:
            # Its ops may have changed since. Drawing finds the failure again, if it still stands.
            return None

    def examples(self) -> Failure | None:
        for kind, names in self.rule.examples.items():
            for name in names:
                path = self.source.path.parent / name
                case = authored.example_case(path, self.rule, self.table, self.options.seed)
                outcome = self.judge(case, self.rule.promise)
                if outcome.failure:
                    return outcome.failure
                fired = self.judge.rewrite(case.model)[0] is not None
                if kind == "fires" and not fired:
                    self.verdict.message = f"does not fire on {path}: {outcome.excuse}"
                elif kind == "skips" and fired:
                    self.verdict.message = f"fires on {path}, which it should skip"
                if self.verdict.message:
                    self.verdict.status = "example"
                    return None
        return None

    def campaign(self, promise: Promise, *, shrinks: bool) -> Campaign:
        options = self.options
        campaign = Campaign(self.drawer, self.judge, promise, options.seed, shrinks)
        if self.rule.strategy:
            cases = authored.strategy_cases(self.rule, self.table, options.seed)
            campaign.explore_with(cases, self.count)
        else:
            campaign.run(self.count)
        return campaign

    def condemn(self, failure: Failure, *, thorough: bool) -> None:
        verdict = self.verdict
        verdict.status, verdict.message = "unsound", f"is unsound: {failure.difference.message}"
        verdict.counterexample = counterexamples.explain(failure, self.table)
        if self.path:
            try:
                counterexamples.save(failure.case, self.rule.name, self.path, self.table)
                verdict.saved = str(self.path)
            except InputError as error:
                verdict.counterexample += f"\nnot saved: {error}"
        cases = [failure.case]
        for promise in _weaker(self.rule.promise):
            if any(self.judge(case, promise).failure for case in cases):
                continue
            if not (thorough and (other := self.campaign(promise, shrinks=False).failure)):
                verdict.holds = str(promise)
                return
            cases.append(other.case)


def _weaker(promise: Promise) -> Iterator[Promise]:
    ladder = [*map(Promise, LEVELS[:-1]), *(Promise("within", bound) for bound in _BOUNDS)]
    return (other for other in ladder if promise.implies(other) and other != promise)
