"""All that a planned run needs of a device. `cuda.CudaDevice` is the real one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from rewriter.ir.tensor import Array
from rewriter.runtime.gpu.source import CudaKernel

Action: TypeAlias = Callable[[], object]


class Pointer(NamedTuple):
    """An address, and the range of bytes that a kernel may reach through it."""

    address: int
    begin: int
    end: int


def scalars(arguments: Sequence[Pointer | int | float]) -> tuple[np.generic, ...]:
    """Each argument as the eight bytes that the kernel declares."""
    return tuple(
        np.uint64(argument.address)
        if isinstance(argument, Pointer)
        else np.float64(argument)
        if isinstance(argument, float)
        else np.int64(argument)
        for argument in arguments
    )


class Device(ABC):
    """A GPU, or its emulation. `xp` is its array module.

    Work is queued on the current stream. Only `download` and `seconds` wait for it.
    """

    xp: Any

    @abstractmethod
    def library(self, name: str) -> Any:
        """cuBLASLt's C interface or cuDNN's front end. Raises `LibraryError` if it is missing."""

    @abstractmethod
    def turn(self) -> AbstractContextManager[None]:
        """Holds the device for one caller, whose work follows all that was queued before."""

    @abstractmethod
    def allocate(self, nbytes: int) -> Any:
        """An array of bytes, aligned for any use. Raises `MemoryError`."""

    @abstractmethod
    def address(self, array: Any) -> int: ...

    @abstractmethod
    def upload(self, target: Any, source: Array) -> None:
        """Copy between dense arrays of bytes."""

    @abstractmethod
    def download(self, array: Any) -> Array: ...

    @abstractmethod
    def launcher(
        self,
        kernel: CudaKernel,
        blocks: int,
        threads: int,
        arguments: Sequence[Pointer | int | float],
    ) -> Action: ...

    @abstractmethod
    def stream(self) -> int: ...

    @abstractmethod
    def capture(self, action: Action) -> Action:
        """Record the work that `action` queues, without running it. The result replays it."""

    @abstractmethod
    def seconds(self, action: Action) -> float:
        """How long the device takes over the work that `action` queues."""
