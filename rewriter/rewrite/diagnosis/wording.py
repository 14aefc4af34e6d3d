"""What stopped an attempt, in words, with the values that the model really has."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from rewriter.compiler.expressions import evaluator
from rewriter.ir.dims import Sym
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import CONSTANT, INPUT, OUTPUT, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import TensorType
from rewriter.ir.unknown import UNKNOWN, Undecided
from rewriter.lang import expr as e
from rewriter.lang.rule import Rule
from rewriter.rewrite.diagnosis.probe import Attempt, Miss
from rewriter.rewrite.diagnosis.unknowns import NotKnown, find_unknown
from rewriter.rewrite.events import Refusal
from rewriter.semantics.inference import misfit
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.values import ABANDON

# Gives the lowest opset at which the model could hold some ops.
OpsetFinder = Callable[[Sequence[Op]], int | None]

_ENTRIES_SHOWN = 8
_ITEMS_SHOWN = 3
# The formula for a size deep in a network can fill a screen.
_SIZE_WIDTH = 32
_PIN_SIZES = "--input-shape pins sizes"
_TESTS = frozenset({"and", "or", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"})


class Obstacle(NamedTuple):
    """What stops a rule at one op.

    `kind` is op, pattern, guard, rewrite, or the reason of a `Refusal`. `cause` is the same for
    candidates that fail alike, and `found` is what this one has. `line` is the guard or the
    assignment of the rule that failed.
    """

    kind: str
    cause: str
    found: str = ""
    hint: str = ""
    line: str = ""


def describe(thing: Any) -> str:
    """Anything that a name in a pattern or an expression may hold."""
    match thing:
        case None:
            return "nothing"
        case Value():
            name = f" '{thing.name}'" if thing.name else ""
            if thing.const:
                return f"constant{name} {describe(thing.const)}"
            origin = "input" if thing.op.name == INPUT else f"{thing.op.name} result"
            entries = "?" if thing.contents is None else describe(tuple(thing.contents.flat))
            # Sizes without a name say nothing that the type does not.
            return f"{origin}{name} {describe(thing.type)}" + f" = {entries}" * ("?" not in entries)
        case Op(name=name) if name in (INPUT, CONSTANT):
            return describe(thing.results[0])
        case Op():
            return "an output of the graph" if thing.name == OUTPUT else repr(thing)
        case TensorType(dtype=dtype, shape=shape) if shape:
            return f"{dtype or '?'}{describe(shape)}"
        case Sym():
            return str(thing) if len(str(thing)) <= _SIZE_WIDTH else "?"
        case Graph():
            return f"a region of {len(thing.body())} ops"
        case Tensor() if thing.size > _ENTRIES_SHOWN:
            return str(thing.type)
        case Tensor():
            return f"{thing.type} = {describe(thing.array)}"
        case np.ndarray():
            options: dict[str, Any] = {"threshold": _ENTRIES_SHOWN, "edgeitems": 2}
            return " ".join(np.array2string(thing, separator=", ", **options).split())
        case Mapping():
            return ", ".join(f"{name} = {describe(item)}" for name, item in thing.items())
        case tuple() if not hasattr(thing, "_fields"):
            return f"[{_some(map(describe, thing), ', ', 2 * _ENTRIES_SHOWN)}]"
        case list():
            return " and ".join(map(describe, thing))
        case float():
            return f"{thing:.8g}"
    return str(thing)


def plain_name(op: Op) -> str:
    """The name that its author gave an op, which was read as `onnx_v11.Op` if it is irregular."""
    return re.sub(r"^(\w+)_v\d+\.", r"\1.", op.name)


def find_obstacle(
    tried: Attempt,
    rule: Rule,
    model: Model,
    table: OpTable,
    opset_for: OpsetFinder = lambda ops: None,
) -> Obstacle:
    if tried.refusal is not None:
        return _refusal(tried, rule, model, table, opset_for)
    for about, subject in tried.misses:
        if isinstance(subject, Op) and not subject.kind and plain_name(subject) in about.split():
            cause = f"this {plain_name(subject)} does not fit its definition, so no rule takes it"
            return Obstacle("op", cause, f"{subject}: {_misfit(subject, table)}")
    steps = {step.text: step for step in rule.steps}
    if tried.misses and (step := steps.get(tried.misses[0].about)):
        names = tried.misses[0].subject
        if step.target and (unknown := find_unknown(rule, [step], names, table)):
            return _not_known("guard", unknown)
        return _guard(step, names)._replace(line=step.text)
    return _pattern(tried.misses)


def lines_holding(source: str, texts: Iterable[str]) -> list[int]:
    """Where, counting from 0, guards or assignments start in the YAML of their rule."""
    starts = [re.escape(text.splitlines()[0]) for text in texts if text]
    written = re.compile(rf"""\s*(\w+: +)?["']?({"|".join(starts)})""")
    return [at for at, line in enumerate(source.splitlines()) if starts and written.match(line)]


