"""A piece and an equivalent as the text of a rule, more or less general."""

from __future__ import annotations

import keyword
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from rewriter.lang.catalog import DEFAULT_DIALECT
from rewriter.semantics import matching
from rewriter.synthesis.pieces import RESULT, Node, Piece
from rewriter.synthesis.terms import Formula, Term, substituted, words

HEADER = "# Written by `rewriter discover`.\n"
_DEFAULTS = "defaults:\n  shared: never\n  slower: never\n"
# An op that passes on more attributes than this does so with `**`.
_SPELLED_OUT = 2
# A longer expression gets a name under `let`.
_INLINE = 32
_SCALINGS = {"sign": "({column} * {name})", "power": "({name} ** {column})"}


def rule_file(entries: Sequence[object]) -> str:
    return f"{HEADER}{_DEFAULTS}rules:\n" + "\n".join(map(str, entries))


class Family(NamedTuple):
    """Other ops in the place of those that give `results`. The first row is the piece's own.

    A row is an op and an entry of `column`, which says what becomes of `subject`: another `op` in
    the rewrite, another `number` in the pattern, or a constant with another `sign` or `power`.
    """

    results: tuple[str, ...]
    rows: tuple[tuple[str, str], ...]
    column: str = ""
    subject: str = ""

    def scaled(self, text: str, entry: str) -> str:
        if self.column not in _SCALINGS:
            return text
        new = _SCALINGS[self.column].format(name=self.subject, column=entry)
        return new[1:-1] if text == self.subject else substituted(text, self.subject, new)

    def applied(self, term: Term, own: str, op: str, entry: str) -> Term:
        """A rewrite for one row. `own` is the op that the piece has."""

        def swapped(call: Term) -> Term:
            if call.op == own and call.source in ("", *self.results):
                return call if self.column in _SCALINGS else call._replace(op=op)
            return call._replace(op=entry) if call.op == self.subject else call

        return term.with_calls(swapped).with_formulas(lambda f: self.scaled(f.text, entry))


