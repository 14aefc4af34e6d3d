"""Writing a .json program together with its weights."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Mapping
from pathlib import Path

from rewriter.errors import InputError, Span
from rewriter.files import atomic_output, atomic_outputs
from rewriter.formats.paddle.aliases import expand_aliases, is_alias
from rewriter.formats.paddle.pir_writer import Unwritable, has_spelling, write_program
from rewriter.formats.paddle.spellings import DIALECT, NEWEST_VERSION
from rewriter.formats.paddle.weights import Weight, map_file, weights_path, write_weights
from rewriter.ir.copying import copy_graph
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op
from rewriter.spec.support.inference import infer_graph
from rewriter.spec.support.opinfo import OpTable


def acceptor(model: Model, table: OpTable) -> Callable[[Op], bool]:
    """An alias with semantics is accepted, since saving spells it out."""

    def accepts(op: Op) -> bool:
        if is_alias(op, table):
            return op.dialect == DIALECT and table[op.name].expand is not None
        return has_spelling(op, table) and (op.name in STRUCTURAL or op.dialect == DIALECT)

    return accepts


def save(model: Model, path: Path, table: OpTable) -> None:
    span = Span(str(path))
    if path.suffix.lower() != ".json":
        raise InputError("Paddle 2's format is only read", span, "write a .json file")
    graph = model.graph
    infer_graph(graph, table)
    if any(is_alias(op, table) for op in graph.walk()):
        graph = copy_graph(graph)
        expand_aliases(graph, table)
    version = model.meta.get("version") if model.format == "paddle" else None
    try:
        program, weights = write_program(graph, table, version or NEWEST_VERSION)
    except Unwritable as error:
        cause = f"a Paddle program cannot hold {error}"
        raise InputError(cause, span, "a .mlir file holds any op") from None
    text = json.dumps(program, separators=(",", ":")).encode()
    if not weights or _are_stored(path, weights):
        with atomic_output(path) as file:
            file.write(text)
        return
    with atomic_outputs(weights_path(path), path) as (weights_file, program_file):
        write_weights(weights_file, weights)
        program_file.write(text)


def _are_stored(path: Path, weights: Mapping[str, Weight]) -> bool:
    """Whether these very weights are in place. Those of a .pdmodel must not be lost."""
    legacy, stored = path.with_suffix(".pdmodel"), weights_path(path)
    if not stored.is_file():
        return False
    write_weights(new := io.BytesIO(), weights)
    same = new.getbuffer() == memoryview(map_file(stored, "it"))
    if legacy.exists() and not same:
        cause = f"it would replace {stored.name}, which {legacy.name} needs"
        raise InputError(cause, Span(str(path)), "choose another name or folder")
    return same
