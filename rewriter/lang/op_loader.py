"""From the `ops` section of a file to op definitions."""

from __future__ import annotations

import difflib
import inspect
import re
from collections.abc import Mapping
from dataclasses import replace

from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang.document import Node, Table, Text, as_table, as_text, plain
from rewriter.lang.macros import Expander, Macro
from rewriter.lang.opdef import Arity, OpDef, Param, Port, TensorSpec
from rewriter.lang.scope import Scope
from rewriter.lang.syntax import (
    check_name,
    parse_expression,
    parse_expressions,
    parse_lines,
    without_assignments,
)
from rewriter.semantics.opinfo import ENGINE_TRAITS, NARROWING, NUMERICS
from rewriter.semantics.params import KINDS
from rewriter.support.errors import InputError, suggest

OP_KEYS = (
    "doc", "like", "since", "traits", "types", "operands", "attrs", "regions", "results", "let",
    "where", "contents", "formula", "elements", "semantics", "sample", "numerics", "bounds",
    "offsets", "folds_if",
)  # fmt: skip
RESULT_COUNT = "result_count"
# Lines of expressions over an op's signature, which the optimiser evaluates when it needs them.
FACT_KEYS = ("bounds", "offsets", "folds_if")

_OWN_KEYS = ("doc", "since", "contents", "formula", "elements", "semantics", "numerics", *FACT_KEYS)
_OP_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z0-9_]+)*")


def load_ops(section: Table, dialect: str, macros: Mapping[str, Macro]) -> list[OpDef]:
    """`macros` are the definitions that the ops may call."""
    tables: dict[str, Table] = {}
    ops = []
    for key, node in section:
        if not _OP_NAME.fullmatch(key.value):
            raise InputError(f"'{key.value}' cannot be the name of an op", key.span)
        table = tables[key.value] = _inherit(as_table(node).allow(OP_KEYS), tables)
        ops.append(_load_op(f"{dialect}.{key.value}", key, table, macros))
    return ops


def _inherit(table: Table, earlier: dict[str, Table]) -> Table:
    """`like: Relu` copies the signature of an op above, but not what it computes."""
    like = table.text("like")
    if like is None:
        return table
    if like.value not in earlier:
        raise InputError(f"no op '{like.value}' above", like.span, suggest(like.value, earlier))
    shared = {k: entry for k, entry in earlier[like.value].entries.items() if k not in _OWN_KEYS}
    return Table(table.span, shared | table.entries)


def _load_op(name: str, key: Text, table: Table, macros: Mapping[str, Macro]) -> OpDef:
    def lines(key: str) -> tuple[e.Assign, ...]:
        if not macros:
            return parse_lines(table.text(key))
        dialect, written = name.partition(".")[0], [str(plain(table))]
        expander = Expander(dialect, written, lambda called, *_: macros.get(called))
        return expander.lines(table.text(key), key)

    types = {check_name(k.value, k.span): _dtypes(as_text(v)) for k, v in table.table("types")}
    attrs = tuple(_attr(*entry) for entry in table.table("attrs"))
    operands = tuple(_operand(*entry, types) for entry in table.table("operands"))
    regions = _names(table.text("regions"))
    own = [*types, *regions, RESULT_COUNT, *(param.name for param in attrs)]
    own += [port.name for port in operands]
    dims = [dim for port in operands for dim in dim_names(port) if dim not in own]
    if repeated := [word for word in own if own.count(word) > 1]:
        raise InputError(f"'{repeated[0]}' names two parts of {name}", key.span)
    scope = Scope(frozenset(own + dims))
    lets, inner = scope.program(lines("let"))
    dtype_names = {*types, *(param.name for param in attrs if param.kind == "dtype")}
    results = tuple(_result(*entry, inner, dtype_names) for entry in table.table("results"))
    for ports in (operands, results):
        for port in ports[:-1]:
            if port.arity == "variadic":
                raise InputError("a variadic operand or result must come last", port.span)
    contents, formula = table.text("contents"), table.text("formula")
    return OpDef(
        name=name,
        span=key.span,
        doc=table.string("doc"),
        since=table.integer("since", 1),
        traits=_traits(table.text("traits")) | _numerics(table.text("numerics")),
        types=types,
        operands=tuple(_resolve_operand(port, scope) for port in operands),
        attrs=tuple(_resolve_param(param, scope) for param in attrs),
        regions=regions,
        results=results,
        lets=lets,
        guards=inner.program(without_assignments(lines("where")))[0],
        contents=inner.resolve(parse_expression(contents)) if contents else None,
        facts={
            key: tuple(inner.resolve(line.value) for line in parse_expressions(table.text(key)))
            for key in FACT_KEYS
            if table.text(key)
        },
        formula=parse_expression(formula) if formula else None,
        elements=lines("elements"),
        semantics=lines("semantics"),
        sample=parse_lines(table.text("sample")),
    )


def _names(text: Text | None) -> tuple[str, ...]:
    return tuple(check_name(word, text.span) for word in text.words()) if text else ()


def _traits(text: Text | None) -> frozenset[str]:
    traits = frozenset(_names(text))
    for trait in sorted(traits - ENGINE_TRAITS):
        if text and (close := difflib.get_close_matches(trait, ENGINE_TRAITS, 1, 0.85)):
            raise InputError(f"unknown trait '{trait}'", text.span, f"did you mean '{close[0]}'?")
    return traits


def _numerics(text: Text | None) -> frozenset[str]:
    words = frozenset(_names(text))
    for word in sorted(words - (known := NUMERICS | NARROWING)):
        span = text.span if text else None
        raise InputError(f"unknown word '{word}'", span, suggest(word, known))
    return words


