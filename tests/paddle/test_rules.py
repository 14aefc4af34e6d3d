import pytest

from rewriter import formats
from rewriter.compiler.library import Library
from tests.paddle.checks import assert_same, rewriter, run
from tests.paddle.programs import convolution_with_norm, normal, written_ops

CONVOLUTIONS = ["conv2d", "depthwise_conv2d", "conv2d_transpose", "depthwise_conv2d_transpose"]


@pytest.mark.parametrize("layout", ["NCHW", "NHWC"])
@pytest.mark.parametrize("name", CONVOLUTIONS)
def test_a_norm_folds_into_any_convolution(name, layout, tmp_path, table):
    given = convolution_with_norm(f"1.{name}", layout).save(tmp_path / "m.json")
    inputs = {"x": normal(2, 5, 6, 4) if layout == "NHWC" else normal(2, 4, 5, 6)}
    expected = run(given, inputs, tmp_path)
    assert rewriter("optimize", given, "-o", given) == 0
    assert set(formats.load(given, table).count_ops()) == {f"pd.{name}", "pd.add", "pd.pool2d"}
    assert_same(run(given, inputs, tmp_path), expected)


@pytest.mark.parametrize(
    ("flags", "axis", "fuses"),
    [
        ("", 1, True),
        ("", -1, True),
        ("", 0, False),
        ("trans_x = true", 1, False),
        ("trans_y = true", 1, False),
    ],
)
def test_a_product_and_a_bias_fuse_only_where_sound(flags, axis, fuses, tmp_path, table):
    square = "tensor<3x3xf32>"
    (tmp_path / "in.mlir").write_text(f"""
        func @main(%x: {square}, %w: {square}, %b: tensor<3xf32>) -> {square} {{
          %p = "pd.matmul_v2"(%x, %w) {{{flags}}} : ({square}, {square}) -> {square}
          %y = "pd.elementwise_add"(%p, %b) {{axis = {axis} : si32}}
              : ({square}, tensor<3xf32>) -> {square}
          infrt.return %y : {square}
        }}""")
    x, w, b = normal(3, 3), normal(3, 3, seed=1), normal(3)
    product = (x.T if "trans_x" in flags else x) @ (w.T if "trans_y" in flags else w)
    expected = [product + (b[:, None] if axis == 0 else b)]
    for out in (tmp_path / "out.mlir", tmp_path / "out.json"):
        assert rewriter("optimize", tmp_path / "in.mlir", "-o", out) == 0
        assert ("pd.FC" in formats.load(out, table).count_ops()) == fuses
        assert_same(run(out, {"x": x, "w": w, "b": b}, tmp_path), expected)
    tags = {op["#"] for op in written_ops(tmp_path / "out.json")}
    assert ({"1.fc"} if fuses else {"1.matmul", "1.add"}) <= tags


def test_a_paddle_model_loads_no_rules_of_another_dialect(tmp_path, monkeypatch):
    loaded, load = [], Library.rule_set
    monkeypatch.setattr(Library, "rule_set", lambda self, s: loaded.append(s.name) or load(self, s))
    given = convolution_with_norm().save(tmp_path / "m.json")
    assert rewriter("optimize", given, "-o", given) == 0
    assert "pd/convolutions" in loaded
    assert not [name for name in loaded if name.startswith("onnx/")]
