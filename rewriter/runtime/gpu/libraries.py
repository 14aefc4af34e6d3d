"""Choosing a library's algorithm for each call, by trying those that it offers."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from typing import Any

from rewriter.runtime.gpu.calls import WORKSPACE_BYTES, Call, LibraryError, Product, Routine
from rewriter.runtime.gpu.cublaslt import CublasLt
from rewriter.runtime.gpu.cudnn import Cudnn
from rewriter.runtime.gpu.device import Action, Device
from rewriter.runtime.gpu.views import ALIGNMENT

_REMEMBERED_CALLS = 4096
_TIMED_REPEATS = 4


class Libraries:
    """An algorithm counts only once it has run and been captured, on scratch tensors."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self._cublaslt = device.cublaslt and CublasLt(device.cublaslt)
        self._cudnn = device.cudnn and Cudnn(device.cudnn)
        self._chosen = lru_cache(_REMEMBERED_CALLS)(self._choose)

    @cached_property
    def _workspace(self) -> Any:
        return self.device.allocate(WORKSPACE_BYTES)

    def supports(self, call: Call) -> bool:
        return self._chosen(call) is not None

    def action(self, call: Call, addresses: Sequence[int]) -> Action:
        routine = self._chosen(call)
        assert routine is not None
        return self._bind(routine, addresses)

    def _bind(self, routine: Routine, addresses: Sequence[int]) -> Action:
        workspace = self.device.address(self._workspace)
        return lambda: routine(addresses, workspace, self.device.stream())

    def _offered(self, call: Call) -> Sequence[Routine]:
        with suppress(LibraryError):
            if isinstance(call, Product):
                return list(self._cublaslt.routines(call)) if self._cublaslt else ()
            return list(self._cudnn.routines(call)) if self._cudnn else ()
        return ()

    def _choose(self, call: Call) -> Routine | None:
        if not (routines := self._offered(call)):
            return None
        scratch = [self.device.allocate(t.nbytes + ALIGNMENT if t else 0) for t in call.tensors]
        addresses = []
        for tensor, block in zip(call.tensors, scratch, strict=True):
            block.fill(0)
            addresses.append(self.device.address(block) + tensor.alignment if tensor else 0)
        timings = {}
        for routine in routines:
            # CUDA's own errors are RuntimeErrors, such as that of a capture that was spoilt.
            with suppress(LibraryError, RuntimeError):
                timings[routine] = self._seconds(self._bind(routine, addresses))
        return min(timings, key=timings.__getitem__, default=None)

    def _seconds(self, action: Action) -> float:
        action()
        replay = self.device.capture(lambda: [action() for _ in range(_TIMED_REPEATS)])
        return min(self.device.seconds(replay) for _ in range(2))


@cache
def libraries_of(device: Device) -> Libraries:
    return Libraries(device)
