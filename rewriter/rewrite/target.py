"""A target: which ops are legal, which pipelines run, and how a model is run."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rewriter.ir.op import STRUCTURAL, Op, Value
from rewriter.lang.document import Text
from rewriter.semantics.opinfo import CONVERTS, OpInfo, OpTable, Slot
from rewriter.semantics.values import holds
from rewriter.support.errors import InputError, Span

MODES = ("partial", "full", "analysis")
PRECISIONS = ("float32", "float16", "bfloat16")
DEFAULT_TARGET = "onnxruntime"
# Each is imported when it is first needed.
RUNNERS = {
    "numpy": "rewriter.targets.runner:Runner",
    "onnxruntime": "rewriter.targets.onnx_runtime.runner:OnnxRuntimeRunner",
    "openvino": "rewriter.targets.openvino:OpenVinoRunner",
    "cuda": "rewriter.targets.cuda:CudaRunner",
}


class Formula(NamedTuple):
    """An expression over the names of an op: a condition for its legality, or its cost."""

    source: str
    span: Span
    evaluate: Callable[[Mapping[str, Any]], Any]


class Objection(NamedTuple):
    """Why an op is not legal. Unless it is `illegal`, a partial conversion may leave it."""

    illegal: bool
    why: str = ""


@dataclass(frozen=True)
class Target:
    """What a model is prepared for.

    `legal` and `illegal` hold dialects and ops. An op's own entry outranks its dialect's. `types`
    maps a dtype to the one that takes its place. Each `Text` is the name of a pipeline, a rule set,
    a pass or another target, which a `Schedule` resolves.
    """

    name: str
    legal: Mapping[str, tuple[Formula, ...]] = field(default_factory=dict)
    illegal: frozenset[str] = frozenset()
    types: Mapping[str, str] = field(default_factory=dict)
    expand: bool = True
    mode: str = "partial"
    doc: str = ""
    rules: tuple[Text, ...] = ()
    before: tuple[Text, ...] = ()
    after: tuple[Text, ...] = ()
    partition: Text | None = None
    pipelines: tuple[Text, ...] = ()
    options: tuple[Text, ...] = ()
    workarounds: tuple[Text, ...] = ()
    runner: str = "numpy"
    engine: str = ""
    places: tuple[str, ...] = ()
    precision: str = "float32"
    cost: Mapping[str, Formula] = field(default_factory=dict)
    # These come only from the caller.
    analysis: bool = False
    min_ops: int = 3
    deny: tuple[str, ...] = ()
    engine_options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def converts(self) -> bool:
        """Whether ops are converted: it says which may stay, or has nothing else to run."""
        runs = self.pipelines or self.engine or self.runner != "numpy"
        return bool(self.legal or self.illegal or self.types or self.partition or not runs)

    def forbids(self, op: Op, table: OpTable) -> bool:
        """Whether a pipeline must not build `op`. An illegal dialect is left to conversion."""
        named = op.name in self.illegal or op.name in self.legal or self.legal.get(op.dialect)
        return bool(named and self._by_name(op, table))

    def objection(self, op: Op, table: OpTable) -> Objection | None:
        """None for a legal op."""
        if op.name in STRUCTURAL:
            return None
        found = self._by_name(op, table)
        if self.types and op.kind:
            if self.tolerates(op):
                return found and Objection(illegal=False)
            dtypes = (value.type.dtype for value in computed_values(op, table[op.name]))
            if not found and (dtype := next(filter(self.types.__contains__, dtypes), None)):
                return Objection(True, f"it cannot do without {dtype}")
        return found

    def tolerates(self, op: Op) -> bool:
        """Whether `op` is a cast that type conversion needs, which may stay in any mode."""
        ends = tuple(value.type.dtype for value in (*op.operands, *op.results) if value)
        bridges = any(ends in (pair, pair[::-1]) for pair in self.types.items())
        return bridges and op.kind is not None and CONVERTS in op.info.traits

    def _by_name(self, op: Op, table: OpTable) -> Objection | None:
        for key in (op.name, op.dialect):
            if key in self.illegal:
                return Objection(illegal=True)
            if key in self.legal:
                failed = next((c for c in self.legal[key] if not _holds(c, op, table)), None)
                return failed and Objection(True, f"it is legal only if {failed.source}")
        return Objection(illegal=False)


# It rules out no op.
GENERIC = Target("generic")


def computed_values(op: Op, info: OpInfo) -> Iterator[Value]:
    """The results of an op, and its operands other than lists such as axes."""
    for slot, value in enumerate(op.operands):
        if value is not None and not info.operand_at(slot).kind:
            yield value
    yield from op.results


def condition_names(info: OpInfo | None) -> frozenset[str]:
    """What a condition on an op, or on a whole dialect, may read."""
    slots = (*info.operands, *info.attrs, *info.results) if info else ()
    return frozenset({"operands", "results", *(slot.name for slot in slots)})


def op_names(op: Op, table: OpTable) -> dict[str, Any]:
    """What each of `condition_names` stands for at an op."""
    info = table[op.name]
    return {
        "operands": tuple(filter(None, op.operands)),
        "results": tuple(op.results),
        **_by_slot(info.results, op.results),
        **_by_slot(info.operands, op.operands),
        **op.params,
    }


def _holds(condition: Formula, op: Op, table: OpTable) -> bool:
    if op.kind is None:
        return False
    try:
        return holds(lambda: condition.evaluate(op_names(op, table)))
    except (TypeError, ValueError, AttributeError) as error:
        raise InputError(f"this condition failed at {op}: {error}", condition.span) from error


def _by_slot(slots: tuple[Slot, ...], values: list[Any]) -> dict[str, Any]:
    padded = values + [None] * len(slots)
    return {
        slot.name: tuple(values[position:]) if slot.arity == "variadic" else padded[position]
        for position, slot in enumerate(slots)
    }
