"""What exists: the rules and ops of the built-in files and of a user's, and the functions."""

from __future__ import annotations

import inspect
import os
from collections.abc import Iterator
from typing import NamedTuple

from rewriter.compiler.library import Library
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.catalog import DEFAULT_DIALECT
from rewriter.lang.document import as_table
from rewriter.lang.opdef import OpDef, Param, Port
from rewriter.lang.sources import Source, builtin_sources
from rewriter.semantics.functions import BUILTIN, FUNCTIONS
from rewriter.support.errors import InputError, first_few, suggest

_SUMMARY_WIDTH = 80
_OPS_SHOWN = 5
_MARKS = {"single": "{}", "optional": "{}?", "variadic": "*{}"}


class FiledRule(NamedTuple):
    source: Source
    rule: r.Rule


def all_rules(library: Library, mentioning: str = "") -> Iterator[FiledRule]:
    """The user's rules, then the built-in ones. Only files with the given text are parsed."""
    builtin = (source for source in builtin_sources().values() if "rules:" in source.text)
    for source in dict.fromkeys([*library.sources, *builtin]):
        if mentioning in source.text:
            yield from (FiledRule(source, rule) for rule in library.catalog.load(source).rules)


def find_rule(library: Library, name: str) -> FiledRule:
    for filed in all_rules(library, name):
        if filed.rule.name == name:
            return filed
    known = [rule.name for _, rule in all_rules(library)]
    hint = suggest(name, known)
    if os.path.exists(name):
        hint = "give a file or a folder with --rules, and the name of one of its rules with --rule"
    raise InputError(f"no rule is named '{name}'", hint=hint)


def matched_ops(rule: r.Rule) -> list[str]:
    parts = (part for statement in rule.match for part in r.walk(statement.pattern))
    return list(dict.fromkeys(n for part in parts if isinstance(part, r.Apply) for n in part.names))


def summary(rule: r.Rule) -> str:
    """The rule's `doc`, or else the rule itself if it is short, or else the ops that it names."""
    if rule.doc:
        return " ".join(rule.doc.split())
    whole = " -> ".join("; ".join(x.text for x in lines) for lines in (rule.match, rule.rewrite))
    if len(whole) <= _SUMMARY_WIDTH:
        return whole
    parts = (part for line in rule.rewrite for part in e.walk(line))
    built = [part.span.excerpt.partition("(")[0] for part in parts if isinstance(part, e.Build)]
    matched = [name.removeprefix(f"{DEFAULT_DIALECT}.") for name in matched_ops(rule)]
    return f"{_few(matched)} -> {_few(built) or rule.rewrite[-1].text}"


def _few(names: list[str]) -> str:
    return first_few(dict.fromkeys(names), _OPS_SHOWN)


def all_ops(library: Library) -> list[OpDef]:
    catalog = library.catalog
    ops = (op for dialect in catalog.dialects() for op in catalog.dialect(dialect).values())
    return sorted(ops, key=lambda op: op.name.lower())


def signature(op: OpDef) -> str:
    """Such as `(x, bias?, *more, axis=, mode=?) -> y`, where `?` marks what may be left out."""

    def port(port: Port) -> str:
        return _MARKS[port.arity].format(port.name)

    def attribute(param: Param) -> str:
        return f"{param.name}={'' if param.required else '?'}"

    parts = [*map(port, op.operands), *map(attribute, op.attrs), *(f"{n}=" for n in op.regions)]
    results = ", ".join(map(port, op.results))
    return f"({', '.join(parts)})" + (f" -> {results}" if results else "")


def op_text(op: OpDef, library: Library) -> str:
    """The op's entry in its file."""
    sources = [*library.sources, *builtin_sources().values()]
    source = next(source for source in sources if source.shown == op.span.file)
    section = library.catalog.load(source).document.table("ops")
    key, entry = section.entries[op.name.partition(".")[2]]
    return as_table(entry).source_under(key)


def functions() -> dict[str, str]:
    """The docstring of each built-in function, by how it is called."""
    found = {}
    for name in sorted(BUILTIN):
        parameters = inspect.signature(FUNCTIONS[name]).parameters.values()
        listed = ", ".join(str(p.replace(annotation=p.empty)) for p in parameters)
        found[f"{name}({listed})"] = " ".join((FUNCTIONS[name].__doc__ or "").split())
    return found
