"""From the `targets` sections of files to targets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from rewriter.compiler.expressions import evaluator
from rewriter.compiler.library import Library
from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang.document import Table, Text, as_table, as_text, read_document
from rewriter.lang.scope import Scope
from rewriter.lang.sources import Source, builtin_sources
from rewriter.lang.syntax import parse_expression, parse_expressions
from rewriter.rewrite.target import MODES, PRECISIONS, RUNNERS, Formula, Target, condition_names
from rewriter.semantics.opinfo import OpInfo
from rewriter.support.errors import InputError, Span, suggest

TARGET_KEYS = (
    "doc", "legal", "illegal", "legal_if", "types", "rules", "expand", "mode", "before", "after",
    "partition", "pipeline", "runner", "engine", "places", "precision", "cost", "options",
    "workarounds",
)  # fmt: skip

_PURPOSES = ("legal", "legal_if", "before", "after", "pipeline", "runner", "engine")
_TARGETS_KEY = re.compile(r"""(^|[{,])\s*["']?targets["']?\s*:""", re.MULTILINE)
_WORD = re.compile(r"[^\s,]+")


def load_target(library: Library, name: str, span: Span | None = None) -> Target:
    """A user's target takes the place of a built-in one of the same name."""
    tables = _builtin() | _declared(library.sources)
    if name not in tables:
        raise InputError(f"no target is named '{name}'", span, suggest(name, tables))
    return _load(*tables[name], library)


def all_targets(library: Library) -> list[Target]:
    return [load_target(library, name) for name in _builtin() | _declared(library.sources)]


def own_targets(library: Library) -> list[Target]:
    """The targets in the user's files."""
    return [_load(key, table, library) for key, table in _declared(library.sources).values()]


@cache
def _builtin() -> dict[str, tuple[Text, Table]]:
    return _declared([s for key, s in builtin_sources().items() if key.endswith("targets")])


def _declared(sources: list[Source]) -> dict[str, tuple[Text, Table]]:
    found: dict[str, tuple[Text, Table]] = {}
    for source in sources:
        if _TARGETS_KEY.search(source.text):
            for key, node in read_document(source.text, source.shown).table("targets"):
                if key.value in found:
                    first = found[key.value][0].span
                    raise InputError(
                        f"target '{key.value}' is already defined at {first}", key.span
                    )
                found[key.value] = key, as_table(node)
    return found


def _load(key: Text, table: Table, library: Library) -> Target:
    table.allow(TARGET_KEYS)
    legal, illegal = _words(table, "legal"), _words(table, "illegal")
    conditional = table.table("legal_if")
    listed: dict[str, OpInfo | None] = {}
    for word in (*legal, *illegal, *(name for name, _ in conditional)):
        if word.value in listed:
            hint = "list it under one of 'legal', 'illegal' and 'legal_if'"
            raise InputError(f"'{word.value}' is listed twice", word.span, hint)
        listed[word.value] = _resolve(word, library)
    if not any(part in table for part in _PURPOSES):
        raise InputError(f"target '{key.value}' makes nothing legal", key.span, "add 'legal: NAME'")
    conditions = {
        name.value: _conditions(as_text(node), listed[name.value]) for name, node in conditional
    }
    runner = table.choice("runner", tuple(RUNNERS))
    # A runtime's kernels are the same for every target that it runs.
    inherited = _words(_builtin()[runner][1], "workarounds") if runner in _builtin() else ()
    return Target(
        name=key.value,
        legal={word.value: () for word in legal} | conditions,
        illegal=frozenset(word.value for word in illegal),
        types=_types(table.table("types")),
        expand=table.choice("expand", ("true", "false")) == "true",
        mode=table.choice("mode", MODES[:2]),
        doc=table.string("doc"),
        rules=_words(table, "rules"),
        before=_words(table, "before"),
        after=_words(table, "after"),
        partition=table.text("partition"),
        pipelines=_words(table, "pipeline"),
        options=_words(table, "options"),
        workarounds=(*_words(table, "workarounds"), *inherited),
        runner=runner,
        engine=table.string("engine"),
        places=tuple(word.value for word in _words(table, "places")),
        precision=table.choice("precision", PRECISIONS),
        cost=_costs(table.table("cost"), library),
    )


def _words(table: Table, key: str) -> tuple[Text, ...]:
    return tuple(word for item in table.items(key) for word in _split(as_text(item)))


def _split(text: Text) -> Iterator[Text]:
    for number, line in enumerate(text.value.split("\n"), 1):
        for word in _WORD.finditer(line):
            yield Text(word[0], text.at(number, word.start(), len(word[0])))


def _resolve(word: Text, library: Library) -> OpInfo | None:
    """The op that `word` names, or None for a dialect."""
    dialect, dot, _ = word.value.partition(".")
    ops = library.ops.dialect(dialect)
    if not ops and not library.ops.section(dialect, "binding"):
        hint = suggest(dialect, library.catalog.dialects())
        raise InputError(f"unknown dialect '{dialect}'", word.span, f"{hint} (ops: DIALECT.OP)")
    if dot and library.ops.get(word.value) is None:
        raise InputError(f"unknown op '{word.value}'", word.span, suggest(word.value, ops))
    return library.ops.get(word.value) if dot else None


def _conditions(text: Text, info: OpInfo | None) -> tuple[Formula, ...]:
    lines, _ = Scope(condition_names(info)).program(parse_expressions(text))
    if not lines:
        raise InputError("expected a condition", text.span)
    return tuple(Formula(line.text, line.span, evaluator(line.value)) for line in lines)


def _costs(table: Table, library: Library) -> dict[str, Formula]:
    costs: dict[str, Formula] = {}
    for key, node in table:
        written = (e.Assign(None, parse_expression(as_text(node))),)
        for word in _split(key):
            if word.value in costs:
                raise InputError(f"'{word.value}' has two costs", word.span)
            info = _resolve(word, library)
            (line,), _ = Scope(condition_names(info) | {"usual"}).program(written)
            costs[word.value] = Formula(line.text, node.span, evaluator(line.value))
    return costs


def _types(table: Table) -> dict[str, str]:
    for old, node in table:
        new = as_text(node)
        for text in (old, new):
            if text.value not in dtypes.ALL:
                hint = suggest(text.value, dtypes.ALL)
                raise InputError(f"unknown dtype '{text.value}'", text.span, hint)
        if new.value in table:
            raise InputError(f"'{new.value}' is itself converted", new.span, "name the final dtype")
    return {old.value: as_text(node).value for old, node in table}
