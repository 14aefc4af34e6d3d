"""One notion of a target, for `optimize`, `lower` and the GPU."""

import numpy as np
import onnx
import pytest
from onnxruntime import InferenceSession

import rewriter
from rewriter.compiler.library import Library
from rewriter.formats.onnx import from_proto
from rewriter.support.files import data_folder
from rewriter.targets.runner import find_runner

SWISH = "{0}[3] x) => ({0}[3] y) {{ s = Sigmoid(x)  y = Mul(x, s) }}"


def model(body, opset=24):
    return onnx.parser.parse_model(f'<ir_version: 11, opset_import: ["" : {opset}]> g ({body}')


def op_types(proto):
    return [node.op_type for node in proto.graph.node]


def rule_file(tmp_path, text):
    (path := tmp_path / "mine.yaml").write_text(text)
    return path


def test_only_onnxruntime_asks_for_its_kernels(tmp_path):
    source = model("int16[3] x) => (int16[3] y) { n = Neg(x)  y = Neg(n) }")
    rules = rule_file(tmp_path, "rules:\n  r:\n    match: Neg(Neg(x))\n    rewrite: Relu(x)\n")
    built = {
        target: op_types(rewriter.optimize(source, rules=rules, builtin=False, target=target))
        for target in ("generic", "onnxruntime")
    }
    assert built == {"generic": ["Relu"], "onnxruntime": ["Neg", "Neg"]}


def test_a_users_target_keeps_the_pipeline_from_building_an_op(tmp_path):
    rules = rule_file(tmp_path, "targets:\n  mine:\n    legal: onnx\n    illegal: onnx.Swish\n")
    source = model(SWISH.format("float"))
    assert op_types(rewriter.optimize(source, target="generic")) == ["Swish"]
    result = rewriter.optimize(source, rules=rules, target="mine", verify=True)
    assert op_types(result) == ["Sigmoid", "Mul"]


def test_optimize_converts_for_a_target_as_lower_does(tmp_path):
    text = "targets:\n  mine:\n    legal: onnx\n    illegal: onnx.Sub\n"
    text += "rules:\n  r:\n    match: Sub(a, b)\n    rewrite: Sum(a, Neg(b))\n"
    rules = rule_file(tmp_path, text)
    source = model("float[3] a, float[3] b) => (float[3] y) { y = Sub(a, b) }")
    assert op_types(rewriter.lower(source, rules=rules, to="mine")) == ["Neg", "Sum"]
    plain = rule_file(tmp_path, "targets:\n  mine:\n    legal: onnx\n    illegal: onnx.Sub\n")
    with pytest.raises(rewriter.Finding, match="1 op stays illegal"):
        rewriter.optimize(source, rules=plain, target="mine")


def test_lower_runs_the_pipeline_that_a_target_names(tmp_path):
    rules = rule_file(tmp_path, "targets:\n  mine:\n    pipeline: default\n    legal: onnx\n")
    lowered = rewriter.lower(model(SWISH.format("float")), rules=rules, to="mine")
    assert op_types(lowered) == ["Swish"]


def test_a_target_may_name_an_engine(tmp_path):
    rules = rule_file(tmp_path, "targets:\n  mine:\n    engine: native\n")
    source = rewriter.load(model(SWISH.format("float")))
    lowered = rewriter.lower(source, rules=rules, to="mine", min_ops=1)
    assert "pd.custom_engine" in [op.name for op in lowered.to_networkx()]


@pytest.mark.parametrize("target", ["onnxruntime", "generic", "cuda"])
def test_the_result_for_each_target_runs_in_onnx_runtime(target):
    weights = "<float[2, 2] w = {1, -2, 3, 4}, float[2] b = {1, -9}>"
    body = "{ p = MatMul(x, w)  q = Add(p, b)  r = Relu(q)  e = Exp(r)  y = Neg(e) }"
    source = model(f"float[N, 2, 2] x) => (float[N, 2, 2] y) {weights} {body}")
    result, library = rewriter.optimize(source, target=target), Library()
    x = np.linspace(-1, 1, 4, dtype=np.float32).reshape(1, 2, 2)
    expected = -np.exp(np.maximum(x @ [[1, -2], [3, 4]] + [1, -9], 0))
    for runtime in ("onnxruntime", "numpy"):
        with find_runner(runtime).open(from_proto(result, library.ops), library.ops) as loaded:
            np.testing.assert_allclose(loaded.run({"x": x})[0], expected, rtol=1e-5)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("pipeline: defualt", "did you mean 'default'"), ("runner: os.system", "onnxruntime")],
)
def test_a_wrong_name_is_shown_with_its_line(tmp_path, line, cause):
    rules = rule_file(tmp_path, f"targets:\n  mine:\n    {line}\n")
    with pytest.raises(rewriter.InputError, match=rf"(?s)mine.yaml:3.*{cause}"):
        rewriter.optimize(model(SWISH.format("float")), rules=rules, target="mine")


