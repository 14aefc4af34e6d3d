"""From the `rules` section of a file to typed rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rewriter.errors import InputError, suggest
from rewriter.spec import expr as e
from rewriter.spec import rule as r
from rewriter.spec.document import Table, Text, as_table, as_text
from rewriter.spec.pattern_loader import PatternLoader
from rewriter.spec.scope import CONSTANTS, OpNames, Scope, target_names
from rewriter.spec.support.ruleinfo import SHARING, Promise
from rewriter.spec.syntax import parse_expressions, parse_lines

RULE_KEYS = (
    "doc", "for", "match", "where", "policy", "let", "rewrite", "exact", "priority", "shared",
    "sample", "examples", "strategy",
)  # fmt: skip
EXAMPLE_KEYS = ("fires", "skips")

Lines = tuple[e.Assign, ...]

_RULE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")


def load_rules(section: Table, ops: OpNames) -> list[r.Rule]:
    return [load_rule(key, as_table(node).allow(RULE_KEYS), ops) for key, node in section]


def load_rule(key: Text, table: Table, ops: OpNames) -> r.Rule:
    if not _RULE_NAME.fullmatch(key.value):
        hint = "use up to 100 ASCII letters, digits, '-', '_' and '.'"
        raise InputError(f"'{key.value}' cannot be the name of a rule", key.span, hint)
    lets = parse_lines(table.text("let"))
    if not (policy := parse_lines(table.text("policy"))):
        return _load(key, table, ops, lets, ())
    whole = _load(key, table, ops, lets, policy)
    wanted = (
        line for name in ("where", "rewrite", "sample") for line in parse_lines(table.text(name))
    )
    try:
        core = _load(key, table, ops, _read_by(wanted, lets), ())
    except InputError as error:
        hint = "the rule must stand without its policy; move that line to 'match'"
        raise InputError(error.cause, error.span, hint) from None
    return replace(whole, core=replace(core, examples={}))


def _load(key: Text, table: Table, ops: OpNames, lets: Lines, policy: Lines) -> r.Rule:
    families, ops = _families(table.text("for"), ops)
    columns = [column for family in families for column in family.columns]
    context = [line for line in policy if line.target]
    patterns = PatternLoader(ops, columns, _within(_lines(table.required("match", key)), context))
    match = patterns.statements()
    matched = [name for statement in match for name in r.bound_names(statement.pattern)]
    kinds = {name: patterns.kinds.get(name, "values") for name in (*columns, *matched)}
    steps, scope = _steps(table, Scope(frozenset(kinds)), lets, policy)
    lines = _name_bare_line(_lines(table.required("rewrite", key)), match[-1], kinds)
    rewrite, _ = replace(scope, ops=ops).program(lines)
    examples = table.table("examples").allow(EXAMPLE_KEYS)
    rule = r.Rule(
        name=key.value,
        span=key.span,
        doc=table.string("doc"),
        source=table.source_under(key),
        families=families,
        match=match,
        steps=steps,
        rewrite=rewrite,
        replaces=_replaced(rewrite, match, kinds),
        kinds=kinds,
        promise=_promise(table.text("exact")),
        priority=table.integer("priority", 0),
        shared=table.choice("shared", SHARING),
        sample=parse_lines(table.text("sample")),
        examples={
            kind.value: tuple(as_text(item).value for item in examples.items(kind.value))
            for kind, _ in examples
        },
        strategy=table.string("strategy"),
    )
    for root in rule.roots:
        _check_root(root.pattern)
    return rule


def _lines(text: Text) -> Lines:
    if lines := parse_lines(text):
        return lines
    raise InputError("expected an expression", text.span)


def _within(match: Lines, context: list[e.Assign]) -> Lines:
    """A policy's patterns go above the first line of `match` that reads them."""
    defined = {name for line in context for name in e.names_in(line.target)} - {"_"}
    readers = (i for i, line in enumerate(match) if defined.intersection(e.names_in(line.value)))
    place = next(readers, len(match) - 1)
    later = {name for line in match[place:] for name in e.names_in(line.target)} - {"_"}
    for line in context:
        if clash := later.intersection(e.names_in(line.value)):
            cause = f"'{min(clash)}' is matched too late for a pattern of the policy to read it"
            raise InputError(cause, line.span, "is_read_by() asks what reads a value")
    return (*match[:place], *context, *match[place:])


def _promise(text: Text | None) -> Promise:
    if text is None:
        return Promise("real")
    try:
        return Promise.parse(text.value)
    except InputError as error:
        raise InputError(error.cause, text.span, error.hint) from None


def _check_root(pattern: r.Pattern) -> None:
    pattern = r.unlabel(pattern)
    if isinstance(pattern, r.Either):
        for option in pattern.options:
            _check_root(option)
    elif not isinstance(pattern, r.Apply):
        raise InputError("a line of 'match' that nothing reads must be an op", pattern.span)


