"""The CUDA device, through CuPy. This is the only module that needs a GPU."""

from __future__ import annotations

import importlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any

from rewriter.ir.tensor import Array
from rewriter.runtime.gpu import nvrtc
from rewriter.runtime.gpu.calls import LibraryError
from rewriter.runtime.gpu.device import Action, Device, Pointer, scalars
from rewriter.runtime.gpu.source import CudaKernel, written
from rewriter.support.errors import InputError

_INSTALL = "pip install 'rewriter[gpu]'"
_DRIVER = "install an NVIDIA driver for CUDA 13 (580 or later), and check it with nvidia-smi"


class CudaDevice(Device):
    def __init__(self, cupy: Any) -> None:
        self.xp, self._cuda = cupy, cupy.cuda
        self._device = self._cuda.Device()
        self._architecture = int(self._device.compute_capability)
        self._functions: dict[CudaKernel, Any] = {}
        self._capturing = self._cuda.Stream(non_blocking=True)
        self._latest = self._cuda.get_current_stream()
        self._lock = threading.RLock()

    def library(self, name: str) -> Any:
        return import_cudnn() if name == "cuDNN" else nvrtc.load_library("cublasLt")

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._lock, self._cuda.Device(self._device.id):
            stream = self._cuda.get_current_stream()
            if stream.ptr != self._latest.ptr:
                stream.wait_event(self._latest.record())
                self._latest = stream
            yield

    def allocate(self, nbytes: int) -> Any:
        return self.xp.empty(nbytes, "uint8")

    def address(self, array: Any) -> int:
        return int(array.data.ptr)

    def upload(self, target: Any, source: Array) -> None:
        target.set(source)

    def download(self, array: Any) -> Array:
        host: Array = array.get()
        return host

    def launcher(
        self,
        kernel: CudaKernel,
        blocks: int,
        threads: int,
        arguments: Sequence[Pointer | int | float],
    ) -> Action:
        if kernel not in self._functions:
            # Our own cubin, since CuPy would compile the source with denormals flushed to zero.
            module = self._cuda.Module()
            module.load(nvrtc.cubin(kernel, self._architecture))
            self._functions[kernel] = module.get_function(kernel.name)
        return partial(self._functions[kernel], (blocks,), (threads,), scalars(arguments))

    def stream(self) -> int:
        return int(self._cuda.get_current_stream().ptr)

    def capture(self, action: Action) -> Action:
        with self._capturing as stream:
            stream.begin_capture()
            try:
                action()
            except BaseException:
                with suppress(RuntimeError):
                    stream.end_capture()
                raise
            replay: Action = stream.end_capture().launch
        return replay

    def seconds(self, action: Action) -> float:
        start, end = self._cuda.Event(), self._cuda.Event()
        start.record()
        action()
        end.record()
        end.synchronize()
        return float(self._cuda.get_elapsed_time(start, end)) / 1000


def import_cudnn() -> Any:
    """cuDNN's front end, which finds both libraries by name once they are loaded."""
    nvrtc.load_library("cudart")
    nvrtc.load_library("cudnn")
    try:
        return importlib.import_module("cudnn")
    except (ImportError, OSError) as error:
        raise LibraryError(f"nvidia-cudnn-frontend does not load: {error}") from None


def open_device() -> Device:
    """CuPy's current device. Raises `InputError`, saying what to install, if there is none."""
    try:
        cupy = importlib.import_module("cupy")
    except ImportError as error:
        raise InputError(f"running on a GPU needs CuPy: {error}", hint=_INSTALL) from None
    if not cupy.cuda.is_available():
        raise InputError("CuPy finds no CUDA device", hint=_DRIVER)
    return _opened(cupy, cupy.cuda.Device().id)


@cache
def _opened(cupy: Any, number: int) -> Device:
    """A device that is counted may still refuse work, so one kernel is tried."""
    try:
        device = CudaDevice(cupy)
        null = Pointer(0, 0, 0)
        idle = written("transpose.cu", "transpose_tiles", BYTES=4)
        device.seconds(device.launcher(idle, 1, 32, (null, null, 0, 0, 0, 0, 0)))
    except RuntimeError as error:
        raise InputError(f"CUDA device {number} cannot run: {error}", hint=_DRIVER) from None
    return device
