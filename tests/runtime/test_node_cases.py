"""The kernels against ONNX's backend node cases, for every op that has a definition."""

import warnings

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import numpy_helper
from onnx.backend.test.case.node import collect_testcases

from rewriter.compiler.library import Library
from rewriter.formats.onnx import from_proto
from rewriter.ir.op import STRUCTURAL
from rewriter.runtime.executor import Executor

pytestmark = pytest.mark.slow

AS_ONNX_RUNTIME = "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True"
LEFT_OUT = {
    "test_bernoulli": "it expects the draws of one generator",
    "test_training_dropout_default": "it expects the draws of one generator",
    "test_gemm_linear_": "Gemm is defined for matrices only",
    "test_gemm_high_rank": "Gemm is defined for matrices only",
    "test_scatter_elements_mean": "the reduction 'mean' is not defined",
    "test_scatternd_mean": "the reduction 'mean' is not defined",
}
RANDOM = ("test_training_dropout", "test_training_dropout_mask")
# The cases round after each step, and the kernels only once.
HALF_TOLERANCES = {"float16": 2**-9, "bfloat16": 2**-6}


def _plain(data):
    if isinstance(data, list | tuple):
        return [_plain(item) for item in data]
    if isinstance(data, onnx.TensorProto):
        return numpy_helper.to_array(data)
    return None if data is None else np.asarray(data)


def _compare(found, expected, case):
    if isinstance(expected, list):
        for ours, theirs in zip(found, expected, strict=True):
            _compare(ours, theirs, case)
    elif expected is None:
        assert found is None, case.name
    elif expected.dtype.kind in "OUSiub":
        assert (found.shape, found.tolist()) == (expected.shape, expected.tolist()), case.name
        assert expected.dtype.kind in "OUS" or found.dtype == expected.dtype, case.name
    else:
        assert (found.dtype, found.shape) == (expected.dtype, expected.shape), case.name
        relative = max(case.rtol, HALF_TOLERANCES.get(expected.dtype.name, 0))
        pair = found.astype("float64"), expected.astype("float64")
        np.testing.assert_allclose(*pair, relative, case.atol, err_msg=case.name)


def test_cases_of_defined_ops_pass():
    table, passed = Library([]).ops, 0
    with warnings.catch_warnings(action="ignore"):
        cases = collect_testcases(None)
    for case in cases:
        if "_expanded" in case.name or case.name in RANDOM or case.name.startswith(tuple(LEFT_OUT)):
            continue
        model = from_proto(case.model, table)
        if not all(op.name in STRUCTURAL or table.get(op.name) for op in model.walk()):
            continue
        for inputs, expected in case.data_sets:
            if case.name == AS_ONNX_RUNTIME:
                peer = onnxruntime.InferenceSession(case.model.SerializeToString())
                expected = peer.run(None, {"x": inputs[0]})
            _compare(Executor(table).run_graph(model.graph, _plain(inputs)), _plain(expected), case)
        passed += 1
    assert passed > 800
