"""Lowering to engines of trt layers."""

import math
import re

import numpy as np
import pytest

from rewriter.compiler.library import builtin_library
from rewriter.formats import text
from rewriter.lowering.driver import LowerOptions, lower
from rewriter.lowering.outlining import outline
from rewriter.lowering.reasons import in_full
from rewriter.rewrite.pipeline import Schedule
from rewriter.runtime.engine import NativeEngine
from rewriter.runtime.executor import Executor
from rewriter.semantics.inference import infer_graph, problems
from rewriter.tuning.optimizing import optimize
from tests.lowering.helpers import assert_runs_like, library_of, model_of, names, proto_of

LIBRARY = builtin_library()
TABLE = LIBRARY.ops
TWO_ENGINES = """
g (float[N, 3] x) => (float[N, 3] y) {
    [a] a = Relu(x)
    [b] b = Add(a, x)
    [c] c = Tanh(b)
    [host] d = Hardmax(c)
    e = Mul(d, b)
    f = Sub(e, x)
    y = Sigmoid(f)
}"""
ALIASES = """
rules:
  relu-to-trt:
    match: pd.relu(x)
    rewrite: trt.Activation(x, kind="relu")
    exact: value
  graph-to-engine:
    match: |
      [*outs] = pd.graph(*args, body=body)
    rewrite: |
      context = hoist(phi.create_context(place="gpu"))
      engine = trt.create_engine(*args, run_once=True, body=body)
      tensors = trt.compute(engine, context)
      [*outs] = [dt.get_tensor(tensors, index=i) for i in range(len(outs))]
    exact: value
"""
T = "!infrt.dense_tensor<GPU, FP32, NCHW>"
SHAPELESS = f"""
func @main(%x: {T}, %w: {T}, %bias: {T}) -> {T} {{
  %a = "pd.relu6"(%x) : ({T}) -> {T}
  %b = "pd.matmul"(%a, %w) {{transpose_x = true}} : ({T}, {T}) -> {T}
  %c = "pd.elementwise_add"(%b, %bias) {{axis = -1 : si32}} : ({T}, {T}) -> {T}
  %d = "pd.relu"(%c) : ({T}) -> {T}
  infrt.return %d : {T}
}}"""


def to_trt(source, library=LIBRARY, **options):
    result = lower(model_of(source, library), library, "trt", LowerOptions(**options))
    assert not list(problems(result.model.graph, library.ops))
    assert_runs_like(proto_of(source), result.model, library)
    return result


def ops_named(model, name):
    return [op for op in model.walk() if op.name == name]


def test_engines_share_one_context_at_the_top():
    result = to_trt(TWO_ENGINES)
    assert result.subgraphs == [3, 3]
    assert {op.label: why for op, why in result.left.items()} == {"host": "no rule lowers it"}
    assert names(result.model.graph)[0] == "phi_dt.create_context.gpu"
    assert result.model.count_ops()["phi_dt.create_context.gpu"] == 1


def test_values_are_copied_only_where_they_cross():
    model = to_trt(TWO_ENGINES).model
    copies = ops_named(model, "phi_dt.memcpy.gpu")
    users = [(op.params["d2h"], [user.name for user, _ in op.results[0].uses]) for op in copies]
    assert users == [
        (False, ["trt.create_engine", "trt.create_engine"]),
        (True, ["onnx.Hardmax"]),
        (False, ["trt.create_engine"]),
        (True, ["builtin.output"]),
    ]


def test_new_ops_carry_the_fused_location():
    source = model_of(TWO_ENGINES, LIBRARY)
    fused = tuple(place for op in source.graph.body()[:3] for place in op.loc)
    model = lower(source, LIBRARY, "trt").model
    assert len(fused) == 3
    for name in ("trt.create_engine", "trt.compute", "dt.tensor_list_get_tensor"):
        assert ops_named(model, name)[0].loc == fused


def test_run_once_builds_once_and_every_call_sees_its_own_inputs(monkeypatch):
    built, build = [], NativeEngine.build
    monkeypatch.setattr(NativeEngine, "build", lambda *args: built.append(args) or build(*args))
    to_trt(TWO_ENGINES)
    assert len(built) == 2


