"""The passes that pipelines and targets may name: steps that no local rule can express."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable

from rewriter.rewrite.workspace import Workspace

# A pass changes `workspace.model`, and returns the number of changes that it made.
Pass = Callable[[Workspace], int]

# Each is imported when it first runs.
PASSES = {
    "bind-kernels": "rewriter.dialects.phi.placing:bind_kernels",
    "convert": "rewriter.lowering.driver:convert_for_target",
    "drop-index-grids": "rewriter.dialects.onnx.index_grids:drop_index_grids",
    "expand-to-onnx": "rewriter.dialects.fused.passes:expand_to_onnx",
    "find-nonzero-sizes": "rewriter.passes.nonzero_sizes:find_nonzero_sizes",
    "fold-constants": "rewriter.rewrite.greedy:fold_constants",
    "gather-elementwise": "rewriter.dialects.fused.passes:gather_elementwise",
    "inline-functions": "rewriter.dialects.onnx.inlining:inline_functions",
    "lower-precision": "rewriter.dialects.onnx.precision:lower_to_target_precision",
    "merge-shape-values": "rewriter.dialects.onnx.shape_values:merge_shape_values",
    "offload": "rewriter.dialects.pd.offloading:offload_to_engine",
    "partition": "rewriter.dialects.pd.subgraphs:convert_subgraphs",
    "place-copies": "rewriter.dialects.trt.copies:place_copies",
    "rebuild-shape-values": "rewriter.dialects.onnx.shape_values:rebuild_shape_values",
}


def find_pass(name: str) -> Pass:
    found: Pass = pkgutil.resolve_name(PASSES[name])
    return found
