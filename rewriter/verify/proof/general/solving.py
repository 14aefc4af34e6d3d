"""Formulas in Z3, through its C API: its Python classes cost more than most of these queries."""

from __future__ import annotations

from typing import Any

import z3
from z3 import z3core as api

from rewriter.verify.proof.general.logic import Formula, Truth

# Some of Z3's procedures do not count their work.
_MILLISECONDS = 10_000
# Axioms feed each other terms. Z3 states them until their weights add up to 10, and if that
# settles nothing, to 20.
_WEIGHT = 3
_CUT_SHORT = ("canceled", "timeout", "max. resource limit exceeded")


class Translator:
    """Holds each formula's term, in a context that lasts as long as it does."""

    def __init__(self) -> None:
        self.context = z3.Context()
        self.ref = self.context.ref()
        self._sorts = {"int": z3.IntSort(self.context), "flag": z3.BoolSort(self.context)}
        self._terms: dict[Any, Any] = {}

    def __call__(self, x: Any) -> Any:
        if (key := (type(x), x)) not in self._terms:
            self._terms[key] = self._kept(self._translate(x))
        return self._terms[key]

    def _kept(self, term: Any) -> Any:
        api.Z3_inc_ref(self.ref, term)
        return term

    def _translate(self, x: Any) -> Any:
        ref, whole = self.ref, self._sorts["int"].ast
        if type(x) is bool:
            return (api.Z3_mk_true if x else api.Z3_mk_false)(ref)
        if not isinstance(x, Formula):
            return api.Z3_mk_numeral(ref, str(x), whole)
        if x.op in self._sorts:
            args = list(map(self, x.args[1:]))
            name, domain = (
                api.Z3_mk_string_symbol(ref, x.args[0]),
                _array(z3.Sort, [whole] * len(args)),
            )
            function = api.Z3_mk_func_decl(ref, name, *domain, self._sorts[x.op].ast)
            return api.Z3_mk_app(ref, function, *_array(z3.Ast, args))
        args = list(map(self, x.args))
        match x.op:
            case "+":
                pairs = (
                    _array(z3.Ast, [n, term])
                    for term, n in zip(args[1::2], args[2::2], strict=True)
                )
                products = [self._kept(api.Z3_mk_mul(ref, *pair)) for pair in pairs]
                return api.Z3_mk_add(ref, *_array(z3.Ast, [args[0], *products]))
            case "*" | "and":
                return (api.Z3_mk_mul if x.op == "*" else api.Z3_mk_and)(ref, *_array(z3.Ast, args))
            case "<=0" | "=0":
                return (api.Z3_mk_le if x.op == "<=0" else api.Z3_mk_eq)(ref, args[0], self(0))
            case "forall":
                # A third argument is the trigger: the term whose like Z3 states the body for.
                triggers = [api.Z3_mk_pattern(ref, *_array(z3.Ast, [term])) for term in args[2:]]
                bound, patterns = _array(z3.Ast, args[:1]), _array(z3.Pattern, triggers)
                return api.Z3_mk_forall_const(ref, _WEIGHT, *bound, *patterns, args[1])
        return getattr(api, f"Z3_mk_{x.op}")(ref, *args)


def _array(kind: Any, items: list[Any]) -> tuple[int, Any]:
    return len(items), (kind * len(items))(*items)


class Facts:
    """A solver that is told facts as they come, and is asked what contradicts them."""

    def __init__(self, translator: Translator) -> None:
        self.translator, self.told = translator, 0
        self.solver = z3.SimpleSolver(translator.context)
        self.solver.set(mbqi=False, auto_config=False, timeout=_MILLISECONDS)
        self.limits: tuple[int, bool] | None = None
        # A search that was cut short may leave the solver with half of a fact.
        self.is_spent = False

    def tell(self, truth: Truth) -> None:
        api.Z3_solver_assert(self.translator.ref, self.solver.solver, self.translator(truth))

    def refute(self, truths: list[Truth], effort: int, nonlinear: bool) -> bool | None:
        """None if more effort, or reasoning about products, might yet refute them."""
        solver = self.solver
        if self.limits != (effort, nonlinear):
            self.limits = effort, nonlinear
            solver.set("rlimit", effort, "arith.nl", nonlinear)
        solver.push()
        for truth in truths:
            self.tell(truth)
        refuted = solver.check() == z3.unsat
        reason = "" if refuted else solver.reason_unknown()
        solver.pop()
        self.is_spent = reason in _CUT_SHORT
        return None if self.is_spent or "arithmetic" in reason else bool(refuted)