@dataclass(frozen=True)
class Draft:
    """What the equivalent does not read is matched as the piece has it, unless it is `free`.

    With `literal`, that goes for axes, lists and all numbers too, which are otherwise left to a
    guard. `optional` holds the operands that may be absent, each with its default or "".
    """

    piece: Piece
    term: Term
    free: frozenset[str] = frozenset()
    literal: bool = False
    optional: tuple[tuple[str, str], ...] = ()
    families: tuple[Family, ...] = ()
    guards: tuple[str, ...] = ()
    promise: str = "value"

    @cached_property
    def passed(self) -> dict[str, str]:
        """The ops whose attributes pass on together, by their results, with a name for those."""
        sources = {call.source for call in self.term.calls()}
        many = (
            node.result
            for node in self.piece.nodes
            if node.result in sources
            if len(node.params) > _SPELLED_OUT
            or _lists(node) & node.params.keys()
            or self.differs(node)
        )
        names = {result: f"options{n or ''}" for n, result in enumerate(many)}
        pairs = product(self.piece.nodes, repeat=2)
        return names | {
            b.result: names[a.result]
            for a, b in pairs
            if a.result in names and a.params == b.params != {}
        }

    def members(self, node: Node) -> list[str]:
        rows = (row for f in self.families if node.result in f.results for row in f.rows)
        return list(dict.fromkeys(op for op, _ in rows)) or [node.op.name]

    def differs(self, node: Node) -> bool:
        """Whether some op of its family has other attributes."""
        members = map(self.piece.definition, self.members(node))
        return any(op.params.keys() != node.definition.params.keys() for op in members)

    def alternates(self, node: Node) -> bool:
        """Whether its family has other operands, and so must be spelled with `|`."""
        members = map(self.piece.definition, self.members(node))
        return any(_operands(op.operands) != _operands(node.definition.operands) for op in members)

    @cached_property
    def texts(self) -> list[str]:
        """The expressions of the equivalent, less the attributes that pass on together."""
        together = {
            Formula(call.op, key, name)
            for call in self.term.calls()
            for node in self.piece.nodes
            if call.source == node.result in self.passed
            for key, name in node.params.items()
        }
        return [formula.text for formula in self.term.formulas() if formula not in together]

    @cached_property
    def read(self) -> set[str]:
        return {word for text in self.texts for word in words(text)}

    @cached_property
    def computed(self) -> set[str]:
        """The names that the equivalent computes with."""
        return {word for text in self.texts for word in words(text) if word != text}

    def holes(self) -> list[str]:
        """The names that could be set free."""
        names = (name for name in self.piece.names if name not in self.read)
        return [n for n in names if self.freeing([n]).open_text() != self.open_text()]

    def freeing(self, names: Iterable[str]) -> Draft:
        return replace(self, free=self.free.union(names))

    def name(self) -> str:
        def joined(ops: Iterable[str]) -> str:
            names = (op.partition(".")[2] for op in ops)
            spaced = (re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[^A-Za-z0-9]+", "-", n) for n in names)
            return "-".join(spaced).lower().strip("-")[:45]

        old = joined(node.op.name for node in self.piece.nodes)
        new = joined(call.op for call in self.term.calls())
        return f"{old}-to-{new}" if new else f"drop-{old}"

    def open_text(self) -> str:
        """The entry with everything named, for a guard to read."""
        return self.text("draft", self.piece.names)

    def text(self, name: str, named: Iterable[str] = ()) -> str:
        """The rule's entry under `rules`. A thing has a name if it is read, or is to be `named`."""
        term, guards, lines, columns = self.term, self.guards, [], dict[str, str]()
        for number, family in enumerate(self.families):
            letter, other = "FGH"[number], "PQR"[number]
            earlier = sum(f.column == family.column for f in self.families[:number])
            entry = (
                other
                if family.column == "op"
                else f"{family.column}{earlier + 1 if earlier else ''}"
            )
            node = next(node for node in self.piece.nodes if node.result in family.results)
            if not self.alternates(node):
                term = family.applied(term, node.op.name, letter, entry)
                guards = tuple(family.scaled(guard, entry) for guard in guards)
                columns |= dict.fromkeys(family.results, letter)
                columns |= {family.subject: entry} if family.column == "number" else {}
                lines.append(self.rows(family, letter, entry))
        lets: dict[str, str] = {}
        term = term.with_formulas(lambda formula: self.shortened(formula, lets))
        counts = Counter(
            name
            for n in self.piece.nodes
            if n.result not in self.passed
            for name in n.params.values()
        )
        named = [*named, *(name for name in counts if counts[name] > 1)]
        known = {*named, *self.read, *(word for guard in guards for word in words(guard))}
        entries = {
            "for": lines,
            "match": self.pattern(known, columns),
            "where": guards,
            "let": [f"{let} = {text}" for text, let in lets.items()],
            "rewrite": [self.rewrite(term, known)],
            "exact": [self.promise],
        }
        lines = [f"  {name}:"]
        for key, texts in entries.items():
            if len(texts) == 1 and re.fullmatch(r"[\w(]((?!: | #).)*", texts[0]):
                lines.append(f"    {key}: {texts[0]}")
            elif texts:
                lines += [f"    {key}: |", *(f"      {text}" for text in texts)]
        return "\n".join(lines) + "\n"

    def rows(self, family: Family, letter: str, entry: str) -> str:
        if family.column:
            spell = _callee if family.column == "op" else str
            rows = ", ".join(f"({_callee(op)}, {spell(other)})" for op, other in family.rows)
            return f"({letter}, {entry}) in ({rows}{',' * (len(family.rows) == 1)})"
        names, every = [op for op, _ in family.rows], self.piece.catalog.dialect(DEFAULT_DIALECT)
        for trait in sorted(self.piece.definition(names[0]).traits):
            if {name for name, op in every.items() if trait in op.traits} == set(names):
                return f"{letter} in {trait}"
        return f"{letter} in ({', '.join(map(_callee, names))}{',' * (len(names) == 1)})"

    def shortened(self, formula: Formula, lets: dict[str, str]) -> str:
        text = formula.text
        for name, number in self.piece.numbers.items() if self.literal else ():
            text = substituted(text, number, self.number(name))
        return lets.setdefault(text, f"new{len(lets) + 1}") if len(text) > _INLINE else text

    def pattern(self, known: set[str], columns: dict[str, str]) -> list[str]:
        nodes = self.piece.nodes
        reads = [
            name
            for node in nodes
            for _, name in node.operands
            for _ in range(1 + self.alternates(node))
        ]
        spelled, lines = {"None": "None"}, []
        for node in nodes:
            parts = []
            for key, name in node.operands:
                text = spelled.get(name) or self.leaf(name, known, reads.count(name) > 1, columns)
                parts.append(f"{key}={text}" if key else text)
                spelled.setdefault(name, name if name in words(text) else text)
            if self.alternates(node):
                call = " | ".join(f"{_callee(op)}({parts[0]}, **_)" for op in self.members(node))
            else:
                callee = columns.get(node.result) or _callee(node.op.name)
                call = f"{callee}({', '.join(parts + self.params(node, known))})"
            name = node.result
            named = (
                name in known or reads.count(name) > 1 or (name != RESULT and self.alternates(node))
            )
            spelled[name] = name if named else call
            if named or name == RESULT:
                lines.append(f"{name} = {call}" if named else call)
        return lines

    def number(self, name: str) -> str:
        value = self.piece.leaves[name]
        return _literal(matching.number(value), value.type.dtype or "")

    def leaf(self, name: str, known: set[str], repeats: bool, columns: dict[str, str]) -> str:
        number, computed = self.piece.numbers.get(name), name in self.computed
        held = ""
        if number in self.read and not self.literal:
            held = number
        elif number and (self.literal or name not in self.read | self.free):
            held = columns.get(name) or self.number(name)
        if held:
            text = f"({name} := splat({held}))" if name in known or repeats else f"splat({held})"
        else:
            fixed = self.piece.leaves[name].const and name not in self.read | self.free
            text = f"const({name})" if computed or fixed else name
            text = text if self.piece.leaves[name].const else name
        default = dict(self.optional).get(name)
        return text if default is None else f"optional({', '.join(filter(None, [text, default]))})"

    def params(self, node: Node, known: set[str]) -> list[str]:
        texts = {key: self.param(node, key, known) for key in node.params}
        rest = self.passed.get(node.result)
        if not rest and (self.differs(node) or (all(texts.values()) and "_" in texts.values())):
            rest, texts = "_", {key: text for key, text in texts.items() if text != "_"}
        texts = {
            key: text for key, text in texts.items() if text in known or not self.differs(node)
        }
        return [f"{key}={text}" for key, text in texts.items() if text] + [f"**{rest}"] * bool(rest)

    def param(self, node: Node, key: str, known: set[str]) -> str:
        """The pattern for an attribute, or "" where it can be left out."""
        name, param = node.params[key], node.definition.params[key]
        value = self.piece.names[name]
        if name in self.read or node.result in self.passed:
            return name if name in known else ""
        # What a lone list does shows in the shape of the result, so it need not be constant.
        if _lists(node) == {key} and param.kind == "ints" and not self.literal:
            return "_"
        counts = isinstance(value, tuple | int) and not isinstance(value, bool)
        usual = key not in node.op.tuned and not param.required
        placing = param.kind in ("axis", "axes", "permutation")
        guarded = param.kind == "dtype" or (counts and (placing or not usual))
        if (guarded and not self.literal) or name in self.free:
            return name if name in known else "_"
        return "" if usual else _literal(value)

    def rewrite(self, term: Term, known: set[str]) -> str:
        if not term.op:
            return term.text
        parts = [f"{key}{'=' * bool(key)}{self.rewrite(t, known)}" for key, t in term.operands]
        rest = self.passed.get(term.source)
        own = next((n.params for n in self.piece.nodes if rest and n.result == term.source), {})
        parts += [f"{k}={text}" for k, text in term.params if own.get(k) != text or text in known]
        return f"{_callee(term.op)}({', '.join(parts + [f'**{rest}'] * bool(rest))})"


def _lists(node: Node) -> set[str]:
    return {port.name for port in node.definition.operands if port.param}


def _operands(ports: Iterable[Any]) -> list[tuple[str, str]]:
    return [(port.arity, port.name if port.param else "") for port in ports]


def _callee(op: str) -> str:
    name = op.removeprefix(f"{DEFAULT_DIALECT}.")
    plain = all(part.isidentifier() and not keyword.iskeyword(part) for part in name.split("."))
    return name if plain else f'op("{op}")'


def _literal(value: Any, dtype: str = "float32") -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, float):
        shorter = (float(f"{value:.{digits}g}") for digits in range(1, 18))
        with np.errstate(all="ignore"):
            number = next(n for n in shorter if matching.rounds_to(value, n, dtype))
        return repr(number) if repr(number) == "-0.0" else repr(number).removesuffix(".0")
    return ascii(value) if isinstance(value, bool | str | int) else "_"
