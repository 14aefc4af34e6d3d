"""Handing subgraphs to a plug-in engine, as `pd.custom_engine` ops."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rewriter.drivers.outlining import BODY, supersede
from rewriter.ir.op import Op
from rewriter.runtime.engine import Engine
from rewriter.spec.support.builder import Builder
from rewriter.spec.support.opinfo import OpTable


def offload(
    holder: Op, name: str, engine: Engine, options: Mapping[str, Any], table: OpTable
) -> None:
    """Replace a `pd.graph` with the op of the engine that is registered as `name`."""
    graph, body = holder.graph, holder.regions[BODY]
    assert graph is not None
    args = [value for value in holder.operands if value]
    attrs = {
        "engine": name,
        "options": dict(engine.lower(body, options, table)) or None,
        "input_names": [value.name or f"input{n}" for n, value in enumerate(args)],
        "output_names": [value.name or f"output{value.index}" for value in holder.results],
        "outputs_shape": tuple(value.type.shape for value in holder.results),
        "outputs_dtype": [value.type.dtype or "undefined" for value in holder.results],
        "stop_gradient": all(value.meta.get("stop_gradient", True) for value in args),
        BODY: body,
    }
    builder = Builder(table)
    packed = builder.build("pd.custom_engine", [builder.build("pd.pack", args)], attrs)
    results = builder.build_all("pd.unpack", [packed])
    for op in builder.staged:
        op.loc = holder.loc
        graph.insert(op, holder.order)
    supersede(holder, results)
