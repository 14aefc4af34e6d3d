"""The side file that holds a model's large constants.

Its name holds a digest of its bytes, and it is in place before the text that names it. Replacing
the text therefore switches both at once, and an interrupted save leaves the old pair whole.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from rewriter.errors import InputError
from rewriter.files import atomic_output, describe, write_text
from rewriter.ir import dtypes
from rewriter.ir.tensor import Array, Tensor

SUFFIXES = (".mlir", ".ir")

_ALIGNMENT = 64
_HEADER_BYTES = 1024
_MENTION = re.compile(rb'rw\.weights = "([\w.-]+\.[0-9a-f]{12}\.weights)"')


class SideFile:
    """Gathers the tensors that a model's text leaves out."""

    def __init__(self, text_path: Path) -> None:
        self._stem = re.sub(r"[^\w.-]", "_", text_path.stem, flags=re.ASCII)[:100]
        self._offsets: dict[Tensor, int] = {}
        self._digest = hashlib.sha256()
        self._size = 0

    def add(self, tensor: Tensor) -> int:
        """The offset at which the tensor will be."""
        if tensor not in self._offsets:
            self._offsets[tensor] = self._size
            for piece in _pieces(tensor):
                self._digest.update(piece)
                self._size += len(piece)
        return self._offsets[tensor]

    @property
    def name(self) -> str | None:
        return f"{self._stem}.{self._digest.hexdigest()[:12]}.weights" if self._size else None

    def write(self, path: Path) -> None:
        with atomic_output(path) as file:
            for tensor in self._offsets:
                file.writelines(_pieces(tensor))


def raw_bytes(tensor: Tensor) -> memoryview:
    return np.ascontiguousarray(tensor.array).reshape(-1).view(np.uint8).data


def _pieces(tensor: Tensor) -> Iterator[memoryview | bytes]:
    yield raw_bytes(tensor)
    yield bytes(-tensor.nbytes % _ALIGNMENT)


def save_with_weights(path: Path, text: str, weights: SideFile) -> None:
    folder, earlier = path.resolve().parent, _mentioned(path)
    try:
        if weights.name:
            weights.write(folder / weights.name)
        write_text(path, text)
    finally:
        for name in {earlier, weights.name}:
            if name:
                _drop_if_unused(folder / name, path)


def _mentioned(path: Path) -> str | None:
    """The side file that an earlier save wrote for this text."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                found = _MENTION.search(file.read(_HEADER_BYTES).replace(b"\0", b""))
            return found.group(1).decode() if found else None
    return None


def _drop_if_unused(side: Path, path: Path) -> None:
    """A copy of the old text may stand in the same folder, and still need its weights."""
    with suppress(OSError):
        if _mentioned(path) == side.name:
            return
        others = (other for other in side.parent.iterdir() if other.suffix.lower() in SUFFIXES)
        if all(_mentioned(other) != side.name for other in others):
            side.unlink()


def map_side_file(text_path: Path, name: str) -> Array:
    """The bytes of the side file, mapped from disk."""
    folder = text_path.resolve().parent
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder):
            raise InputError(f"the weights file {name!r} is outside the model's folder")
        if not path.is_file():
            raise InputError(f"the weights file {name!r} is missing")
        return np.asarray(np.memmap(path, np.uint8, "r"))
    except OSError as error:
        raise InputError(f"cannot read the weights file {name!r}: {describe(error)}") from None
    except (RuntimeError, ValueError) as error:
        raise InputError(f"cannot read the weights file {name!r}: {error}") from None


def tensor_in(data: Array, offset: int, dtype: str, shape: tuple[int, ...]) -> Tensor:
    """Raises `ValueError` if `data` ends before the tensor does."""

    def load() -> Array:
        return data[offset : offset + tensor.nbytes].view(dtypes.to_numpy(dtype)).reshape(shape)

    tensor = Tensor(dtype, shape, load)
    if offset < 0 or offset + tensor.nbytes > data.size:
        raise ValueError(f"it needs {tensor.nbytes:,} bytes at {offset:,}, of {data.size:,} in all")
    return tensor
