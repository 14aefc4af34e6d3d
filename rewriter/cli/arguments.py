"""Kinds of argument that several commands take."""

from __future__ import annotations

import argparse
from pathlib import Path


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def input_shape(text: str) -> tuple[str, list[int | None]]:
    # Names such as "input:0" hold colons of their own.
    name, _, sizes = text.rpartition(":")
    words = [word.strip() for word in sizes.split(",") if sizes]
    if not name or not all(word.isdecimal() or word in ("?", "-1") for word in words):
        raise argparse.ArgumentTypeError(f"'{text}' is not like name:1,3,224,224")
    return name, [int(word) if word.isdecimal() else None for word in words]


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="add a file, a folder or an installed pack of ops and rules",
    )


def add_precision(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--precision",
        choices=("float32", "float16", "bfloat16"),
        default="float32",
        help="store float32 tensors in 16 bits, except around sensitive ops",
    )
