"""From the lines of `match` to patterns."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.opdef import OpDef
from rewriter.lang.scope import CONSTANTS, OpNames, Scope, check_keywords, target_names
from rewriter.support import limits
from rewriter.support.errors import InputError, Span

_WRAPPERS = ("const", "splat", "scalar", "optional")
_DESCRIPTIONS = {
    "value": "a value",
    "values": "a list of values",
    "number": "a number",
    "param": "an attribute",
    "params": "a set of attributes",
    "region": "a region",
    "column": "a column of 'for'",
}


class PatternLoader:
    """Reads one rule's patterns. `kinds` gathers what each name holds."""

    def __init__(self, ops: OpNames, columns: Iterable[str], lines: tuple[e.Assign, ...]) -> None:
        self.ops, self.lines = ops, lines
        self.kinds = dict.fromkeys(columns, "column")
        self.op_count = 0
        # An expression may read a name that is bound further on, so gather the names first.
        self.scope: Scope | None = None
        self.statements()
        self.scope = Scope(frozenset(self.kinds))

    def statements(self) -> tuple[r.Statement, ...]:
        self.op_count = 0
        defined: set[str] = set()
        statements = []
        for number, line in enumerate(self.lines):
            is_last = number == len(self.lines) - 1
            statement = self.statement(line, r.RESULT if is_last else f"{r.RESULT}{number}")
            reads = r.bound_names(_without_names(statement.pattern))
            for name in statement.names:
                if name in defined or name in reads:
                    hint = "give each matched value its own name, above the lines that read it"
                    raise InputError(f"'{name}' is already in use", line.span, hint)
            defined.update(statement.names, reads)
            statements.append(statement)
        return tuple(statements)

    def statement(self, line: e.Assign, spare_name: str) -> r.Statement:
        pattern = self.value(line.value)
        target = None if line.target == e.Name("_") else line.target
        if not isinstance(target, e.Items):
            target_names(target)
        whole_op = isinstance(pattern, r.Apply) and not isinstance(line.value, e.Index)
        if isinstance(pattern, r.Apply) and whole_op and pattern.ops[0].gives_several:
            target = target or e.Items((e.Star(e.Name(spare_name)),))
        if not isinstance(target, e.Items):
            name = target.id if isinstance(target, e.Name) else spare_name
            self.declare(name, "value", line.span)
            return r.Statement((name,), r.Label(name, pattern, span=line.span), line.text)
        if not (isinstance(pattern, r.Apply) and whole_op):
            raise InputError("only an op has several results", line.value.span)
        results = tuple(map(self.result, target.items))
        ports = pattern.ops[0].results
        singles = sum(not isinstance(result, r.Many) for result in results)
        if singles > len(ports) and not any(port.arity == "variadic" for port in ports):
            raise InputError(f"{pattern.names[0]} has only {len(ports)} results", target.span)
        names = tuple(name for result in results for name in r.bound_names(result))
        return r.Statement(names, replace(pattern, results=results), line.text)

    def result(self, expr: e.Expr) -> r.Pattern:
        if isinstance(expr, e.Items):
            raise InputError("expected a name", expr.span)
        return self.operand(expr)

    def declare(self, name: str, kind: str, span: Span) -> str:
        held = self.kinds.setdefault(name, kind)
        if held != kind and {held, kind} != {"number", "param"}:
            cause = f"'{name}' is {_DESCRIPTIONS[held]}, so it cannot be {_DESCRIPTIONS[kind]}"
            raise InputError(cause, span, "use another name")
        return name

    def name(self, expr: e.Expr, kind: str) -> r.Bind | r.Anything:
        if not isinstance(expr, e.Name):
            raise InputError("expected a name", expr.span)
        if expr.id == "_":
            return r.Anything(span=expr.span)
        return r.Bind(self.declare(expr.id, kind, expr.span), span=expr.span)

    def many(self, expr: e.Expr, kind: str) -> r.Many:
        named = self.name(expr, kind)
        return r.Many(named.name if isinstance(named, r.Bind) else None, span=expr.span)

    def expression(self, expr: e.Expr) -> e.Expr:
        return self.scope.resolve(expr) if self.scope else expr

    def operand(self, expr: e.Expr) -> r.Pattern:
        match expr:
            case e.Star(value=e.Comprehension() as each):
                return self.each(each)
            case e.Star(value=inner):
                return self.many(inner, "values")
            case e.Literal(value=None):
                return r.Absent(span=expr.span)
            case e.Call("optional", (inner, *default), (), False) if len(default) <= 1:
                fallback = self.expression(default[0]) if default else e.Literal(None)
                if e.names_in(fallback) and self.scope:
                    raise InputError("a default cannot read matched names", fallback.span)
                return r.Optional(self.value(inner), fallback, span=expr.span)
        return self.value(expr)

    def value(self, expr: e.Expr) -> r.Pattern:
        span = expr.span
        match expr:
            case e.Name():
                return self.name(expr, "value")
            case e.Named(name=name, value=inner):
                return r.Label(self.declare(name, "value", span), self.value(inner), span=span)
            case e.Binary(operator="|"):
                return r.Either(tuple(map(self.value, _alternatives(expr))), span=span)
            case e.Index(value=e.Call() as call, index=e.Literal(value=int() as index)):
                if index < 0:
                    raise InputError("results count from 0", span)
                return replace(self.apply(call), index=index)
            case e.Call("const", (inner,), (), False):
                return r.Const(self.name(inner, "value"), span=span)
            case e.Call("splat" | "scalar" as function, (inner,), (), False):
                return r.Number(self.simple(inner, "number"), function == "scalar", span=span)
            case e.Call(function=function, quoted=False) if function in _WRAPPERS:
                hint = "write const(name), splat(n), scalar(n), or optional(p) as an operand"
                raise InputError(f"'{function}' cannot be used this way", span, hint)
            case e.Call():
                return self.apply(expr)
            case e.Literal() | e.Items():
                hint = "write splat(1) or scalar(1) for a number, and name=[...] for a list"
                raise InputError("an operand cannot be a bare literal", span, hint)
        raise InputError(
            "expected a name or an op", span, "arithmetic is spelled as ops: Add(a, b)"
        )

    def simple(self, expr: e.Expr, kind: str) -> r.Bind | r.Anything | r.Equals:
        if self.binds(expr):
            return self.name(expr, kind)
        return r.Equals(self.expression(expr), span=expr.span)

    def binds(self, expr: e.Expr) -> bool:
        if not isinstance(expr, e.Name):
            return False
        return expr.id not in CONSTANTS and self.kinds.get(expr.id) != "column"

    def param(self, expr: e.Expr) -> r.Pattern:
        if isinstance(expr, e.Binary) and expr.operator == "|":
            return r.Either(tuple(map(self.param, _alternatives(expr))), span=expr.span)
        if isinstance(expr, e.Items):
            inner = [item.value if isinstance(item, e.Star) else item for item in expr.items]
            stars = [item for item in expr.items if isinstance(item, e.Star)]
            unpacks = len(stars) <= 1 and all(self.binds(star.value) for star in stars)
            if unpacks and any(map(self.binds, inner)):
                items = [
                    self.many(item.value, "param")
                    if isinstance(item, e.Star)
                    else self.simple(item, "param")
                    for item in expr.items
                ]
                return r.Unpack(tuple(items), span=expr.span)
        return self.simple(expr, "param")

    def each(self, expr: e.Comprehension) -> r.Each:
        clause = expr.clauses[0]
        items = target_names(clause.target)
        source = clause.source
        lists = source.args if isinstance(source, e.Call) and source.function == "zip" else [source]
        if len(expr.clauses) > 1 or clause.conditions or len(items) != len(lists):
            hint = "write *[Op(x) for x in xs], or *[Op(x, w) for x, w in zip(xs, ws)]"
            raise InputError("this cannot be matched", expr.span, hint)
        inner = self.value(expr.element)
        collect = []
        for item, gathered in zip(items, lists, strict=True):
            if item not in r.bound_names(inner):
                raise InputError(f"'{item}' is not in the pattern", clause.span)
            name = self.name(gathered, "values" if self.kinds[item] == "value" else "param")
            collect.append((item, name.name if isinstance(name, r.Bind) else f"_{item}s"))
        return r.Each(inner, tuple(collect), span=expr.span)

    def apply(self, call: e.Call) -> r.Apply:
        self.op_count += 1
        if self.op_count > limits.PATTERN_OPS:
            raise InputError(f"a pattern has at most {limits.PATTERN_OPS} ops", call.span)
        ops = self.ops.require(call.function, call.span, _WRAPPERS)
        for member in ops:
            check_keywords(member, call)
        op = ops[0]
        fixed = len(op.operands) - bool(op.variadic)
        given = [self.operand(arg) for arg in call.args]
        for pattern in given[:fixed]:
            if isinstance(pattern, r.Many | r.Each):
                raise InputError("'*' matches variadic operands only", pattern.span, op.usage())
        if given[fixed:] and not op.variadic:
            raise InputError(f"{op.name} has no variadic operand", call.span, op.usage())
        operands: list[r.Pattern | None] = [*given[:fixed], *[None] * (fixed - len(given))]
        params, regions, rest = [], [], None
        for keyword in call.keywords:
            if keyword.name is None:
                rest = self.many(keyword.value, "params").name or "_"
            elif keyword.name in op.params:
                params.append((keyword.name, self.param(keyword.value)))
            elif (slot := op.slot(keyword.name)) is not None:
                operands[slot] = self.operand(keyword.value)
            else:
                regions.append((keyword.name, self.name(keyword.value, "region")))
        pattern = r.Apply(
            ops,
            tuple(member.name for member in ops),
            call.function if call.function in self.ops.families else None,
            tuple(operands),
            tuple(given[fixed:]),
            tuple(params),
            tuple(regions),
            rest,
            span=call.span,
        )
        for member in ops:
            _check_operands(member, pattern)
        return pattern


