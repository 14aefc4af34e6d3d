"""Z3 on relations between sizes. Of the numbers that were drawn, it keeps those that it can."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from typing import Any

from rewriter.ir.dims import Atom, Dim, Sym
from rewriter.semantics.functions.registry import Relation
from rewriter.verify.generator.style import Conflict

# The relations, and the functions that sizes may hold. A limit on Z3's own steps, and not on time,
# gives the same answer on every machine.
_PRELUDE = """
(set-option :produce-unsat-cores true)
(set-option :reproducible-resource-limit 20000)
(define-fun is_equal ((a Int) (b Int)) Bool (= a b))
(define-fun is_differ ((a Int) (b Int)) Bool (distinct a b))
(define-fun is_at_least ((a Int) (b Int)) Bool (>= a b))
(define-fun is_stretch ((a Int) (b Int)) Bool (or (= a b) (= b 1)))
(define-fun is_broadcast ((a Int) (b Int)) Bool (or (= a b) (= a 1) (= b 1)))
(define-fun of_floordiv ((a Int) (b Int)) Int (div a b))
(define-fun of_min ((a Int) (b Int)) Int (ite (< a b) a b))
(define-fun of_max ((a Int) (b Int)) Int (ite (< a b) b a))
(define-fun of_broadcast ((a Int) (b Int)) Int (ite (= a 1) b a))
(define-fun of_unless_zero ((a Int) (b Int)) Int (ite (= a 0) b a))
"""


class Solver:
    """Its answers depend on its earlier questions, so each rule has its own. It counts `checks`."""

    checks = 0

    @cached_property
    def _context(self) -> Any:
        import z3

        context = z3.Context()
        z3.Z3_eval_smtlib2_string(context.ref(), _PRELUDE)
        return context

    def _ask(self, *commands: str) -> str:
        import z3

        return str(z3.Z3_eval_smtlib2_string(self._context.ref(), " ".join(commands))).strip()

    def solve(
        self, unknowns: Sequence[Atom], needs: Iterable[Relation], wishes: Sequence[Relation]
    ) -> dict[Atom, Dim]:
        """Sizes that meet the needs. Of wishes that contradict each other, the last gives way."""
        names, kept = [atom.text for atom in unknowns], list(range(len(wishes)))
        self._ask(
            "(push)",
            *(f"(declare-const {name} Int) (assert (>= {name} 0))" for name in names),
            *(f"(assert {_formula(need)})" for need in needs),
            *(f"(declare-const w{i} Bool) (assert (=> w{i} {_formula(wishes[i])}))" for i in kept),
        )
        try:
            while (answer := self._check(kept)) == "unsat":
                if not (core := re.findall(r"\d+", self._ask("(get-unsat-core)"))):
                    break
                kept.remove(max(map(int, core)))
            if answer != "sat":
                raise Conflict("no sizes were found that fit")
            sizes = re.findall(r"(\d+)\)", self._ask(f"(get-value ({' '.join(names)}))"))
            return dict(zip(unknowns, map(int, sizes), strict=True))
        finally:
            self._ask("(pop)")

    def _check(self, wishes: Iterable[int]) -> str:
        self.checks += 1
        return self._ask("(check-sat-assuming (", *(f"w{i}" for i in wishes), "))")


def _formula(relation: Relation) -> str:
    kind, a, b = relation
    return f"(is_{kind} {_term(a)} {_term(b)})"


@lru_cache(4096)
def _term(size: Dim) -> str:
    if not isinstance(size, Sym):
        return str(size) if size >= 0 else f"(- {-size})"
    products = (" ".join([_term(k), *map(_factor, atoms)]) for atoms, k in size.terms.items())
    return f"(+ {' '.join(f'(* {product})' for product in products)})"


def _factor(atom: Atom) -> str:
    arguments = [*map(_term, atom.args)] or [atom.text]
    return reduce(lambda a, b: f"(of_{atom.kind} {a} {b})", arguments)
