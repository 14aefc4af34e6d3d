"""Checked access to the `rw.*` attributes, which people may have edited."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rewriter.formats.text.syntax import Node, SourceText
from rewriter.ir.op import NOTHING, Value

_NOUNS = {"str": "strings", "int": "integers", "dict": "dictionaries", "Tensor": "tensors"}


class Extras:
    def __init__(self, attrs: Mapping[str, Any], node: Node, source: SourceText) -> None:
        self.attrs, self.node, self.error = attrs, node, source.error

    def text(self, key: str, default: str) -> str:
        value = self.attrs.get(key, default)
        if not isinstance(value, str):
            raise self.error(f"{key} must be a string", self.node)
        return str(value)

    def mapping(self, key: str, kind: type = object) -> dict[str, Any]:
        value = self.attrs.get(key, {})
        if not isinstance(value, dict) or not all(
            isinstance(name, str) and isinstance(item, kind) for name, item in value.items()
        ):
            noun = _NOUNS.get(kind.__name__, "attributes")
            raise self.error(f"{key} must be a dictionary of {noun}", self.node)
        return value

    def items(self, key: str, kind: type, count: int | None = None) -> Sequence[Any]:
        """Empty if the attribute is absent."""
        if key not in self.attrs:
            return ()
        value = self.attrs[key]
        fits = type(value) is tuple and all(isinstance(item, kind) for item in value)
        if not fits or count not in (None, len(value)):
            number = "" if count is None else f"{count} "
            raise self.error(f"{key} must list {number}{_NOUNS[kind.__name__]}", self.node)
        return tuple(value)

    def describe(self, values: Sequence[Value], names: str, metas: str) -> None:
        """Give the values the names and meta that the two attributes list."""
        for value, name in zip(values, self.items(names, str, len(values)), strict=False):
            value.name = name
        for value, meta in zip(values, self.items(metas, dict, len(values)), strict=False):
            value.meta = meta or NOTHING
