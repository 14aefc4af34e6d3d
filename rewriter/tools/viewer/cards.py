"""What a drawing says about one op, as plain text."""

from __future__ import annotations

import re
import reprlib
import unicodedata
from functools import lru_cache
from itertools import islice, starmap
from typing import NamedTuple

from rewriter.ir.graph import Graph
from rewriter.ir.op import CONSTANT, INPUT, Op, Value
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import TensorType, Type
from rewriter.tools.viewer.declared import DeclaredTypes

_BOX_CHARACTERS = 36
_SYMBOL_CHARACTERS = 6
_TEXT_CHARACTERS = 400
# Operands, results, attributes and locations of one op.
_LISTED = 64
# A larger constant counts as a weight, and is summarised.
_SHOWN_ELEMENTS = 8
# Joiners and direction marks are part of spelling in Persian, Hindi and other scripts.
_SPELLING = frozenset("\u200c\u200d\u200e\u200f")

_literals = reprlib.Repr()
_literals.maxtuple = _literals.maxlist = _literals.maxdict = 16
_literals.maxstring = _literals.maxother = 120


class CardRow(NamedTuple):
    """An operand, a result or an attribute.

    `elements` is empty unless they are few and known, and `declared` unless the file declares
    sizes that `type` leaves open.
    """

    name: str
    type: str
    elements: str = ""
    declared: str = ""
    weight: Tensor | None = None


class Card(NamedTuple):
    """The text of one box, and of its details.

    `title` and `caption` fill the box. `kind` is op, input, output, constant, region or scope.
    """

    kind: str
    title: str
    caption: str = ""
    op: str = ""
    name: str = ""
    operands: tuple[CardRow, ...] = ()
    results: tuple[CardRow, ...] = ()
    attributes: tuple[CardRow, ...] = ()
    locations: tuple[str, ...] = ()


class Cards:
    """Makes the cards of one model."""

    def __init__(self) -> None:
        self._declared = DeclaredTypes()

    def of(self, op: Op, default: Tensor | None = None) -> Card:
        """An input may have a `default`."""
        results = tuple(self._port(value, default) for value in op.results[:_LISTED])
        name = plain(op.label) or next((port.name for port in results if port.name), "")
        caption = self._caption(op.results[:4])
        if op.name == INPUT:
            kind, title = "input", name or plain(_input_name(op))
        elif op.name == CONSTANT:
            kind, title, caption = "constant", results[0].elements or caption, ""
        else:
            kind, title = "op", op.name.removeprefix("onnx.")
        return Card(
            kind,
            plain(title, _BOX_CHARACTERS),
            caption,
            plain(op.name),
            name,
            tuple(map(self._port, op.operands[:_LISTED])),
            results,
            tuple(starmap(_attribute, islice(op.attrs.items(), _LISTED))),
            tuple(plain(place) for place in op.loc[:_LISTED] if place != op.label),
        )

    def output(self, graph: Graph, slot: int, value: Value) -> Card:
        name = plain(graph.output_names[slot] if slot < len(graph.output_names) else "")
        title = plain(name or value.op.label or f"output {slot}", _BOX_CHARACTERS)
        operands = (self._port(value),)
        return Card("output", title, self._caption([value]), graph.terminator.name, name, operands)

    def _caption(self, values: list[Value]) -> str:
        declared = list(map(self._declared.of, values))
        types = (type or value.type for type, value in zip(declared, values, strict=True))
        return plain(", ".join(map(_brief, types)), _BOX_CHARACTERS) + " declared" * any(declared)

    def _port(self, value: Value | None, default: Tensor | None = None) -> CardRow:
        if value is None:
            return CardRow("", "absent")
        name, type, tensor = plain(value.name), _whole(value.type), value.const or default
        if tensor and tensor.size > _SHOWN_ELEMENTS:
            return CardRow(name, type, weight=tensor)
        declared = self._declared.of(value)
        elements = _elements(tensor.array if tensor else value.contents)
        return CardRow(name, type, plain(elements), _whole(declared) if declared else "")


def scope_card(title: str, path: str = "", suffix: str = "") -> Card:
    return Card("scope", plain(title, _BOX_CHARACTERS) + suffix, name=plain(path))


def region_card(name: str) -> Card:
    return Card("region", plain(name, _BOX_CHARACTERS), name=plain(name))


def plain(text: str, limit: int = _TEXT_CHARACTERS) -> str:
    """One line of at most `limit` characters, with the unprintable ones spelled out."""
    text = text[: limit + 1]
    if not text.isprintable():
        text = "".join(c if _is_shown(c) else ascii(c)[1:-1] for c in text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _is_shown(character: str) -> bool:
    is_space = unicodedata.category(character) == "Zs"
    return character.isprintable() or is_space or character in _SPELLING


def _input_name(op: Op) -> str:
    return f"input {op.graph.inputs.index(op.results[0])}" if op.graph else "input"


def _attribute(name: str, value: object) -> CardRow:
    weight = value if isinstance(value, Tensor) and value.size > _SHOWN_ELEMENTS else None
    return CardRow(
        plain(name), plain(str(weight.type) if weight else _literals.repr(value)), weight=weight
    )


def _elements(array: Array | None) -> str:
    if array is None or array.size > _SHOWN_ELEMENTS:
        return ""
    listed = ", ".join(map(str, array.flat))
    return f"[{listed}]" if array.ndim else listed


@lru_cache(maxsize=4096)
def _whole(type: Type) -> str:
    return plain(str(type))


@lru_cache(maxsize=4096)
def _brief(type: Type) -> str:
    if not isinstance(type, TensorType):
        return str(type)
    dtype = re.sub(r"^(b?f|u|i)(?:loat|int|nt)(?=\d)", r"\1", type.dtype or "?")
    dims = ("...",) if type.shape is None else type.shape
    sizes = (
        str(dim) if isinstance(dim, int) else plain(str(dim), _SYMBOL_CHARACTERS) for dim in dims
    )
    return f"{dtype}[{','.join(sizes)}]"
