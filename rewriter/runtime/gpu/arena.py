"""Placing a plan's buffers in one block of memory, by when each is live."""

from __future__ import annotations

import bisect
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rewriter.runtime.gpu.steps import DeviceStep
from rewriter.runtime.gpu.views import ALIGNMENT, Buffer, View


class Arena(NamedTuple):
    nbytes: int
    offsets: dict[Buffer, int]


def needed_steps(steps: Sequence[DeviceStep], kept: Iterable[View]) -> list[DeviceStep]:
    """Leaves out what nothing reads, such as copies made for a route that was not taken."""
    needed = {view.buffer for view in kept}
    found = []
    for step in reversed(steps):
        if any(view.buffer in needed for view in step.writes):
            needed.update(view.buffer for view in step.reads)
            found.append(step)
    return found[::-1]


def place(inputs: Iterable[View], steps: Sequence[DeviceStep], kept: Iterable[View]) -> Arena:
    """First fit, in the order of the steps. A step's results never overlap its operands."""
    moments = [list(inputs), *([*step.reads, *step.writes] for step in steps), list(kept)]
    buffers = [[view.buffer for view in views if view.buffer.data is None] for views in moments]
    last = {buffer: moment for moment, used in enumerate(buffers) for buffer in used}
    offsets: dict[Buffer, int] = {}
    live: list[tuple[int, int, int]] = []  # start, end and last moment, by start
    peak = 0
    for moment, used in enumerate(buffers):
        live = [block for block in live if block[2] >= moment]
        for buffer in used:
            if buffer in offsets:
                continue
            size, start = -(-buffer.nbytes // ALIGNMENT) * ALIGNMENT, 0
            for begin, end, _ in live:
                if begin - start >= size:
                    break
                start = end
            offsets[buffer], peak = start, max(peak, start + size)
            bisect.insort(live, (start, start + size, last[buffer]))
    return Arena(peak, offsets)