def test_small_and_denied_subgraphs_stay_on_the_host():
    result = to_trt(TWO_ENGINES, deny=["Sigm*"])
    assert result.subgraphs == [3]
    assert list(result.left.values())[1:] == [
        *["its subgraph has fewer than 3 ops"] * 2,
        "it is on the deny list",
    ]


def test_an_operand_of_unknown_dtype_keeps_an_op_outside():
    source = """g (double[2, 2] x) => (double[2, 2] y) {
        a = other.Thing(x)  b = Transpose<perm = [1, 0]>(a)  y = other.Thing(b)
    }"""
    lowered = lower(model_of(source, LIBRARY), LIBRARY, "trt", LowerOptions(min_ops=1))
    assert not lowered.subgraphs
    assert "the dtype of an operand is unknown" in lowered.left.values()


def test_a_reason_names_the_operand_as_the_model_has_it():
    source = """g (float[4] x, int64[1] k) => (float[N] y) {
        start = Neg(k)  y = Slice(x, start, k) }"""
    lowered = lower(model_of(source, LIBRARY), LIBRARY, "trt", LowerOptions(min_ops=1))
    ((op, why),) = [item for item in lowered.left.items() if item[0].name == "onnx.Slice"]
    assert why == "rule 'slice-to-trt': it needs a constant 'starts'"
    assert in_full(why).endswith("(found onnx.Neg result 'start' int64[1])")
    assert op in list(lowered.model.walk())


def test_an_engine_keeps_the_names_of_its_inputs():
    engine = ops_named(to_trt(TWO_ENGINES).model, "trt.create_engine")[0]
    assert [value.name for value in engine.regions["body"].inputs] == ["x"]


def test_lowering_twice_changes_nothing():
    once = to_trt(TWO_ENGINES).model
    assert lower(once, LIBRARY, "trt").model.count_ops() == once.count_ops()


def test_subgraphs_that_a_model_came_with_are_lowered_too():
    model = model_of(TWO_ENGINES, LIBRARY)
    outline(model.graph.body()[:2], "pd.graph")
    infer_graph(model.graph, TABLE)
    assert lower(model, LIBRARY, "trt").model.count_ops() == to_trt(TWO_ENGINES).model.count_ops()


def test_a_subgraph_must_not_read_values_from_around_it():
    model = model_of(TWO_ENGINES, LIBRARY)
    body = outline(model.graph.body()[:2], "pd.graph").regions["body"]
    body.set_operand(body.body()[0], 0, model.graph.inputs[0])
    assert "it needs isolated(body)" in next(problems(model.graph, TABLE))


def test_optimising_keeps_an_engines_constants_inside_it():
    source = """g (float[2] x) => (float[2] y) <float[2] c = {2, 3}> {
        p = Pow(c, x)  a = Mul(p, c)  b = Tanh(a)  y = Sub(b, x)
    }"""
    model = to_trt(source, deny=["Pow"]).model
    optimize(model, Schedule(LIBRARY))
    assert not list(problems(model.graph, TABLE))
    assert_runs_like(proto_of(source), model, LIBRARY)


def test_a_users_rule_for_the_engine_goes_first():
    counts = to_trt(TWO_ENGINES, library_of(mine=ALIASES)).model.count_ops()
    assert (counts["phi.create_context"], counts["dt.get_tensor"]) == (1, 3)


def test_shapeless_device_tensors_lower_without_copies():
    model = lower(text.parse(SHAPELESS, TABLE), LIBRARY, "trt").model
    model = text.parse(text.show(model, TABLE), TABLE)
    assert names(model.graph) == [
        "phi_dt.create_context.gpu",
        "trt.create_engine",
        "trt.compute",
        "dt.tensor_list_get_tensor",
    ]
    assert [op.attrs["activation_type"] for op in ops_named(model, "trt.Activation")] == [8, 0]
    random = np.random.default_rng(0)
    x, w, bias = (random.normal(0, 5, shape).astype("float32") for shape in ((4, 3), (4, 2), (2,)))
    (y,) = Executor(TABLE).run_graph(model.graph, [x, w, bias])
    np.testing.assert_allclose(y, np.maximum(x.clip(0, 6).T @ w + bias, 0), rtol=1e-5)