def _dtypes(text: Text) -> tuple[str, ...]:
    found: list[str] = []
    for word in text.value.replace("|", " ").replace(",", " ").split():
        if word not in dtypes.CLASSES and word not in dtypes.ALL:
            hint = suggest(word, [*dtypes.CLASSES, *dtypes.ALL])
            raise InputError(f"unknown dtype '{word}'", text.span, hint)
        found += dtypes.CLASSES.get(word, (word,))
    if not found:
        raise InputError("expected dtypes, such as 'float | int64'", text.span)
    return tuple(dict.fromkeys(found))


def _unwrap(key: Text, node: Node) -> tuple[e.Expr, Arity, int]:
    check_name(key.value, key.span)
    match expr := parse_expression(as_text(node)):
        case e.Call(function="optional", args=(inner,), keywords=()):
            return inner, "optional", 0
        case e.Call(function="variadic", args=(inner,), keywords=()):
            return inner, "variadic", 0
        case e.Call("variadic", (inner,), (e.Keyword("min", e.Literal(int() as count)),)):
            return inner, "variadic", count
    return expr, "single", 0


def _attr(key: Text, node: Node) -> Param:
    expr, arity, _ = _unwrap(key, node)
    return _param(key.value, expr, optional=arity == "optional")


def _param(name: str, expr: e.Expr, *, optional: bool) -> Param:
    call = e.Call(expr.id, (), span=expr.span) if isinstance(expr, e.Name) else expr
    if not isinstance(call, e.Call) or call.function not in KINDS:
        word = call.function if isinstance(call, e.Call) else ""
        raise InputError("unknown kind of attribute", expr.span, suggest(word, KINDS))
    options = {keyword.name or "**": keyword.value for keyword in call.keywords}
    default = options.pop("default", None)
    try:
        inspect.signature(KINDS[call.function]).bind(None, *call.args, **options)
    except TypeError as error:
        raise InputError(f"{call.function}: {error}", expr.span) from None
    return Param(name, call.function, call.args, options, default, optional, expr.span)


def _tensor(expr: e.Expr, dtype_names: set[str]) -> TensorSpec | None:
    head = expr.value if isinstance(expr, e.Index) else expr
    if not isinstance(head, e.Name) or head.id not in {"tensor", *dtype_names, *dtypes.ALL}:
        return None
    dims = None
    if isinstance(expr, e.Index):
        dims = expr.index.items if isinstance(expr.index, e.Items) else (expr.index,)
    return TensorSpec(None if head.id == "tensor" else head, dims)


def _operand(key: Text, node: Node, types: dict[str, tuple[str, ...]]) -> Port:
    expr, arity, at_least = _unwrap(key, node)
    port = Port(key.value, arity, key.span, at_least=at_least)
    if tensor := _tensor(expr, set(types)):
        if sum(isinstance(dim, e.Star) for dim in tensor.dims or ()) > 1:
            raise InputError("an operand's shape has at most one '*'", expr.span)
        return replace(port, tensor=tensor)
    if expr == e.Name("any"):
        return port
    if isinstance(expr, e.Call) and expr.function in ("sequence", "dialect_type"):
        return replace(port, type=expr)
    head = expr.value if isinstance(expr, e.Index) else expr
    if isinstance(head, e.Name) and head.id not in KINDS:
        hint = suggest(head.id, [*types, "tensor", *dtypes.ALL])
        raise InputError(f"unknown type '{head.id}'", head.span, hint)
    param = _param(key.value, expr, optional=arity == "optional")
    return replace(port, param=param, arity="single" if param.required else "optional")


def _result(key: Text, node: Node, scope: Scope, dtype_names: set[str]) -> Port:
    expr, arity, at_least = _unwrap(key, node)
    port = Port(key.value, arity, key.span, at_least=at_least)
    if tensor := _tensor(expr, dtype_names):
        return replace(port, tensor=_resolve_tensor(tensor, scope))
    if expr == e.Name("any"):
        return replace(port, tensor=TensorSpec(None, None))
    return replace(port, type=scope.resolve(expr))


def dim_names(port: Port) -> list[str]:
    """The names that an operand's shape can bind: bare ones, starred ones and factors."""
    names = []
    for dim in (port.tensor and port.tensor.dims) or ():
        is_product = isinstance(dim, e.Binary) and dim.operator == "*"
        parts = list(e.children(dim)) if is_product or isinstance(dim, e.Star) else [dim]
        names += [part.id for part in parts if isinstance(part, e.Name)]
    return names


def _resolve_tensor(tensor: TensorSpec, scope: Scope) -> TensorSpec:
    def resolve(dim: e.Expr) -> e.Expr:
        if isinstance(dim, e.Star):
            return replace(dim, value=resolve(dim.value))
        return dim if dim == e.Name("_") else scope.resolve(dim)

    dims = None if tensor.dims is None else tuple(map(resolve, tensor.dims))
    return TensorSpec(scope.resolve(tensor.dtype) if tensor.dtype else None, dims)


def _resolve_param(param: Param, scope: Scope) -> Param:
    return replace(
        param,
        args=tuple(map(scope.resolve, param.args)),
        options={name: scope.resolve(value) for name, value in param.options.items()},
        default=scope.resolve(param.default) if param.default else None,
    )


def _resolve_operand(port: Port, scope: Scope) -> Port:
    return replace(
        port,
        tensor=_resolve_tensor(port.tensor, scope) if port.tensor else None,
        param=_resolve_param(port.param, scope) if port.param else None,
        type=scope.resolve(port.type) if port.type else None,
    )
