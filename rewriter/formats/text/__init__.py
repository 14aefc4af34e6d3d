"""Text IR in MLIR's syntax: `.mlir` and `.ir` files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from rewriter.formats.side_files import Contents, SideFile, locate
from rewriter.formats.text.conventions import WEIGHTS
from rewriter.formats.text.printer import UNNAMED, print_model
from rewriter.formats.text.weights import Weights
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.collector import paused_collector
from rewriter.support.files import map_file, read_text

__all__ = ["acceptor", "load", "parse", "serialise", "show", "side_files"]

_MENTION = re.compile(re.escape(WEIGHTS).encode() + rb'\s*=\s*"([^"]+)"')


def parse(text: str, table: OpTable, path: Path | None = None) -> Model:
    """The model that `text` spells. `path` is the file that holds it, if any."""
    # Printing alone has no need of lark.
    from rewriter.formats.text.reader import read_model

    with paused_collector():
        return read_model(text, table, path)


def show(model: Model, table: OpTable) -> str:
    """The text of a model, with every constant inline."""
    return print_model(model, table, None)


def load(path: Path, table: OpTable, suffix: str = ".mlir") -> Model:
    return parse(read_text(path, limits.TEXT_IR_BYTES), table, path)


def serialise(model: Model, path: Path, table: OpTable, suffix: str) -> Contents:
    """The text, and any large constants for a file beside it."""
    weights = Weights()
    text = print_model(model, table, weights)

    def write(file: BinaryIO, name: str) -> None:
        named = text.replace(UNNAMED, f'{WEIGHTS} = "{name}"', 1) if name else text
        file.write(named.encode())

    return Contents(write, SideFile(weights.write, suffix=".weights") if weights.size else None)


def side_files(path: Path, suffix: str) -> list[Path]:
    found = _MENTION.search(map_file(path))
    return [locate(path, os.fsdecode(found[1]))] if found else []


def acceptor(model: Model, table: OpTable) -> Callable[[Op], bool]:
    """Text holds any op, as long as it exists at the version that the model states."""

    def accepts(op: Op) -> bool:
        info = table.get(op.name)
        return info is None or info.since <= model.opsets.get(op.dialect, info.since)

    return accepts
