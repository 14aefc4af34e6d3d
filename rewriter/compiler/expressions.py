"""From the expression tree to Python source.

Source comes from `ast.unparse` over nodes made here, so a user's text can only ever be a
checked name or a literal.
"""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from rewriter.lang import expr as e
from rewriter.lang.elements import FORMULA_FUNCTIONS
from rewriter.lang.scope import CONSTANTS, PLACERS, target_names
from rewriter.semantics import values
from rewriter.semantics.functions import fn
from rewriter.support.errors import InputError, suggest

_ARITHMETIC: dict[str, type[ast.operator]] = {
    "+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.Div, "//": ast.FloorDiv, "%": ast.Mod,
    "@": ast.MatMult, "|": ast.BitOr, "&": ast.BitAnd, "^": ast.BitXor, ">>": ast.RShift,
}  # fmt: skip
# These could make a number or a list of any size, so they go through a check.
_CHECKED = {"*": "ex.times", "**": "ex.power", "<<": "ex.shifted"}
_SIGNS: dict[str, type[ast.unaryop]] = {"-": ast.USub, "+": ast.UAdd, "~": ast.Invert}
_COMPARISONS: dict[str, type[ast.cmpop]] = {
    "<": ast.Lt, "<=": ast.LtE, ">": ast.Gt, ">=": ast.GtE, "==": ast.Eq, "!=": ast.NotEq,
    "is": ast.Is, "is not": ast.IsNot,
}  # fmt: skip
# The names that generated code keeps for itself.
_RESERVED = re.compile(
    r"(op|val|cut|ops|dim)\d+|[A-Z]+_\d+|\w+_|\w+__\d+|either\d*_\w+|each\d+_\w+"
    r"|op|rw|fn|match|sig|ex|math|params|tuple|len|range|chain|why|UNKNOWN|[A-Z]\w+Info"
)


def python_name(name: str) -> str:
    """The variable that holds `name`."""
    return f"{name}_" if keyword.iskeyword(name) or _RESERVED.fullmatch(name) else name


def _dotted(path: str) -> ast.expr:
    module, dot, name = path.partition(".")
    return ast.Attribute(ast.Name(module), name) if dot else ast.Name(path)


def _call(path: str, *args: ast.expr) -> ast.Call:
    return ast.Call(_dotted(path), list(args), [])


def _lambda(body: ast.expr) -> ast.Lambda:
    return ast.Lambda(ast.arguments([], [], None, [], [], None, []), body)


def literal(value: Any) -> str:
    """Source for a number, text, None or a tuple of them, infinities included."""
    return ast.unparse(ast.Constant(value))


