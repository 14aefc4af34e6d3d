"""Text IR in MLIR's syntax: `.mlir` and `.ir` files."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from rewriter import limits
from rewriter.collector import paused_collector
from rewriter.files import read_text
from rewriter.formats.text.printer import print_model
from rewriter.formats.text.weights import SideFile, save_with_weights
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.spec.support.opinfo import OpTable

__all__ = ["acceptor", "load", "parse", "save", "show"]


def parse(text: str, table: OpTable, file: str = "<text>") -> Model:
    """The model that `text` spells. `file` is its name in messages and locations."""
    return _read(text, table, file, None)


def show(model: Model, table: OpTable) -> str:
    """The text of a model, with every constant inline."""
    return print_model(model, table, None)


def load(path: Path, table: OpTable) -> Model:
    return _read(read_text(path, limits.TEXT_IR_BYTES), table, str(path), path)


def save(model: Model, path: Path, table: OpTable) -> None:
    """Write the text, and any large constants to a file beside it."""
    weights = SideFile(path)
    save_with_weights(path, print_model(model, table, weights), weights)


def acceptor(model: Model, table: OpTable) -> Callable[[Op], bool]:
    """Text holds any op, as long as it exists at the version that the model states."""

    def accepts(op: Op) -> bool:
        info = table.get(op.name)
        return info is None or info.since <= model.opsets.get(op.dialect, info.since)

    return accepts


def _read(text: str, table: OpTable, file: str, path: Path | None) -> Model:
    # Printing alone has no need of lark.
    from rewriter.formats.text.reader import read_model

    with paused_collector():
        return read_model(text, table, file, path)
