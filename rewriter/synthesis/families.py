"""Widening a rule to ops like its own, where it holds for them under the same guard."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

import numpy as np

from rewriter.compiler.library import Library
from rewriter.lang.opdef import OpDef
from rewriter.semantics.opinfo import NARROWING, NUMERICS
from rewriter.semantics.ruleinfo import Promise
from rewriter.semantics.values import data
from rewriter.support.errors import InputError
from rewriter.synthesis.cases import Labeller
from rewriter.synthesis.conditions import compiled
from rewriter.synthesis.drafts import Draft, Family
from rewriter.synthesis.generalising import loaded
from rewriter.synthesis.miniature import Miniature, close
from rewriter.synthesis.pieces import UNFIT, Node, tensor_ports
from rewriter.synthesis.terms import Term, words
from rewriter.verify.fuzzing import EXAMPLES, WORK, FuzzOptions, fuzz_rule

_ENTRIES = {"sign": ("-1", "1"), "power": ("-1", "1"), "number": ("0", "-0.0", "1", "-1")}
# Each row is drawn so often by itself. All are then drawn together, until some rounds are clean.
_DRAWS, _ROUNDS, _CLEAN = 10, 8, 3

Row = tuple[str, str]


def _ports(op: OpDef) -> list[str]:
    return [port.arity for port in tensor_ports(op)]


class Families:
    """A row is run in the miniature, or if it cannot be, on drawn cases."""

    def __init__(
        self,
        small: Miniature,
        ops: Sequence[OpDef],
        library: Library,
        seed: int,
        expired: Callable[[], bool],
    ) -> None:
        self.small, self.piece, self.ops = small, small.piece, ops
        self.library, self.seed, self.expired = library, seed, expired

    def widened(self, draft: Draft) -> Draft:
        nodes, wide = self.piece.nodes, draft
        for op in dict.fromkeys(node.op.name for node in reversed(nodes)):
            same = [node for node in reversed(nodes) if node.op.name == op]
            # Ops that repeat change one by one, or together, whichever covers more.
            apart = wide
            for node in same:
                apart = self.extended(apart, [node])
            together = self.extended(wide, same) if same[1:] else wide
            wide = max(together, apart, key=lambda d: np.prod([len(f.rows) for f in d.families]))
        return self.pruned(wide) or draft

    def siblings(self, op: OpDef, *, any_params: bool) -> list[str]:
        """The ops with the same operands, and the same attributes or a trait in common."""
        traits = op.traits - NARROWING - NUMERICS | op.traits & {"layout"}

        def alike(other: OpDef) -> bool:
            if not traits and other.traits - NARROWING - NUMERICS:
                return False
            fewer, more = sorted((op.params.keys(), other.params.keys()), key=len)
            return fewer == more or (
                any_params and bool(traits & other.traits or (fewer and fewer < more))
            )

        ops = (other for other in self.ops if other.dialect == op.dialect and other is not op)
        ops = (other for other in ops if ("layout" in other.traits) == ("layout" in op.traits))
        return [other.name for other in ops if _ports(other) == _ports(op) and alike(other)]

    def extended(self, draft: Draft, nodes: Sequence[Node]) -> Draft:
        """The draft with a family for some ops of one name, if it has more rows than their own."""
        own, results = nodes[0].op.name, tuple(node.result for node in nodes)
        calls = draft.term.calls()
        copied = any(call.op == own for call in calls)
        # With no op saved, another row could undo this one.
        saves = len(calls) < len(self.piece.nodes)
        if not (saves or copied):
            return draft
        guarded = {word for guard in draft.guards for word in words(guard)}
        params = {name for node in nodes for name in node.params.values()}
        views = "layout" in nodes[0].definition.traits
        bound = params & (guarded | draft.read) or (
            views and any(c.source in results for c in calls)
        )
        ops = self.siblings(nodes[0].definition, any_params=not bound)
        options = [Family(results, ((own, ""),))]
        for name, number in self.piece.numbers.items() if saves else ():
            if {name, number}.isdisjoint(draft.read | draft.free):
                options.append(Family(results, ((own, draft.number(name)),), "number", name))
        operands = {name for node in nodes for _, name in node.operands}
        numbers = {self.piece.numbers.get(name) for name in operands}
        for name, column in product(
            sorted(draft.computed & (operands | numbers)), ("sign", "power")
        ):
            options += [Family(results, ((own, "1"),), column, name)] * (
                name not in self.small.inputs
            )
        taken = {node.op.name for node in self.piece.nodes} | {f.subject for f in draft.families}
        others = (call.op for call in calls if saves and call.op not in taken)
        options += [Family(results, ((own, op),), "op", op) for op in others]
        fitting = [(family, list(self.rows(draft, family, ops))) for family in options]
        family, rows = max(fitting, key=lambda entry: sum(ran for _, ran in entry[1]))

        def having(*rows: Row) -> Draft:
            return replace(draft, families=(*draft.families, family._replace(rows=rows)))

        kept = [
            row for row, ran in rows if ran or (not self.expired() and self.passes(having(row)))
        ]
        return having(*family.rows, *kept) if kept else draft

    def rows(self, draft: Draft, family: Family, ops: Sequence[str]) -> Iterator[tuple[Row, bool]]:
        """The rows that the miniature does not refute, and whether they ran in it."""
        entries = _ENTRIES.get(family.column, ("",))
        if family.column == "op":
            subject = self.piece.definition(family.subject)
            entries = (family.subject, *self.siblings(subject, any_params=False))
        own = self.piece.definition(family.rows[0][0])
        for op in ops:
            # Attributes of another kind say nothing of what such an op does.
            if (
                "layout" in own.traits
                and own.params.keys() != self.piece.definition(op).params.keys()
            ):
                yield from [((op, ""), False)] * (not family.column)
                continue
            for row in product([op], entries):
                if (verdict := self.agrees(draft, family, row)) is not False:
                    if verdict or (family.column in ("", "number") and row[1] != "-0.0"):
                        yield row, bool(verdict)
                    if family.column != "number":
                        break

    def agrees(self, draft: Draft, family: Family, row: Row) -> bool | None:
        """Whether a row is right beside some rows of the other families. None if it cannot run."""
        small, families = self.small, (*draft.families, family)
        for rows in islice(product(*(f.rows for f in draft.families), [row]), 6):
            old, new, changed = self.piece.term, draft.term, dict[str, object]()
            for each, (op, entry) in zip(families, rows, strict=True):
                old = self.swapped(old, each.results, op)
                new = self.fitted(each.applied(new, each.rows[0][0], op, entry))
                if each.column == "number":
                    array = data(small.names[each.subject])
                    changed |= small.binding(
                        each.subject, np.full(array.shape, compiled(entry)({})).astype(array.dtype)
                    )
            inner = [call for call in old.calls() if call.source == new.text]
            try:
                wanted = list(small.results(old, changed))
            except UNFIT:
                return None if rows[:-1] == tuple(f.rows[0] for f in draft.families) else True
            try:
                if not all(map(close, small.results(inner[0] if inner else new, changed), wanted)):
                    return False
            except UNFIT:
                return False
        return True

    def swapped(self, term: Term, results: Sequence[str], op: str) -> Term:
        return self.fitted(
            term.with_calls(lambda c: c._replace(op=op) if c.source in results else c)
        )

    def fitted(self, term: Term) -> Term:
        """The term without the attributes that its ops lack."""

        def fit(call: Term) -> Term:
            params = self.piece.definition(call.op).params
            return call._replace(params=tuple(entry for entry in call.params if entry[0] in params))

        return term.with_calls(fit)

    def passes(self, draft: Draft) -> bool:
        with suppress(InputError):
            options = FuzzOptions(_DRAWS, self.seed, folder=None, explains=False)
            verdict = fuzz_rule(loaded(draft.text("draft"), self.library), self.library, options)
            return verdict.status != "unsound" and verdict.fired > _DRAWS / 3
        return False

    def pruned(self, draft: Draft) -> Draft | None:
        """The draft without the rows that fail in longer runs."""
        clean = 0
        for round in range(_ROUNDS):
            if not draft.families or self.expired():
                break
            try:
                text = draft.text("draft", (node.result for node in self.piece.nodes))
                labeller = Labeller(
                    loaded(text, self.library), self.library, [Promise.parse(draft.promise)]
                )
            except InputError:
                break
            labeller.enough = self.expired
            rows = sum(len(family.rows) for family in draft.families)
            labeller.draw(EXAMPLES + 5 * rows, self.seed + round + 1, WORK)
            families = list(draft.families)
            for place, family in enumerate(families if labeller.examples and not round else ()):
                # The guard may leave an op nothing to fire on.
                fired = {x.match[family.results[0]].op.name for x in labeller.examples}
                rest = (row for row in family.rows[1:] if row[0] in fired)
                families[place] = family._replace(rows=(family.rows[0], *rest))
            for match in (example.match for example in labeller.examples if example.broken):
                met = [(f, match[f.results[0]].op.name) for f in draft.families]
                blamed = [(place, op) for place, (f, op) in enumerate(met) if op != f.rows[0][0]]
                for place, op in blamed[-1:]:
                    left = tuple(row for row in families[place].rows if row[0] != op)
                    families[place] = families[place]._replace(rows=left)
            clean = clean + 1 if tuple(families) == draft.families else 0
            if clean == _CLEAN and not self.expired():
                return draft
            draft = replace(draft, families=tuple(f for f in families if f.rows[1:]))
        return None
