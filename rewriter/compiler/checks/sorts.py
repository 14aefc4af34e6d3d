"""Type errors that the signatures of a rule's ops reveal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rewriter.compiler.checks.dtypes import dtype_problems
from rewriter.compiler.checks.problem import Problem
from rewriter.ir.unknown import UNKNOWN, Undecided
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.constants import placed_operands
from rewriter.lang.opdef import OpDef, Param
from rewriter.lang.scope import Definitions, target_names
from rewriter.semantics.opinfo import Mismatch
from rewriter.semantics.params import KINDS, SCALAR_KINDS

VALUE, CONSTANT, NEW = "a value", "a constant", "a new op"
VALUES, NUMBER, LIST, AXES = "a list of values", "a number", "a list", "a list of axes"
TEXT, PARAMS, REGION = "text", "a set of attributes", "a region"

_OF_KIND = {"value": VALUE, "values": VALUES, "number": NUMBER, "params": PARAMS, "region": REGION}
_OF_PARAM = (
    dict.fromkeys(SCALAR_KINDS, NUMBER)
    | dict.fromkeys(("ints", "floats", "strings"), LIST)
    | dict.fromkeys(("axes", "axis_list", "new_axes", "permutation"), AXES)
    | dict.fromkeys(("string", "dtype"), TEXT)
)
_FITS = {NUMBER: (NUMBER,), TEXT: (TEXT,), LIST: (LIST, AXES, NUMBER), AXES: (LIST, AXES, NUMBER)}
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**", "@", "<<", ">>", "^")
_HINTS = {VALUES: "unpack it with '*'", PARAMS: "pass it on with '**'"}


def type_problems(rule: r.Rule, definitions: Definitions) -> list[Problem]:
    return [*_Checker(rule, definitions).problems(), *dtype_problems(rule, definitions)]


class _Checker:
    """Finds one rule's type errors. `sorts` says what each name holds, where that is certain."""

    def __init__(self, rule: r.Rule, definitions: Definitions) -> None:
        self.rule, self.definitions = rule, definitions
        self.parts = [part for line in rule.match for part in r.walk(line.pattern)]
        self.sorts = {name: _OF_KIND[kind] for name, kind in rule.kinds.items() if kind in _OF_KIND}
        for part in self.parts:
            if isinstance(part, r.Const) and isinstance(part.inner, r.Bind):
                self.sorts[part.inner.name] = CONSTANT
            elif isinstance(part, r.Label) and isinstance(part.inner, r.Const | r.Number):
                self.sorts[part.name] = CONSTANT
            elif isinstance(part, r.Apply) and len(part.ops) == 1:
                for key, inner in part.params:
                    if isinstance(inner, r.Bind) and (sort := _sort_of(part.ops[0].params[key])):
                        self.sorts[inner.name] = sort
        for call in (part for guard in rule.guards for part in e.walk(guard)):
            if isinstance(call, e.Call) and call.function == "is_const":
                self.sorts |= dict.fromkeys(e.names_in(call), CONSTANT)

    def problems(self) -> Iterator[Problem]:
        for pattern in self.parts:
            for key, inner in pattern.params if isinstance(pattern, r.Apply) else ():
                assert isinstance(pattern, r.Apply)
                for part in inner.options if isinstance(inner, r.Either) else (inner,):
                    if isinstance(part, r.Equals):
                        yield from self.attribute(pattern.ops, key, part.value)
        for line in (*self.rule.steps, *self.rule.rewrite):
            yield from self.expression(line.value)
            sort = self.sort(line.value)
            for name in target_names(line.target):
                self.sorts.pop(name, None)
            if sort and isinstance(line.target, e.Name):
                self.sorts[line.target.id] = sort

    def sort(self, expr: e.Expr) -> str | None:
        match expr:
            case e.Name(id=name):
                return self.sorts.get(name)
            case e.Build(several=several):
                return VALUES if several else NEW
            case e.Literal(value=str()) | e.Field(name="dtype"):
                return TEXT
            case e.Literal(value=int() | float()) | e.Field(name="rank" | "size"):
                return NUMBER
            case e.Field(name="shape"):
                return LIST
        return None

    def expression(self, expr: e.Expr) -> Iterator[Problem]:
        if isinstance(expr, e.Comprehension):
            outer = self.sorts
            local = {name for clause in expr.clauses for name in target_names(clause.target)}
            self.sorts = {name: sort for name, sort in outer.items() if name not in local}
            found = [problem for child in e.children(expr) for problem in self.expression(child)]
            self.sorts = outer
            yield from found
            return
        if isinstance(expr, e.Field):
            yield from self.field(expr)
        elif isinstance(expr, e.Binary) and expr.operator in _ARITHMETIC:
            yield from self.arithmetic((expr.left, expr.right))
        elif isinstance(expr, e.Build) and isinstance(expr.op, e.Literal):
            op = self.definitions.find(expr.op.value)
            assert op is not None
            yield from self.build(op, expr)
        for child in e.children(expr):
            yield from self.expression(child)

    def field(self, expr: e.Field) -> Iterator[Problem]:
        sort = self.sort(expr.value)
        counts = sort in (LIST, AXES, VALUES) and expr.name in ("size", "contents")
        if sort not in (None, VALUE, CONSTANT, NEW) and not counts:
            hint = "len() counts the entries of a list"
            if sort == NUMBER:
                hint = "to name a matched constant too, write (c := splat(k))"
            yield Problem(expr.span, f"this is {sort}, which has no '{expr.name}'", hint, True)

    def arithmetic(self, operands: Iterable[e.Expr]) -> Iterator[Problem]:
        for operand in operands:
            if (sort := self.sort(operand)) in (VALUE, NEW):
                hint = "match a constant with const(), or spell the arithmetic as ops: Add(a, b)"
                cause = f"arithmetic needs a constant, and this is {sort}"
                yield Problem(operand.span, cause, hint, sort == NEW)

    def build(self, op: OpDef, call: e.Build) -> Iterator[Problem]:
        for port, operand in placed_operands(op, call):
            sort = self.sort(operand)
            allowed = op.types.get(getattr(port.tensor and port.tensor.dtype, "id", ""), ())
            cause = f"'{port.name}' of {op.name} takes one value, and this is {sort}"
            if sort in (VALUES, PARAMS, REGION) or (sort == TEXT and "string" not in allowed):
                yield Problem(operand.span, cause, _HINTS.get(str(sort), op.usage()), True)
            elif sort == AXES and "float32" in allowed:
                yield Problem(operand.span, cause, op.usage())
        for keyword in call.keywords:
            sort = self.sort(keyword.value)
            if keyword.name in op.params:
                yield from self.attribute([op], keyword.name, keyword.value)
            elif keyword.name is None and sort not in (None, PARAMS):
                cause = f"'**' takes {PARAMS}, and this is {sort}"
                yield Problem(keyword.value.span, cause, "capture one with Op(x, **name)", True)
            elif keyword.name in op.regions and sort not in (None, REGION):
                cause = f"'{keyword.name}' of {op.name} is a region, and this is {sort}"
                yield Problem(keyword.value.span, cause, op.usage(), True)

    def attribute(self, ops: Sequence[OpDef], name: str, given: e.Expr) -> Iterator[Problem]:
        """An error if no member of a family can take it."""
        causes = [self.misfit(op, name, given) for op in ops if name in op.params]
        if causes and all(causes):
            param = next(op.params[name] for op in ops if name in op.params)
            hint = f"it is declared as {param.kind}, at {param.span}"
            if self.sort(given) in (VALUE, NEW):
                hint = "an attribute is fixed when the rule fires; match the value with const()"
            yield Problem(given.span, f"'{name}' of {ops[0].name} {causes[0]}", hint, True)

    def misfit(self, op: OpDef, name: str, given: e.Expr) -> str:
        param, sort = op.params[name], self.sort(given)
        if e.is_literal(given):
            return _literal_misfit(param, e.literal_value(given))
        wanted = _sort_of(param)
        if sort in (None, CONSTANT) or (sort in (VALUE, NEW) and op.slot(name) is not None):
            return ""
        if sort in (VALUE, NEW, VALUES, PARAMS, REGION) or (wanted and sort not in _FITS[wanted]):
            return f"takes {wanted or 'an attribute'}, and this is {sort}"
        return ""


def _sort_of(param: Param) -> str | None:
    if param.kind == "choice" and all(isinstance(_known(arg), str) for arg in param.args):
        return TEXT
    return _OF_PARAM.get(param.kind)


def _known(expr: e.Expr) -> Any:
    return e.literal_value(expr) if e.is_literal(expr) else UNKNOWN


def _literal_misfit(param: Param, value: Any) -> str:
    if value is None:
        return ""
    options = {key: _known(option) for key, option in param.options.items()}
    try:
        KINDS[param.kind](value, *map(_known, param.args), **options)
    except Mismatch as error:
        return f"cannot be this: {error}"
    except Undecided:
        pass
    return ""
