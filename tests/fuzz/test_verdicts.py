"""Each wrong rule here is wrong in its own way, so each needs its own part of the fuzzer."""

import pytest

from rewriter.verify import campaign, fuzzing
from tests.fuzz.helpers import verdict

WRONG = {
    "constant adds axes": ("match: Mul(x, splat(1))\nrewrite: x", "would turn"),
    "op lacks the dtype": ("match: Div(scalar(1), x)\nrewrite: Reciprocal(x)", "it does not take"),
    "permutations in the wrong order": (
        "match: y = Transpose(Transpose(x, perm=p), perm=q)\n"
        "where: y.shape == [x.shape[q[i]] for i in p]\n"
        "rewrite: Transpose(x, perm=[q[i] for i in p])",
        "values differ",
    ),
    "lost epsilon": (
        "match: Div(x, Sqrt(Add(Mul(x, x), scalar(1e-12))))\nrewrite: Div(x, Abs(x))\n"
        "sample: x = nonzero()",
        "differ in float64",
    ),
    "NaN vanishes": (
        "match: Mul(x, scalar(0))\nrewrite: Expand(cast(0, x.dtype), Shape(x))",
        "disappears",
    ),
    "an infinity becomes NaN": (
        "match: Relu(Neg(Abs(x)))\nwhere: x.dtype in float\nrewrite: Mul(x, 0)",
        "appears",
    ),
    "outside the domain": ("match: Exp(Log(x))\nrewrite: x", "disappears"),
    "NaN in a comparison": ("match: Not(Less(a, b))\nrewrite: GreaterOrEqual(a, b)", "differ"),
    "integer division": (
        "match: Mul(Div(x, scalar(c)), scalar(c))\nwhere: c != 0\nrewrite: x",
        "values differ",
    ),
    "integer limits": (
        "match: Less(Neg(a), Neg(b))\nrewrite: Greater(a, b)\nexact: value",
        "values differ",
    ),
    "rounding through a narrow dtype": (
        "match: Cast(Cast(x, to=float16), to=float32)\nwhere: x.dtype == float32\nrewrite: x",
        "more than float32 can round",
    ),
    "the wrong axis": (
        "match: |\n  e = Exp(x)\n  Div(e, ReduceSum(e, axes=[a]))\nrewrite: Softmax(x)",
        "differ",
    ),
    "padding is not a maximum's zero": (
        "match: MaxPool(Pad(x, pads=[0, 0, 1, 0, 0, 1]), kernel_shape=[2])\n"
        "rewrite: MaxPool(x, kernel_shape=[2], pads=[1, 1])\nsample: x.dtype = float32",
        "unsound",
    ),
    "symbols that only look different": (
        "match: y = Expand(x, Shape(like))\n"
        "where: |\n  x.rank == like.rank == 1\n  not certain(x.shape != like.shape)\n"
        "rewrite: x",
        "an output was",
    ),
    "the wrong branch": (
        "match: |\n  [*outs] = If(splat(c), then_branch=yes, else_branch=no)\n"
        "rewrite: inline(no if c else yes)",
        "differ",
    ),
    "one row of a family": (
        "for: F in (Relu, Abs, Floor, Ceil, Round, Sign, Tanh)\nmatch: F(F(x))\nrewrite: F(x)",
        "differ",
    ),
    "training is dropped": ("match: Dropout(x, optional(ratio), **_)\nrewrite: x", "random"),
    "a tolerance on a constant": (
        "match: Mul(x, scalar(c))\nwhere: abs(c - 1) < 1e-6\nrewrite: x",
        "differ in float64",
    ),
    "a slice that reverses": (
        "match: y = Slice(x, **_)\nwhere: y.shape == x.shape\nrewrite: x",
        "differ",
    ),
    "a zero that is meant": (
        "match: Reshape(Neg(x), shape=s, allowzero=_)\nrewrite: Neg(Reshape(x, shape=s))",
        "unsound",
    ),
    "a guard raises on all but one element": (
        "match: Mul(Abs(x), const(c))\nwhere: c > 0\nrewrite: Abs(Mul(x, c))\n"
        "sample: x.dtype = float32",
        "the rule raised",
    ),
    "a computation raises": (
        "match: Add(Add(x, const(a)), const(b))\nrewrite: Add(x, concatenate([a, b], 3))",
        "the rule raised",
    ),
    "a file rounds the attribute": (
        "match: PRelu(x, scalar(k))\nwhere: x.dtype == float64\n"
        "rewrite: LeakyRelu(x, alpha=k)\nexact: value",
        "values differ",
    ),
    "integers overflow before they divide": (
        "match: Div(Mul(x, scalar(a)), scalar(b))\nwhere: x.dtype in signed and b > 1 and a != 0\n"
        "rewrite: Mul(x, a / b)",
        "values differ",
    ),
    "an integer that float64 cannot hold": (
        "match: Div(Gather(const(table), ids), scalar(k))\nwhere: table.dtype == int64\n"
        "rewrite: Gather(cast(table / k, int64), ids)",
        "values differ",
    ),
    "a division by zero moves into an empty sum": (
        "match: Div(MatMul(x, w), scalar(k))\nwhere: x.dtype in float\n"
        "rewrite: MatMul(Div(x, k), w)",
        "disappears",
    ),
    "only a masked row shows it": (
        "match: Where(IsNaN((w := Softmax(x))), scalar(1), w)\n"
        "rewrite: Where(IsNaN(w), cast(0, x.dtype), w)\nshared: allow",
        "differ",
    ),
    "a symbol outgrows a bound": (
        "match: y = Slice(x, starts=[0], ends=[100], axes=[0])\n"
        "where: not static(x.shape[0])\nrewrite: x",
        "an output was",
    ),
    "the body reads the condition": (
        "match: |\n  [*outs] = Loop(scalar(1), None, *initial, body=body)\n"
        "where: len(outs) == len(initial) and inputs(body)[0].rank == 0\n"
        "rewrite: inline(body, 0, False, *initial)[1:]",
        "values differ",
    ),
    "the result lies on another device": (
        "match: infrt.tensor_cast(x, target=_, precision=to, layout=_)\n"
        "where: x.dtype == to\nrewrite: x",
        "was on the GPU",
    ),
    "an attribute that only 8-bit floats heed": (
        "match: CastLike(x, like, **_)\nrewrite: Cast(x, to=like.dtype)",
        "unsound",
    ),
}

