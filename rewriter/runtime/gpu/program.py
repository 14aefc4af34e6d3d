"""The steps of a plan while they are being written down."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from rewriter.runtime.gpu.calls import Call
from rewriter.runtime.gpu.source import CudaKernel
from rewriter.runtime.gpu.steps import Argument, DeviceStep, Launch, LibraryCall
from rewriter.runtime.gpu.views import Buffer, View
from rewriter.semantics.opinfo import OpTable

WARP = 32
THREADS = 256
# Kernels loop over their work, so a grid need only be large enough to fill any device.
MAX_BLOCKS = 1 << 20


def divide_up(count: int, by: int) -> int:
    return -(-count // by)


class PlanBuilder:
    """A growing list of steps. `refusal` says why a library has no algorithm for a call."""

    def __init__(self, table: OpTable, refusal: Callable[[Call], str | None]) -> None:
        self.table, self._refusal = table, refusal
        self.steps: list[DeviceStep] = []
        # Why a faster route was not taken, each time that one was not.
        self.reasons: list[str] = []
        # The errors that kernels can report, each by setting its own byte of `flags`.
        self.faults: list[str] = []
        self.flags = Buffer(0, np.zeros(0, np.uint8))
        # No buffer changes once it is read, so a dense copy serves every later reader.
        self.copies: dict[Hashable, View] = {}

    def flag(self, fault: str) -> View:
        """The byte that a kernel sets to end the run with this error."""
        self.faults.append(fault)
        self.flags.nbytes = len(self.faults)
        self.flags.data = np.zeros(len(self.faults), np.uint8)
        return View(self.flags, "uint8", (), (), len(self.faults) - 1)

    def launch(
        self,
        kernel: CudaKernel,
        blocks: int,
        threads: int,
        writes: Sequence[View | None],
        *arguments: Argument,
    ) -> None:
        """The kernel's parameters are `writes`, then `arguments`."""
        self.launch_with(kernel, blocks, threads, (*writes, *arguments), writes)

    def launch_with(
        self,
        kernel: CudaKernel,
        blocks: int,
        threads: int,
        arguments: Sequence[Argument],
        writes: Sequence[View | None],
    ) -> None:
        if blocks:  # CuPy would turn an empty grid into one block
            written = tuple(view for view in writes if view)
            blocks = min(blocks, MAX_BLOCKS)
            self.steps.append(Launch(kernel, blocks, threads, tuple(arguments), written))

    def spread(
        self, kernel: CudaKernel, total: int, writes: Sequence[View], *arguments: Argument
    ) -> None:
        """A launch with one thread for each of `total` items."""
        self.launch(kernel, divide_up(total, THREADS), THREADS, writes, *arguments)

    def call(self, kind: Callable[..., Call], tensors: Sequence[View | None], *rest: Any) -> bool:
        """Add a library call, unless the library has no algorithm for it."""
        if any(view and not view.size for view in tensors):
            return False
        call = kind(tuple(view.layout if view else None for view in tensors), *rest)
        if reason := self._refusal(call):
            self.reasons.append(reason)
        else:
            self.steps.append(LibraryCall(call, tuple(tensors)))
        return not reason
