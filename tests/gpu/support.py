"""Building small graphs, and holding a device's results against NumPy's."""

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from benchmarks.gpu.census import label
from rewriter.compiler.library import builtin_library
from rewriter.ir import dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.ir.types import TensorType
from rewriter.runtime.executor import Executor
from rewriter.runtime.gpu.calls import LibraryError
from rewriter.runtime.gpu.executor import DeviceExecutor
from rewriter.semantics.inference import infer_graph

LIBRARY = builtin_library()
TABLE = LIBRARY.ops
TOLERANCES = {"float64": 1e-12, "float32": 2e-5, "float16": 4e-3, "bfloat16": 3e-2}


def needed(load, *arguments, extra="gpu"):
    """One of NVIDIA's libraries, without which the test skips."""
    try:
        return load(*arguments)
    except LibraryError as error:
        pytest.skip(f"needs pip install 'rewriter[{extra}]': {error}")


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def normal(shape, dtype="float32", seed=0):
    rng = np.random.default_rng([seed, *shape])
    return np.asarray(rng.standard_normal(shape)).astype(dtypes.to_numpy(dtype))


class Case:
    """A graph and the arrays to run it on. `case.Add(a, b)` adds an op and gives its result.

    An array among the operands becomes an input, and a list a constant.
    """

    def __init__(self):
        self.graph, self.arrays = Graph(), []

    def value(self, operand):
        if isinstance(operand, list):
            return self.graph.add_constant(np.array(operand, np.int64))
        if not isinstance(operand, np.ndarray):
            return operand
        self.arrays.append(operand)
        return self.graph.add_input(TensorType(dtypes.from_numpy(operand.dtype), operand.shape))

    def op(self, name, *operands, results=1, **attrs):
        op = self.graph.insert(Op(name, map(self.value, operands), attrs, results))
        return op.results[0] if results == 1 else op.results

    def __getattr__(self, name):
        return lambda *operands, **attrs: self.op(f"onnx.{name}", *operands, **attrs)

    def giving(self, *outputs):
        self.graph.set_outputs(outputs)
        infer_graph(self.graph, TABLE)
        return self

    def check(self, device, *, exact=False):
        """Run twice, which on the host tries both orders of threads. Gives the steps' labels."""
        expected = Executor(TABLE).run_graph(self.graph, self.arrays)
        executor = DeviceExecutor(TABLE, {}, device)
        for _ in range(2):
            assert_close(run(executor, self.graph, self.arrays), expected, exact=exact)
        return labels(executor)


def single(name, *operands, results=1, **attrs):
    case = Case()
    made = case.op(name, *operands, results=results, **attrs)
    return case.giving(*([made] if results == 1 else made))


def run(executor, graph, arrays):
    with np.errstate(all="ignore"):
        return [executor.backend.to_host(y) for y in executor.run_graph(graph, arrays)]


def labels(executor):
    return [label(step) for loaded in executor.plans() for step in loaded.plan.steps]


def by_library(steps):
    """Whether a library did the heavy work, and no plain kernel any of it."""
    plain = {"product", "unfold", "convolution", "attention"}
    return plain.isdisjoint(steps) and any(step.startswith("library") for step in steps)


def assert_close(results, expected, *, exact=False, tolerance=None):
    for index, (got, wanted) in enumerate(zip(results, expected, strict=True)):
        assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape)
        allowed = tolerance or TOLERANCES.get(wanted.dtype.name)
        if allowed is None:
            np.testing.assert_array_equal(got, wanted, f"output {index}")
            continue
        got, wanted, allowed = got.astype(float), wanted.astype(float), 0 if exact else allowed
        scale = min(np.abs(wanted[np.isfinite(wanted)]).max(initial=0), 30)
        np.testing.assert_allclose(got, wanted, allowed, allowed * scale, err_msg=f"output {index}")
