"""Keeping computed weights in scratch files, so that a model may be larger than memory."""

from __future__ import annotations

import mmap
import tempfile
from contextlib import suppress
from typing import IO

import numpy as np

from rewriter.ir.tensor import Tensor

# So many bytes stay in memory, which spares ordinary models any disk traffic.
RESIDENT_BYTES = 128 << 20
SMALLEST_SPILLED = 1 << 18
# A mapping holds a file descriptor, so many tensors share one sparse file.
FILE_BYTES = 1 << 30
ALIGNMENT = 64


class Spill:
    """The files have no name, and go when the last tensor in them does."""

    def __init__(self) -> None:
        self._seen = 0
        self._file: IO[bytes] | None = None
        self._mapped: mmap.mmap | bytes = b""
        self._end = 0

    def keep(self, tensor: Tensor) -> Tensor:
        """`tensor`, or a copy that is mapped from disk. A full disk leaves it in memory."""
        if tensor.origin is not None or tensor.dtype == "string":
            return tensor
        self._seen += tensor.nbytes
        if self._seen > RESIDENT_BYTES and tensor.nbytes >= SMALLEST_SPILLED:
            with suppress(OSError):
                return self._write(tensor)
        return tensor

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
        self._file = None

    def _write(self, tensor: Tensor) -> Tensor:
        if self._file is None or self._end + tensor.nbytes > len(self._mapped):
            self.close()
            file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            file.truncate(max(FILE_BYTES, tensor.nbytes))
            self._mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            self._file, self._end = file, 0
        start = self._file.seek(self._end)
        # Writing through the mapping instead would turn a full disk into a crash.
        pending = np.ascontiguousarray(tensor.array).reshape(-1).view(np.uint8)
        while pending.size:
            pending = pending[self._file.write(pending.data) :]
        self._end += -(-tensor.nbytes // ALIGNMENT) * ALIGNMENT
        mapped = np.frombuffer(self._mapped, tensor.array.dtype, tensor.size, start)
        return Tensor.of(mapped.reshape(tensor.shape))

    __del__ = close
