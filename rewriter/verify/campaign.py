"""Many drawn cases against one rule. Hypothesis draws them, and shrinks the first that fails."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any
from warnings import catch_warnings

from hypothesis import HealthCheck, Phase, Verbosity, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import SearchStrategy
from numpy.exceptions import ComplexWarning

from rewriter.semantics.ruleinfo import Promise
from rewriter.verify.branches import Branches
from rewriter.verify.case import Case
from rewriter.verify.generator.drawing import ANY, PatternDrawer
from rewriter.verify.generator.recipes import Recipe
from rewriter.verify.generator.search import NotFound
from rewriter.verify.generator.strategies import recipes
from rewriter.verify.trial import MISFIT, POLE, Failure, Judge, Outcome

# A smaller recipe draws other details, so it gets several chances to fail as well.
_CHANCES = 8
# Shrinking stops after cases with this many ops in all, so that a verdict comes in seconds.
_SHRINK_OPS = 1200
# A rule that has not fired in this many draws never will.
_PATIENCE = 25
_MOST_DRAWS = 1500
# A step of the generator's search costs as much as running so many ops.
_OPS_PER_STEP = 4
# How a recipe is drawn again once its case has come near a corner. Integers divide only if the
# constants do, and a misplaced division by zero shows only in a sum of nothing.
_FOLLOW_UPS: dict[str, list[dict[str, Any]]] = {
    MISFIT: [{"constants": "twos"}, {"constants": "ones and huge"}],
    POLE: [{"constants": "zeros", "empty": True}] * 6,
}


@dataclass
class Tally:
    """`visits` counts fired cases by alternative, and `reasons` says why draws did not fire.

    Near misses are counted apart. `near_hits` are those on which the rule fired all the same.
    `empty` counts the fired cases that had no element to compare.
    """

    draws: int = 0
    fired: int = 0
    empty: int = 0
    follow_ups: int = 0
    near_misses: int = 0
    near_hits: int = 0
    visits: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)


@dataclass
class Campaign:
    """`failure` is the smallest one found. The same seed gives the same cases."""

    drawer: PatternDrawer
    judge: Judge
    promise: Promise
    seed: int
    shrinks: bool = True
    branches: Branches | None = None
    tally: Tally = field(default_factory=Tally)
    failure: Failure | None = None
    _shrunk_ops: int = 0

    def run(self, examples: int, budget: float = 0) -> None:
        """Free draws, more through each alternative that those neglect, then near misses.

        Further free draws follow while the work is within `budget`, which counts steps and not
        seconds, so that every machine gives the same verdict.
        """
        start = self.work
        self.explore(examples)
        share = max(examples // 12, 2)
        for alternative in self.drawer.alternatives:
            if (lacking := share - self.tally.visits[alternative]) > 0 and self.tally.fired:
                self.explore(lacking + 1, through=alternative)
            if not self.tally.visits[alternative] and self.tally.fired:
                self.explore(_PATIENCE // 2, through=alternative)
        if self.tally.fired:
            self.explore(examples // 10, breaking=ANY)
            self.explore(_MOST_DRAWS if budget else 0, until=start + budget)

    @property
    def work(self) -> float:
        return self.drawer.work * _OPS_PER_STEP + self.judge.work

    def explore(
        self, examples: int, *, through: str = "", breaking: str = "", until: float = math.inf
    ) -> None:
        forks, extreme = self.drawer.forks, self.promise.level in ("bits", "value")
        # Shrinking tries each recipe once, whatever its seed.
        fails_at: dict[Recipe, bool] = {}

        def attempt(recipe: Recipe, rng: Random) -> tuple[Outcome, set[str] | None]:
            try:
                draw = self.drawer.draw(recipe, rng, through, breaking)
            except NotFound as why:
                return Outcome(False, excuse=str(why)), None
            return self.first_fired(draw.cases()), draw.taken

        def fails(drawn: tuple[Recipe, Random]) -> bool:
            recipe, rng = drawn
            key = recipe._replace(style=replace(recipe.style, dtype=round(recipe.style.dtype * 8)))
            if self.failure:
                if key not in fails_at:
                    chances = (self.shrink(attempt(recipe, rng)[0]) for _ in range(_CHANCES))
                    fails_at[key] = any(chances)
                return fails_at[key]
            if self.work >= until or (not self.tally.fired and self.tally.draws >= _PATIENCE):
                raise _Enough
            outcome, taken = attempt(recipe, rng)
            if breaking:
                self.tally.near_misses += taken is not None
                self.tally.near_hits += outcome.fired
            else:
                self.count(outcome, taken or ())
            lead = outcome.lead if self.drawer.has_constants else ""
            self.failure = outcome.failure or follow(lead, recipe, rng)
            if self.failure:
                fails_at[key] = True
            return self.failure is not None

        def follow(lead: str, recipe: Recipe, rng: Random) -> Failure | None:
            left = max(examples // 3 - self.tally.follow_ups, 0)
            for changes in _FOLLOW_UPS.get(lead, ())[:left]:
                self.tally.follow_ups += 1
                style = replace(recipe.style, **changes)
                if failure := attempt(recipe._replace(style=style), rng)[0].failure:
                    return failure
            return None

        self.search(recipes(forks, extreme), fails, examples, f"{through} {breaking}")

    def explore_with(self, cases: SearchStrategy[Case], examples: int) -> None:
        """Cases from an author's own strategy."""

        def fails(case: Case) -> bool:
            if self.failure:
                return self.shrink(self.judge(case, self.promise))
            outcome = self.judge(case, self.promise)
            self.count(outcome, ())
            self.failure = outcome.failure
            return self.failure is not None

        self.search(cases, fails, examples, "strategy")

    def first_fired(self, cases: Iterable[Case]) -> Outcome:
        for case in cases:
            if (outcome := self.judge(case, self.promise)).fired:
                break
        if self.branches:
            self.branches.observe(case.model)
        return outcome

    def count(self, outcome: Outcome, taken: Iterable[str]) -> None:
        self.tally.draws += 1
        if outcome.fired:
            self.tally.fired += 1
            self.tally.empty += outcome.empty
            self.tally.visits.update(taken)
        else:
            self.tally.reasons[outcome.excuse] += 1

    def shrink(self, outcome: Outcome) -> bool:
        self._shrunk_ops += self.drawer.rule.size * (1 if outcome.fired else 3) + 1
        if self._shrunk_ops > _SHRINK_OPS:
            raise _Enough
        failure = outcome.failure
        if failure and self.failure and failure.case.weight() < self.failure.case.weight():
            self.failure = failure
        return failure is not None

    def search(
        self, strategy: SearchStrategy[Any], fails: Callable[[Any], bool], examples: int, name: str
    ) -> None:
        if self.failure or examples < 1:
            return

        def condition(drawn: Any) -> bool:
            if (failed := fails(drawn)) and not self.shrinks:
                raise _Enough
            return failed

        chosen = settings(
            max_examples=examples,
            database=None,
            deadline=None,
            derandomize=False,
            phases=(Phase.generate, Phase.shrink),
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.quiet,
        )
        random = Random(f"{self.seed} {self.drawer.rule.name} {name} {self.tally.draws}")
        with (
            suppress(NoSuchExample, _Enough),
            catch_warnings(action="ignore", category=ComplexWarning),
        ):
            find(strategy, condition, settings=chosen, random=random)


class _Enough(BaseException):
    """Ends a search. Hypothesis would take an ordinary exception for a failure to shrink."""
