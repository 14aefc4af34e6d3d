"""The verdict on one rule: its saved counterexample, its examples, then drawn cases."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rewriter.compiler.library import Library
from rewriter.lang.rule import Rule
from rewriter.lang.sources import Source, builtin_sources
from rewriter.semantics.ruleinfo import LEVELS, Promise
from rewriter.support.errors import InputError
from rewriter.verify import authored, counterexamples, refuted
from rewriter.verify.branches import Branches
from rewriter.verify.campaign import Campaign
from rewriter.verify.case import Case
from rewriter.verify.generator.drawing import PatternDrawer
from rewriter.verify.oracle import Device, on_cpu
from rewriter.verify.simplifying import simplify
from rewriter.verify.trial import Failure, Judge
from rewriter.verify.vacuity import shortfall

# A user's rule gets so many draws, and more until the work is done, in about three seconds.
EXAMPLES, WORK = 60, 130_000
# The built-in rules are many, and are tried again and again.
_BUILTIN_EXAMPLES = 48
# The share of a rule's draws that set its policy aside.
CORE_SHARE = 0.75

_BOUNDS = (1e-6, 1e-5, 1e-4, 1e-3, 1e-2)


class Target(NamedTuple):
    source: Source
    rule: Rule

    def settled(self, options: FuzzOptions) -> FuzzOptions:
        """The options, with the default number of draws if they have none."""
        if options.examples is not None:
            return options
        if builtin_sources().get(self.source.name) is self.source:
            return replace(options, examples=_BUILTIN_EXAMPLES)
        return replace(options, examples=EXAMPLES, work=WORK)


@dataclass(frozen=True)
class FuzzOptions:
    """`folder` keeps counterexamples between runs. None keeps nothing.

    Without `explains`, an unsound rule gets no shrunk case and no search for a promise that holds.
    Draws go on past `examples` until they have cost `work`.
    """

    examples: int | None = None
    seed: int = 0
    folder: Path | None = refuted.FOLDER
    device: Device = on_cpu
    explains: bool = True
    work: float = 0

    def share(self, part: float) -> FuzzOptions:
        examples = max(round((self.examples or 0) * part), 1)
        return replace(self, examples=examples, work=self.work * part)


@dataclass
class FuzzResult:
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


def fuzz_rule(target: Target, library: Library, options: FuzzOptions) -> FuzzResult:
    return _verdict(target, None, library, options)


def replay(target: Target, case: Case, library: Library, options: FuzzOptions) -> FuzzResult:
    """The verdict on one saved case alone."""
    return _verdict(target, case, library, replace(options, folder=None))


def _verdict(
    target: Target, case: Case | None, library: Library, options: FuzzOptions
) -> FuzzResult:
    """A policy only narrows a rule, so the rule must be sound without it too."""
    options = target.settled(options)
    if not target.rule.core:
        return _Fuzzer(target, library, options).timed(case)
    whole = _Fuzzer(target, library, options.share(1 - CORE_SHARE)).timed(case)
    if whole.status != "ok":
        return whole
    core = target._replace(rule=target.rule.core)
    bare = _Fuzzer(core, library, options.share(CORE_SHARE)).timed(case)
    whole.seconds = bare.seconds = round(whole.seconds + bare.seconds, 3)
    if bare.status != "ok":
        verdict, cause = bare.message.split(": ", 1)
        hint = "what a rule needs belongs under 'match' or 'where'"
        return replace(bare, message=f"{verdict} without its policy: {cause}; {hint}")
    if case:
        return bare if bare.fired else whole
    return replace(whole, draws=whole.draws + bare.draws, fired=whole.fired + bare.fired)


class _Fuzzer:
    def __init__(self, target: Target, library: Library, options: FuzzOptions) -> None:
        self.source, self.rule = target
        self.count = options.examples or EXAMPLES
        self.options, self.library, self.table = options, library, library.ops
        self.judge = Judge(library.compiled(*target), self.rule.name, self.table, options.device)
        self.drawer = PatternDrawer(self.rule, library)
        span = self.rule.span
        self.verdict = FuzzResult(
            self.rule.name, f"{span.file}:{span.line}", str(self.rule.promise)
        )
        self.verdict.sample = [line.text for line in self.rule.sample]
        self.path = options.folder and refuted.path_of(options.folder, self.rule.name)

    def timed(self, case: Case | None) -> FuzzResult:
        started = time.process_time()
        if failure := self.given(case) if case else self.search():
            self.report_failure(failure, thorough=case is None)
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
        branches = Branches(self.source, self.rule, self.library)
        campaign = self.campaign(promise, shrinks=self.options.explains, branches=branches)
        tally = campaign.tally
        verdict.draws, verdict.fired = tally.draws, tally.fired
        verdict.near_misses = tally.near_misses
        verdict.alternatives = {label: tally.visits[label] for label in self.drawer.alternatives}
        if campaign.failure and not self.options.explains:
            return campaign.failure
        if campaign.failure:
            return simplify(campaign.failure, self.judge, promise)
        alternatives = [] if self.rule.strategy else self.drawer.alternatives
        if gap := shortfall(self.rule, tally, alternatives) or branches.shortfall():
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

    def campaign(
        self, promise: Promise, *, shrinks: bool, branches: Branches | None = None
    ) -> Campaign:
        options = self.options
        campaign = Campaign(self.drawer, self.judge, promise, options.seed, shrinks, branches)
        if self.rule.strategy:
            cases = authored.strategy_cases(self.rule, self.table, options.seed)
            campaign.explore_with(cases, self.count * (3 if options.work else 1))
        else:
            campaign.run(self.count, options.work)
        return campaign

    def report_failure(self, failure: Failure, *, thorough: bool) -> None:
        verdict = self.verdict
        verdict.status, verdict.message = "unsound", f"is unsound: {failure.difference.message}"
        if not self.options.explains:
            return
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