INSTANCE_NORM = """float[N,3,T] x) => (float[N,3,T] y) <int64[1] last = {2}, float eps = {1e-5}> {
  m = ReduceMean(x, last)  d = Sub(x, m)  s = Mul(d, d)  v = ReduceMean(s, last)
  t = Add(v, eps)  r = Sqrt(t)  y = Div(d, r) }"""


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["ReduceMean", "Sub", "InstanceNormalization"]),
        ({"target": "generic"}, ["InstanceNormalization"]),
        ({"disable": ["centre-before-instance-norm"]}, ["InstanceNormalization"]),
    ],
)
def test_a_runtimes_workaround_is_only_for_its_target(options, expected):
    assert op_types(rewriter.optimize(model(INSTANCE_NORM, 18), **options)) == expected


@pytest.mark.parametrize(
    ("body", "promise", "expected"),
    [
        ("y = Abs(x)", "real", ["Relu", "Identity"]),
        ("y = Abs(x)", "bits", ["Relu"]),
        ("y = Relu(x)", "real", ["Relu"]),
        ("r = Relu(x)  y = Floor(r)", "value", ["Floor", "Relu"]),
    ],
)
def test_a_workaround_mends_only_what_a_rule_introduces(tmp_path, body, promise, expected):
    (tmp_path / "fixes.yaml").write_text(
        "rules:\n  fix:\n    match: Relu(x)\n    rewrite: Identity(Relu(x))\n    exact: value\n"
    )
    rule_file(
        tmp_path,
        "targets:\n  t: {pipeline: p, workarounds: fixes}\n"
        "pipelines:\n  p:\n    stages: {rules: mine}\n"
        f"defaults: {{exact: {promise}}}\n"
        "rules:\n  introduce: {match: Abs(x), rewrite: Relu(x)}\n"
        "  rebuild: {match: Floor(Relu(x)), rewrite: Relu(Floor(x))}\n",
    )
    source = model(f"float[3] x) => (float[3] y) {{ {body} }}")
    assert op_types(rewriter.optimize(source, rules=tmp_path, target="t")) == expected


def test_a_generic_model_is_verified_in_spite_of_onnxruntimes_kernel():
    source = model(
        """float[1,2,3,4] q, float[1,2,4,3] k, float[1,2,3,4] v, bool[1,1,3,1] keep)
        => (float[1,2,3,4] y) <float zero = {0}, float lowest = {-3.4028235e38}> {
          s = MatMul(q, k)  mask = Where(keep, zero, lowest)  t = Add(s, mask)
          w = Softmax(t)  y = MatMul(w, v) }"""
    )
    for target in ("generic", "onnxruntime"):
        assert "Attention" in op_types(rewriter.optimize(source, target=target, verify=True))
    with pytest.raises(rewriter.Finding, match="first wrong: rule 'fuse-attention'"):
        rewriter.optimize(source, disable=["keep-mask-above-lowest"], verify=True)


MASKED = """float[1,2,3,4] q, float[1,2,4,3] k, float[1,2,3,4] v, float[1,1,3,3] mask)
=> (float[1,2,3,4] y) { s = MatMul(q, k)  t = Add(s, mask)  w = Softmax(t)  y = MatMul(w, v) }"""
SLOW_ATTENTION = "{runner: onnxruntime, cost: {onnx: 1, onnx.Attention: 1e9}}"


@pytest.mark.parametrize("way", ["only", "runner", "recipe"])
def test_attention_is_mended_however_the_rule_comes_to_run(tmp_path, way):
    (recipe := tmp_path / "recipe.yaml").write_text(
        "recipe: 1\nchoices:\n  fuse-attention-with-unchecked-mask: y\n"
    )
    targets = f"targets:\n  plain: {{runner: onnxruntime}}\n  slow: {SLOW_ATTENTION}\n"
    options = {
        "only": {"rules": data_folder("rules") / "onnx" / "attention.yaml", "builtin": False},
        "runner": {"rules": rule_file(tmp_path, targets), "target": "plain"},
        "recipe": {"rules": rule_file(tmp_path, targets), "target": "slow", "recipe": recipe},
    }
    models = [model(MASKED), rewriter.optimize(model(MASKED), **options[way])]
    assert "Attention" in op_types(models[1])
    q = np.random.default_rng(0).normal(size=(1, 2, 3, 4)).astype("f4")
    lowest = np.full((1, 1, 3, 3), np.finfo("f4").min)
    feed = {"q": q, "k": q.reshape(1, 2, 4, 3), "v": q, "mask": lowest}
    before, after = (InferenceSession(m.SerializeToString()).run(None, feed)[0] for m in models)
    np.testing.assert_allclose(after, before, atol=1e-6)


@pytest.mark.parametrize(
    "rewrite", ["Cast(Relu(x), to=float64)", "Unsqueeze(Relu(x), [0])", "Add(x, [1, 2])"]
)
def test_a_rule_does_not_fire_if_its_workaround_cannot_be_built(tmp_path, rewrite):
    (tmp_path / "fixes.yaml").write_text(
        f"rules:\n  fix:\n    match: Relu(x)\n    rewrite: {rewrite}"
    )
    rule_file(
        tmp_path,
        "targets:\n  t: {pipeline: default, workarounds: fixes}\n"
        "rules:\n  introduce: {match: Abs(x), rewrite: Relu(x)}\n",
    )
    source = model("float[3] x) => (float[3] y) { y = Abs(x) }")
    assert op_types(rewriter.optimize(source, rules=tmp_path, target="t")) == ["Abs"]
