"""From a piece of a model to the skeleton of a rule that matches it."""

from __future__ import annotations

import keyword
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from rewriter.compiler.library import Library
from rewriter.ir import dtypes
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op, Value
from rewriter.lang.catalog import DEFAULT_DIALECT, Catalog
from rewriter.lang.opdef import OpDef
from rewriter.rewrite.diagnosis.wording import describe
from rewriter.semantics import matching
from rewriter.support import limits
from rewriter.support.errors import InputError, suggest
from rewriter.tools.survey import compile_pattern

# A value with one user is written inside that user, if its text is no longer than this.
_NESTED_WIDTH = 40
_LIST_ENTRIES = 32
_SMALLER = "choose ends that are closer together"


class Skeleton(NamedTuple):
    """A rule to fill in. `names` maps its pattern's inputs and result to the model's values."""

    name: str
    lines: list[str]
    names: dict[str, Value]

    def __str__(self) -> str:
        legend = (_comment(f"{k}: {describe(v)}") for k, v in self.names.items())
        return "\n".join([
            "rules:",
            f"  {self.name}:",
            *(f"    # {line}" for line in legend),
            "    match: |",
            *(f"      {line}" for line in self.lines),
            "    # Build what replaces y here. As it stands, the rule changes nothing.",
            "    rewrite: y",
        ])  # fmt: skip


def extract(model: Model, library: Library, starts: Sequence[str], end: str) -> Skeleton:
    """The ops on the paths from `starts` to `end`, or with no starts the last op alone.

    A value that is a start is an input of the piece, and a node that is one belongs to it.
    """
    last = _locate(model, end)
    if isinstance(last, Op) and not last.results:
        raise InputError(f"{last} has no result for a rule to replace")
    result = last if isinstance(last, Value) else last.results[0]
    if result.op.name in STRUCTURAL:
        raise InputError(f"'{end}' is an input or a constant, so no op leads to it")
    ops = _piece(model, {name: _locate(model, name) for name in starts}, result)
    if len(ops) > limits.PATTERN_OPS:
        cause = f"the piece has {len(ops):,} ops, and a pattern has at most {limits.PATTERN_OPS}"
        raise InputError(cause, hint=_SMALLER)
    writer = _Writer(ops, result, library.catalog)
    lines = writer.lines()
    try:
        compile_pattern(library, "\n".join(lines))
    except InputError as error:
        raise InputError(f"the piece makes no pattern: {error.cause}", hint=_SMALLER) from None
    words = dict.fromkeys(re.sub(r"[^a-z0-9]+", "-", _short(op).lower()) for op in ops)
    return Skeleton("-".join(list(words)[-4:])[:100], lines, {**writer.inputs, "y": result})


def _comment(text: str) -> str:
    """A name from a model must not end its comment, or reach a terminal as a control code."""
    return "".join(c if c.isprintable() else "?" for c in text)


def _short(op: Op) -> str:
    return op.name.partition(".")[2]


def positions(model: Model) -> dict[Op, str]:
    """A name for every op that computes, since not every format gives it one of its own."""
    ops = (op for op in model.walk() if op.name not in STRUCTURAL)
    return {op: f"@{number}" for number, op in enumerate(ops)}


def _locate(model: Model, name: str) -> Value | Op:
    """A name that is both a value's and a node's means the value."""
    numbered = positions(model)
    values: list[tuple[str, Value | Op]] = [(v.name, v) for op in model.walk() for v in op.results]
    values += (
        pair for g in model.graphs() for pair in zip(g.output_names, g.outputs, strict=False)
    )
    nodes = [(text, op) for op, at in numbered.items() for text in (at, op.label, *op.loc)]
    for named in (values, nodes):
        wanted = (thing for text, thing in named if text and name in (text, f"%{text}"))
        if len(found := list(dict.fromkeys(wanted))) == 1:
            return found[0]
        if found:
            ops = [thing if isinstance(thing, Op) else thing.op for thing in found]
            listed = ", ".join(f"{numbered[op]} ({op.name})" for op in ops[:8] if op in numbered)
            cause = f"{len(found)} parts of the model are named '{name}'"
            raise InputError(cause, hint=f"give a position, such as {listed}")
    known = [text for text, _ in (*values, *nodes) if text and not text.startswith("@")]
    raise InputError(f"the model has no value or node '{name}'", hint=suggest(name, known))


