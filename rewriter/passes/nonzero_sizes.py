"""The pass that finds sizes which cannot be 0, since some op would then fail.

A computed 0 in a Reshape's target copies a size. Inference allows for that with `unless_zero`,
which this pass takes out again where no run that succeeds has such a 0.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from rewriter.ir import dims
from rewriter.ir.dims import Atom, Dim
from rewriter.ir.graph import Graph
from rewriter.ir.op import INPUT, Op, Value
from rewriter.ir.types import TensorType
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import analyse, infer_graph
from rewriter.semantics.opinfo import Impossible, Mismatch, OpTable

NAME = "find-nonzero-sizes"


def find_nonzero_sizes(workspace: Workspace) -> int:
    """Returns how many sizes became simpler. Ops in regions prove nothing: they may not run."""
    changes = 0
    for graph in workspace.model.graphs():
        infer_graph(graph, workspace.table)
        while simpler := _simpler_sizes(graph, workspace.table):
            changes += len(simpler)
            for op in graph.walk():
                op.invalidate()
                for value in op.results:
                    _substitute(value, simpler)
            infer_graph(graph, workspace.table)
            if not simpler.keys().isdisjoint(_readers(graph)):
                break
    return changes


def _readers(graph: Graph) -> dict[Atom, list[Op]]:
    """For each atom, the ops that have it in the sizes or contents of an operand."""
    found: dict[Atom, list[Op]] = {}
    for op in graph.ops():
        values = [value for value in op.operands if value]
        sizes = {size for value in values for size in value.type.shape or ()}
        sizes.update(*(value.contents.flat for value in values if value.contents is not None))
        for atom in frozenset().union(*map(dims.atoms_in, sizes)):
            found.setdefault(atom, []).append(op)
    return found


def _simpler_sizes(graph: Graph, table: OpTable) -> dict[Atom, Dim]:
    readers = _readers(graph)
    doubtful = [atom for atom in readers if atom.kind == "unless_zero"]
    suspects = {atom for size in doubtful for atom in dims.atoms_in(size.args[0]) if atom.low == 0}
    positive = {
        atom: dims.fresh(low=1)
        for atom in suspects
        if _fails(readers.get(atom, ()), {atom: 0}, table)
    }
    return {
        atom: atom.args[0]
        for atom in doubtful
        if dims.bounds(dims.substitute(atom.args[0], positive))[0] > 0
    }


def _fails(ops: Sequence[Op], sizes: Mapping[Atom, Dim], table: OpTable) -> bool:
    for op in ops:
        if op.kind and not op.regions:
            operands = [value and _stand_in(value, sizes) for value in op.operands]
            try:
                analyse(Op(op.name, operands, op.attrs, len(op.results)), table[op.name])
            except Impossible:
                return True
            except Mismatch:
                continue
    return False


def _stand_in(value: Value, sizes: Mapping[Atom, Dim]) -> Value:
    (copy,) = Op(INPUT, results=[value.type]).results
    copy.const, copy.contents = value.const, value.contents
    _substitute(copy, sizes)
    return copy


def _substitute(value: Value, sizes: Mapping[Atom, Dim]) -> None:
    if isinstance(value.type, TensorType) and value.type.shape:
        shape = tuple(dims.substitute(size, sizes) for size in value.type.shape)
        value.type = value.type._replace(shape=shape)
    if value.contents is not None:
        entries = [dims.substitute(entry, sizes) for entry in value.contents.flat]
        value.contents = np.array(entries, object).reshape(value.contents.shape)
