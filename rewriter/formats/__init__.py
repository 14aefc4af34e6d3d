"""Model files. Each format is a package, which loads only when it is used."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rewriter.formats.staging import staged
from rewriter.formats.suffixes import FORMATS, VAGUE, output_suffix, same_file, suffix_of
from rewriter.support.errors import InputError, Span
from rewriter.support.files import reporting

if TYPE_CHECKING:
    from rewriter.ir.model import Model
    from rewriter.ir.op import Op
    from rewriter.semantics.opinfo import OpTable


class Saved(NamedTuple):
    """The bytes of a written model, and what its user should know about the files around it."""

    size: int
    notes: list[str]


def load(path: Path | str, table: OpTable) -> Model:
    suffix = suffix_of(path := Path(path))
    model: Model = _package(FORMATS[suffix]).load(path, table, suffix)
    model.files, model.suffix = tuple(file.absolute() for file in (path, *model.files)), suffix
    return model


def loaded_bytes(model: Model) -> int:
    """The size of the files that `model` was read from."""
    return sum(map(os.path.getsize, filter(os.path.exists, model.files)))


def graph_file(model: Model) -> Path:
    """The file that `model` was read from, by a path beside which its side files are found."""
    path, *sides = model.files
    beside = all(side.is_relative_to(path.parent.resolve()) for side in sides)
    return path if beside else path.resolve()


def check_destination(path: Path, source: Path | None = None) -> None:
    """Refuse an output that cannot be written now, and not after all the work."""
    output_suffix(path, source)
    if not os.path.isdir(path.parent):
        raise InputError("cannot write it: its folder does not exist", Span(str(path)))
    with reporting("write it", path), suppress(FileNotFoundError):
        path.lstat()


def refuse_overwriting(model: Model, path: Path, *, in_place: bool = False) -> None:
    """Refuse to write over a file of `model`. With `in_place`, its graph may be replaced."""
    if any(same_file(path, file) for file in model.files[in_place:]):
        cause = f"it is part of the model {model.files[0].name}, which would be lost"
        raise InputError(cause, Span(str(path)), "choose another name")


def output_format(model: Model, path: Path) -> str:
    """The format that `save` would write to `path`."""
    return FORMATS[_output_suffix(model, path)]


def save(model: Model, path: Path | str, table: OpTable) -> Saved:
    """Write the model whole, or else leave what was at `path`. No other model changes."""
    suffix = _output_suffix(model, path := Path(path))
    package = _package(FORMATS[suffix])
    with reporting("write it", path), staged(path) as stage:
        refuse_overwriting(model, path, in_place=True)
        _check_holds_a_model(path, table)
        contents = package.serialise(model, path, table, suffix)
        earlier = _side_files(path)
        notes = []
        if path.is_symlink():
            notes.append(f"{path} is no longer a link, and {path.readlink()} is left as it was")
        side, size = stage.commit(contents)
    notes += (
        f"{path} no longer uses {file}; delete that unless another model reads it"
        for file in earlier
        if os.path.exists(file) and not (side and same_file(file, side))
    )
    return Saved(size, notes)


def acceptor(model: Model, table: OpTable, format: str = "") -> Callable[[Op], bool]:
    """Says whether a new op can be saved with `model`, in `format` or else in its own."""
    accepts: Callable[[Op], bool] = _package(format or model.format or "text").acceptor(
        model, table
    )
    return accepts


def _output_suffix(model: Model, path: Path) -> str:
    usual = {"onnx": ".onnx", "paddle": ".json"}.get(model.format, ".mlir")
    own = model.suffix if model.suffix in (".onnxtxt", ".mlir") else usual
    return output_suffix(path, next(iter(model.files), None)) or own


def _check_holds_a_model(path: Path, table: OpTable) -> None:
    """A name that does not mark a model may be that of another model's weights."""
    if path.suffix.lower() in VAGUE and os.path.lexists(path) and path.lstat().st_size:
        try:
            load(path, table)
        except InputError:
            cause = "it would replace a file that is not a model"
            raise InputError(cause, Span(str(path)), "remove it, or choose another name") from None


def _side_files(path: Path) -> list[Path]:
    """Those of the model at `path`, if there is one."""
    with suppress(InputError, OSError):
        if path.is_file():
            suffix = suffix_of(path)
            return list(_package(FORMATS[suffix]).side_files(path, suffix))
    return []


def _package(format: str) -> Any:
    return importlib.import_module(f"{__name__}.{format}")