def _steps(table: Table, scope: Scope, lets: Lines, policy: Lines) -> tuple[Lines, Scope]:
    """Guards come first, so a `let` line runs early only where a guard reads it."""
    taken = set(scope.names)
    for line in lets:
        if line.target is None:
            raise InputError("expected 'name = expression'", line.span, "guards go under 'where'")
        for name in target_names(line.target):
            if name in taken and name != "_":
                raise InputError(f"'{name}' is already bound", line.span, "use another name")
            taken.add(name)
    lets, scope = scope.program(lets)
    wishes = (line for line in policy if line.target is None)
    guards, _ = scope.program((*parse_expressions(table.text("where")), *wishes))
    steps: list[e.Assign] = []
    waiting = list(lets)
    for guard in guards:
        early = _read_by([guard], waiting)
        waiting = [line for line in waiting if line not in early]
        steps += [*early, guard]
    return (*steps, *waiting), scope


def _read_by(readers: Iterable[e.Assign], lets: Sequence[e.Assign]) -> Lines:
    """The lines of `let` that some readers need, in their order."""
    needed, found = {name for line in readers for name in e.names_in(line.value)}, []
    for line in reversed(lets):
        if needed.intersection(target_names(line.target)):
            needed.update(e.names_in(line.value))
            found.append(line)
    return tuple(reversed(found))


def _name_bare_line(lines: Lines, last: r.Statement, kinds: dict[str, str]) -> Lines:
    """A bare last line replaces the last matched value."""
    if lines[-1].target is not None:
        return lines
    names = [e.Name(name) for name in last.names]
    items = tuple(e.Star(name) if kinds[name.id] == "values" else name for name in names)
    target = e.Items(items) if len(items) != 1 or items[0] != names[0] else names[0]
    return (*lines[:-1], replace(lines[-1], target=target))


def _replaced(
    rewrite: Lines, match: tuple[r.Statement, ...], kinds: dict[str, str]
) -> tuple[str, ...]:
    results = {name for statement in match for name in statement.names}
    for statement in match:
        results.update(p.name for p in r.walk(statement.pattern) if isinstance(p, r.Label))
    replaced = []
    for line in rewrite:
        for name in target_names(line.target):
            if name in kinds and name not in results:
                hint = "only the result of a matched op can be replaced"
                raise InputError(f"'{name}' is an input of the pattern", line.span, hint)
            if name in kinds:
                replaced.append(name)
    if not replaced:
        hint = "end with a bare expression, or assign to a matched name"
        raise InputError("'rewrite' replaces nothing", rewrite[-1].span, hint)
    return tuple(dict.fromkeys(replaced))


def _families(text: Text | None, ops: OpNames) -> tuple[tuple[r.Family, ...], OpNames]:
    """Each line reads `F in trait`, `F in (A, B)` or `(F, n) in ((A, 0), (B, 1))`."""
    families, members = [], {}
    for line in parse_expressions(text):
        if not (isinstance(line.value, e.Binary) and line.value.operator == "in"):
            hint = "write 'F in (Relu, Tanh)' or '(F, n) in ((Add, 0), (Mul, 1))'"
            raise InputError("expected a name, 'in' and a list", line.span, hint)
        columns = target_names(line.value.left)
        rows = _rows(line.value.right, len(columns), ops)
        for position, column in enumerate(columns):
            found = [ops.definitions.find(str(row[position])) for row in rows]
            if all(found):
                members[column] = tuple({op.name: op for op in found if op}.values())
        families.append(r.Family(tuple(columns), rows))
    return tuple(families), replace(ops, families=members)


def _rows(source: e.Expr, width: int, ops: OpNames) -> tuple[tuple[Any, ...], ...]:
    if isinstance(source, e.Name) and width == 1:
        known = ops.definitions.dialect(ops.dialect).values()
        if rows := tuple((op.name,) for op in known if source.id in op.traits):
            return rows
        hint = suggest(source.id, {trait for op in known for trait in op.traits})
        raise InputError(f"no op has the trait '{source.id}'", source.span, hint)
    if not isinstance(source, e.Items) or not source.items:
        raise InputError("expected a trait or a list", source.span)
    if width == 1:
        return tuple((_cell(item, ops),) for item in source.items)
    for item in source.items:
        if not isinstance(item, e.Items) or len(item.items) != width:
            raise InputError(f"expected a row of {width} entries", item.span)
    return tuple(tuple(_cell(cell, ops) for cell in e.children(row)) for row in source.items)


def _cell(cell: e.Expr, ops: OpNames) -> Any:
    match cell:
        case e.Name(id=name) if name not in CONSTANTS:
            return ops.require(name, cell.span)[0].name
        case e.Call("op", (e.Literal(value=str() as name),)):
            return ops.require(name, cell.span)[0].name
        case e.Unary("-", e.Name("inf")):
            return -CONSTANTS["inf"]
    try:
        return e.literal_value(Scope(frozenset()).resolve(cell))
    except ValueError:
        raise InputError("expected an op or a literal", cell.span) from None
