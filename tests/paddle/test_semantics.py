"""Each pd op's semantics against Paddle itself, on cases drawn from its signature.

The semantics are also the lowering to onnx, so this is the lowering's independent oracle.
"""

import os
from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.paddle_models import run_in_paddle
from rewriter import formats
from rewriter.compiler.library import builtin_library
from rewriter.ir import dims
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.ir.types import TensorType
from rewriter.lowering.driver import lower
from rewriter.runtime.executor import Executor
from rewriter.semantics.inference import problems
from rewriter.verify.generator.drawing import draw_op
from rewriter.verify.generator.search import NotFound
from rewriter.verify.generator.values import Palette
from tests.paddle.checks import assert_same, rewriter, run, run_in_onnx_runtime
from tests.paddle.programs import normal

LIBRARY = builtin_library()
CASES = int(os.environ.get("REWRITER_PADDLE_CASES", "6"))
# Paddle has CPU kernels for these throughout.
DTYPES = {"float32", "int32", "int64", "bool"}
# Paddle 3.3.1 corrupts its heap on batched products of integers.
FLOAT_ONLY = ("pd.matmul", "pd.bmm")
# The pools cover the first two, which no file can hold, and an exported network the last.
NOT_DRAWN = ("pd.adaptive_pool_axis", "pd.padded_pool", "pd.rnn")
OPS = [
    op
    for op in LIBRARY.catalog.dialect("pd").values()
    if op.semantics and op.name not in NOT_DRAWN and not op.regions
]


def draws(definition):
    """Ops with arrays for their operands, none of them empty."""
    rng = Random(definition.name)
    dtypes = {"float32"} if definition.name in FLOAT_ONLY else DTYPES
    for _ in range(100 * CASES):
        try:
            instance = draw_op(definition, LIBRARY, rng.randbytes(64), extreme=False).instance
        except NotFound:
            continue
        (op,) = instance.ops
        types = [value.type for value in (*op.operands, *op.results) if value]
        is_plain = all(type.dtype in dtypes and 0 not in (type.shape or ()) for type in types)
        if is_plain and len({*op.operands, *op.results} - {None}) == len(types):
            yield op, [value and array_for(value, instance, rng) for value in op.operands]


def array_for(value, instance, rng):
    if value in instance.fillers:
        return instance.fillers[value](rng, Palette("normal"))
    return value.const.array if value.const else value.contents.astype(np.int64)


def program(definition):
    """One model with all the cases side by side. In every other case, all is left open that can be:
    list operands are inputs, and the first size of the first operand is a symbol.
    """
    graph, inputs, outputs, ops = Graph(), {}, [], []
    for number, (op, arrays) in zip(range(CASES), draws(definition), strict=False):
        operands = []
        for slot, array in enumerate(arrays):
            is_list = definition.operands[min(slot, len(definition.operands) - 1)].param
            if is_list and array is not None and (number % 4 > 1 or is_list.name == "out_size"):
                array = array.astype(np.int32)
            if array is None or (is_list and number % 2 == 0):
                operands.append(None if array is None else graph.add_constant(array))
                continue
            name, shape = f"x{len(inputs)}", array.shape
            if (
                number % 2
                and slot == 0
                and len(shape) > 1
                and definition.results[0].arity != "variadic"
            ):
                shape = (dims.named(f"n{number}"), *shape[1:])
            operands.append(graph.add_input(TensorType(array.dtype.name, shape), name))
            inputs[name] = array
        count = len(op.results) if definition.gives_several else 1
        ops.append(graph.insert(Op(op.name, operands, op.attrs, count)))
        outputs += ops[-1].results
    graph.set_outputs(outputs, [f"y{number}" for number in range(len(outputs))])
    assert len(ops) == CASES, "too few cases could be drawn"
    return Model(graph), inputs, outputs


