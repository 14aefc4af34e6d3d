"""Dtypes that cannot agree. Each value gets the set of all that it might have."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from rewriter.compiler.checks.problem import Problem
from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.constants import placed_operands
from rewriter.lang.opdef import OpDef, Port
from rewriter.lang.scope import Definitions, target_names
from rewriter.support.errors import Span

Dtypes: TypeAlias = frozenset[str]
ANY: Dtypes = frozenset(dtypes.ALL)


def dtype_problems(rule: r.Rule, definitions: Definitions) -> list[Problem]:
    flow = _Flow(definitions)
    # The second pass carries what a later line demands of a name back to the earlier ones.
    for statement in rule.match * 2:
        flow.pattern(statement.pattern, ANY, certain=True)
    for guard in rule.guards:
        flow.guard(guard.value)
    for statement in rule.match:
        flow.pattern(statement.pattern, ANY, certain=True)
    for line in rule.rewrite:
        flow.assign(line, rule.replaces)
    # One clash brings on others.
    return sorted(flow.problems, key=lambda problem: not problem.is_error)[:1]


class _Flow:
    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self.names: dict[str, Dtypes] = {}
        self.problems: list[Problem] = []

    def meet(
        self, found: Dtypes, wanted: Dtypes, span: Span, certain: bool, what: str = "this"
    ) -> Dtypes:
        """A clash in one alternative or branch leaves the others working, so it is a warning."""
        if found & wanted:
            return found & wanted
        cause = f"{what} is {_spelled(found)}, where {_spelled(wanted)} is needed"
        self.problems.append(
            Problem(span, cause, "no dtype fits both; is a Cast missing?", certain)
        )
        return found

    def narrow(self, name: str, wanted: Dtypes, span: Span, certain: bool) -> Dtypes:
        found = self.meet(self.names.get(name, ANY), wanted, span, certain, f"'{name}'")
        if certain:
            self.names[name] = found
        return found

    def pattern(self, pattern: r.Pattern, wanted: Dtypes, *, certain: bool) -> Dtypes:
        """Only a pattern that is `certain` to be matched says something about its names."""
        match pattern:
            case r.Bind(name=name):
                return self.narrow(name, wanted, pattern.span, certain)
            case r.Label(name=name, inner=inner):
                known = self.narrow(name, wanted, pattern.span, certain)
                found = self.pattern(inner, known, certain=certain)
                return self.narrow(name, found, pattern.span, certain)
            case r.Const(inner=inner):
                return self.pattern(inner, wanted, certain=certain)
            case r.Either(options=options):
                return _union(self.pattern(option, wanted, certain=False) for option in options)
            case r.Apply(ops=(op,), results=None) if pattern.index < len(op.results):
                return self.apply(op, pattern, wanted, certain)
        return wanted

    def apply(self, op: OpDef, pattern: r.Apply, wanted: Dtypes, certain: bool) -> Dtypes:
        written = {key: p.value for key, p in pattern.params if isinstance(p, r.Equals)}
        variables, result = _variables(op, written), op.results[pattern.index]
        given = self.meet(_allowed(result, variables), wanted, pattern.span, certain)
        _record(result, given, variables)
        ports = [*op.operands[: len(pattern.operands)], *op.operands[-1:] * len(pattern.variadic)]
        for port, inner in zip(ports, (*pattern.operands, *pattern.variadic), strict=True):
            if inner and port.tensor:
                found = self.pattern(inner, _allowed(port, variables), certain=certain)
                _record(port, found, variables)
        return _allowed(result, variables) & given or given

    def guard(self, test: e.Expr) -> None:
        match test:
            case e.Binary("and", left, right):
                self.guard(left)
                self.guard(right)
            case e.Binary("==" | "!=" as operator, e.Field(_, "dtype"), right) if _several(right):
                when, mend = ("never", "in") if operator == "==" else ("always", "not in")
                hint = f"write '{mend}' for a class of dtypes, or name one: float32"
                self.problems.append(Problem(test.span, f"this {when} holds", hint, True))
            case e.Binary("==" | "in", e.Field(e.Name(name), "dtype"), right) if e.is_literal(
                right
            ):
                if named := ANY.intersection(_flat(e.literal_value(right))):
                    self.narrow(name, named, test.span, certain=True)
                else:
                    hint = "dtypes are spelled like float32 and int64"
                    self.problems.append(Problem(right.span, "this names no dtype", hint, True))

    def assign(self, line: e.Assign, replaces: Iterable[str]) -> None:
        found = self.value(line.value)
        for name in target_names(line.target):
            if not isinstance(line.target, e.Name):
                self.names.pop(name, None)
            elif name in replaces:
                self.meet(
                    found, self.names.get(name, ANY), line.value.span, True, "the replacement"
                )
            else:
                self.names[name] = found

    def value(self, expr: e.Expr, certain: bool = True) -> Dtypes:
        match expr:
            case e.Name(id=name):
                return self.names.get(name, ANY)
            case e.Choice(then=then, otherwise=otherwise):
                return self.value(then, certain=False) | self.value(otherwise, certain=False)
            case e.Build(op=e.Literal(value=name)) if op := self.definitions.find(name):
                variables = _variables(op, {k.name: k.value for k in expr.keywords if k.name})
                for port, operand in placed_operands(op, expr):
                    found = self.value(operand, certain)
                    found = self.meet(found, _allowed(port, variables), operand.span, certain)
                    if port.arity != "optional":
                        _record(port, found, variables)
                return ANY if expr.several else _allowed(op.results[0], variables)
        return ANY


def _variables(op: OpDef, written: Mapping[str, e.Expr]) -> dict[str, Dtypes]:
    """The op's type variables, and the attributes that name a dtype."""
    variables = {name: frozenset(allowed) for name, allowed in op.types.items()}
    for name, expr in written.items():
        if isinstance(expr, e.Literal) and expr.value in ANY:
            variables[name] = frozenset([expr.value])
    return variables


def _allowed(port: Port, variables: Mapping[str, Dtypes]) -> Dtypes:
    match port.tensor and port.tensor.dtype:
        case e.Name(id=name):
            return variables.get(name, ANY)
        case e.Literal(value=value):
            return ANY.intersection(_flat(value)) or ANY
    return ANY


def _record(port: Port, found: Dtypes, variables: dict[str, Dtypes]) -> None:
    if port.tensor and isinstance(port.tensor.dtype, e.Name):
        variables[port.tensor.dtype.id] = found


def _several(expr: e.Expr) -> bool:
    return e.is_literal(expr) and isinstance(e.literal_value(expr), tuple)


def _flat(value: object) -> list[object]:
    return [x for item in value for x in _flat(item)] if isinstance(value, tuple) else [value]


def _union(sets: Iterable[Dtypes]) -> Dtypes:
    return frozenset[str]().union(*sets)


def _spelled(found: Dtypes) -> str:
    for name, members in dtypes.CLASSES.items():
        if found == frozenset(members):
            return name
    names = [name for name in dtypes.ALL if name in found]
    return " | ".join(names[:4]) + (" | ..." if names[4:] else "")
