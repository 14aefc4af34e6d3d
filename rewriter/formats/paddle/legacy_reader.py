"""From a Paddle 2 program, whose ops assign to named variables, to a graph."""

from __future__ import annotations

from collections import ChainMap
from pathlib import Path
from typing import Any

from rewriter.formats.paddle import protos
from rewriter.formats.paddle.legacy_ops import LegacyOp, LegacyTranslator, Untranslatable
from rewriter.formats.paddle.pir_reader import MALFORMED, add_input, add_parameter, explain
from rewriter.formats.paddle.pir_values import shape_from
from rewriter.formats.paddle.weights import read_weights
from rewriter.ir import dims
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.ir.types import UNTYPED, TensorType, Type
from rewriter.semantics.inference import infer
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import InputError, Span
from rewriter.support.files import map_file, reporting

Scope = ChainMap[str, Value]


def read_legacy(path: Path, table: OpTable) -> Graph:
    span = Span(str(path))
    try:
        with reporting("read it", path):
            program = protos.parse("Program", map_file(path)[:])
    except ValueError:
        raise InputError("it is truncated, or not a Paddle program", span) from None
    if not program.blocks:
        raise InputError("it holds no Paddle program", span)
    reader = _Reader(program, path, table)
    try:
        return reader.program()
    except MALFORMED as error:
        raise InputError(f"{reader.place} is malformed: {explain(error)}", span) from None


def _declared_type(variable: Any) -> Type:
    if variable.type.kind != protos.DENSE_TENSOR:
        return UNTYPED
    tensor = variable.type.dense.tensor
    return TensorType(protos.DTYPES.get(tensor.dtype), shape_from(tensor.dims))


