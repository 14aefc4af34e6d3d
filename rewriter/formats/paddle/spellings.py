"""How files spell each op, from the `versions` section of the pd dialect."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from rewriter.formats.paddle.pir_values import WIDTHS
from rewriter.semantics.opinfo import OpInfo, OpTable, Slot
from rewriter.semantics.params import SCALAR_KINDS
from rewriter.support.errors import InputError, Span, suggest

NEWEST_VERSION = 4
DIALECT = "pd"
# Among the spare results of a file, the list that holds all but the first of the op's own.
REST = "rest"

_KEYS = (
    "name", "also", "operands", "spare", "renamed", "widths", "wide_since", "placed", "mutates",
)  # fmt: skip
_USUAL_WIDTHS = {
    "int": "i32", "axis": "i32", "float": "f32", "floats": "f32[]", "bool": "bool",
    "string": "str", "strings": "str[]", "dtype": "dtype",
}  # fmt: skip


def words(text: str, separator: str = ",") -> list[str]:
    return [word.strip() for word in text.split(separator) if word.strip()]


def entries(table: OpTable, part: str, keys: Collection[str]) -> Mapping[str, Mapping[str, Any]]:
    found: Mapping[str, Mapping[str, Any]] = table.section(DIALECT, "versions")[part]
    for name, entry in found.items():
        for key in set(entry).difference(keys):
            raise InputError(
                f"versions.{part}.{name}: unknown key '{key}'", hint=suggest(key, keys)
            )
    return found


def notes(table: OpTable) -> frozenset[str]:
    """The attributes that have no bearing on what an op computes."""
    groups = table.section(DIALECT, "versions")["notes"].values()
    return frozenset(word for group in groups for word in words(group))


@dataclass(frozen=True)
class FileOperand:
    """What one operand of a file holds: an attribute, an operand by its slot, either or neither.

    With `count`, it is a list of up to so many operands, from `slot` on.
    """

    attr: Slot | None = None
    slot: int | None = None
    count: int = 0
    is_scratch: bool = False


@dataclass(frozen=True)
class PirSpelling:
    """How a file spells an op. `stored` maps the attributes that stay such to their names there."""

    info: OpInfo
    name: str
    positions: tuple[FileOperand, ...]
    stored: Mapping[str, str]
    widths: Mapping[str, str]
    spare: tuple[str, ...]
    placed: bool

    def width(self, attr: Slot, value: Any) -> str:
        if attr.name in self.widths:
            return self.widths[attr.name]
        if attr.kind in ("choice", "any"):
            return usual_width(value)
        return _USUAL_WIDTHS.get(attr.kind or "", "i32[]")


def usual_width(value: Any) -> str:
    if isinstance(value, tuple):
        return f"{usual_width(value[0]) if value else 'i32'}[]"
    return {bool: "bool", float: "f32", str: "str"}.get(type(value), "i32")


def is_list(attr: Slot) -> bool:
    return attr.kind not in SCALAR_KINDS


class PirSpellings:
    """The spellings in one version of the .json format. Names are without their dialect."""

    def __init__(self, table: OpTable, version: int) -> None:
        self._table, self._version = table, version
        self._entries = entries(table, "pir", _KEYS)
        self._by_file_name = {
            entry[key]: name
            for name, entry in self._entries.items()
            for key in ("name", "also")
            if key in entry
        }
        self._built: dict[str, PirSpelling] = {}

    def read_as(self, file_name: str) -> PirSpelling | None:
        name = self._by_file_name.get(file_name, file_name.removesuffix("_"))
        info = self._table.get(f"{DIALECT}.{name}")
        return self.of(info) if info else None

    def mutated(self, file_name: str) -> int | None:
        """The operand that an op overwrites with its first result."""
        if not file_name.endswith("_") or file_name in self._by_file_name:
            return None
        return int(self._entries.get(file_name[:-1], {}).get("mutates", 0))

    def of(self, info: OpInfo) -> PirSpelling:
        if info.name not in self._built:
            self._built[info.name] = self._build(info)
        return self._built[info.name]

    def _build(self, info: OpInfo) -> PirSpelling:
        name = info.name.partition(".")[2]
        entry = self._entries.get(name, {})
        listed = words(entry.get("operands", "")) or [slot.name for slot in info.operands]
        positions = tuple(_position(word, info) for word in listed)
        travelling = {position.attr for position in positions}
        renamed, widths = entry.get("renamed", {}), entry.get("widths", {})
        for width in set(widths.values()) - WIDTHS:
            raise InputError(
                f"unknown width '{width}'", Span(info.location), suggest(width, WIDTHS)
            )
        return PirSpelling(
            info,
            entry.get("name", name),
            positions,
            {a.name: renamed.get(a.name, a.name) for a in info.attrs if a not in travelling},
            widths if self._version >= int(entry.get("wide_since", 0)) else {},
            tuple(words(entry.get("spare", ""))),
            "placed" in entry,
        )


def _position(word: str, info: OpInfo) -> FileOperand:
    if word == "scratch":
        return FileOperand(is_scratch=True)
    first, *others = words(word, "+")
    names = words(first, "|")
    attr = next((attr for attr in info.attrs if attr.name in names), None)
    slot = next((i for i, operand in enumerate(info.operands) if operand.name in names), None)
    if attr is None and slot is None and word != "_":
        raise InputError(f"{info.name} has no operand or attribute '{word}'", Span(info.location))
    return FileOperand(attr, slot, 1 + len(others) if others else 0)
