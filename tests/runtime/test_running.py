"""The executor, the registry, sessions and `rewriter run`."""

import json
import math

import numpy as np
import onnx
import onnxruntime
import pytest

from rewriter.cli.main import main
from rewriter.compiler.library import Library
from rewriter.formats.onnx import from_proto
from rewriter.runtime import registry
from rewriter.runtime.array_math import ArrayMath
from rewriter.runtime.erf import erf
from rewriter.support.errors import RewriterError
from rewriter.targets.session import Session

LIBRARY = Library([])
HEADER = '<ir_version: 10, opset_import: ["": 21, "local": 1]>\n'
RELU = "g (float[N] x) => (float[N] y) { y = Relu(x) }"
PEERED = {
    "conv": """g (float[2,4,9,8] x, float[6,2,3,2] w, float[6] b) => (float[] y)
        { y = Conv<group=2, strides=[2,1], dilations=[1,2], pads=[1,0,2,1]>(x, w, b) }""",
    "conv in bands": """g (float[1,16,200,150] x, float[2,16,3,3] w) => (float[] y)
        { y = Conv<strides=[1,1], auto_pad="SAME_LOWER">(x, w) }""",
    "transposed conv": """g (float[1,4,5] x, float[4,3,4] w) => (float[] y)
        { y = ConvTranspose<group=2, strides=[3], pads=[1,2], output_padding=[1]>(x, w) }""",
    "lstm with lengths": """g (float[4,3,2] x, float[2,8,2] w, float[2,8,2] r)
        => (float[] y, float[] h) <int32[3] n = {4,1,2}>
        { y, h = LSTM<hidden_size=2, direction="bidirectional">(x, w, r, "", n) }""",
    "backward slice": """g (float[5] x) => (float[] y)
        <int64[1] a = {-9}, int64[1] z = {0}, int64[1] s = {-1}>
        { y = Slice(x, a, a, z, s) }""",
    "stft of rank 2": """g (float[2,16] x, float[8] w) => (float[] y) <int64 step = {4}>
        { y = STFT(x, step, w) }""",
    "loop that counts in a list": """g (float[2] x) => (float[] y, int64[] turns) <int64 n = {2}>
        { y, turns = Loop(n, "", x) <body = b (int64[1] i, bool[1] c, float[2] v)
          => (bool[1] d, float[2] w, int64[1] j) { d = Identity(c) w = Neg(v) j = Neg(i) }> }""",
    "local function": """g (float[6] x) => (float[] y) { y = local.Leak<slope=0.3>(x) }
        <domain: "local", opset_import: ["": 21]>
        Leak<slope>(a) => (b) { b = LeakyRelu<alpha: float = @slope>(a) }""",
}


def parse(text):
    return onnx.parser.parse_model(HEADER + text)


def session(text):
    return Session(from_proto(parse(text), LIBRARY.ops), LIBRARY)


@pytest.mark.parametrize("text", PEERED.values(), ids=PEERED)
def test_agrees_with_onnx_runtime(text):
    peer = onnxruntime.InferenceSession(parse(text).SerializeToString())
    rng = np.random.default_rng(0)
    feed = {i.name: rng.standard_normal(i.shape, "float32") for i in peer.get_inputs()}
    for ours, theirs in zip(session(text).run(feed).values(), peer.run(None, feed), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-4, strict=True)


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 5e-7), ("float64", 1e-15)])
def test_erf_is_accurate(dtype, tolerance):
    x = np.array([*np.linspace(-7, 7, 5001), 1e-20, np.inf, -np.inf, np.nan], dtype)
    assert erf(np, x).dtype == dtype
    np.testing.assert_allclose(erf(np, x), [math.erf(v) for v in x], rtol=tolerance)


@pytest.mark.parametrize(("op", "b", "cause"), [("Div", 0, "by zero"), ("Gather", 2, "outside")])
def test_errors_name_the_op(op, b, cause):
    running = session(f"g (int64[2] a, int64[1] b) => (int64[] y) {{ y = {op}(a, b) }}")
    with pytest.raises(RewriterError, match=f"onnx.{op} .*{cause}"):
        running.run({"a": np.array([1, 2]), "b": np.array([b])})


