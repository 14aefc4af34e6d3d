"""From the `rules` section of a file to typed rules."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.constants import with_dtypes
from rewriter.lang.document import Table, Text, as_table, as_text
from rewriter.lang.macros import Expander
from rewriter.lang.pattern_loader import PatternLoader
from rewriter.lang.scope import CONSTANTS, OpNames, Scope, target_names
from rewriter.lang.syntax import parse_expressions, without_assignments
from rewriter.semantics.functions.calibration import MEASURED
from rewriter.semantics.ruleinfo import SHARING, SLOWER, Promise
from rewriter.support.errors import InputError, suggest

RULE_KEYS = (
    "doc", "for", "match", "where", "policy", "let", "rewrite", "exact", "priority", "shared",
    "slower", "option", "sample", "examples", "strategy",
)  # fmt: skip
DEFAULT_KEYS = ("exact", "priority", "shared", "slower", "option")
_PROGRAM_KEYS = ("match", "policy", "where", "let", "rewrite", "sample")
EXAMPLE_KEYS = ("fires", "skips")

Lines = tuple[e.Assign, ...]

_RULE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")


def load_rules(document: Table, ops: OpNames) -> list[r.Rule]:
    defaults = document.table("defaults").allow(DEFAULT_KEYS)
    rules = []
    for key, node in document.table("rules"):
        own = as_table(node).allow(RULE_KEYS)
        table = replace(own, entries=defaults.entries | own.entries)
        inherited = (f"\n  {k}: {table.string(k)}" for k in defaults.entries if k not in own)
        rules.append(load_rule(key, table, ops, own.source_under(key) + "".join(inherited)))
    return rules


def load_rule(key: Text, table: Table, ops: OpNames, source: str = "") -> r.Rule:
    if not _RULE_NAME.fullmatch(key.value):
        hint = "use up to 100 ASCII letters, digits, '-', '_' and '.'"
        raise InputError(f"'{key.value}' cannot be the name of a rule", key.span, hint)
    texts = {name: table.text(name) for name in ("for", "exact", *_PROGRAM_KEYS)}
    written = (text.value for text in texts.values() if text)
    expander = Expander(ops.dialect, written, ops.definitions.macro, ops.definitions.find)
    lines = {name: expander.lines(texts[name], name) for name in _PROGRAM_KEYS}
    lines["bound"] = _bound(texts["exact"], expander)
    whole = _load(key, table, ops, source, lines)
    if not lines["policy"]:
        return whole
    readers = (line for name in ("where", "rewrite", "sample", "bound") for line in lines[name])
    lets = _read_by(readers, lines["let"])
    try:
        core = _load(key, table, ops, source, lines | {"let": lets, "policy": ()})
    except InputError as error:
        hint = "the rule must stand without its policy; move that line to 'match'"
        raise InputError(error.cause, error.span, hint) from None
    return replace(whole, core=replace(core, examples={}))


def _load(key: Text, table: Table, ops: OpNames, source: str, lines: dict[str, Lines]) -> r.Rule:
    def required(name: str) -> Lines:
        if not lines[name]:
            raise InputError("expected an expression", table.required(name, key).span)
        return lines[name]

    families, ops = _families(table.text("for"), ops)
    columns = [column for family in families for column in family.columns]
    context = [line for line in lines["policy"] if line.target]
    patterns = PatternLoader(ops, columns, _within(required("match"), context))
    match = patterns.statements()
    matched = [name for statement in match for name in r.bound_names(statement.pattern)]
    kinds = {name: patterns.kinds.get(name, "values") for name in (*columns, *matched)}
    steps, scope = _steps(Scope(frozenset(kinds)), lines["let"], lines["where"], lines["policy"])
    named = _name_bare_line(required("rewrite"), match[-1], kinds)
    rewrite, _ = replace(scope, ops=ops).program(named)
    examples = table.table("examples").allow(EXAMPLE_KEYS)
    bound = next((scope.resolve(line.value) for line in lines["bound"]), None)
    rule = r.Rule(
        name=key.value,
        span=key.span,
        doc=table.string("doc"),
        source=source,
        families=families,
        match=match,
        steps=steps,
        rewrite=rewrite,
        replaces=_replaced(rewrite, match, kinds),
        kinds=kinds,
        promise=Promise("within", math.inf) if bound else _promise(table.text("exact")),
        bound=bound,
        option=_option(key, table, is_needed=bool(bound) or _reads_measurements(*steps, *rewrite)),
        priority=table.integer("priority", 0),
        shared=table.choice("shared", SHARING),
        slower=table.choice("slower", SLOWER),
        sample=lines["sample"],
        examples={
            kind.value: tuple(as_text(item).value for item in examples.items(kind.value))
            for kind, _ in examples
        },
        strategy=table.string("strategy"),
    )
    for root in rule.roots:
        _check_root(root.pattern)
    return with_dtypes(rule, ops.definitions)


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


def _bound(text: Text | None, expander: Expander) -> Lines:
    """The expression in `within(...)`, unless that is a plain number."""
    if text is None or not re.match(r"\s*within\((?![-+\d.eE\s]*\)\s*$)", text.value):
        return ()
    match expander.lines(text, "exact"):
        case [e.Assign(None, e.Call("within", (bound,), ())) as line] if e.names_in(bound):
            return (replace(line, value=bound),)
    raise InputError("expected within(NUMBER), or a bound that reads the rule's names", text.span)


def _reads_measurements(*lines: e.Assign) -> bool:
    parts = (part for line in lines for part in e.walk(line.value))
    return any(isinstance(part, e.Call) and part.function in MEASURED for part in parts)


def _option(key: Text, table: Table, *, is_needed: bool) -> str:
    """The name of the option that the rule belongs to. `true` stands for the rule's own."""
    stated, text = table.string("option", "false"), table.text("option") or key
    if stated.lower() in ("false", "no", "off"):
        if is_needed:
            hint = "add 'option: true', and apply it with `rewriter tune`"
            cause = "only an option can compute its bound or read measurements"
            raise InputError(cause, text.span, hint)
        return ""
    if not _RULE_NAME.fullmatch(stated):
        raise InputError("expected true, false or the name of an option", text.span)
    return key.value if stated.lower() in ("true", "yes", "on") else stated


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


def _steps(scope: Scope, lets: Lines, where: Lines, policy: Lines) -> tuple[Lines, Scope]:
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
    guards, _ = scope.program((*without_assignments(where), *wishes))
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
