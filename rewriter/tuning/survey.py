"""The survey of a model: where its options apply, and what each site saves and spoils."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from statistics import median
from typing import Any

import numpy as np

from rewriter.ir import dims, dtypes
from rewriter.ir.graph import by_order
from rewriter.ir.model import Model
from rewriter.ir.op import Op, Value
from rewriter.ir.spilling import Spill
from rewriter.ir.types import TensorType, Type
from rewriter.semantics.ruleinfo import RuleInfo
from rewriter.support.progress import track
from rewriter.targets.runner import Feed, Rejected
from rewriter.tuning import calibration
from rewriter.tuning.budgets import Budget
from rewriter.tuning.calibration import Observations, Subject
from rewriter.tuning.requests import Requests, sizes
from rewriter.tuning.sites import Site, SiteFinder, largest
from rewriter.tuning.timing import Deadline, Saving, Timer, structure
from rewriter.tuning.trials import Baseline, stored
from rewriter.verify.agreement import Leeway, compare

_log = logging.getLogger("rewriter.tuning")

# The seconds that a block's race lasts, if its fewest rounds take less.
_BLOCK_SECONDS = 0.25
# Between two runs of a block, the model reads its other weights. So many empty any cache.
_FLUSHED_BYTES = 64 << 20
# Each site's error is tried on as many requests as fit in these seconds, for all sites together.
_PROBE_SECONDS, _MOST_PROBES = 30.0, 8
# A site's distortion is pulled towards that of the sites like it, as if by so many rows of output.
_PRIOR_ROWS = 4
# The shares of the time limit by which these parts end.
_FOUND, _CALIBRATED, _MEASURED = 0.2, 0.35, 0.75


class Survey:
    """The sites of a model, and their measuring. `problems` says why an option was given up."""

    def __init__(
        self, finder: SiteFinder, requests: Requests, timer: Timer, deadline: Deadline
    ) -> None:
        self.finder, self.model, self.timer, self.deadline = finder, finder.model, timer, deadline
        self.feeds, self.timed = requests.search, requests.timed
        self.observations = Observations()
        self.sites: list[Site] = []
        self.problems: dict[str, str] = {}
        # The arrays around the sites, for the first few requests.
        self._arrays: list[dict[Value, Any]] = []
        self._probed = 0
        # Sites with the same ops and sizes have the same key.
        self._keys: dict[Site, str] = {}
        tensors = (value.const for op in self.model.walk() for value in op.results)
        self._flush = min(sum(tensor.nbytes for tensor in tensors if tensor), _FLUSHED_BYTES)

    def find(self, seconds: float, *, approximate: bool) -> None:
        """Fill `sites`, for a model that takes `seconds` on a request."""
        found = self.finder.candidates()
        found = [(rule, op) for rule, op in found if approximate or self.finder.is_exact(rule)]
        _log.info("looking for options at %d ops", len({op for _, op in found}))
        sites = largest(self._calibrated_sites(found))
        if inexact := sum(not site.is_exact for site in sites):
            affordable = min(_PROBE_SECONDS, self.deadline.seconds / 5) / (seconds * inexact + 1e-9)
            self._probed = min(max(int(affordable), 1), _MOST_PROBES, len(self.feeds))
        values = list(dict.fromkeys(v for site in sites for v in (*site.inputs, *site.replaced)))
        feeds, spill = self.feeds[: _MOST_PROBES if inexact else self.timed], Spill()
        for arrays in calibration.capture(self.model, values, feeds, self.timer) if sites else ():
            self._arrays.append({value: stored(array, spill) for value, array in arrays.items()})
        self.sites = list(filter(self._can_measure, sites))

    def _calibrated_sites(self, candidates: Sequence[tuple[RuleInfo, Op]]) -> list[Site]:
        """Only running a rule shows which ranges it reads, so such a rule runs twice."""
        if any(not self.finder.is_exact(rule) for rule, _ in candidates):
            self.observations.saturates = calibration.int8_saturates(self.timer)
        draft = replace(self.observations, draft=True)
        sites, waiting, subjects = [], [], set[Subject]()
        for rule, op in self.deadline.until(_FOUND, track(candidates, "site")):
            site = self.finder.site(rule, op, draft)
            if draft.asked:
                waiting.append((rule, op))
                subjects |= draft.asked
            else:
                sites.append(site)
        if subjects:
            _log.info("observing the ranges of %d values", len(subjects))
            # The first request counts even if time is short.
            later = self.deadline.until(_CALIBRATED, track(self.feeds[1:], "request"))
            values = list({value for value, _ in subjects})
            seen = calibration.capture(self.model, values, chain(self.feeds[:1], later), self.timer)
            self.observations.ranges = calibration.observed_ranges(subjects, seen)
            sites += (self.finder.site(*each, self.observations) for each in track(waiting, "site"))
        return list(filter(None, sites))

    def _can_measure(self, site: Site) -> bool:
        arrays = self._arrays[0]
        if not all(isinstance(arrays[v], np.ndarray) for v in (*site.inputs, *site.replaced)):
            return False
        return site.is_exact or all(arrays[value].dtype.kind == "f" for value in site.replaced)

    @contextmanager
    def noting_rejection(self, option: str) -> Iterator[None]:
        try:
            yield
        except Rejected as why:
            self.problems.setdefault(option, f"the runtime refuses it: {why}")

    def time_blocks(self, sites: Sequence[Site]) -> dict[Site, Saving]:
        """Each site on its own, before and after. Those that are alike are measured once."""
        found, by_key = {}, dict[str, Saving]()
        for site in self.deadline.until(_MEASURED, track(sites, "site")):
            blocks = [self._block(site, rewritten=False), self._block(site, rewritten=True)]
            feeds = self._block_feeds(site, range(self.timed))
            key = repr([*map(structure, blocks), *map(sizes, feeds), self._flush])
            self._keys[site] = key
            with self.noting_rejection(site.option):
                if key not in by_key:
                    by_key[key] = self._time_block(key, blocks, feeds)
                found[site] = by_key[key]
        return found

    def _time_block(self, key: str, blocks: Sequence[Model], feeds: Sequence[Feed]) -> Saving:
        def measure() -> list[list[float]]:
            with self.timer.open(blocks[0]) as before, self.timer.open(blocks[1]) as after:
                return self.timer.race([before, after], feeds, _BLOCK_SECONDS, flush=self._flush)

        return self.timer.compare(key, measure)

    def keeps_promise(self, site: Site) -> bool:
        """Whether an exact rewrite gives the same arrays. Only a wrong rule does not."""
        leeway = Leeway(site.rule.promise.bound)
        with self.noting_rejection(site.option):
            for number, results in self._block_results(site, range(self.timed)).items():
                for value, got in results.items():
                    if problem := compare(self._arrays[number][value], got, leeway).problem:
                        self.problems[site.option] = f"the result of {site.root} {problem}"
                        return False
            return True
        return False

    def distortions(
        self, sites: Sequence[Site], budgets: Sequence[Budget], reference: Baseline
    ) -> dict[Site, float]:
        """How far each site's error moves the outputs, for as many as there is time for."""
        if not sites or self.deadline.passed(_MEASURED):
            return {}
        _log.info("measuring the error of %d sites", len(sites))
        examples = {value: self._arrays[0][value] for site in sites for value in site.replaced}
        places = {op: n for n, op in enumerate(sorted({s.root for s in sites}, key=by_order))}
        found = {}
        opened = calibration.open_with_errors(self.model, examples, self.timer)
        with opened as run, np.errstate(all="ignore"):
            for site in self.deadline.until(_MEASURED, track(sites, "site")):
                # Each place gets other requests, so that together they see them all.
                numbers = [(places[site.root] + n) % len(self._arrays) for n in range(self._probed)]
                with self.noting_rejection(site.option):
                    total = np.full(len(budgets), 1e-30)
                    for n, results in self._block_results(site, numbers).items():
                        errors = {v: np.asarray(a - self._arrays[n][v]) for v, a in results.items()}
                        outputs = reference.outputs[n], run(self.feeds[n], errors)
                        total += [b.distortion(reference.names, *outputs) for b in budgets]
                    if np.isfinite(total).all():
                        found[site] = total
        # Each budget gets an equal say, whatever its units.
        totals = sum(found.values())
        shares = {site: float((row / totals).sum()) for site, row in found.items()}
        rows = min(reference.rows(budget) for budget in budgets) / len(reference.feeds)
        return self._shrunk_to_median(shares, rows * self._probed)

    def _shrunk_to_median(
        self, distortions: Mapping[Site, float], rows: float
    ) -> dict[Site, float]:
        """On a few rows, the search would pick the sites that were lucky."""
        alike = defaultdict(list)
        for site, distortion in distortions.items():
            alike[self._keys[site]].append(distortion)
        return {
            site: (rows * own + _PRIOR_ROWS * median(alike[self._keys[site]]))
            / (rows + _PRIOR_ROWS)
            for site, own in distortions.items()
        }

    def _block(self, site: Site, *, rewritten: bool) -> Model:
        types = {value: _type_of(value, self._arrays[0][value]) for value in site.inputs}
        return site.block(self.model, types, rewritten=rewritten)

    def _block_feeds(self, site: Site, numbers: Sequence[int]) -> list[Feed]:
        named = list(enumerate(site.inputs))
        return [{f"x{slot}": self._arrays[n][value] for slot, value in named} for n in numbers]

    def _block_results(self, site: Site, numbers: Sequence[int]) -> dict[int, dict[Value, Any]]:
        """What the rewritten site gives, by the number of the request."""
        with self.timer.open(self._block(site, rewritten=True)) as loaded:
            runs = zip(numbers, map(loaded.run, self._block_feeds(site, numbers)), strict=True)
            return {n: dict(zip(site.replaced, arrays, strict=False)) for n, arrays in runs}


def _type_of(value: Value, array: Any) -> Type:
    """As the model has it, so that the runtime knows no more of a block than of the whole."""
    shape = value.type.shape
    shape = tuple(dims.fresh() for _ in array.shape) if shape is None else shape
    return TensorType(dtypes.from_numpy(array.dtype), shape)
