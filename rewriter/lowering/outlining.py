"""Moving a group of ops into the region of a new op, and back out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rewriter.ir.graph import Graph
from rewriter.ir.op import CONSTANT, INPUT, NOTHING, OUTPUT, Op, Value

BODY = "body"


def outline(
    group: Sequence[Op], name: str, attrs: Mapping[str, Any] = NOTHING, *, constants: bool = True
) -> Op:
    """Replace a group from `partition` with one op, whose region `body` holds the group.

    The body captures nothing: it has one input for each operand of the new op, and one output for
    each result. With `constants`, it holds the constants that it reads. The new op is not inferred.
    """
    graph = group[0].graph
    assert graph is not None
    inside = dict.fromkeys(inner for op in group for inner in (op, *op.nested()))
    reads: dict[Value, list[tuple[Op, int]]] = {}
    for op in inside:
        for slot, value in enumerate(op.operands):
            if value is not None and value.op not in inside:
                reads.setdefault(value, []).append((op, slot))
    escapes = {
        value: uses
        for op in group
        for value in op.results
        if (uses := [use for use in value.uses if use[0] not in inside])
    } or {value: [] for value in group[-1].results}
    order = max(op.order for op in group)

    body = Graph()
    stand_ins = {old: stand_in(body, old, constants=constants) for old in reads}
    body.move_in(group)
    for old, uses in reads.items():
        body.replace(old, stand_ins[old], uses)
    body.set_outputs(list(escapes), [""] * len(escapes))

    operands = [old for old, new in stand_ins.items() if new.op.name == INPUT]
    places = tuple(dict.fromkeys(place for op in group for place in op.loc))
    types = [value.type for value in escapes]
    holder = graph.insert(Op(name, operands, attrs, types, {BODY: body}, loc=places), order)
    for (old, uses), new in zip(escapes.items(), holder.results, strict=True):
        new.name, new.meta, new.contents = old.name, old.meta, old.contents
        old.name = ""
        graph.replace(old, new, uses)
    for old in reads:
        if old.op.name == CONSTANT and old.op.graph and not old.uses:
            old.op.graph.erase(old.op)
    return holder


def inline(holder: Op) -> list[Op]:
    """Undo `outline`: put the ops of the body in the place of `holder`, and return them."""
    graph, body = holder.graph, holder.regions[BODY]
    assert graph is not None
    ops = [op for op in body.ops() if op.name not in (INPUT, OUTPUT)]
    graph.move_in(ops, holder.order)
    for parameter, value in zip(body.inputs, holder.operands, strict=True):
        assert value is not None
        graph.replace(parameter, value)
    for old, new in zip(holder.results, body.outputs, strict=True):
        new.name = new.name or old.name
        graph.replace(old, new)
    graph.erase(holder)
    return ops


def supersede(old: Op, values: Sequence[Value]) -> None:
    """Erase an op. Its users read `values` instead, which take on all that its results were."""
    graph = old.graph
    assert graph is not None
    for before, after in zip(old.results, values, strict=True):
        after.type, after.contents = before.type, before.contents
        after.name, after.meta = before.name, before.meta
        graph.replace(before, after)
    graph.erase(old)


def replace_body(holder: Op, body: Graph) -> None:
    """Put an op like `holder`, but with another body, in its place."""
    assert holder.graph is not None
    new = Op(
        holder.name,
        holder.operands,
        holder.attrs,
        len(holder.results),
        {BODY: body},
        loc=holder.loc,
    )
    supersede(holder, holder.graph.insert(new, holder.order).results)


def stand_in(graph: Graph, value: Value, *, constants: bool = True) -> Value:
    """An input of `graph`, or a constant in it, that says all that is known of `value`."""
    if constants and value.const:
        new = graph.add_constant(value.const, value.name)
    else:
        new = graph.add_input(value.type, value.name)
    new.contents = value.contents
    return new
