"""From what each site gains and costs, to the sets of sites that are worth trying."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from rewriter.tuning.sites import Site, disjoint
from rewriter.tuning.timing import Saving

# A saving below this share of a block's time is taken for noise.
_NOISE = 0.03
_PRICES = 400
# Mixes are tried only if they differ by this share of their time.
_RESOLUTION = 0.01


class SiteEstimate(NamedTuple):
    """The seconds that a site saves, and its distortion, which is 0 for an exact rewrite."""

    gain: float
    distortion: float


class Mix(NamedTuple):
    """Sites to rewrite together, with their estimates added up."""

    sites: Sequence[Site]
    gain: float
    distortion: float


def gains(blocks: Mapping[Site, Saving], whole: Saving | None) -> dict[Site, float]:
    """The sites of one option that certainly save time, with the seconds.

    Alone, a block has no neighbour to fuse or share a layout with. So where the `whole` model,
    with the option everywhere, contradicts the blocks, they share out the difference, by the
    time that each takes once rewritten.
    """
    shift = 0.0
    if whole and (applied := [blocks[site] for site in disjoint(blocks)]):
        predicted = sum(block.seconds * block.saved.median for block in applied)
        low, high = (whole.seconds * share for share in whole.saved[1:])
        total = sum(block.seconds * (1 - block.saved.median) for block in applied)
        shift = (min(max(predicted, low), high) - predicted) / max(total, 1e-9)
    found = {}
    for site, block in blocks.items():
        correction = shift * (1 - block.saved.median)
        if block.saved.low + correction > _NOISE:
            found[site] = block.seconds * (block.saved.median + correction)
    return found


def path(estimates: Mapping[Site, SiteEstimate], seconds: float) -> list[Mix]:
    """Mixes from the exact one to the fastest, for a model that takes `seconds`.

    Each is the best at some price for distortion, so none is both slower and worse than another.
    """
    ratios = [e.gain / e.distortion for e in estimates.values() if 0 < e.distortion < math.inf]
    prices = np.geomspace(max(ratios) * 2, min(ratios) / 1e3, _PRICES) if ratios else ()
    plans = [_best({site: e for site, e in estimates.items() if not e.distortion}, 0)]
    for price in prices:
        plan = _best(estimates, float(price))
        left = max(seconds - plan.gain, seconds / 10)
        if plan.gain - plans[-1].gain > _RESOLUTION * left:
            plans.append(plan)
    return plans


def _best(estimates: Mapping[Site, SiteEstimate], price: float) -> Mix:
    worth = {site: e.gain - price * e.distortion for site, e in estimates.items()}
    sites = disjoint(sorted((s for s in worth if worth[s] > 0), key=lambda site: -worth[site]))
    chosen = [estimates[site] for site in sites]
    return Mix(sites, sum(e.gain for e in chosen), sum(e.distortion for e in chosen))
