"""The user's requests: reading them, and setting some aside for the final check."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from rewriter.ir.model import Model
from rewriter.support import limits
from rewriter.support.cache import digest
from rewriter.support.errors import InputError, Span
from rewriter.targets.runner import Feed
from rewriter.verify.given import check_inputs, read_inputs

# A budget needs so many different requests, of which half are held out.
FEWEST = 8
_TIMED_SIZES = 3


class Requests(NamedTuple):
    """The search sees only `search`. Its first `timed` requests stand for the sizes of all."""

    search: list[Feed]
    held_out: list[Feed]
    timed: int


def read_requests(given: Iterable[Path | Feed], model: Model) -> list[Feed]:
    """Each is the arrays of a request, an .npz file with them, or a folder of such files."""
    found = [
        each for item in given for each in (_files(item) if isinstance(item, Path) else [item])
    ]
    if len(found) > limits.TUNING_REQUESTS:
        found = Random(0).sample(found, limits.TUNING_REQUESTS)
    return [
        read_inputs(each, model) if isinstance(each, Path) else check_inputs(each, model)
        for each in found
    ]


def _files(path: Path) -> list[Path]:
    if not os.path.isdir(path):
        return [path]
    files = [f for f in sorted(path.iterdir()) if f.suffix.lower() == ".npz" and f.name[0] != "."]
    if not files:
        hint = "write each request with numpy.savez(path, name=array, ...)"
        raise InputError("the folder has no .npz file", Span(str(path)), hint)
    return files


def split(feeds: Sequence[Feed], *, hold_out: bool) -> Requests:
    """Copies of a request count once, since one on each side would check nothing."""
    distinct = list({_digest(feed): feed for feed in feeds}.values())
    if hold_out and len(distinct) < FEWEST:
        cause = f"a budget needs at least {FEWEST} different requests of real inputs"
        cause += f", and these are too few: {len(distinct)}" if feeds else ", and none were given"
        raise InputError(cause, hint="give --inputs a folder with one .npz file for each")
    Random(0).shuffle(distinct)
    cut = len(distinct) // 2 if hold_out else len(distinct)
    by_size = sorted(distinct[:cut], key=lambda feed: sum(map(np.size, feed.values())))
    places = ((2 * n + 1) * cut // (2 * _TIMED_SIZES) for n in range(_TIMED_SIZES))
    timed = list({sizes(by_size[place]): by_size[place] for place in places}.values())
    rest = [feed for feed in distinct[:cut] if not any(feed is other for other in timed)]
    return Requests(timed + rest, distinct[cut:], len(timed))


def sizes(feed: Feed) -> str:
    return repr(sorted((name, np.shape(array)) for name, array in feed.items()))


def _digest(feed: Feed) -> str:
    arrays = (np.asarray(feed[name]) for name in sorted(feed))
    parts = (repr(a.tolist()).encode() if a.dtype == object else a.tobytes() for a in arrays)
    return digest([sizes(feed).encode(), *parts])