class _Reader:
    def __init__(self, program: Any, path: Path, table: OpTable) -> None:
        self.proto, self.path, self.table = program, path, table
        self.translator = LegacyTranslator(table)
        self.variables = {var.name: var for block in program.blocks for var in block.vars}
        self.blocks: dict[int, list[LegacyOp]] = {}
        self.read: set[str] = set()
        self.place, self.count = "the program", 0

    def program(self) -> Graph:
        self.blocks = {i: list(map(LegacyOp.of, b.ops)) for i, b in enumerate(self.proto.blocks)}
        ports = (op.inputs.values() for ops in self.blocks.values() for op in ops)
        self.read = {name for inputs in ports for names in inputs for name in names}
        ops = self.blocks.pop(0)
        feeds, fetches = (
            sorted((op for op in ops if op.type == type), key=lambda op: int(op.attrs["col"]))
            for type in ("feed", "fetch")
        )
        if not fetches:
            raise ValueError("it fetches no output")
        stored = {
            name: _declared_type(variable)
            for name, variable in self.variables.items()
            if variable.persistable and variable.type.kind == protos.DENSE_TENSOR
        }
        graph = Graph()
        scope: Scope = ChainMap()
        for name, weight in read_weights(self.path, stored).items():
            scope[name] = add_parameter(graph, name, weight, stored[name])
        for name in (op.outputs["Out"][0] for op in feeds):
            scope[name] = add_input(graph, name, self.declared(name))
        self.run([op for op in ops if op.type not in ("feed", "fetch")], graph, scope)
        self.place = "a fetch"
        names = [op.inputs["X"][0] for op in fetches]
        graph.set_outputs([_lookup(name, scope) for name in names], names)
        return graph

    def declared(self, name: str) -> Type:
        return _declared_type(self.variables[name])

    def run(self, ops: list[LegacyOp], graph: Graph, scope: Scope) -> None:
        if len(scope.maps) > limits.REGION_DEPTH:
            raise ValueError(f"blocks nest deeper than the limit of {limits.REGION_DEPTH}")
        control = {
            "conditional_block": self.branch,
            "select_input": self.select,
            "while": self.loop,
        }
        for legacy in ops:
            self.count += 1
            self.place = f"op {self.count} ({legacy.type[:40]})"
            loc = (f"{self.path.name}: op {self.count}",)
            op, names = control.get(legacy.type, self.computation)(legacy, graph, scope)
            op.loc = loc
            infer(graph.insert(op), self.table)
            for name, value in zip(names, op.results, strict=True):
                # Declared shapes are often stale, so they serve only where nothing is inferred.
                if value.type.shape is None and name in self.variables:
                    value.type = self.declared(name)
                value.name, scope[name] = name, value

    def computation(self, op: LegacyOp, graph: Graph, scope: Scope) -> tuple[Op, list[str]]:
        try:
            return self.translator.translate(op, graph, lambda n: _lookup(n, scope), self.read)
        except Untranslatable:
            return self.unknown(op, scope)

    def unknown(self, op: LegacyOp, scope: Scope) -> tuple[Op, list[str]]:
        """Only an op of the simplest form is taken to be the same in Paddle 3."""
        if "sub_block" in op.attrs:
            cause = f"{self.place} holds a block, which is not supported"
            raise InputError(cause, Span(str(self.path)))
        inputs = [name for port in sorted(op.inputs) for name in op.inputs[port]]
        outputs = [name for port in sorted(op.outputs) for name in op.outputs[port]]
        is_simple = sorted(op.inputs) == ["X", "Y"][: len(inputs)] and list(op.outputs) == ["Out"]
        is_new = op.type not in self.translator.entries and not self.table.get(f"pd.{op.type}")
        name = f"{'pd' if is_simple and is_new else 'pdmodel'}.{op.type}"
        attrs = {key: v for key, v in op.attrs.items() if key not in self.translator.notes}
        meta = {"paddle": {"of": name, "widths": op.widths}}
        operands = [_lookup(variable, scope) for variable in inputs]
        return Op(name, operands, attrs, len(outputs), meta=meta), outputs

    def sub_block(self, op: LegacyOp) -> list[LegacyOp]:
        if op.attrs["sub_block"] not in self.blocks:
            raise ValueError("its block is missing, or belongs to another op")
        return self.blocks.pop(op.attrs["sub_block"])

    def branch(self, op: LegacyOp, graph: Graph, scope: Scope) -> tuple[Op, list[str]]:
        """A block that may be skipped. Its variables then keep their values, or hold zeros."""
        condition = _lookup(op.inputs["Cond"][0], scope)
        taken, skipped, inner = Graph(), Graph(), scope.new_child()
        self.run(self.sub_block(op), taken, inner)
        names = [n for n in inner.maps[0] if n in scope or n in op.outputs.get("Out", ())]
        taken.set_outputs([inner[name] for name in names])
        skipped.set_outputs([scope.get(n) or self.zeros(inner[n].type, skipped) for n in names])
        regions = {"true_block": taken, "false_block": skipped}
        return Op("pd.if", [condition], {}, len(names), regions), names

    def zeros(self, type: Type, graph: Graph) -> Value:
        shape = tuple(size if isinstance(size, int) else 1 for size in type.shape or ())
        value = graph.add("pd.full", shape=shape, value=0.0, dtype=type.dtype)
        infer(value.op, self.table)
        return value

    def select(self, op: LegacyOp, graph: Graph, scope: Scope) -> tuple[Op, list[str]]:
        mask = graph.add("pd.cast", _lookup(op.inputs["Mask"][0], scope), dtype="bool")
        infer(mask.op, self.table)
        regions = {"false_block": Graph(), "true_block": Graph()}
        for region, name in zip(regions.values(), op.inputs["X"], strict=True):
            region.set_outputs([_lookup(name, scope)])
        return Op("pd.if", [mask], {}, 1, regions), op.outputs["Out"]

    def loop(self, op: LegacyOp, graph: Graph, scope: Scope) -> tuple[Op, list[str]]:
        condition, ops = op.inputs["Condition"][0], self.sub_block(op)
        written = (name for inner in ops for names in inner.outputs.values() for name in names)
        names = [name for name in dict.fromkeys(written) if name in scope]
        body, inner = Graph(), scope.new_child()
        for name in names:
            inner[name] = body.add_input(_carried_type(scope[name].type, self.declared(name)))
        self.run(ops, body, inner)
        body.set_outputs([_lookup(name, inner) for name in (condition, *names)])
        operands = [_lookup(name, scope) for name in (condition, *names)]
        return Op("pd.while", operands, {}, len(names), {"body": body}), names


def _lookup(name: str, scope: Scope) -> Value:
    if name not in scope:
        raise ValueError(f"it reads '{name}', which nothing before it writes")
    return scope[name]


def _carried_type(first: Type, declared: Type) -> Type:
    """A size is fixed through a loop only if its variable declares it."""
    if first.shape is None:
        return first
    fixed = declared.shape if len(declared.shape or ()) == len(first.shape) else None
    sizes = (n if fixed and fixed[i] == n else dims.fresh() for i, n in enumerate(first.shape))
    return TensorType(first.dtype, tuple(sizes))