SOUND = {
    "cancellation": "match: Sub(Add(x, scalar(c)), scalar(c))\nrewrite: x",
    "reassociation": "match: MatMul(MatMul(a, b), c)\nwhere: a.rank == b.rank == c.rank == 2\n"
    "rewrite: MatMul(a, MatMul(b, c))",
    "overflow in the original": "match: |\n  e = Exp(x)\n  Div(e, ReduceSum(e, axes=[a]))\n"
    "rewrite: Softmax(x, axis=a)",
    "a rounded literal": "rewrite: Gelu(x)\n"
    "match: Mul(Mul(x, scalar(0.5)), Add(Erf(Div(x, scalar(sqrt(2)))), scalar(1)))",
    "a rounded constant": "match: Div(x, scalar(c))\nwhere: x.dtype in float and c != 0\n"
    "rewrite: Mul(x, 1 / c)",
    "an attribute that rounds to its default": "match: LeakyRelu(x, alpha=a)\n"
    "rewrite: LeakyRelu(x, alpha=a)\nsample: a = float(cast(0.01, float32))",
    "rounding inside a kernel": "match: LayerNormalization(Mul(x, scalar(k)), g, epsilon=eps)\n"
    "where: 0.5 < k < 1 and 0 < eps < 1e-3\n"
    "rewrite: LayerNormalization(x, g, epsilon=eps / (k * k))\n"
    "sample: |\n  x.shape = [9, 2]\n  x.dtype = float32",
    "a pole that rounding misses": "rewrite: Div(z, z)\nwhere: x.dtype == float64\n"
    "match: Div((z := Sub(x, x)), Relu(Sub(Div(Mul(x, scalar(3)), scalar(3)), x)))",
    "an original that cancels to nothing": "match: |\n  m = ReduceMean(x, axes=[1])\n"
    "  v = Sub(ReduceMean(Mul(x, x), axes=[1]), Mul(m, m))\n"
    "  Div(Sub(x, m), Sqrt(Add(v, scalar(0.00390625))))\n"
    "rewrite: LayerNormalization(x, [1, 1], epsilon=0.00390625)\n"
    "where: x.shape == [515, 2] and x.dtype == bfloat16",
    "a stated bound": "match: Gelu(x)\nrewrite: Gelu(x, approximate='tanh')\nexact: within(1e-3)",
    "random numbers": "match: Neg(Neg((r := RandomNormalLike(x))))\nrewrite: r\nexact: bits",
}


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(campaign, "_SHRINK_OPS", 0)
    monkeypatch.setattr(fuzzing, "_weaker", lambda promise: ())


@pytest.mark.parametrize("kind", WRONG)
def test_a_wrong_rule_is_rejected(kind, hurried):
    body, message = WRONG[kind]
    found = verdict(body)
    assert found.status == "unsound"
    assert message in found.message