def _piece(model: Model, starts: dict[str, Value | Op], result: Value) -> list[Op]:
    reached: set[Value | Op] = set(starts.values()) or {result.op}
    for op in model.walk():
        if op in reached or not reached.isdisjoint(op.operands):
            reached.update((op, *op.results))
    borders = set(starts.values())
    piece: dict[Op, None] = {}
    pending = [result]
    while pending:
        value = pending.pop()
        op = value.op
        if op in reached and not (value in borders or op in piece or op.name in STRUCTURAL):
            piece[op] = None
            pending.extend(filter(None, op.operands))
    touched = {part for op in piece for value in op.operands if value for part in (value, value.op)}
    for name, start in starts.items():
        if start not in piece and start not in touched:
            cause = f"no path leads from '{name}' to '{result.name or result.op}'"
            raise InputError(cause, hint="--from names the earlier end")
    return [op for op in model.walk() if op in piece]


class _Writer:
    def __init__(self, ops: list[Op], result: Value, catalog: Catalog) -> None:
        self.ops, self.result, self.catalog = ops, result, catalog
        self.reads = Counter(value for op in ops for value in op.operands)
        self.spellings: dict[Value, str] = {result: "y"}
        self.inputs: dict[str, Value] = {}
        self.serials: Counter[str] = Counter()

    def lines(self) -> list[str]:

        lines = []
        for op in self.ops:
            definition = self.definition(op)
            call = self.call(op, definition)
            first, *others = op.results
            several = bool(others) or definition.gives_several
            is_last = op is self.result.op
            if not (several or is_last or self.reads[first] > 1 or len(call) > _NESTED_WIDTH):
                self.spellings[first] = call
                continue
            for value in op.results:
                if self.reads[value]:
                    self.spellings[value] = self.fresh("t")
            names = ", ".join(self.spellings.get(value, "_") for value in op.results)
            lines.append(f"[{names}] = {call}" if several else f"{names} = {call}")
        return lines

    def definition(self, op: Op) -> OpDef:
        if not op.kind or not (found := self.catalog.find(op.name)):
            hint = "define it in a file, and pass that with --rules"
            raise InputError(f"{op} is not understood, so no pattern can match it", hint=hint)
        return found

    def fresh(self, stem: str) -> str:
        self.serials[stem] += 1
        return stem if self.serials[stem] == 1 else f"{stem}{self.serials[stem]}"

    def call(self, op: Op, definition: OpDef) -> str:
        ports = [port for port in definition.operands if port.arity != "variadic"]
        values = [matching.operand(op, slot) for slot in range(max(len(ports), len(op.operands)))]
        listed = {
            slot
            for slot, (port, value) in enumerate(zip(ports, values, strict=False))
            if port.param and (not value or (value.const and _literal(op.params[port.name])))
        }
        # Only a list operand that is constant can be given by name, and none before a computed one.
        placed = max((s + 1 for s, v in enumerate(values) if v and s not in listed), default=0)
        parts = [self.operand(value) for value in values[:placed]]
        needed = {param.name for param in definition.attrs if param.required}
        needed.update(port.name for port in ports if port.arity == "single")
        positional = {port.name for port in ports[:placed]}
        parts += [
            f"{name}={_literal(op.params[name]) or '_'}"
            for name in definition.params
            if name not in positional and (name in op.tuned or name in needed)
        ]
        parts += [f"{name}={self.fresh('body')}" for name in definition.regions]
        return f"{_callee(op)}({', '.join(parts)})"

    def operand(self, value: Value | None) -> str:
        if value is None:
            return "None"
        if value not in self.spellings:
            if number := _number(value):
                return number
            name = self.fresh("w" if value.const else "x")
            self.inputs[name] = value
            self.spellings[value] = f"const({name})" if value.const else name
        return self.spellings[value]


def _callee(op: Op) -> str:
    name = _short(op) if op.dialect == DEFAULT_DIALECT else op.name
    plain = all(part.isidentifier() and not keyword.iskeyword(part) for part in name.split("."))
    return name if plain else f'op("{op.name}")'


def _number(value: Value) -> str | None:
    number = matching.number(value)
    if not value.const or not (text := _literal(number, value.const.dtype)):
        return None
    return f"splat({text})" if value.const.shape else f"scalar({text})"


def _literal(value: Any, dtype: str = "float32") -> str | None:
    """The shortest text that matches `value`, if the language has any."""
    match value:
        case bool() | str():
            return ascii(value)
        case int():
            return str(int(value))
        case float():
            with np.errstate(all="ignore"):
                short = float(str(np.asarray(value).astype(dtypes.to_numpy(dtype))))
            return repr(short if matching.rounds_to(value, short, dtype) else value)
        case tuple() if len(value) <= _LIST_ENTRIES:
            entries = [_literal(entry) for entry in value]
            return f"[{', '.join(map(str, entries))}]" if all(entries) else None
    return None
