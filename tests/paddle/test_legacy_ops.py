"""Ops in Paddle 2's spelling, which Paddle itself writes to a .pdmodel and runs."""

import numpy as np
import pytest

from benchmarks.paddle_models import run_in_paddle
from rewriter import formats
from rewriter.runtime.executor import Executor
from tests.paddle.checks import assert_same, rewriter, run_in_onnx_runtime

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

RNG = np.random.default_rng(0)


def floats(*shape):
    return RNG.standard_normal(shape, "float32")


def ints(*values, dtype="int32"):
    return np.array(values, dtype)


IMAGE, CUBE, MATRIX = floats(2, 4, 5, 6), floats(2, 3, 4), floats(3, 4)
X = {"X": CUBE}
SHAPED = "Out XShape"
REDUCE = {"dim": [1, -1], "keep_dim": True}
# The op's type, its inputs, its attributes, and its outputs, of which the first is fetched.
CASES = [
    ("arg_max", X, {"axis": 1, "dtype": 2}),
    ("bilinear_interp_v2", {"X": IMAGE, "OutSize": ints(3, 9)}, {"align_corners": False}),
    ("brelu", X, {"t_min": -0.5, "t_max": 0.25}),
    ("cast", X, {"in_dtype": 5, "out_dtype": 3}),
    ("clip", X, {"min": -0.5, "max": 0.5}),
    ("conv2d", {"Input": IMAGE, "Filter": floats(6, 2, 3, 3)}, {"groups": 2}, "Output"),
    ("conv3d", {"Input": IMAGE[None], "Filter": floats(3, 2, 2, 3, 3)}, {}, "Output"),
    ("pool3d", {"X": IMAGE[None]}, {"ksize": [2, 2, 3], "pooling_type": "avg"}),
    ("scatter", {"X": MATRIX, "Ids": ints(2, 2), "Updates": floats(2, 4)}, {"overwrite": False}),
    ("cumsum", X, {"axis": 1, "reverse": True}),
    ("dropout", X, {"dropout_prob": 0.25, "is_test": True}, "Out Mask"),
    ("elementwise_add", {"X": IMAGE, "Y": floats(4, 5)}, {"axis": 1}),
    ("elementwise_sub", {"X": floats(2), "Y": CUBE}, {"axis": 0}),
    ("elementwise_max", {"X": CUBE, "Y": floats(4)}, {}),
    ("expand_v2", {"X": floats(1, 3), "expand_shapes_tensor": [ints(2), ints(3)]},
     {"shape": [-1, -1]}),
    ("fill_any_like", X, {"value": 2.5}),
    ("fill_constant", {"ShapeTensor": ints(2, 3)}, {"dtype": 3, "str_value": "7", "shape": []}),
    ("fill_constant_batch_size_like", {"Input": CUBE},
     {"shape": [4, -1, 2], "output_dim_idx": 1, "value": 1.5}),
    ("flatten_contiguous_range", {"X": IMAGE}, {"start_axis": 1, "stop_axis": 2}, SHAPED),
    ("gather", {"X": CUBE, "Index": ints(2, 0)}, {"axis": 1}),
    ("gelu", X, {"approximate": True}),
    ("greater_than", {"X": CUBE, "Y": MATRIX}, {}),
    ("hard_sigmoid", X, {"slope": 0.3, "offset": 0.25}),
    ("hard_swish", X, {}),
    ("index_select", {"X": CUBE, "Index": ints(3, 3)}, {"dim": 2}),
    ("layer_norm", {"X": CUBE, "Scale": floats(12)}, {"begin_norm_axis": 1}, "Y Mean Variance"),
    ("leaky_relu", X, {"alpha": 0.3}),
    ("lookup_table_v2", {"Ids": ints(0, 2, 1, dtype="int64"), "W": MATRIX}, {"padding_idx": 2}),
    ("matmul", {"X": CUBE, "Y": MATRIX}, {"transpose_Y": True, "alpha": 0.5}),
    ("matmul_v2", {"X": CUBE, "Y": MATRIX}, {"trans_x": True}),
    ("mul", {"X": CUBE, "Y": floats(12, 2)}, {}),
    ("one_hot_v2", {"X": ints(0, 2, dtype="int64")}, {"depth": 4}),
    ("pool2d", {"X": IMAGE}, {"ksize": [-1, -1], "global_pooling": True, "pooling_type": "avg"}),
    ("pow", X, {"factor": 3.0}),
    ("range", {"Start": ints(1), "End": ints(8), "Step": ints(3)}, {}),
    ("reduce_max", X, REDUCE),
    ("reduce_mean", X, {"dim": [0], "reduce_all": True}),
    ("reduce_prod", X, REDUCE),
    ("reduce_sum", X, REDUCE),
    ("reshape2", {"X": CUBE, "ShapeTensor": [ints(6), ints(4)]}, {"shape": [-1, -1]}, SHAPED),
    ("rnn", {"Input": CUBE, "PreState": [floats(1, 3, 2), floats(1, 3, 2)],
             "WeightList": [floats(8, 4), floats(8, 2), floats(8), floats(8)]},
     {"mode": "LSTM", "input_size": 4, "hidden_size": 2, "is_test": True},
     "Out State State Reserve DropoutState"),
    ("scale", X, {"scale": 2.0, "bias": 1.0, "bias_after_scale": False}),
    ("slice", {"Input": CUBE}, {"axes": [1], "starts": [-1], "ends": [9], "decrease_axis": [1]}),
    ("softshrink", X, {"lambda": 0.7}),
    ("split", X, {"axis": 2, "num": 2}, "Out Out"),
    ("split", X, {"axis": 2, "sections": [3, 1]}, "Out Out"),
    ("stack", {"X": [MATRIX, -MATRIX]}, {"axis": 1}, "Y"),
    ("strided_slice", {"Input": CUBE},
     {"axes": [2], "starts": [0], "ends": [4], "strides": [2], "infer_flags": [1]}),
    ("sum", {"X": [MATRIX, 2 * MATRIX]}, {}),
    ("tile", X, {"repeat_times": [2, 1]}),
    ("top_k_v2", X, {"k": 2, "axis": 1}, "Out Indices"),
    ("tril_triu", X, {"lower": True, "diagonal": 1}),
    ("tril_triu", X, {"lower": False, "diagonal": 1}),
    ("unsqueeze2", X, {"axes": [0, -1]}, SHAPED),
    ("where", {"Condition": CUBE > 0, "X": CUBE, "Y": -CUBE}, {}),
]  # fmt: skip


