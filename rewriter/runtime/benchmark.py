"""Timing functions in turns, so that a machine's drift touches all alike."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

T = TypeVar("T")
_PERCENTILES = (50, 95, 99)


@dataclass(frozen=True)
class Timing:
    """The wall and CPU time of each run, in nanoseconds."""

    name: str
    wall: Sequence[int]
    cpu: Sequence[int]

    def figures(self) -> dict[str, float]:
        """By label. A percentile is the time of a real run, never a mean of two."""
        wall, cpu = sum(self.wall), sum(self.cpu)
        return {
            "Count": len(self.wall),
            "Duration(ns)": wall,
            **_spread("Time", sorted(self.wall)),
            "CPU Duration(ns)": cpu,
            **_spread("CPU", sorted(self.cpu)),
            "CPU utilization(percent)": round(100 * cpu / max(wall, 1), 2),
        }

    def lines(self) -> list[str]:
        name = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in self.name)
        return [f"BM:{name}:{label}: {value}" for label, value in self.figures().items()]


def _spread(clock: str, times: Sequence[int]) -> dict[str, int]:
    return {
        f"{clock} Min(ns)": times[0],
        f"{clock} Max(ns)": times[-1],
        **{f"{clock} {p}%(ns)": times[len(times) * p // 100] for p in _PERCENTILES},
    }


def take_turns(
    runs: Sequence[Callable[[], T]], fewest: int, most: int, is_late: Callable[[], bool]
) -> list[list[T]]:
    """What each of `runs` gave in each round. Every other round goes backwards."""
    results: list[list[T]] = [[] for _ in runs]
    for number in range(max(fewest, most)):
        if number >= fewest and is_late():
            break
        for index in range(len(runs))[:: -1 if number % 2 else 1]:
            results[index].append(runs[index]())
    return results


def measure(
    runs: Mapping[str, Callable[[], object]], max_count: int, duration_secs: float, warmups: int
) -> list[Timing]:
    """Time each run at least once, and then until the count or the duration of each is reached."""
    for run in runs.values():
        for _ in range(warmups):
            run()
    end = time.perf_counter() + duration_secs * len(runs)
    timed = [partial(_time_once, run) for run in runs.values()]
    rounds = take_turns(timed, 1, max_count, lambda: not time.perf_counter() < end)
    return [Timing(n, *zip(*each, strict=True)) for n, each in zip(runs, rounds, strict=True)]


def _time_once(run: Callable[[], object]) -> tuple[int, int]:
    start, cpu_start = time.perf_counter_ns(), time.process_time_ns()
    run()
    cpu_end, end = time.process_time_ns(), time.perf_counter_ns()
    return end - start, cpu_end - cpu_start
