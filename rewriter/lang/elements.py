"""An op's `elements`: which elements of its operands make each element of its results."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rewriter.lang import expr as e
from rewriter.lang.op_loader import dim_names
from rewriter.lang.opdef import OpDef
from rewriter.lang.scope import Scope, target_names
from rewriter.semantics.functions import FUNCTIONS
from rewriter.support.errors import InputError

# The functions that an op's scalar `formula` may call. Each back end supplies them all.
FORMULA_FUNCTIONS = (
    "abs", "sign", "floor", "ceil", "rint", "sqrt", "exp", "expm1", "log", "log1p", "erf", "sin",
    "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh", "min",
    "max", "pow", "divide", "mod", "fmod", "isnan", "isinf",
)  # fmt: skip
# What `elements` may call besides the functions of rules. Only the signatures matter here.
INDEX_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(FORMULA_FUNCTIONS, lambda *numbers: None),
    "positions": lambda shape: None,
    "over": lambda x, axes, index: None,
    "unspecified": lambda name, *arguments: None,
}


def subscripts(index: e.Expr) -> e.Items:
    """What stands between brackets, as a list even where it is one entry."""
    return index if isinstance(index, e.Items) else e.Items((index,), span=index.span)


def elements_of(op: OpDef) -> tuple[e.Assign, ...]:
    """The resolved lines: `name[indices] = element`, `name = expression`, or a condition."""
    names = [*op.types, *op.params, *(port.name for port in (*op.operands, *op.results))]
    names += [name for port in op.operands for name in dim_names(port)]
    names += [name for line in op.lets for name in target_names(line.target)]
    scope, lines, defined = Scope(frozenset(names), None, FUNCTIONS | INDEX_FUNCTIONS), [], set()
    for line in op.elements:
        match line.target:
            case e.Index(value=e.Name(id=name) as head, index=index):
                target = replace(line.target, value=head, index=subscripts(index))
                value = scope.plus(target_names(target.index)).resolve(line.value)
                lines.append(replace(line, target=target, value=value))
                scope = scope.plus([name])
                defined.add(name)
            case _:
                resolved, scope = scope.program([line])
                lines += resolved
                defined.update(target_names(line.target))
    for port in op.results:
        if port.arity != "optional" and port.name not in defined:
            hint = f"write {port.name}[*i] = ..."
            raise InputError(f"'elements' does not give '{port.name}'", lines[-1].span, hint)
    return tuple(lines)
