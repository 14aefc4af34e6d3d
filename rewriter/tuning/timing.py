"""Timing models against each other in one runtime, and the statistics of those times."""

from __future__ import annotations

import json
import math
import os
import platform
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import takewhile
from typing import NamedTuple, TypeVar

import numpy as np

from rewriter.ir.model import Model
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array
from rewriter.runtime.benchmark import take_turns
from rewriter.semantics.opinfo import OpTable
from rewriter.support.cache import cached, digest
from rewriter.support.files import cache_folder
from rewriter.targets.runner import Feed, Loaded, Runner

T = TypeVar("T")

# With fewer rounds, no result is significant.
_FEWEST_ROUNDS, _MOST_ROUNDS = 7, 200


class Spread(NamedTuple):
    """A median, and a range about it."""

    median: float
    low: float
    high: float


def quartiles(times: Sequence[float]) -> Spread:
    return Spread(*map(float, np.percentile(times, [50, 25, 75])))


def median_interval(samples: Sequence[float]) -> Spread:
    """The median with its 95% confidence interval, which assumes no distribution."""
    ordered = sorted(samples)
    skipped = max(math.floor(len(ordered) / 2 - 0.98 * math.sqrt(len(ordered))), 0)
    return Spread(float(np.median(ordered)), ordered[skipped], ordered[-1 - skipped])


def speedup(before: Sequence[float], after: Sequence[float]) -> Spread:
    return median_interval([a / max(b, 1e-9) for a, b in zip(before, after, strict=False)])


class Saving(NamedTuple):
    """The seconds that a request took before a change, and the share of them that it saves."""

    seconds: float
    saved: Spread


class Deadline:
    """A time limit. `cut` says that something was left undone for it."""

    def __init__(self, minutes: float) -> None:
        self.started, self.seconds, self.cut = time.monotonic(), minutes * 60, False

    def passed(self, share: float) -> bool:
        passed = time.monotonic() - self.started > share * self.seconds
        self.cut |= passed
        return passed

    def until(self, share: float, items: Iterable[T]) -> Iterator[T]:
        return takewhile(lambda _: not self.passed(share), items)


class Timer:
    """Loads and times models in one runtime. 0 `threads` stands for all."""

    def __init__(self, runner: Runner, table: OpTable, threads: int) -> None:
        self.runner, self.table, self.threads = runner, table, threads
        # One thread's CPU time is its wall time, less what other programs took.
        self.clock = time.process_time if threads == 1 and runner.is_cpu else time.perf_counter
        self.machine = repr((tuple(platform.uname()), os.cpu_count(), threads, runner.version()))
        self.measured = self.recalled = 0

    def open(self, model: Model) -> AbstractContextManager[Loaded]:
        return self.runner.open(model, self.table, threads=self.threads)

    def race(
        self, runs: Sequence[Loaded], feeds: Sequence[Feed], seconds: float, *, flush: int = 0
    ) -> list[list[float]]:
        """For each, the seconds per request in each round. It lasts about `seconds`.

        `flush` bytes are read before each request, which pushes the weights out of the caches.
        """
        filler = np.ones(flush if self.runner.is_cpu else 0, np.uint8)
        for loaded in runs:
            self.once(loaded, feeds)
        end = self.clock() + seconds
        timed = [partial(self.once, loaded, feeds, filler) for loaded in runs]
        return take_turns(timed, _FEWEST_ROUNDS, _MOST_ROUNDS, lambda: self.clock() > end)

    def once(self, loaded: Loaded, feeds: Sequence[Feed], filler: Array | None = None) -> float:
        total = 0.0
        for feed in feeds:
            if filler is not None:
                filler.max(initial=0)
            started = self.clock()
            loaded.run(feed)
            total += self.clock() - started
        return total / len(feeds)

    def compare(self, key: str, measure: Callable[[], list[list[float]]]) -> Saving:
        """The outcome of a race of two, which the cache keeps for this machine under `key`."""

        def compute() -> bytes:
            before, after = measure()
            self.measured, self.recalled = self.measured + 1, self.recalled - 1
            saved = [1 - b / max(a, 1e-9) for a, b in zip(before, after, strict=True)]
            return json.dumps([np.median(before), *median_interval(saved)]).encode()

        name = digest([self.machine.encode(), key.encode()])
        seconds, *saved = json.loads(cached(cache_folder() / "timings" / name, compute))
        self.recalled += 1
        return Saving(seconds, Spread(*saved))


def structure(model: Model) -> str:
    """A digest of all that a model's time depends on, which leaves out names and weights."""
    numbers: dict[Value | None, int] = {None: -1}

    def lines() -> Iterator[object]:
        yield model.opsets
        for op in model.walk():
            numbers.update({value: len(numbers) + value.index for value in op.results})
            tensor = op.results[0].const if op.results else None
            listed = tensor and tensor.dtype == "int64" and tensor.size <= 16
            yield op.name, sorted(op.attrs.items()), [numbers.get(v) for v in op.operands]
            yield [v.type.dtype for v in op.results], tensor if listed else tensor and tensor.shape

    return digest(repr(line).encode() for line in lines())
