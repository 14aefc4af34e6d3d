"""Count a model's ops, with no help from any of the tools under comparison."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import onnx


def count_ops(path: Path) -> dict[str, int]:
    """Ops by type, commonest first.

    Constants are left out and subgraphs are included. A call counts as its function's body, so
    moving ops into a function gains nothing.
    """
    model = onnx.load(path, load_external_data=False)
    functions = {(f.domain, f.name, f.overload): f for f in model.functions}
    counts: Counter[str] = Counter()
    pending = list(model.graph.node)
    while pending:
        node = pending.pop()
        for attribute in node.attribute:
            for graph in (attribute.g, *attribute.graphs):
                pending.extend(graph.node)
        if (function := functions.get((node.domain, node.op_type, node.overload))) is not None:
            pending.extend(function.node)
        elif node.domain not in ("", "ai.onnx"):
            counts[f"{node.domain}.{node.op_type}"] += 1
        elif node.op_type != "Constant":
            counts[node.op_type] += 1
    return dict(counts.most_common())