@pytest.fixture
def export(paddle, tmp_path):
    """Saves the variables that `build(feed)` returns, where `feed(array)` makes an input."""

    def save(build):
        inputs, variables = {}, []

        def feed(array):
            name = f"x{len(inputs)}"
            inputs[name] = array
            variables.append(paddle.static.data(name, array.shape, array.dtype.name))
            return variables[-1]

        with paddle.pir_utils.OldIrGuard(), paddle.static.program_guard(paddle.static.Program()):
            outputs = build(feed)
            executor = paddle.static.Executor(paddle.CPUPlace())
            paddle.static.save_inference_model(str(tmp_path / "old"), variables, outputs, executor)
        return tmp_path / "old.pdmodel", inputs

    paddle.enable_static()
    yield save
    paddle.disable_static()


def check(program, inputs, table):
    expected = run_in_paddle(program, inputs)
    model = formats.load(program, table)
    found = Executor(table).run_graph(
        model.graph, [inputs[value.name] for value in model.graph.inputs]
    )
    assert_same(found, expected)
    formats.save(model, program.with_name("new.json"), table)
    assert_same(run_in_paddle(program.with_name("new.json"), inputs), expected)
    return expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_an_op_means_what_it_does_in_paddle(case, paddle, export, table):
    type, inputs, attrs, ports = (*case, "Out")[:4]

    def build(feed):
        block = paddle.static.default_main_program().global_block()
        given = {k: list(map(feed, v if isinstance(v, list) else [v])) for k, v in inputs.items()}
        outputs = {}
        for port in ports.split():
            outputs.setdefault(port, []).append(block.create_var(dtype="float32"))
        block.append_op(type=type, inputs=given, outputs=outputs, attrs=dict(attrs))
        return next(iter(outputs.values()))

    check(*export(build), table)


@pytest.mark.parametrize("start", [-3.0, 0.5, 9.0])
def test_branches_and_loops(start, paddle, export, table, tmp_path, monkeypatch):
    def logical_not(x):
        out = x.block.create_var(dtype="bool")
        x.block.append_op(type="logical_not", inputs={"X": x}, outputs={"Out": out})
        return out

    # Paddle 3.3's own no longer takes the variables of an old program.
    monkeypatch.setattr(paddle, "logical_not", logical_not)

    def build(feed):
        count, x = feed(np.float32([start])), feed(MATRIX)
        y = paddle.static.nn.cond(count > 0, lambda: x * 2, lambda: x - 1)
        return paddle.static.nn.while_loop(
            lambda n, _: n < 4, lambda n, state: (n + 1, state * 0.5 + x), [count + 0, y]
        )

    program, inputs = export(build)
    expected = check(program, inputs, table)
    assert rewriter("lower", program, "-o", tmp_path / "new.onnx", "--to", "onnx") == 0
    assert_same(run_in_onnx_runtime(tmp_path / "new.onnx", inputs), expected)
