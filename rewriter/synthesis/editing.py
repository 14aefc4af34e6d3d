"""Changing one rule in the text of its file, with every comment and all other lines kept."""

from __future__ import annotations

import codecs
import json
import math
import re
from collections.abc import Sequence

import yaml

from rewriter.lang.document import Text, plain, read_document
from rewriter.lang.sources import Source
from rewriter.lang.syntax import parse_lines
from rewriter.support.errors import InputError, Span
from rewriter.support.files import atomic_output, reporting

_ANCHOR = re.compile(r"&([\w-]+) *")


def edited(
    source: Source, rule: str, guards: Sequence[str], promise: str = "", result: str = ""
) -> Source:
    """The file with more `guards`, and if given, a `promise` and a name for the matched result."""
    text, expected = source.text, plain(read_document(source.text, source.shown))
    keys, changes = expected["rules"][rule], {}
    if result:
        lines = keys["match"].rstrip("\n").split("\n")
        last = parse_lines(Text.alone(keys["match"], source.shown))[-1].span
        line, column = lines[last.line - 1], last.column - 1
        lines[last.line - 1] = f"{line[:column]}{result} = {line[column:]}"
        changes["match"] = "\n".join(lines)
    if guards:
        changes["where"] = "\n".join(filter(None, [keys.get("where", "").rstrip("\n"), *guards]))
    if promise:
        changes["exact"] = promise
    try:
        for key, value in changes.items():
            text = with_key(text, rule, key, value)
        found = plain(read_document(text, source.shown))
        keys |= {key: found["rules"][rule][key] for key in changes}
        intact = found == expected and all(keys[k].rstrip("\n") == v for k, v in changes.items())
    except (InputError, LookupError, yaml.YAMLError):
        intact = False
    if not intact:
        cause = f"'{rule}' shares its text through a YAML anchor, so it cannot be changed alone"
        raise InputError(cause, Span(source.shown))
    return Source(source.path, source.name, source.shown, text)


def spelled_out(source: Source) -> Source:
    """The same file with no anchors, in which any rule can be changed alone."""
    document = plain(read_document(source.text, source.shown))
    text = yaml.safe_dump(document, default_style='"', sort_keys=False, width=math.inf)
    return Source(source.path, source.name, source.shown, text)


def _entries(node: yaml.Node) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    return {key.value: (key, value) for key, value in node.value}


def _rule(text: str, rule: str) -> yaml.Node:
    document = yaml.compose(text, yaml.BaseLoader)
    assert document is not None
    return _entries(_entries(document)["rules"][1])[rule][1]


def _unshared(text: str, name: yaml.Node, value: yaml.Node) -> str:
    """The file with one key's text to itself. Its anchor moves to the first alias of it."""
    start = value.start_mark.index
    if not (anchor := _ANCHOR.match(text, start)):
        return text
    tokens = yaml.scan(text, yaml.BaseLoader)
    aliases = [t for t in tokens if isinstance(t, yaml.AliasToken) and t.value == anchor[1]]
    if not (
        alias := next((t for t in aliases if t.start_mark.index > name.start_mark.index), None)
    ):
        return text
    before, after = text[: alias.start_mark.index], text[alias.end_mark.index :]
    if start < name.start_mark.index:
        return before + json.dumps(value.value) + after
    comment, line_end, below = after.partition("\n")
    line = before.rpartition("\n")[2]
    head, lines = _scalar(
        value.value.removesuffix("\n"), " " * (len(line) - len(line.lstrip()) + 2)
    )
    if comment.partition("#")[0].strip() or (head == "|") != value.value.endswith("\n"):
        head, lines = json.dumps(value.value), ""
    moved = f"&{anchor[1]} {head}{comment}{lines}{line_end}{below}"
    return before[:start] + before[anchor.end() :] + moved


def with_key(text: str, rule: str, key: str, value: str) -> str:
    """The text of a file in which one key of a rule holds `value`."""
    if entry := _entries(_rule(text, rule)).get(key):
        text = _unshared(text, *entry)
    entries = _entries(table := _rule(text, rule))
    name, old = entries.get(key) or entries["match" if key == "where" else "rewrite"]
    if old.start_mark.index < name.start_mark.index:
        # An alias, after which a new key goes.
        alias = re.compile(r"\*[\w-]+").search(text, name.end_mark.index)
        assert alias is not None
        start, stop = alias.span()
    else:
        anchor = _ANCHOR.match(text, old.start_mark.index)
        start, stop = anchor.end() if anchor else old.start_mark.index, old.end_mark.index
    end = start + len(text[start:stop].rstrip())
    if getattr(table, "flow_style", False):
        kept = "" if key in entries else f"{text[start:end]}, {key}: "
        return text[:start] + kept + json.dumps(value) + text[end:]
    line_end = (text + "\n").index("\n", end)
    margin = " " * name.start_mark.column
    if key not in entries:
        new = "".join(_scalar(value, margin + "  "))
        return f"{text[:line_end]}\n{margin}{key}: {new}{text[line_end:]}"
    if getattr(old, "style", "") == "|" and old.value:
        header, *body = text[start:line_end].split("\n")
        first = next(line for line in body if line.strip())
        lines = _indented(value, first[: len(first) - len(first.lstrip())])
        rest = "".join(f"\n{line}" for line in body[old.value.rstrip("\n").count("\n") + 1 :])
        return text[:start] + header + lines + rest + text[line_end:]
    head, lines = _scalar(value, margin + "  ")
    return text[:start] + " " * (start == end) + head + text[end:line_end] + lines + text[line_end:]


def _scalar(value: str, margin: str) -> tuple[str, str]:
    """What follows a key on its own line, and on the lines below."""
    bare = value[0].isalnum() and not any(sign in value for sign in ("\n", ": ", " #"))
    return (value, "") if bare else ("|", _indented(value, margin))


def _indented(value: str, margin: str) -> str:
    return "".join(f"\n{margin}{line}" if line else "\n" for line in value.split("\n"))


def write_back(old: Source, text: str) -> None:
    """Replace a file's text. It keeps its kind of line ending and any byte order mark."""
    if Source(old.path, old.name, old.shown).text != old.text:
        raise InputError("the file has changed meanwhile, so it is left alone", Span(old.shown))
    with reporting("read it", old.path):
        raw = old.path.read_bytes()
    ending = next((end for end in (b"\r\n", b"\n", b"\r") if end in raw), b"\n")
    with atomic_output(old.path) as file:
        file.write(codecs.BOM_UTF8 * raw.startswith(codecs.BOM_UTF8))
        file.write(text.encode().replace(b"\n", ending))