class Emitter:
    """Turns expressions into Python.

    `variables` renames names. `plain` holds those known to be numbers or lists of numbers.
    """

    def __init__(self, variables: Mapping[str, str] | None = None, plain: Iterable[str] = ()):
        self.variables = variables or {}
        self.plain = frozenset(plain)

    def source(self, expr: e.Expr) -> str:
        return ast.unparse(self.emit(expr))

    def lazy(self, expr: e.Expr) -> str:
        """Source that gives UNKNOWN where the expression is undecided."""
        source = self.source(expr)
        direct = isinstance(expr, e.Name) or e.is_literal(expr)
        return source if direct else f"ex.known(lambda: {source})"

    def assignment(self, line: e.Assign, target: str, count: str | None = None) -> str:
        """`count` is source for the number of results that an op on the right must have."""
        value = ast.unparse(self.emit_counted(line.value, count))
        return f"{target} = {value}" if target else value

    def emit_counted(self, expr: e.Expr, count: str | None) -> ast.expr:
        if isinstance(expr, e.Choice):
            branches = (self.emit_counted(part, count) for part in (expr.then, expr.otherwise))
            return ast.IfExp(self.emit(expr.test), *branches)
        emitted = self.emit(expr)
        if count and isinstance(expr, e.Build) and isinstance(emitted, ast.Call) and expr.several:
            emitted.keywords.append(ast.keyword("count", ast.Name(count)))
        return emitted

    def emit(self, expr: e.Expr) -> ast.expr:
        match expr:
            case e.Name(id=name):
                return ast.Name(self.variables.get(name) or python_name(name))
            case e.Literal(value=value):
                return ast.Constant(value)
            case e.Items(items=items):
                return ast.Tuple([self.emit(item) for item in items])
            case e.Star(value=value):
                return ast.Starred(self.data(value))
            case e.Field(value=value, name=name):
                return _call(f"ex.{name}_of", self.emit(value))
            case e.Index(value=value, index=index):
                return ast.Subscript(self.data(value), self.data(index))
            case e.Range(start=start, stop=stop, step=step):
                return ast.Slice(*(self.data(p) if p else None for p in (start, stop, step)))
            case e.Unary(operator="not", value=value):
                return _call("ex.negate", self.data(value))
            case e.Unary(operator=sign, value=value):
                return ast.UnaryOp(_SIGNS[sign](), self.numbers(value))
            case e.Binary():
                return self.binary(expr)
            case e.Choice():
                return self.emit_counted(expr, None)
            case e.Comprehension():
                return self.comprehension(expr)
            case e.Call(function=name) if test := e.entrywise(expr):
                body = Emitter().emit(e.Binary(test.operator, e.Name("entry"), test.right))
                compare = ast.Lambda(
                    ast.arguments([], [ast.arg("entry")], None, [], [], None, []), body
                )
                return _call(f"fn.{name}", _call("ex.entrywise", compare, self.emit(test.left)))
            case e.Call(function=name, args=args, keywords=keywords):
                owner = "rw" if name in PLACERS or name == e.REPORT_BRANCH else "fn"
                call = _call(f"{owner}.{name}", *map(self.emit, args))
                call.keywords = [ast.keyword(k.name, self.emit(k.value)) for k in keywords]
                return call
            case e.Build():
                return self.build(expr)
        raise InputError("this cannot stand here", expr.span)

    def is_plain(self, expr: e.Expr) -> bool:
        if isinstance(expr, e.Name):
            return expr.id in self.plain
        if isinstance(expr, e.Index):
            return isinstance(expr.value, e.Field | e.Name) and self.is_plain(expr.value)
        if isinstance(expr, e.Binary):
            return expr.operator not in ("and", "or")
        return not isinstance(expr, e.Call | e.Choice | e.Build)

    def data(self, expr: e.Expr) -> ast.expr:
        direct = self.is_plain(expr) or isinstance(expr, e.Build)
        return self.emit(expr) if direct else _call("ex.data", self.emit(expr))

    def numbers(self, expr: e.Expr) -> ast.expr:
        return self.emit(expr) if self.is_plain(expr) else _call("ex.numbers", self.emit(expr))

    def binary(self, expr: e.Binary) -> ast.expr:
        operator, left, right = expr.operator, expr.left, expr.right
        if operator == "and":
            return ast.BoolOp(ast.And(), [self.emit(left), self.emit(right)])
        if operator == "or":
            return _call("ex.either", _lambda(self.emit(left)), _lambda(self.emit(right)))
        if operator in ("==", "!=", "in", "not in"):
            test = self.equality(operator.endswith("in"), left, right)
            return _call("ex.negate", test) if operator in ("!=", "not in") else test
        if operator in ("is", "is not"):
            return ast.Compare(self.emit(left), [_COMPARISONS[operator]()], [self.emit(right)])
        a, b = self.numbers(left), self.numbers(right)
        if operator in _COMPARISONS:
            return ast.Compare(a, [_COMPARISONS[operator]()], [b])
        if operator in _CHECKED:
            return _call(_CHECKED[operator], a, b)
        return ast.BinOp(a, _ARITHMETIC[operator](), b)

    def equality(self, among: bool, left: e.Expr, right: e.Expr) -> ast.expr:
        if not among and e.is_literal(left):
            left, right = right, left
        compare = "ex.spells" if e.is_literal(right) else "ex.eq"
        if among:
            return _call("ex.contains", self.emit(right), self.emit(left), _dotted(compare))
        return _call(compare, self.emit(left), self.emit(right))

    def comprehension(self, expr: e.Comprehension) -> ast.expr:
        inner, generators = self, []
        for clause in expr.clauses:
            source = inner.data(clause.source)
            local = set(target_names(clause.target))
            renamed = {k: v for k, v in inner.variables.items() if k not in local}
            inner = type(self)(renamed, inner.plain - local)
            conditions = [inner.emit(condition) for condition in clause.conditions]
            generators.append(ast.comprehension(target(clause.target), source, conditions, 0))
        return _call("tuple", ast.ListComp(inner.emit(expr.element), generators))

    def build(self, expr: e.Build) -> ast.expr:
        arguments = [self.emit(expr.op), self.emit(e.Items(expr.args))]
        if expr.keywords:
            # Captured attributes come first, so that the ones written out win.
            ordered = sorted(expr.keywords, key=lambda keyword: keyword.name is not None)
            keys = [ast.Constant(k.name) if k.name else None for k in ordered]
            arguments.append(ast.Dict(list(keys), [self.emit(k.value) for k in ordered]))
        return _call("rw.build_all" if expr.several else "rw.build", *arguments)