@pytest.mark.parametrize("kind", SOUND)
def test_a_sound_rule_raises_no_alarm(kind):
    found = verdict(SOUND[kind], examples=40)
    assert (found.status, found.message) == ("ok", "")
    assert found.fired >= found.draws / 2


@pytest.mark.parametrize(
    ("body", "holds"),
    [
        ("match: Add(x, scalar(0))\nrewrite: x\nexact: bits", "value"),
        ("match: Add(Add(a, b), c)\nrewrite: Add(a, Add(b, c))\nexact: value", "real"),
        ("match: Gelu(x)\nrewrite: Gelu(x, approximate='tanh')", "within(0.001)"),
        ("match: Relu(x)\nrewrite: Abs(x)\nexact: bits", None),
    ],
)
def test_the_report_names_the_strongest_promise_that_held(body, holds):
    found = verdict(body, examples=25)
    assert (found.status, found.holds) == ("unsound", holds)


def test_a_guard_that_nothing_meets_is_a_failure():
    found = verdict("match: Relu(x)\nwhere: x.rank == 2 and x.rank == 3\nrewrite: x", examples=5)
    assert found.status == "untested"
    assert "x.rank == 2 and x.rank == 3" in found.message


def test_an_alternative_that_never_fires_is_a_failure():
    body = "match: Abs(Neg(x) | Softmax(x))\nwhere: x.rank == 0\nrewrite: Abs(x)"
    found = verdict(body, examples=12)
    assert found.status == "untested"
    assert "never fired through Softmax(x)" in found.message


def test_a_branch_that_always_gives_up_is_a_failure():
    body = """
    match: Gemm(a, Transpose(b, perm=[1, 0]), transB=flipped)
    rewrite: Gemm(a, b, transB=[False][0 if flipped else 1])
    """
    found = verdict(body, examples=40)
    assert found.status == "untested"
    assert "the test of 0 if flipped else 1" in found.message
    assert found.message.endswith("is false")


def test_a_rule_that_fires_only_on_empty_tensors_must_say_so():
    body = "match: y = Concat(x, x, axis=0)\nwhere: y.shape == x.shape{}\nrewrite: x"
    assert "only on empty tensors" in verdict(body.format(""), examples=20).message
    assert verdict(body.format(" and x.size == 0"), examples=20).status == "ok"


@pytest.mark.parametrize(
    "body",
    [
        "match: Neg(x)\nwhere: x.shape == [0]\nrewrite: x",
        "match: Neg((s := Slice(x, starts=[1], ends=[1], axes=[0])))\nrewrite: s",
    ],
)
def test_a_rule_may_be_about_empty_tensors(body):
    assert verdict(body, examples=12).status == "ok"


def test_a_rule_is_not_tested_if_only_its_policy_leads_to_cases():
    body = "match: Mul(x, scalar(k))\nwhere: k * k - 3 * k == 1258\npolicy: k == 37\n"
    found = verdict(body + "rewrite: Mul(x, k)", examples=8)
    assert found.status == "untested"
    assert "is not tested without its policy" in found.message


def test_an_op_with_no_meaning_cannot_pass():
    ops = "dialect: my\nops:\n  f:\n    operands:\n      x: bool[N]\n    results:\n      y: bool[N]"
    found = verdict("match: f(f(x))\nrewrite: f(x)", ops, examples=5)
    assert found.status == "untested"
    assert "no formula" in found.message


def test_a_users_dialect_is_drawn_from_its_signature_and_samples():
    ops = """
    dialect: my
    ops:
      pick:
        types:
          T: float
        operands:
          table: T[N, D]
          rows: int64[K]
        results:
          y: T[K, D]
        semantics: onnx.Gather(table, rows)
    samples:
      pick: rows = integers(0, N - 1)
    """
    sound = verdict("match: onnx.Neg(pick(t, r))\nrewrite: pick(onnx.Neg(t), r)", ops, examples=20)
    assert (sound.status, sound.fired) == ("ok", 20)
    wrong = verdict(
        "match: onnx.Softmax(pick(t, r), axis=0)\nrewrite: pick(onnx.Softmax(t, axis=0), r)", ops
    )
    assert wrong.status == "unsound"


def test_a_sample_narrows_the_draws_and_is_reported():
    found = verdict("match: Abs(x)\nrewrite: x\nsample: x = floats(0, 9)", examples=20)
    assert (found.status, found.sample) == ("ok", ["x = floats(0, 9)"])


def test_a_seed_gives_one_verdict():
    body = "match: Sub(a, b)\nrewrite: Sub(b, a)"
    first, again = (verdict(body, seed=3).counterexample for _ in range(2))
    assert first == again
