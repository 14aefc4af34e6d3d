"""What the rest of a pattern will ask of a slot, gathered before anything is drawn."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang.opdef import Port
from rewriter.verify.generator.conditions import Hint, assigned, hints
from rewriter.verify.generator.sketch import Condition, Node, Sketch, Slot


class Needs:
    """`hints` goes by slot and part. `dtypes` holds those that a slot's neighbours can take."""

    def __init__(self, sketch: Sketch, conditions: Sequence[Condition]) -> None:
        self.sketch = sketch
        self.hints: dict[tuple[Slot, str | int], list[Hint]] = defaultdict(list)
        self.dtypes: dict[Slot, Sequence[str]] = {}
        asked = (hint for condition in conditions for hint in hints(condition.expr))
        # Chance alone would seldom make a test such as `beta == 1` true.
        turns = (hint for test in sketch.tests for hint in hints(test, certain=False))
        for hint in (*sketch.samples, *asked, *turns):
            self._file(hint)
        for (slot, part), found in self.hints.items():
            for hint in found if part == "dtype" else ():
                if hint.certain:
                    with suppress(ValueError):
                        named = e.literal_value(hint.value)
                        self.dtypes[slot] = self._narrowed(named if hint.among else [named], slot)
        for node in reversed(sketch.nodes):
            self._ranks(node)
        for node in (*sketch.nodes, *reversed(sketch.nodes)):
            self._dtypes(node)

    def _file(self, hint: Hint) -> None:
        # A name from `let`, or from a list pattern as in `starts=[first]`, stands for a part.
        if hint.part == "value" and (source := self.sketch.derived.get(hint.name)):
            hint = next(assigned(source, hint.value, hint.certain, among=hint.among), hint)
        if slot := self.sketch.slots.get(hint.name):
            self.hints[(slot.of, "each") if slot.of else (slot, hint.part)].append(hint)

    def _ranks(self, node: Node) -> None:
        """A port may fix its operand's rank, and a permutation does by its length."""
        for position, (port, slot) in enumerate(_operands(node)):
            written = port.tensor.dims if port.tensor else None
            if written is not None and not any(isinstance(dim, e.Star) for dim in written):
                self.hints[slot, "rank"].append(Hint(slot.name, "rank", e.Literal(len(written))))
            for name, param in node.params.items() if position == 0 else ():
                if node.op.params[name].kind == "permutation":
                    found = self.hints.get((param, "value"), ())
                    self.hints[slot, "shape"] += [hint for hint in found if not hint.among]
            # An op that keeps its operand's shape passes on the rank that is asked of its result.
            result = node.op.results[0].tensor if node.op.results and node.results else None
            for part in ("rank", "shape") if written and result and result.dims == written else ():
                self.hints[slot, part] += self.hints.get((node.results[0], part), ())

    def _dtypes(self, node: Node) -> None:
        allowed: dict[str | None, Sequence[str]] = {}
        allowed.update(node.op.types.items())
        ports = (*zip(node.op.results, node.results, strict=False), *_operands(node))
        for port, slot in ports:
            if (name := type_variable(port)) in allowed:
                allowed[name] = self._narrowed(allowed[name], slot)
        for port, slot in ports:
            head = port.tensor.dtype if port.tensor else None
            own = (head.value,) if isinstance(head, e.Literal) else allowed.get(type_variable(port))
            if own:
                self.dtypes[slot] = self._narrowed(own, slot)

    def _narrowed(self, allowed: Sequence[str], slot: Slot) -> Sequence[str]:
        return [name for name in allowed if name in self.dtypes.get(slot, dtypes.ALL)] or allowed


def type_variable(port: Port) -> str | None:
    return port.tensor.dtype.id if port.tensor and isinstance(port.tensor.dtype, e.Name) else None


def _operands(node: Node) -> Iterator[tuple[Port, Slot]]:
    return ((node.port(position), slot) for position, slot in enumerate(node.operands) if slot)
