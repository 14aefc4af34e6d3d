"""The search: whole models are tried until the fastest one within the budgets is known."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Sequence

from rewriter.targets.runner import Loaded
from rewriter.tuning import plans
from rewriter.tuning.budgets import ERROR, Budget
from rewriter.tuning.requests import sizes
from rewriter.tuning.sites import Site, disjoint
from rewriter.tuning.survey import Survey
from rewriter.tuning.timing import structure
from rewriter.tuning.trials import Baseline, ModelTrial, meets

_log = logging.getLogger("rewriter.tuning")

# The seconds that a model's race lasts, if its fewest rounds take less.
_MODEL_SECONDS = 1.0
# The shares of the time limit by which these parts end.
_OPTIONS_TRIED, _PLANS_TRIED = 0.55, 0.9
# An option whose blocks take less than this share of the time cannot be told from noise.
_VISIBLE = 0.05
# Models this close in speed count as equal.
_TIE = 0.98
# After a failed check, the next model has at most this share of the error. Later steps are larger.
_STEP_BACK = 0.92


class MixSearch:
    """The search among mixes. `base` is the optimised model, and `reference` the original."""

    def __init__(
        self, survey: Survey, base: Loaded, reference: Baseline, budgets: Sequence[Budget]
    ) -> None:
        self.survey, self.base, self.reference, self.budgets = survey, base, reference, budgets
        self.timer, self.deadline = survey.timer, survey.deadline
        self.timed = survey.feeds[: survey.timed]
        self.trials: dict[frozenset[Site], ModelTrial] = {}
        self._estimates: dict[Site, plans.SiteEstimate] = {}
        self._path: list[plans.Mix] = []
        # The models that missed the final check, and the forecasts that the next must stay below.
        self._failed: list[ModelTrial] = []
        self._ceilings = [budget.allowed for budget in budgets]

    def run(self) -> None:
        survey = self.survey
        seconds = min(self.timer.once(self.base, self.timed) for _ in range(2))
        survey.find(seconds, approximate=bool(self.budgets))
        by_option = defaultdict(list)
        for site in survey.sites:
            by_option[site.option].append(site)
        gains: dict[Site, float] = {}
        for option, sites in by_option.items():
            gains |= self._gains(option, sites, seconds)
        # Those that save the most go first, in case time runs out.
        sites = sorted(gains, key=lambda site: -gains[site])
        exact = self.deadline.until(_PLANS_TRIED, (site for site in sites if site.is_exact))
        costs = dict.fromkeys(filter(survey.keeps_promise, exact), 0.0)
        inexact = [site for site in sites if not site.is_exact]
        costs |= survey.distortions(inexact, self.budgets, self.reference)
        self._estimates = {
            site: plans.SiteEstimate(gains[site], cost) for site, cost in costs.items()
        }
        self._path = plans.path(self._estimates, seconds)
        self._bisect()

    def best(self) -> ModelTrial | None:
        """The fastest that passes. Of those that are about as fast, the most accurate."""
        passed = [t for t in self.trials.values() if self._is_promising(t) and t.speedup > 1]
        passed = [trial for trial in passed if meets(self.budgets, trial.losses)]
        passed.sort(key=lambda trial: -trial.speedup)
        close = [trial for trial in passed if trial.speedup >= _TIE * passed[0].speedup]
        return min(close, key=lambda t: t.losses[0].forecast if self.budgets else 0, default=None)

    def step_back(self, failed: ModelTrial) -> None:
        """Search again, for a model with less error than one that missed the final check."""
        share = _STEP_BACK ** (2 ** len(self._failed))
        self._ceilings = [loss.forecast * share for loss in failed.losses]
        self._failed.append(failed)
        self._bisect()

    def _gains(self, option: str, sites: Sequence[Site], seconds: float) -> dict[Site, float]:
        """The whole model with one option is a result to fall back on, and checks the blocks."""
        _log.info("timing %s at %d sites", option, len(sites))
        blocks, whole = self.survey.time_blocks(sites), None
        visible = sum(block.seconds for block in blocks.values()) > _VISIBLE * seconds
        hopeful = not sites[0].is_exact or plans.gains(blocks, None)
        if visible and hopeful and not self.deadline.passed(_OPTIONS_TRIED):
            whole = self._attempt(f"{option} everywhere", disjoint(blocks))
        return plans.gains(blocks, whole.timing if whole else None)

    def _bisect(self) -> None:
        """Find the last plan of the path that stays within the budgets."""
        good, bad = 0, len(self._path)
        while bad - good > 1 and not self.deadline.passed(_PLANS_TRIED):
            middle = (good + bad) // 2
            if self._is_promising(self._attempt_plan(middle)):
                good = middle
            else:
                bad = middle
        if not good and not self.deadline.passed(1):
            self._attempt_plan(0)

    def _attempt_plan(self, place: int) -> ModelTrial | None:
        sites = self._path[place].sites
        return self._attempt(f"a mix at {len(sites)} sites", sites) if sites else None

    def _attempt(self, label: str, sites: Sequence[Site]) -> ModelTrial | None:
        """Run the whole model with these sites rewritten. None if the runtime refuses it."""
        if (chosen := frozenset(sites)) in self.trials:
            return self.trials[chosen]
        timer, shown, model = self.timer, self.budgets or [ERROR], self.survey.finder.applied(sites)
        key = repr([structure(self.survey.model), structure(model), *map(sizes, self.timed)])
        with self.survey.noting_rejection(sites[0].option), timer.open(model) as loaded:
            pair = [self.base, loaded]
            timing = timer.compare(key, lambda: timer.race(pair, self.timed, _MODEL_SECONDS))
            losses = self.reference.losses(loaded, shown)
            trial = self.trials[chosen] = ModelTrial(label, sites, timing, losses)
            scores = ", ".join(map(Budget.describe, shown, losses))
            _log.info("tried %s: %.2fx, %s", label, trial.speedup, scores)
        return self.trials.get(chosen)

    def _is_promising(self, trial: ModelTrial | None) -> bool:
        """Whether it is likely to meet the budgets on other requests."""
        if trial is None or any(trial is other for other in self._failed):
            return False
        checked = all(site in self._estimates for site in trial.sites if site.is_exact)
        pairs = zip(trial.losses, self._ceilings, strict=False)
        return checked and all(loss.forecast <= most for loss, most in pairs)