def _some(texts: Iterable[str], separator: str, limit: int = _ITEMS_SHOWN) -> str:
    listed = list(texts)
    return separator.join(listed[:limit] + ["..."] * (len(listed) > limit))


def _pattern(misses: list[Miss]) -> Obstacle:
    """Alternatives and operand orders may each have come equally far."""
    wanted = _some(dict.fromkeys(miss.about for miss in misses), " or ")
    subjects = (
        "one that is computed as the model runs" if subject is UNKNOWN else describe(subject)
        for _, subject in misses
    )
    found = _some(dict.fromkeys(subjects), "; ")
    return Obstacle("pattern", f"it needs {wanted}", f"found {found}")


def _misfit(op: Op, table: OpTable) -> str:
    if op.name != plain_name(op):
        return f"it has no spelling in the newest opset, with {describe(op.attrs) or 'this form'}"
    return misfit(op, table) or "it was not inferred"


def _guard(step: e.Assign, names: Mapping[str, Any]) -> Obstacle:
    terms = {term.span.excerpt: term for term in _terms(step.value)}
    found = describe({text: _evaluate(term, names) for text, term in terms.items()})
    if step.target is not None:
        return Obstacle("guard", f"'{step.text}' cannot be computed", found)
    try:
        bool(evaluator(step.value)(names))
        verdict = "is false"
    except Undecided:
        hint = f"a guard must hold for every size; {_PIN_SIZES}"
        return Obstacle("guard", f"the guard '{step.text}' is undecided", found, hint)
    except ABANDON as why:
        verdict = f"cannot be computed: {why}"
    return Obstacle("guard", f"the guard '{step.text}' {verdict}", found)


def _evaluate(term: e.Expr, names: Mapping[str, Any]) -> Any:
    try:
        return evaluator(term)(names)
    except Exception:
        # The guard itself may never have reached this part, as in `b is None or b > 0`.
        return UNKNOWN


def _terms(expr: e.Expr) -> Iterator[e.Expr]:
    """The parts of a guard whose values show why it fails: what it compares, and what it reads."""
    match expr:
        case e.Binary(operator=operator) if operator in _TESTS:
            parts = [expr.left, expr.right]
        case e.Unary(operator="not") | e.Call(function="all" | "any" | "certain"):
            parts = list(e.children(expr))
        case e.Comprehension():
            outer = [e.Name(name) for name in e.names_in(expr)]
            parts = [part for part in e.walk(expr) if part in outer]
        case _:
            if e.names_in(expr) and not isinstance(expr, e.Star | e.Keyword | e.Range):
                yield expr
            parts = [] if isinstance(expr, e.Field) else list(e.children(expr))
    for part in parts:
        yield from _terms(part)


def _not_known(kind: str, unknown: NotKnown) -> Obstacle:
    cause = f"it needs '{unknown.expression}', which is not known"
    return Obstacle(kind, cause, describe(unknown.parts), _PIN_SIZES, unknown.line)


def _refusal(
    tried: Attempt, rule: Rule, model: Model, table: OpTable, opset_for: OpsetFinder
) -> Obstacle:
    why = tried.refusal
    if isinstance(why, Undecided):
        lines = [*(step for step in rule.steps if step.target), *rule.rewrite]
        if unknown := find_unknown(rule, lines, tried.bindings, table):
            return _not_known("rewrite", unknown)
    if not isinstance(why, Refusal):
        detail = str(why) or "it needs a shape or a value that is not known"
        return Obstacle("rewrite", "it matches, but cannot build its replacement", detail)
    if why.reason == "illegal":
        return Obstacle("illegal", str(why))
    if why.reason == "shared":
        hint = "with 'shared: allow' the rule fires, and that op stays"
        found = _some(_outside_uses(tried), "; ") or str(why)
        return Obstacle("shared", "a matched op has a user outside the match", found, hint)
    if why.reason == "opset":
        if opset := opset_for(tried.built):
            newest = max(tried.built, key=lambda op: opset_for([op]) or 0)
            cause = f"it builds {newest.name}, which is available from opset {opset}"
            found = f"the model has {model.opsets['onnx']}"
            return Obstacle("opset", cause, found, f"pass --opset {opset}")
        found = _some((f"{op.name} giving {op.results[0].type}" for op in tried.built), "; ")
        hint = "the target's runtime must also have a kernel for the op at its dtype"
        return Obstacle("opset", str(why), f"it builds {found}", hint)
    return Obstacle(why.reason, "it matches, but the replacement is refused", str(why))


def _outside_uses(tried: Attempt) -> Iterator[str]:
    for op in tried.ops[1:]:
        for user in dict.fromkeys(user for value in op.results for user, _ in value.uses):
            if user not in tried.ops:
                yield f"{op} also feeds {describe(user)}"
