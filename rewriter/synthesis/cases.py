"""The fuzzer's cases for a rule, each with what the rule's names stood for and how it fared."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from rewriter.compiler.expressions import evaluator
from rewriter.compiler.library import Library
from rewriter.ir.op import Op, Value
from rewriter.lang import expr as e
from rewriter.lang.rule import RESULT
from rewriter.rewrite.events import Change, Listener, Stop
from rewriter.rewrite.greedy import RuleIndex
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.ruleinfo import Promise
from rewriter.semantics.values import attempt
from rewriter.support.errors import RewriterError
from rewriter.synthesis.conditions import Match
from rewriter.verify.campaign import Campaign
from rewriter.verify.case import Case
from rewriter.verify.fuzzing import Target
from rewriter.verify.generator.drawing import PatternDrawer
from rewriter.verify.trial import Judge, Outcome

_RULE_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, RewriterError)


class Example(NamedTuple):
    """`broken` counts the promises that it broke, from the strongest.

    A `trivial` one has an empty result, or no tensor with two elements. Wrong rules pass those.
    """

    match: Match
    broken: int
    trivial: bool


class _Brake(Listener):
    def before(self, change: Change) -> None:
        raise Stop


class _Binder(Replacer):
    """The `rw` of a matcher that explains itself. It notes each match, and changes nothing."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.matches: list[Match] = []

    def miss(self, *_: Any) -> None:
        pass

    def matched(self, ops: Sequence[Op], bindings: Mapping[str, Any]) -> None:
        self.matches.append({RESULT: next(iter(ops[0].results), None), **bindings})


class _Enough(BaseException):
    """Ends a campaign. Hypothesis would take an ordinary exception for a failure to shrink."""


class Labeller(Judge):
    """A judge that keeps every case as an example, and lets a campaign go on after a failure."""

    def __init__(self, target: Target, library: Library, promises: Sequence[Promise]) -> None:
        rules = library.compiled(*target, explain=True)
        super().__init__(library.compiled(*target), target.rule.name, library.ops)
        self.explaining = RuleIndex([rules], lambda rule: rule.name == target.rule.name)
        self.rule, self.library, self.promises = target.rule, library, promises
        steps = target.rule.steps
        self.lets = {s.target.id: evaluator(s.value) for s in steps if isinstance(s.target, e.Name)}
        self.examples: list[Example] = []
        self.enough: Callable[[], bool] = lambda: False

    def draw(self, count: int, seed: int, work: float = 0) -> None:
        """Draw as the fuzzer does, until there are `enough`."""
        drawer = PatternDrawer(self.rule, self.library)
        with suppress(_Enough):
            Campaign(drawer, self, self.rule.promise, seed, shrinks=False).run(count, work)

    def __call__(self, case: Case, promise: Promise) -> Outcome:
        if self.enough():
            raise _Enough
        outcome = self.label(case)
        return outcome._replace(failure=None)

    def label(self, case: Case) -> Outcome:
        judge, promises = super().__call__, self.promises
        outcome = judge(case, self.rule.promise)
        broken = promises.index(self.rule.promise)
        if outcome.failure:
            weaker = promises[broken + 1 :]
            if not weaker or judge(case, weaker[-1]).failure:
                broken = len(promises)
            else:
                broken = promises.index(next(p for p in weaker if not judge(case, p).failure))
        if outcome.fired and (outcome.failure or not outcome.empty):
            workspace = Workspace(case.model, self.table)
            matches = list(self.matches(workspace, reversed(list(case.model.walk()))))
            # A match that the driver had to refuse is a fault, even if another one then fired.
            refused = outcome.failure and outcome.failure.difference.kind == "invalid"
            for match in matches[-1:] if refused else matches[:1]:
                self.examples.append(Example(match, broken, _is_trivial(match)))
        return outcome

    def matches(self, workspace: Workspace, roots: Iterable[Op]) -> Iterator[Match]:
        """The first match at which the rule would fire, then the first at which it gave up."""
        workspace.listener = _Brake()
        binder = _Binder(workspace)
        try:
            for op in roots:
                for rule in self.explaining.candidates(op):
                    binder.rule, binder.root = rule, op
                    # A rule that raises is for the judge to report.
                    with np.errstate(all="ignore"), suppress(*_RULE_ERRORS):
                        rule.apply(op, binder)
        except Stop:
            yield self._with_lets(binder.matches.pop())
        yield from map(self._with_lets, binder.matches[:1])

    def _with_lets(self, match: Match) -> Match:
        names = dict(match)
        for name, evaluate in self.lets.items():
            with np.errstate(all="ignore"), suppress(*_RULE_ERRORS):
                names[name] = attempt(partial(evaluate, names))
        return names


class Sampler(Labeller):
    """A labeller that keeps the drawn matches of a pattern, and runs nothing."""

    def label(self, case: Case) -> Outcome:
        workspace = Workspace(case.model, self.table)
        for match in islice(self.matches(workspace, reversed(list(case.model.walk()))), 1):
            self.examples.append(Example(match, 0, _is_trivial(match)))
        return Outcome(True)


def _is_trivial(match: Match) -> bool:
    held = (v for item in match.values() for v in (item if type(item) is tuple else (item,)))
    shapes = [value.type.shape for value in held if type(value) is Value]
    result = match[RESULT] and match[RESULT].type.shape
    return 0 in (result or ()) or all(s is not None and set(s) <= {1} for s in shapes)
