"""The dtypes of a rewrite's new constants, where only the op that reads their op can tell.

In `Mul(x, Where(c, 1, 0))` no operand of Where gives the numbers a dtype, but Mul wants that of
`x`. So they become `cast(1, x.dtype)` and `cast(0, x.dtype)` before the rule is compiled.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from rewriter.lang import expr as e
from rewriter.lang.opdef import OpDef, Port
from rewriter.lang.rule import Rule
from rewriter.lang.scope import Definitions, target_names


def placed_operands(op: OpDef, call: e.Build) -> Iterator[tuple[Port, e.Expr]]:
    """The tensor operands of a call whose ports are certain."""
    plain = takewhile(lambda arg: not isinstance(arg, e.Star), call.args)
    placed = [(op.operands[min(i, len(op.operands) - 1)], arg) for i, arg in enumerate(plain)]
    placed += [(p, k.value) for k in call.keywords for p in op.operands if p.name == k.name]
    return ((port, operand) for port, operand in placed if port.tensor)


def with_dtypes(rule: Rule, definitions: Definitions) -> Rule:
    """The rule, with such constants cast."""
    rewrite, kinds = rule.rewrite, rule.kinds
    assigned = [name for line in rewrite for name in target_names(line.target)]
    matched = {name for name, kind in kinds.items() if kind == "value"}.difference(assigned)
    # For a new value, the matched one whose dtype it must have. Once assigned, a root is not that.
    roots = (name for root in rule.roots for name in root.names if kinds[name] == "value")
    wanted: dict[str, str | None] = {name: name for name in roots if assigned.count(name) == 1}
    numbers = {name for name, kind in kinds.items() if kind in ("number", "param")}

    def is_number(expr: e.Expr) -> bool:
        if isinstance(expr, e.Name):
            return expr.id in numbers
        if isinstance(expr, e.Literal):
            return isinstance(expr.value, int | float)
        computes = isinstance(expr, e.Items | e.Unary | e.Binary)
        return computes and all(map(is_number, e.children(expr)))

    def settle(expr: e.Expr, like: str | None) -> e.Expr:
        match expr:
            case e.Name(name):
                wanted.setdefault(name, like)
            case e.Choice(then=then, otherwise=otherwise):
                known = set(wanted)
                expr = replace(expr, then=settle(then, like), otherwise=settle(otherwise, like))
                # A value that one branch reads may be None where the other is taken.
                wanted.update({new: None for new in wanted.keys() - known if wanted[new] != like})
            case e.Build(e.Literal(name)) if op := definitions.find(name):
                settled = {id(old): new for old, new in settle_operands(op, expr, like)}
                args = tuple(settled.get(id(arg), arg) for arg in expr.args)
                named = (replace(k, value=settled.get(id(k.value), k.value)) for k in expr.keywords)
                return replace(expr, args=args, keywords=tuple(named))
        return expr

    def settle_operands(
        op: OpDef, call: e.Build, like: str | None
    ) -> Iterator[tuple[e.Expr, e.Expr]]:
        placed = [(port.type_variable, port, arg) for port, arg in placed_operands(op, call)]
        for variable, _, operand in placed:
            peers = [(port, arg) for other, port, arg in placed if other == variable and variable]
            given = (arg for port, arg in peers if port.arity != "optional")
            names = (arg.id for arg in given if isinstance(arg, e.Name) and arg.id in matched)
            passes_on = variable and not call.several and variable == op.results[0].type_variable
            source = like if like and passes_on else next(names, None)
            if source and all(is_number(arg) for _, arg in peers):
                dtype = e.Field(e.Name(source), "dtype", span=operand.span)
                yield operand, e.Call("cast", (operand, dtype), span=operand.span)
            else:
                yield operand, settle(operand, source)

    for line in (*rule.steps, *rewrite):
        names = set(target_names(line.target))
        if is_number(line.value) and all(
            assigned.count(name) == (line in rewrite) for name in names
        ):
            numbers |= names
    settled = []
    for line in reversed(rewrite):
        like = wanted.pop(line.target.id, None) if isinstance(line.target, e.Name) else None
        settled.append(replace(line, value=settle(line.value, like)))
    return replace(rule, rewrite=tuple(reversed(settled)))