def _check_operands(op: OpDef, pattern: r.Apply) -> None:
    def layout(member: OpDef) -> list[tuple[str, bool]]:
        return [(port.arity, bool(port.param)) for port in member.operands]

    if layout(op) != layout(pattern.ops[0]):
        cause = f"{op.name} and {pattern.names[0]} take different operands"
        raise InputError(cause, pattern.span, "give them separate rules")
    named = dict(pattern.params)
    for port, operand in zip(op.operands, pattern.operands, strict=False):
        covered = port.param and (port.name in named or pattern.rest)
        missing = (operand is None and not covered) or isinstance(operand, r.Absent)
        if port.arity == "single" and missing:
            raise InputError(f"{op.name} needs '{port.name}'", pattern.span, op.usage())
    for param in op.attrs:
        if param.required and param.name not in named and not pattern.rest:
            hint = f"write {param.name}=_ to accept any"
            raise InputError(f"{op.name} has no default for '{param.name}'", pattern.span, hint)


def _alternatives(expr: e.Expr) -> list[e.Expr]:
    if not (isinstance(expr, e.Binary) and expr.operator == "|"):
        return [expr]
    options = _alternatives(expr.left) + _alternatives(expr.right)
    if len(options) > limits.ALTERNATIVES:
        raise InputError(f"over the limit of {limits.ALTERNATIVES} alternatives", expr.span)
    return options


def _without_names(pattern: r.Pattern) -> r.Pattern:
    if isinstance(pattern, r.Apply):
        return replace(pattern, results=None)
    return pattern.inner if isinstance(pattern, r.Label) else pattern
