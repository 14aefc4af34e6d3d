from pathlib import Path

import onnx
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
RECOGNISER = Path.home() / ".cache" / "rewriter" / "models" / "ppocr-rec.onnx"


def fuse_silu(shell, model):
    shell("optimize", model, "-o", "fused.onnx", "--rules", EXAMPLES / "silu", "--verify")
    assert "verified" in shell.out
    ops = [(node.domain, node.op_type) for node in onnx.load("fused.onnx").graph.node]
    assert ("", "Sigmoid") not in ops
    return ops.count(("act", "SiLU"))


def test_silu_fuses_in_both_spellings(shell):
    shell("fuzz", EXAMPLES / "silu", "--examples", "20")
    assert fuse_silu(shell, EXAMPLES / "silu" / "model.onnxtxt") == 2


@pytest.mark.slow
@pytest.mark.skipif(not RECOGNISER.exists(), reason="needs ppocr-rec, which the benchmarks fetch")
def test_silu_fuses_in_a_real_model(shell):
    assert fuse_silu(shell, RECOGNISER) == 7


def test_the_ported_rules_are_sound(shell):
    report = shell.json("fuzz", EXAMPLES / "ported", "--examples", "30", "--jobs", "1")
    assert [verdict["status"] for verdict in report["rules"]] == ["ok"] * 5


@pytest.mark.parametrize(
    ("name", "guard"),
    [("add-negated", "negated.shape == b.shape"), ("invert-comparison", "a.dtype in integer")],
)
def test_the_guards_that_porting_added_are_needed(shell, name, guard):
    text = (EXAMPLES / "ported" / "rules.yaml").read_text().replace(f"    where: {guard}\n", "")
    assert "is unsound" in shell("fuzz", shell.write("r.yaml", text), "--rule", name, status=1)