@pytest.mark.slow
@pytest.mark.parametrize("definition", OPS, ids=lambda op: op.name)
def test_an_op_means_what_it_does_in_paddle(definition, paddle, table, tmp_path):
    model, inputs, outputs = program(definition)
    assert not list(problems(model.graph, table))
    formats.save(model, tmp_path / "cases.json", table)
    expected = run_in_paddle(tmp_path / "cases.json", inputs)
    reloaded = formats.load(tmp_path / "cases.json", table)
    for version in (model, lower(reloaded, LIBRARY, "onnx").model):
        found = Executor(table).run_graph(version.graph, list(inputs.values()))
        for a, b, value in zip(found, expected, outputs, strict=True):
            operands = [v and (v.const or inputs[v.name].shape) for v in value.op.operands]
            assert_same([a], [b], note=f"{dict(value.op.attrs)} on {operands}")


@pytest.mark.parametrize("dtype", ["int32", "int64", "float32"])
def test_floor_divide_is_right_at_the_limits_of_its_dtype(dtype, table, tmp_path):
    limits = np.finfo(dtype) if dtype == "float32" else np.iinfo(dtype)
    numbers = np.array([limits.min, limits.min // 3 * 2, -7, -2, 2, 7, limits.max], dtype)
    graph, feed = Graph(), {"x": numbers[:, None], "y": numbers}
    operands = [graph.add_input(TensorType(dtype, a.shape), name) for name, a in feed.items()]
    graph.set_outputs([graph.add("pd.floor_divide", *operands)], ["q"])
    formats.save(Model(graph), program := tmp_path / "divide.json", table)
    lowered = tmp_path / "divide.onnx"
    assert rewriter("lower", program, "--to", "onnx", "-o", lowered) == 0
    for (found,) in (run(program, feed, tmp_path), run_in_onnx_runtime(lowered, feed)):
        np.testing.assert_array_equal(found, feed["x"] // feed["y"])


def pool_settings(axes):
    """Small inputs and long strides, so that windows often start in the padding."""
    rng = Random(axes)
    while True:
        kernel, strides = ([rng.randint(1, 4) for _ in range(axes)] for _ in range(2))
        yield {
            "kernel_size": kernel,
            "strides": strides,
            "paddings": [rng.randint(0, 2) for _ in range(axes * rng.randint(1, 2))],
            "padding_algorithm": rng.choice(["EXPLICIT"] * 4 + ["SAME", "VALID"]),
            "pooling_type": rng.choice(["max", "avg"]),
            "ceil_mode": rng.random() < 0.6,
            "exclusive": rng.random() < 0.5,
        }


@pytest.mark.slow
@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("size", [(5, 7), (2, 3), (3, 5, 4)])
def test_a_pool_counts_its_windows_as_paddle_does(size, dynamic, paddle, table, tmp_path):
    graph, feed = Graph(), {"x": normal(2, 3, *size)}
    shape = [dims.named(f"n{axis}") if dynamic else n for axis, n in enumerate(size)]
    x = graph.add_input(TensorType("float32", (2, 3, *shape)), "x")
    settings = [
        attrs
        for attrs in islice(pool_settings(len(size)), 20 * CASES)
        if all(k <= n for k, n in zip(attrs["kernel_size"], size, strict=True))
        # The padding of SAME would depend on sizes that are not known.
        and not (dynamic and attrs["padding_algorithm"] == "SAME")
    ]
    # Paddle's predictor loses an output that repeats another.
    settings = list({str(attrs): attrs for attrs in settings}.values())
    outputs = [graph.add(f"pd.pool{len(size)}d", x, **attrs) for attrs in settings]
    graph.set_outputs(outputs, [f"y{number}" for number in range(len(outputs))])
    formats.save(Model(graph), program := tmp_path / "pools.json", table)
    expected = run_in_paddle(program, feed)
    assert rewriter("lower", program, "--to", "onnx", "-o", tmp_path / "pools.onnx") == 0
    for found in (run(program, feed, tmp_path), run_in_onnx_runtime(tmp_path / "pools.onnx", feed)):
        for a, b, attrs in zip(found, expected, settings, strict=True):
            assert_same([a], [b], note=str(attrs))
