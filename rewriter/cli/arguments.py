"""Kinds of argument that several commands take."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

PAGE_SUFFIXES = (".html", ".htm")
# The keywords of an option that may repeat.
MANY: dict[str, Any] = {"action": "append", "default": []}


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def input_shape(text: str) -> tuple[str, list[int | str | None]]:
    # Names such as "input:0" hold colons of their own.
    name, _, sizes = text.rpartition(":")
    words = [word.strip() for word in sizes.split(",") if sizes]
    if not name or not all(w.isdecimal() or w.isidentifier() or w in ("?", "-1") for w in words):
        raise argparse.ArgumentTypeError(f"'{text}' is not like name:batch,3,224,224")
    return name, [int(w) if w.isdecimal() else w if w.isidentifier() else None for w in words]


def page(text: str) -> Path:
    """The argument of `--view`, in the commands that can also draw."""
    if Path(text).suffix.lower() not in PAGE_SUFFIXES:
        raise argparse.ArgumentTypeError(f"'{text}' does not end in .html")
    return Path(text)


def add_files(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="IN", help="the model to read")
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="where to write it")


def add_rules(parser: argparse.ArgumentParser) -> None:
    meaning = "add a file, a folder or an installed pack of ops and rules"
    parser.add_argument("--rules", type=Path, metavar="PATH", help=meaning, **MANY)


def add_preparation(parser: argparse._ActionsContainer) -> None:
    """The options that say what a model is optimised for, and what is done to it first."""
    add = parser.add_argument
    add_target(parser)
    add("--exact", metavar="LEVEL", help="what rules must keep: bits, value, real or within(E)")
    add("--opset", type=int, metavar="N", help="raise the ONNX opset, which allows more fusions")
    meaning = "fix or name an input's sizes"
    add("--input-shape", type=input_shape, metavar="NAME:N,3,?", help=meaning, **MANY)
    add("--freeze-initializers", action="store_true", help="make inputs with defaults constant")


def add_target(parser: argparse._ActionsContainer) -> None:
    add = parser.add_argument
    known = "onnxruntime (the default), openvino, generic, cuda or your own"
    add("--target", default="onnxruntime", metavar="NAME", help=f"what will run it: {known}")
    add("--pipeline", metavar="NAME", help="run this pipeline in the place of the target's")


def add_rule_paths(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="rule files or folders (default: built-in)",
    )


def add_precision(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--precision",
        choices=("float32", "float16", "bfloat16"),
        default="float32",
        help="store float32 tensors in 16 bits, except around sensitive ops",
    )


def add_threads(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--threads", type=count, default=0, metavar="N", help="the runtime's threads (default: all)"
    )
