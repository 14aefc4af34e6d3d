"""Model files. The suffix picks the format, and each format loads only when it is used."""

from __future__ import annotations

import glob
import importlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rewriter.errors import InputError, Span

if TYPE_CHECKING:
    from rewriter.ir.model import Model
    from rewriter.ir.op import Op
    from rewriter.spec.support.opinfo import OpTable

FORMATS = {
    ".onnx": "onnx",
    ".onnxtxt": "onnx",
    ".json": "paddle",
    ".pdmodel": "paddle",
    ".mlir": "text",
    ".ir": "text",
}
# What follows the stem in the name of a weights file. An ONNX model names its own.
_WEIGHT_FILES = {"paddle": ".pdiparams", "text": f".{'?' * 12}.weights"}


def format_of(path: Path | str) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in FORMATS:
        cause = "it is a folder" if os.path.isdir(path) else "its suffix names no model format"
        raise InputError(cause, Span(str(path)), f"expected a file ending in {', '.join(FORMATS)}")
    return FORMATS[suffix]


def check_destination(path: Path) -> None:
    """Refuse an output that cannot be written now, and not after all the work."""
    format_of(path)
    if not os.path.isdir(path.parent):
        raise InputError("cannot write it: its folder does not exist", Span(str(path)))


def load(path: Path | str, table: OpTable, **options: Any) -> Model:
    model: Model = _package(format_of(path)).load(Path(path), table, **options)
    return model


def save(model: Model, path: Path | str, table: OpTable) -> int:
    """Write the model whole, or else leave what was at `path` as it was. Returns its bytes."""
    side_files = _package(format_of(path)).save(model, Path(path), table) or ()
    return _stored_bytes(Path(path), side_files)


def loaded_bytes(model: Model, path: Path) -> int:
    """The size of the file that `model` was read from, with its side files."""
    side_files = getattr(model.meta.get("onnx"), "side_files", ())
    return _stored_bytes(path, side_files)


def _stored_bytes(path: Path, named: Iterable[Path]) -> int:
    pattern = _WEIGHT_FILES.get(format_of(path))
    beside = path.parent.glob(glob.escape(path.stem) + pattern) if pattern else ()
    return sum(map(os.path.getsize, (path, *named, *beside)))


def acceptor(model: Model, table: OpTable, format: str = "") -> Callable[[Op], bool]:
    """Says whether a new op can be saved with `model`, in `format` or else in its own."""
    accepts: Callable[[Op], bool] = _package(format or model.format or "text").acceptor(
        model, table
    )
    return accepts


def _package(format: str) -> Any:
    return importlib.import_module(f"{__name__}.{format}")
