"""Small changes to a rule, each of the kind that an author might make by mistake."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from rewriter.errors import Span
from rewriter.spec import expr as e
from rewriter.spec import rule as r
from rewriter.spec.catalog import Catalog
from rewriter.spec.opdef import OpDef

# What to put in a node's place, and how to say so.
Change = tuple[str, Any]


class Mutant(NamedTuple):
    """`dropped` is the text of the guard that it lacks, if that is the change."""

    change: str
    span: Span
    rule: r.Rule
    dropped: str = ""


def mutants(rule: r.Rule, catalog: Catalog) -> Iterator[Mutant]:
    for guard in rule.guards:
        steps = tuple(step for step in rule.steps if step is not guard)
        yield Mutant(
            f"drop the guard {guard.text}", guard.span, replace(rule, steps=steps), guard.text
        )
    editor = _Editor(catalog)
    for change, span, match in _edits(rule.match, editor.changes):
        yield Mutant(f"in match, {change}", span, replace(rule, match=match))
    for position, step in enumerate(rule.steps):
        for change, span, line in _edits(step, editor.changes) if step.target else ():
            steps = (*rule.steps[:position], line, *rule.steps[position + 1 :])
            yield Mutant(f"in let, {change}", span, replace(rule, steps=steps))
    for change, span, rewrite in _edits(rule.rewrite, editor.changes):
        yield Mutant(f"in rewrite, {change}", span, replace(rule, rewrite=rewrite))


def _edits(
    tree: Any, changes: Callable[[Any], Iterator[Change]]
) -> Iterator[tuple[str, Span, Any]]:
    """Every tree that differs from `tree` in one node."""
    if type(tree) is tuple:
        for position, item in enumerate(tree):
            for change, span, new in _edits(item, changes):
                yield change, span, (*tree[:position], new, *tree[position + 1 :])
    elif is_dataclass(tree) and isinstance(tree, e.Expr | r.Pattern | r.Statement):
        if not isinstance(tree, r.Statement):
            yield from ((change, tree.span, new) for change, new in changes(tree))
        for part in (field.name for field in fields(tree) if field.compare):
            for change, span, new in _edits(getattr(tree, part), changes):
                yield change, span, replace(tree, **{part: new})


class _Editor:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def changes(self, node: Any) -> Iterator[Change]:
        match node:
            case e.Literal(value=bool() as truth):
                yield f"change {truth} to {not truth}", replace(node, value=not truth)
            case e.Literal(value=int() | float() as number) if number + 1 != number:
                yield f"change {number} to {number + 1}", replace(node, value=number + 1)
            case e.Build():
                yield from self.built(node)
            case r.Apply():
                yield from self.matched(node)

    def built(self, node: e.Build) -> Iterator[Change]:
        for keyword in node.keywords:
            kept = tuple(other for other in node.keywords if other is not keyword)
            yield f"drop {keyword.span.excerpt}", replace(node, keywords=kept)
        op = self.catalog.find(node.op.value) if isinstance(node.op, e.Literal) else None
        if op is None:
            return
        pair = node.args[:2]
        if _may_swap(op, pair) and not any(isinstance(arg, e.Star) for arg in pair):
            yield f"swap the operands of {op.name}", replace(node, args=pair[::-1] + node.args[2:])
        if other := self.sibling(op):
            yield f"change {op.name} to {other.name}", replace(node, op=e.Literal(other.name))

    def matched(self, node: r.Apply) -> Iterator[Change]:
        for position, (name, pattern) in enumerate(node.params):
            if isinstance(pattern, r.Equals):
                params = (
                    *node.params[:position],
                    (name, r.Anything()),
                    *node.params[position + 1 :],
                )
                yield f"accept any {name}", replace(node, params=params)
        if node.family:
            return
        op, pair = node.ops[0], node.operands[:2]
        if _may_swap(op, pair) and all(pair):
            swapped = replace(node, operands=pair[::-1] + node.operands[2:])
            yield f"swap the operands of {op.name}", swapped
        if other := self.sibling(op):
            changed = replace(node, ops=(other,), names=(other.name,))
            yield f"change {op.name} to {other.name}", changed

    def sibling(self, op: OpDef) -> OpDef | None:
        """The next op of the dialect that is called in the same way, and takes the same dtypes."""
        ops = list(self.catalog.dialect(op.dialect).values())
        start = [other.name for other in ops].index(op.name)
        alike = (o for o in (*ops[start + 1 :], *ops[:start]) if _layout(o) == _layout(op))
        dtypes = set(next(iter(op.types.values()), ()))
        return next((o for o in alike if dtypes <= set(next(iter(o.types.values()), ()))), None)


def _may_swap(op: OpDef, pair: tuple[Any, ...]) -> bool:
    tensors = not any(port.param for port in op.operands[:2])
    return len(pair) == 2 and pair[0] != pair[1] and tensors and "commutative" not in op.traits


def _layout(op: OpDef) -> tuple[Any, ...]:
    ports = [(port.arity, port.tensor, port.type) for port in (*op.operands, *op.results)]
    return ports, list(op.params), op.regions