def test_list_operands_are_read_on_each_run():
    running = session("g (float[6] x, int64[2] s) => (float[] y) { y = Reshape(x, s) }")
    for shape in [(2, 3), (3, 2)]:
        assert running.run({"x": np.zeros(6, "f4"), "s": np.array(shape)})["y"].shape == shape


def test_a_registered_kernel_wins_at_its_precision_only():
    entry = registry.Kernel("onnx.Relu", lambda ctx, x: -x, (registry.Place("CPU", "float32"),))
    registry.register(entry)
    try:
        assert session(RELU).run({"x": np.ones(1, "f4")})["y"] == -1
        assert session(RELU.replace("float", "double")).run({"x": np.ones(1)})["y"] == 1
    finally:
        registry.unregister(entry)


def test_every_onnx_op_has_a_meaning():
    ops = LIBRARY.ops.dialect("onnx")
    assert [
        n
        for n, i in ops.items()
        if not (i.formula or i.expand or i.elements or registry.find_kernel(n))
    ] == []


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    onnx.save(parse(RELU), "m.onnx")
    return ["run", "m.onnx", "--inputs", "in.npz", "--outputs", "out.npz"]


def test_run_saves_its_outputs(command, capsys):
    np.savez("in.npz", x=np.array([-1, 2], "f4"))
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outputs"][0]["shape"] == [2]
    with np.load("out.npz") as saved:
        assert saved["y"].tolist() == [0, 2]


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [({}, "lacks input 'x'"), ({"x": np.zeros(2)}, "float64"), ({"x": np.array([None])}, "plain")],
)
def test_run_refuses_wrong_inputs_and_keeps_the_output(command, capsys, tmp_path, arrays, cause):
    np.savez("in.npz", **arrays)
    (tmp_path / "out.npz").write_text("old")
    assert main(command) == 2
    assert cause in capsys.readouterr().err
    assert (tmp_path / "out.npz").read_text() == "old"


@pytest.mark.parametrize("body", ["y = Identity(x) z = Identity(x)", "y = Neg(x) z = Identity(y)"])
def test_outputs_share_no_memory(body):
    x = np.ones(2, "f4")
    y, z = (
        session(f"g (float[2] x) => (float[2] y, float[2] z) {{ {body} }}").run({"x": x}).values()
    )
    assert not any(np.shares_memory(a, b) for a, b in ((x, y), (x, z), (y, z)))


def test_plain_numbers_take_the_dtype_of_their_input():
    running = session("""g (float[2] x, int32 n, seq(float[N]) s) => (float[2] y, float[N] z)
        { y = Neg(x) z = SequenceAt(s, n) }""")
    y, z = running.run({"x": [1, 0.1], "n": 1, "s": [[1], (2, 3)]}).values()
    assert (y.dtype, z.dtype, z.tolist()) == ("float32", "float32", [2, 3])
    assert y.tolist() == np.array([-1, -0.1], "f4").tolist()


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ([np.ones(1, "i1")], "not a dict"),
        (np.ones(1, "i1"), "not a dict"),
        ({0: [1]}, "no input '0'"),
        ({"x": [[1], [1, 2]]}, "differ in length"),
        ({"x": [0.5]}, "is float64"),
        ({"x": [300]}, "is int64"),
        ({"x": ["a"]}, "is string"),
        ({"x": None}, "neither numbers"),
        ({"x": [10**30]}, "neither numbers"),
    ],
)
def test_inputs_that_are_no_arrays_of_the_right_type_are_named(inputs, cause):
    with pytest.raises(RewriterError, match=cause):
        session(RELU.replace("float", "int8")).run(inputs)


@pytest.mark.parametrize("name", ["cosh", "asin", "exp", "log1p"])
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_function_rounds_alike_on_a_reversed_view(name, dtype):
    function, x = getattr(ArrayMath(np), name), np.linspace(0.1, 0.9, 1000, dtype=dtype)
    np.testing.assert_array_equal(function(x[::-1]), function(x)[::-1])
