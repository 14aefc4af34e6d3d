"""YAML as a tree of text with positions. Nothing is converted, and its hazards are refused."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from rewriter.support import limits
from rewriter.support.errors import InputError, Span, suggest

BLOCK_HINT = "put '|' after the key, and the text on the lines below it"

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Text:
    """A scalar. `span` is where its text starts, and `folded` says that YAML joined lines."""

    value: str
    span: Span
    lines: Sequence[str] = field(default=(), repr=False)
    folded: bool = False

    @classmethod
    def alone(cls, value: str, origin: str) -> Text:
        """Text that comes from no file, such as a pattern on the command line."""
        lines = value.split("\n")
        return cls(value, Span(origin, 1, 1, lines[0], len(lines[0])), lines)

    def at(self, line: int, column: int, width: int = 1) -> Span:
        """The place in the file of a line (from 1) and column (from 0) of this text."""
        number = self.span.line + line - 1
        source = self.lines[number - 1] if 0 < number <= len(self.lines) else ""
        return Span(self.span.file, number, self.span.column + column, source, width)

    def words(self) -> tuple[str, ...]:
        return tuple(self.value.replace(",", " ").split())


@dataclass
class Entries:
    span: Span
    items: list[Node] = field(default_factory=list)


@dataclass
class Table:
    span: Span
    entries: dict[str, tuple[Text, Node]] = field(default_factory=dict)
    last_line: int = 0

    def __iter__(self) -> Iterator[tuple[Text, Node]]:
        return iter(self.entries.values())

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def allow(self, keys: Collection[str]) -> Table:
        for key, _ in self:
            if key.value not in keys:
                raise InputError(f"unknown key '{key.value}'", key.span, suggest(key.value, keys))
        return self

    def text(self, key: str) -> Text | None:
        return as_text(self.entries[key][1]) if key in self else None

    def required(self, key: str, owner: Text, hint: str = "") -> Text:
        text = self.text(key)
        if text is None or not text.value.strip():
            raise InputError(f"'{owner.value}' has no '{key}'", owner.span, hint)
        return text

    def string(self, key: str, default: str = "") -> str:
        text = self.text(key)
        return text.value.strip() if text else default

    def choice(self, key: str, options: Sequence[str]) -> str:
        """One of `options`, by default the first."""
        text = self.text(key)
        if text and text.value not in options:
            raise InputError(
                f"'{key}' cannot be '{text.value}'", text.span, suggest(text.value, options)
            )
        return text.value if text else options[0]

    def integer(self, key: str, default: int) -> int:
        text = self.text(key)
        try:
            return int(text.value) if text else default
        except ValueError:
            raise InputError(f"'{key}' must be a whole number", self.entries[key][1].span) from None

    def table(self, key: str) -> Table:
        return as_table(self.entries[key][1]) if key in self else Table(self.span)

    def source_under(self, key: Text) -> str:
        """The lines of the file from `key`, whose value this is, without their common indent."""
        written = key.lines[key.span.line - 1 : self.last_line]
        lines = [line[key.span.column - 1 :] for line in written]
        while len(lines) > 1 and not lines[-1].startswith(" "):
            lines.pop()
        return "\n".join(lines)

    def items(self, key: str) -> list[Node]:
        """The entries of a list. A single entry may stand without its dash."""
        node = self.entries[key][1] if key in self else Entries(self.span)
        return node.items if isinstance(node, Entries) else [node]


Node: TypeAlias = Text | Entries | Table


def as_text(node: Node) -> Text:
    if not isinstance(node, Text):
        found = "list" if isinstance(node, Entries) else "mapping"
        raise InputError(f"expected text, but YAML reads a {found} here", node.span, BLOCK_HINT)
    return node


def as_table(node: Node) -> Table:
    if isinstance(node, Text) and not node.value:
        return Table(node.span)
    if not isinstance(node, Table):
        raise InputError("expected 'key: value' lines", node.span)
    return node


def plain(node: Node) -> Any:
    """A node as text, lists and dictionaries, without positions."""
    if isinstance(node, Table):
        return {key.value: plain(value) for key, value in node}
    return node.value if isinstance(node, Text) else [plain(item) for item in node.items]


def read_document(source: str, file: str) -> Table:
    lines = source.split("\n")
    try:
        root = _Composer(file, lines).compose(yaml.parse(source, Loader=_Loader))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, file, lines) from None
    except yaml.YAMLError:
        bad = (n for n, line in enumerate(lines, 1) if not line.replace("\t", "").isprintable())
        raise InputError("it holds a control character", Span(file, next(bad, 0))) from None
    if root is None:
        raise InputError("the file is empty", Span(file))
    return as_table(root)


def _span(file: str, lines: Sequence[str], mark: Any, width: int = 1) -> Span:
    source = lines[mark.line] if mark.line < len(lines) else ""
    return Span(file, mark.line + 1, mark.column + 1, source, width)


def _syntax_error(error: yaml.MarkedYAMLError, file: str, lines: Sequence[str]) -> InputError:
    span = _span(file, lines, error.problem_mark or error.context_mark)
    indent = span.source_line[: len(span.source_line) - len(span.source_line.lstrip())]
    if "\t" in indent:
        return InputError("this line is indented with a tab", span, "YAML needs spaces")
    value = span.source_line.partition(": ")[2].strip()
    special = value.startswith(tuple("*[{\"'!&%@`")) or ": " in value
    hint = BLOCK_HINT if special else "check the indentation"
    return InputError(f"not valid YAML: {error.problem}", span, hint)


class _Composer:
    """Builds nodes from events without recursion, so that depth and aliases can be bounded."""

    def __init__(self, file: str, lines: Sequence[str]) -> None:
        self.file, self.lines = file, lines
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.open: list[tuple[Entries | Table, str | None, int]] = []
        self.keys: list[Text | None] = []
        self.count = 0
        self.root: Node | None = None

    def compose(self, events: Iterator[yaml.Event]) -> Node | None:
        for event in events:
            span = _span(self.file, self.lines, event.start_mark)
            if getattr(event, "tag", None):
                raise InputError("YAML reads a leading '!' as a tag", span, BLOCK_HINT)
            if isinstance(event, yaml.ScalarEvent):
                self.add(self.scalar(event, span), event.anchor, self.count)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise InputError("YAML reads a leading '*' as an alias", span, BLOCK_HINT)
                node, size = self.anchors[event.anchor]
                self.count += size
                self.add(node, None, self.count)
            elif isinstance(event, yaml.CollectionStartEvent):
                self.begin(event, span)
            elif isinstance(event, yaml.CollectionEndEvent):
                self.keys.pop()
                if isinstance(table := self.open[-1][0], Table):
                    table.last_line = span.line - 1 + (span.column > len(span.source_line) > 0)
                self.add(*self.open.pop())
        return self.root

    def begin(self, event: yaml.CollectionStartEvent, span: Span) -> None:
        is_list = isinstance(event, yaml.SequenceStartEvent)
        if event.flow_style and is_list:
            raise InputError("YAML would split this [...] list at its commas", span, BLOCK_HINT)
        if len(self.open) >= limits.YAML_DEPTH:
            raise InputError(f"nested deeper than the limit of {limits.YAML_DEPTH}", span)
        self.open.append((Entries(span) if is_list else Table(span), event.anchor, self.count))
        self.keys.append(None)

    def scalar(self, event: Any, span: Span) -> Text:
        if event.style in ("|", ">"):
            below = self.lines[span.line : span.line + event.value.count("\n") + 1]
            first = next((line for line in below if line.strip()), "")
            start = Span(self.file, span.line + 1, len(first) - len(first.lstrip()) + 1, first)
            return Text(event.value, start, self.lines, event.style == ">")
        span = span._replace(column=span.column + bool(event.style), width=len(event.value))
        return Text(event.value, span, self.lines, event.end_mark.line > event.start_mark.line)

    def add(self, node: Node, anchor: str | None, count_before: int) -> None:
        self.count += 1
        if self.count > limits.YAML_NODES:
            cause = f"over the limit of {limits.YAML_NODES:,} entries, with aliases expanded"
            raise InputError(cause, node.span)
        if anchor:
            self.anchors[anchor] = node, self.count - count_before
        if not self.open:
            if self.root is not None and not (isinstance(node, Text) and not node.value):
                raise InputError("a file holds one YAML document", node.span, "remove the '---'")
            self.root = self.root or node
        elif isinstance(parent := self.open[-1][0], Entries):
            parent.items.append(node)
        elif (key := self.keys[-1]) is not None:
            parent.entries[key.value] = key, node
            self.keys[-1] = None
        else:
            key = self.keys[-1] = as_text(node)
            if key.value in parent:
                first = parent.entries[key.value][0].span.line
                raise InputError(f"'{key.value}' repeats the key on line {first}", key.span)
