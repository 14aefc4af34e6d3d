"""An op's signature and sample lines, compiled for drawing."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from rewriter.compiler.library import Library
from rewriter.lang import expr as e
from rewriter.lang.op_loader import RESULT_COUNT
from rewriter.lang.opdef import OpDef, Port
from rewriter.lang.scope import target_names
from rewriter.semantics.functions.registry import REQUIREMENTS
from rewriter.verify.generator.conditions import hints, unconditional
from rewriter.verify.generator.needs import type_variable
from rewriter.verify.generator.samples import compiled, resolve_lines, with_samples


class Signature:
    """`before` is assumed once the operands are drawn, and `after` once the results are known."""

    def __init__(self, op: OpDef) -> None:
        self.op = op
        self.ports = {port.name: slot for slot, port in enumerate(op.operands)}
        self.results = {port.name: index for index, port in enumerate(op.results)}
        written = [dim for port in op.operands if port.tensor for dim in port.tensor.dims or ()]
        self.starred = {name for d in written if isinstance(d, e.Star) for name in e.names_in(d)}
        self.lets = {name: compiled(x.value) for x in op.lets for name in target_names(x.target)}
        names = [*op.types, *self.ports, *op.params, *op.regions, *self.results, *self.lets]
        names += [RESULT_COUNT, *(name for dim in written for name in e.names_in(dim))]
        lines = resolve_lines(op.sample, names)
        self.assigned: dict[tuple[str, str], Callable[..., Any]] = {
            (line.name, line.field): compiled(line.value) for line in lines if line.name
        }
        reads = [name for line in lines if line.name for name in e.names_in(line.value)]
        # A sample that draws a result's shape also says, in its conditions, what that shape is.
        self.states_sizes = any(name in self.results for name in reads)
        asked = (hint for guard in op.guards for hint in hints(guard.value))
        self.lengths = [
            (hint.name, e.names_in(hint.value), compiled(hint.value))
            for hint in asked
            if hint.part == "length" and hint.certain and not hint.among
        ]
        self.before = [*(guard.value for guard in op.guards), *_relations(op)]
        self.after: list[e.Expr] = []
        for test in (line.value for line in lines if line.name is None):
            late = not self.results.keys().isdisjoint(e.names_in(test))
            (self.after if late else self.before).append(test)

    def moves(self, port: Port) -> bool:
        """Whether the op only rearranges an operand, as one that takes any dtype must."""
        name = type_variable(port)
        takes_any = name is not None and "string" in self.op.types.get(name, ())
        return takes_any and all(type_variable(result) == name for result in self.op.results)


def _relations(op: OpDef) -> list[e.Expr]:
    sizes = [dim for port in op.results if port.tensor for dim in port.tensor.dims or ()]
    parts = (part for expr in (*sizes, *op.lets) for part in unconditional(expr))
    return [part for part in parts if isinstance(part, e.Call) and part.function in REQUIREMENTS]


@cache
def signatures(library: Library) -> Callable[[str], Signature]:
    """The signatures of a library's ops, by name."""
    complete = with_samples(library)

    @cache
    def signature(name: str) -> Signature:
        return Signature(complete(library.catalog.dialect(name.partition(".")[0])[name]))

    return signature
