"""The simplest guard that turns away every wrong example and keeps the most right ones."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from heapq import nlargest
from math import sqrt
from operator import and_, or_
from typing import NamedTuple

from rewriter.synthesis.conditions import Condition

# A line holds if any of its conditions does.
Line = tuple[Condition, ...]

# The share of the right examples that a condition, an `or` and a word must each win to be worth it.
_CONDITION, _OR, _WORD = 0.02, 0.06, 0.001
# How many conditions are tried as the first line, the second, and so on. One more line ends it.
_WIDTHS = (8, 4, 2, 1)
_ALTERNATIVES = 3
# An example that was drawn under a guard says less of how often a case occurs.
_STEERED_WEIGHT = 0.2


class Guard(NamedTuple):
    """`mask` has a bit for each example that it lets through."""

    lines: tuple[Line, ...]
    mask: int
    score: float


def _mask(lines: Iterable[Line]) -> int:
    return reduce(and_, (reduce(or_, (part.mask for part in line)) for line in lines), -1)


class Learner:
    """Sets of examples are masks. `free` holds those that were drawn under no new guard.

    A guard must keep the `required` ones, and then has no alternatives.
    """

    def __init__(self, conditions: Iterable[Condition], free: int, required: int = 0) -> None:
        simplest: dict[int, Condition] = {}
        for condition in sorted(conditions, key=lambda condition: condition.length):
            if condition.mask & required == required:
                simplest.setdefault(condition.mask, condition)
        self.conditions, self.free = list(simplest.values()), free
        self.alternatives = 1 if required else _ALTERNATIVES

    def weight(self, mask: int) -> float:
        free = (mask & self.free).bit_count()
        return free + _STEERED_WEIGHT * (mask.bit_count() - free)

    def learn(self, right: int, wrong: int, total: float, caution: float) -> Guard | None:
        """Its score is the share of `total` that it keeps, less `caution` times its complexity."""
        best: Guard | None = None

        def score(lines: Sequence[Line], mask: int) -> float:
            costs = (_CONDITION + _WORD * part.length for line in lines for part in line)
            ors = sum(len(line) - 1 for line in lines)
            return self.weight(mask & right) / total - caution * (sum(costs) + _OR * ors)

        def extend(lines: tuple[Line, ...], mask: int, among: Sequence[Condition]) -> None:
            nonlocal best
            if best and score(lines, mask) <= best.score:
                return
            if not (left := mask & wrong):
                # A later line may have made an earlier one needless.
                for line in lines[:-1]:
                    rest = tuple(other for other in lines if other is not line)
                    if not _mask(rest) & wrong:
                        lines, mask = rest, _mask(rest)
                best = Guard(lines, mask, score(lines, mask))
                return
            kept = mask & right
            among = [c for c in among if c.mask & kept and c.mask & left != left]
            enough = [c for c in among if not c.mask & left]
            line = ()
            covered = 0
            for _ in range(self.alternatives if enough else 0):
                part = max(enough, key=lambda c: score([(c,)], mask & c.mask & ~covered))
                line, covered = (*line, part), covered | part.mask
                extend((*lines, line), mask & covered, ())

            def gain(c: Condition) -> float:
                stopped = (left & ~c.mask).bit_count() / left.bit_count()
                share = self.weight(kept & c.mask) / self.weight(kept)
                return share**6 * sqrt(stopped) - _WORD * c.length

            width = _WIDTHS[len(lines)] if len(lines) < len(_WIDTHS) else 0
            for part in nlargest(width, (c for c in among if c.mask & left), key=gain):
                extend((*lines, (part,)), mask & part.mask, among)

        if right:
            extend((), -1, self.conditions)
        return best
