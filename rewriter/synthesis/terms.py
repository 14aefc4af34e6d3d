"""Small programs over the names of a piece."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rewriter.semantics.builder import Builder
from rewriter.synthesis.conditions import Match, compiled


class Formula(NamedTuple):
    """An expression in a term. `key` names an attribute of `op`, or is an operand's position."""

    op: str
    key: str | int
    text: str


class Term(NamedTuple):
    """An expression of the rule language, or else an op on other terms.

    An operand has a keyword, or "" if it stands by position. An attribute is an expression.
    `source` is the result of the op in the piece from which it takes its attributes.
    """

    text: str = ""
    op: str = ""
    operands: tuple[tuple[str, Term], ...] = ()
    params: tuple[tuple[str, str], ...] = ()
    source: str = ""

    def calls(self) -> list[Term]:
        """The terms in it that are ops, operands first."""
        inner = [call for _, operand in self.operands for call in operand.calls()]
        return list(dict.fromkeys([*inner, self])) if self.op else []

    def formulas(self) -> Iterator[Formula]:
        if not self.op:
            yield Formula("", 0, self.text)
        for call in self.calls():
            operands = ((key or i, term.text) for i, (key, term) in enumerate(call.operands))
            yield from (Formula(call.op, *entry) for entry in (*operands, *call.params) if entry[1])

    def with_calls(self, change: Callable[[Term], Term]) -> Term:
        operands = tuple((key, term.with_calls(change)) for key, term in self.operands)
        return change(self._replace(operands=operands)) if self.op else self

    def with_formulas(self, change: Callable[[Formula], str]) -> Term:
        def changed(call: Term) -> Term:
            operands = (
                (key, term if term.op else Term(change(Formula(call.op, key or i, term.text))))
                for i, (key, term) in enumerate(call.operands)
            )
            params = ((key, change(Formula(call.op, key, text))) for key, text in call.params)
            return call._replace(operands=tuple(operands), params=tuple(params))

        return self.with_calls(changed)

    def build(self, names: Match, builder: Builder) -> Any:
        """Its value at a match of the piece. The ops are staged in `builder`."""
        built: dict[Term, Any] = {}

        def value(term: Term) -> Any:
            return built[term] if term.op else compiled(term.text)(names)

        for call in self.calls():
            named = {key: value(term) for key, term in call.operands if key}
            named |= {key: compiled(text)(names) for key, text in call.params}
            placed = [value(term) for key, term in call.operands if not key]
            built[call] = builder.build(call.op, placed, named)
        return value(self)


def words(text: str) -> list[str]:
    """The names that an expression may read: its words, less keywords and fields."""
    return re.findall(r"(?<![.\w])\w+\b(?!=[^=])", text)


def substituted(text: str, name: str, new: str) -> str:
    """An expression with `new` wherever it computes with `name`."""
    return re.sub(rf"(?<![.\w]){name}\b(?!\.|=[^=])", new, text)
