"""Holds what inference claims about values against the arrays that they really take."""

import numpy as np
import onnx
import onnxruntime

from rewriter.ir import dims, dtypes
from rewriter.ir.dims import Sym
from rewriter.ir.unknown import Undecided


def wrong_claims(pairs) -> list[str]:
    """`pairs` holds (value, array) in the order of the graph. A symbol is bound where first met."""
    sizes, wrong = {}, []

    def holds(dim, real: int) -> bool:
        if isinstance(dim, Sym) and dim.atom and not dim.atom.args:
            return dim.low <= real <= dim.high and sizes.setdefault(dim, real) == real
        try:
            return dims.evaluate(dim, sizes) == real
        except Undecided:
            return dim.low <= real <= dim.high

    for value, array in pairs:
        if not isinstance(array, np.ndarray | np.generic):
            continue
        dtype, shape, contents = value.type.dtype, value.type.shape, value.contents
        if dtype not in (None, dtypes.from_numpy(array.dtype)):
            wrong.append(f"{value} has dtype {array.dtype}")
        elif shape is None:
            continue
        elif len(shape) != array.ndim or not all(map(holds, shape, array.shape)):
            wrong.append(f"{value} of {value.op.name} has shape {array.shape}")
        elif contents is not None and not all(map(holds, contents.flat, array.ravel().tolist())):
            wrong.append(f"{value} holds {array.tolist()}, not {contents.tolist()}")
    return wrong


def run(proto, feeds):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    session = onnxruntime.InferenceSession(proto.SerializeToString(), options)
    return [session.run(None, feed) for feed in feeds]


def wrong_in_runtime(proto, graph, feeds) -> list[str]:
    """The wrong claims about any value of `graph`, which was read from `proto`."""
    made = {name for node in proto.graph.node for name in node.output}
    values = [value for op in graph.body() for value in op.results if value.name in made]
    exposed = onnx.ModelProto()
    exposed.CopyFrom(proto)
    del exposed.graph.output[:]
    exposed.graph.output.extend(onnx.ValueInfoProto(name=value.name) for value in values)
    wrong = []
    for feed, arrays in zip(feeds, run(exposed, feeds), strict=True):
        given = [(value, feed.get(value.name)) for value in graph.inputs]
        wrong += wrong_claims([*given, *zip(values, arrays, strict=True)])
    return wrong