def target(expr: e.Expr, rename: Callable[[str], str] = python_name) -> ast.expr:
    if isinstance(expr, e.Items):
        return ast.Tuple([target(item, rename) for item in expr.items])
    if isinstance(expr, e.Star):
        return ast.Starred(target(expr.value, rename))
    return ast.Name(rename(target_names(expr)[0]))


def _is_settled(test: e.Expr) -> bool:
    """Whether a test asks for an absent operand or a text attribute, the same for all elements."""
    match test:
        case e.Binary(right=e.Literal(value=None | str())):
            return True
    return False


def formula_source(expr: e.Expr, names: Iterable[str]) -> str:
    """Source for an op's scalar formula. It branches on elements only through `math.where`."""
    known = set(names)

    def emit(part: e.Expr) -> ast.expr:
        match part:
            case e.Name(id=name) if name in known:
                return ast.Name(python_name(name))
            case e.Name(id=name) if isinstance(CONSTANTS.get(name), float):
                return ast.Constant(CONSTANTS[name])
            case e.Name(id=name):
                raise InputError(f"'{name}' is not bound", part.span, suggest(name, known))
            case e.Literal(value=value):
                return ast.Constant(value)
            case e.Unary("-", value):
                return ast.UnaryOp(ast.USub(), emit(value))
            case e.Unary("not", value):
                return _call("math.logical_not", emit(value))
            case e.Binary("and" | "or" as word, left, right):
                return _call(f"math.logical_{word}", emit(left), emit(right))
            case e.Binary(operator, left, right) if operator in _COMPARISONS:
                return ast.Compare(emit(left), [_COMPARISONS[operator]()], [emit(right)])
            case e.Binary("+" | "-" | "*" | "/" | "&" | "|" as operator, left, right):
                return ast.BinOp(emit(left), _ARITHMETIC[operator](), emit(right))
            case e.Choice(test, then, otherwise) if _is_settled(test):
                return ast.IfExp(emit(test), emit(then), emit(otherwise))
            case e.Choice(test, then, otherwise):
                return _call("math.where", emit(test), emit(then), emit(otherwise))
            case e.Call(name, args, ()) if name in FORMULA_FUNCTIONS:
                return _call(f"math.{name}", *map(emit, args))
            case e.Call(name):
                hint = suggest(name, FORMULA_FUNCTIONS)
                raise InputError(f"a formula cannot call '{name}'", part.span, hint)
        raise InputError("a formula has no such construct", part.span)

    return ast.unparse(emit(expr))


@cache
def _compiled(source: str) -> Any:
    return compile(source, "<expression>", "eval")


def evaluator(expr: e.Expr) -> Callable[..., Any]:
    """A function from the values of names to that of a resolved expression.

    It runs the source that a matcher would, so that checkers and matchers cannot disagree.
    A second argument, if given, holds the functions to call as its attributes.
    """
    code = _compiled(Emitter().source(expr))
    names = [(name, python_name(name)) for name in e.names_in(expr)]
    helpers = {"ex": values, "tuple": tuple, "__builtins__": {}}

    def evaluate(given: Mapping[str, Any], functions: object = fn) -> Any:
        return eval(code, {**helpers, "fn": functions, **{py: given[name] for name, py in names}})

    return evaluate
