"""Changes that a user asks for before rewriting: pinned sizes, frozen inputs, a newer opset."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rewriter.drivers.inlining import inline_functions
from rewriter.drivers.replacement import Replacer
from rewriter.drivers.workspace import Workspace
from rewriter.errors import Finding, InputError, suggest
from rewriter.ir.dims import MAX_SIZE, Dim, Sym, fresh
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op
from rewriter.ir.types import TensorType, conflict
from rewriter.ir.unknown import NoMatch
from rewriter.spec.support.inference import infer_graph
from rewriter.spec.support.opinfo import OpTable

_RAISE = "raise-opset"


def pin_shapes(model: Model, shapes: Mapping[str, Sequence[int | None]], table: OpTable) -> None:
    """None leaves a size as it is. A named size is pinned in every input that has it."""
    inputs = {value.name: value for value in model.graph.inputs}
    sizes: dict[Dim, int] = {}
    for name, shape in shapes.items():
        if name not in inputs:
            raise InputError(f"the model has no input '{name}'", hint=suggest(name, inputs))
        value = inputs[name]
        if any(size is not None and not 0 <= size < MAX_SIZE for size in shape):
            raise InputError(f"{list(shape)} is not a shape")
        if isinstance(value.type, TensorType) and value.type.shape is None:
            value.type = value.type._replace(shape=tuple(fresh() for _ in shape))
        wanted = TensorType(None, tuple(fresh() if size is None else size for size in shape))
        if conflict(value.type, wanted):
            raise InputError(f"input '{name}' is {value.type}, which cannot be {list(shape)}")
        for dim, size in zip(value.type.shape or (), shape, strict=True):
            if isinstance(dim, Sym) and size is not None and sizes.setdefault(dim, size) != size:
                raise InputError(f"size '{dim}' cannot be both {sizes[dim]} and {size}")
    for value in inputs.values():
        if isinstance(value.type, TensorType) and value.type.shape:
            value.type = value.type._replace(shape=tuple(sizes.get(d, d) for d in value.type.shape))
    understood = [op for op in model.walk() if op.kind]
    for op in understood:
        op.stale = True
    infer_graph(model.graph, table)
    for op in (op for op in understood if op.kind is None):
        raise InputError(f"the model does not accept these sizes: they do not fit {op}")


def freeze_defaults(model: Model) -> None:
    """Turn each input that has a default into that constant."""
    graph = model.graph
    for value in [value for value in graph.inputs if value.name in model.defaults]:
        constant = Op.constant(model.defaults.pop(value.name), value.name)
        graph.insert(constant, value.op.order)
        for user, _ in value.uses:
            user.stale = user.name not in STRUCTURAL
        graph.replace(value, constant.results[0])
        graph.erase(value.op)


def raise_opset(model: Model, opset: int, table: OpTable) -> None:
    """Raises `Finding`, with their names, if some ops cannot be carried over."""
    from rewriter.formats.onnx.raising import carry_functions, check_target, obstacle

    current = model.opsets.get("onnx", 0)
    check_target(current, opset, table)
    if opset == current:
        return
    workspace = Workspace(model, table, lambda op: not obstacle(op, current, opset, table))
    inline_functions(workspace)
    stuck = carry_functions(model, opset, table)
    for op in list(model.walk()):
        if (
            op.graph
            and (why := obstacle(op, current, opset, table))
            and not expand_in_place(op, workspace, _RAISE)
        ):
            stuck.append(f"{op}: {why}")
    if stuck:
        more = [f"and {len(stuck) - 10} more"] if len(stuck) > 10 else []
        lines = [f"cannot raise the opset from {current} to {opset}:", *stuck[:10], *more]
        raise Finding("\n  ".join(lines))
    model.opsets["onnx"] = opset


def expand_in_place(op: Op, workspace: Workspace, step: str) -> bool:
    """Replace an op by its semantics, if it has any. The tally counts this under `step`."""
    expand = workspace.table[op.name].expand if op.kind else None
    if expand is None:
        return False
    replacer = Replacer(workspace)
    try:
        replacer.replace((op,), zip(op.results, expand(replacer, op), strict=False), step)
    except NoMatch:
        return False
    return True