def test_a_product_and_a_bias_become_one_layer_unless_the_input_is_transposed():
    source = """
    func @main(%x: tensor<2x2xf32>) {
      %w = infrt.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
      %b = infrt.constant dense<[1.0, -1.0]> : tensor<2xf32>
      %p = pd.matmul_v2(%x, %w) {trans_y = true}
      %s = pd.elementwise_add(%p, %b) {axis = 1}
      %q = pd.matmul_v2(%s, %w) {trans_x = true}
      %y = pd.elementwise_add(%q, %b) {axis = 0}
      infrt.return %y : tensor<2x2xf32>
    }"""
    model = lower(text.parse(source, TABLE), LIBRARY, "trt").model
    assert [len(ops_named(model, f"trt.{n}")) for n in ("FullyConnected", "MatrixMultiply")] == [
        1,
        1,
    ]
    x, w, b = np.array([[1, 5], [2, 3]], "float32"), np.array([[1, 2], [3, 4]]), np.array([1, -1])
    (y,) = Executor(TABLE).run_graph(model.graph, [x])
    np.testing.assert_array_equal(y, (x @ w.T + b).T @ w + b[:, None])


def with_constants(body):
    """`k=@3,4` is a float constant of that shape, and `k=#1,2` holds those integers."""

    def weights(found):
        shape = [int(size) for size in found[1].split(",")]
        values = ", ".join(str(n % 5 + 1) for n in range(math.prod(shape)))
        return f"Constant<value = float{shape} {{{values}}}>()"

    return re.sub(r"#(\S+)", r"Constant<value_ints = [\1]>()", re.sub(r"@(\S+)", weights, body))


@pytest.mark.parametrize(
    ("shape", "body"),
    [
        ("N,3,4", "k=@4 y=Sub(k, x)"),
        ("N,3", "a=#0,2 u=Unsqueeze(x, a) t=Transpose(u) y=Flatten<axis=1>(t)"),
        ("1,N,1,3", "a=#0,2 y=Squeeze(x, a)"),
        ("N,3", "k=@3 y=MatMul(x, k)"),
        ("N,2,3", "w=@3,4 b=@4 p=MatMul(x, w) y=Add(b, p)"),
        ("3,N", "w=@4,3 y=Gemm<transA=1, transB=1, alpha=2.0>(x, w)"),
        ("N,2,7", "w=@4,2,3 y=Conv<pads=[2,0], strides=[2]>(x, w)"),
        ("N,2,3,3", "w=@2,1,3,3 y=ConvTranspose<pads=[1,0,1,1], strides=[2,2]>(x, w)"),
        ("N,1,6,5", "y=AveragePool<kernel_shape=[3,2], strides=[2,2], ceil_mode=1>(x)"),
        ("N,1,6,5", 'y=MaxPool<kernel_shape=[3,2], strides=[2,2], auto_pad="SAME_LOWER">(x)'),
        ("N,3", "k=@3 y=BatchNormalization(x, k, k, k, k)"),
        ("N,2,3", "k=@3 y=LayerNormalization(x, k)"),
        ("N,7", "s=#-9 e=#-1 a=#1 t=#2 y=Slice(x, s, e, a, t)"),
        ("N,5", "a, b=Split<axis=1, num_outputs=2>(x) y=Concat<axis=1>(b, a)"),
        ("N,1,2,2", "p=#0,0,1,0,0,0,2,3 y=Pad(x, p)"),
        ("N,3,2", "s=Shape<end=1>(x) r=#-1 t=Concat<axis=0>(r, s) y=Reshape(x, t)"),
    ],
)
def test_layers_agree_with_onnx_runtime(shape, body):
    result = to_trt(f"g (float[{shape}] x) => (float[] y) {{ {with_constants(body)} }}", min_ops=1)
    assert not result.left
    assert len(result.subgraphs) == 1


@pytest.mark.parametrize(
    "flatten", ['"onnx.Flatten"(%x)', '"pd.flatten"(%x) {start_axis = 1, stop_axis = 3}']
)
def test_a_flatten_needs_only_the_shape_of_its_result(flatten):
    model = text.parse(
        f"""func @main(%x: tensor<*xf32>) -> tensor<2x12xf32> {{
          %y = {flatten} : (tensor<*xf32>) -> tensor<2x12xf32>
          infrt.return %y : tensor<2x12xf32>
        }}""",
        TABLE,
    )
    (shuffle,) = ops_named(
        lower(model, LIBRARY, "trt", LowerOptions(min_ops=1)).model, "trt.Shuffle"
    )
    assert shuffle.results[0].type.shape == (2, 12)
