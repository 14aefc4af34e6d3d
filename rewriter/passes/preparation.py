"""Changes that a user asks for before rewriting: pinned sizes and frozen inputs."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Mapping, Sequence

from rewriter.ir.dims import MAX_SIZE, Dim, Sym, fresh, named
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.ir.types import TensorType, conflict
from rewriter.ir.unknown import NoMatch
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import infer_graph
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError, suggest

StatedShape = Sequence[int | str | None]


def pin_shapes(model: Model, shapes: Mapping[str, StatedShape], table: OpTable) -> None:
    """A number fixes a size, None leaves it, and sizes that are given one name become equal."""
    inputs = {value.name: value for value in model.graph.inputs}
    taken = {size for value in inputs.values() for size in value.type.shape or ()}
    sizes: dict[Dim, Dim] = {}
    for name, shape in shapes.items():
        if name not in inputs:
            raise InputError(f"the model has no input '{name}'", hint=suggest(name, inputs))
        value = inputs[name]
        if any(not isinstance(size, str | None) and not 0 <= size < MAX_SIZE for size in shape):
            raise InputError(f"{list(shape)} is not a shape")
        if isinstance(value.type, TensorType) and value.type.shape is None:
            value.type = value.type._replace(shape=tuple(fresh() for _ in shape))
        wanted = tuple(_stated(size, taken) for size in shape)
        if conflict(value.type, TensorType(None, wanted)):
            raise InputError(f"input '{name}' is {value.type}, which cannot be {list(shape)}")
        for had, size, given in zip(value.type.shape or (), wanted, shape, strict=True):
            old, new = (had, size) if isinstance(had, Sym) else (size, had)
            if given is not None and sizes.setdefault(old, new) != new:
                raise InputError(f"size '{old}' cannot be both {sizes[old]} and {new}")
    for value in inputs.values():
        if isinstance(value.type, TensorType) and value.type.shape:
            stated = (sizes.get(size, size) for size in value.type.shape)
            value.type = value.type._replace(shape=tuple(sizes.get(size, size) for size in stated))
    understood = [op for op in model.graph.walk() if op.kind]
    for op in understood:
        op.stale = True
        for value in op.results:
            if isinstance(value.type, TensorType) and value.type.shape:
                forgotten = (fresh() if isinstance(n, Sym) else n for n in value.type.shape)
                value.type, value.contents = value.type._replace(shape=tuple(forgotten)), None
    infer_graph(model.graph, table)
    for op in (op for op in understood if op.kind is None):
        raise InputError(f"the model does not accept these sizes: they do not fit {op}")


def _stated(size: int | str | None, taken: Collection[Dim]) -> Dim:
    """A user's name says nothing of the sizes to which the model gives it."""
    if not isinstance(size, str):
        return fresh() if size is None else size
    namesakes = (named(size, repeat) for repeat in itertools.count())
    return next(dim for dim in namesakes if dim not in taken)


def freeze_defaults(model: Model) -> None:
    """Turn each input that has a default into that constant."""
    graph = model.graph
    for value in [value for value in graph.inputs if value.name in model.defaults]:
        constant = Op.constant(model.defaults.pop(value.name), value.name)
        graph.insert(constant, value.op.order)
        for user, _ in value.uses:
            user.invalidate()
        graph.replace(value, constant.results[0])
        graph.erase(value.op)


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
